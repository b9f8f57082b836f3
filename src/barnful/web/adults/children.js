// The children in the adults' sheet: each one's name, aids and head start, joining two and removing one.

import { backend } from "../backend/backend.js";
import { el, fill, fillIfChanged, set, textButton } from "../core/dom.js";
import { VARIANTS } from "../core/variants.js";
import { removePerson } from "../games/removal.js";
import { CHILD_PICTURES, changePerson, joinPeople, people, personWith } from "../household/people.js";
import { skillFor } from "../household/skills.js";
import { closeWithATick, openDialog } from "../parts/dialog.js";
import { openNotice, save, whenAnswered } from "../parts/notice.js";
import { nameField, openPicturePicker } from "../parts/picture-picker.js";
import { medal } from "../parts/player.js";
import { home, isKept, onChange } from "../saved/home.js";
import { choiceName, modeLabel, words } from "../speech/words.js";
import { choice, confirmed, duration, section, toggle, withPicture } from "./form.js";

/** @import { Person } from "../household/people.js" */
/** @import { Mode } from "../protocol.js" */

const HEAD_STARTS = [0, 500, 1000, 1500, 2000, 2500, 3000];
/** From the weakest aid to the strongest, and then the one for a race. */
const AIDS = /** @type {const} */ (["places", "lights", "sparkle", "whileLooking"]);

/** @param {string} name @param {number} chosen @param {(ms: number) => void} onChoice */
export const headStartChoice = (name, chosen, onChoice) =>
  duration(words().headStart(name), HEAD_STARTS, chosen, onChoice);

/** @param {string[]} [only] at a table, those who sit there */
export function childrenSection(only) {
  const list = el("div", "buttons");
  const warning = el("p", "danger", words().notSaved);
  const add = withPicture(
    "new-child",
    textButton(words().addPerson, () => openPicturePicker(undefined)),
  );
  /** @type {Map<string, HTMLElement>} Kept, so that the focus can come back to one. */
  const buttons = new Map();

  /** @param {Person} child */
  function button(child) {
    const open = () => openChildSettings(personWith(home(), child.id) ?? child, !only);
    const element = buttons.get(child.id) ?? textButton("", open, "child-button");
    buttons.set(child.id, element);
    fill(element, medal(child.picture), choiceName(child));
    set(element, { "aria-label": words().settingsOf(choiceName(child)) });
    return element;
  }

  function draw() {
    const all = people(home());
    const here = only ? all.filter(({ id }) => only.includes(id)) : all;
    // People who are none of the children have the first one's aids.
    const wanted = (here.length ? here : all.slice(0, 1)).map(button);
    if (!only && all.length < CHILD_PICTURES.length) wanted.push(add);
    fillIfChanged(list, wanted);
    warning.hidden = isKept();
  }
  draw();
  return { element: section(words().children, list, warning), stop: onChange(draw) };
}

/** @param {Person} child */
function robotSkills({ id }) {
  const known = /** @type {Mode[]} */ (Object.keys(VARIANTS)).flatMap((mode) => {
    const grown = skillFor(home(), [id], mode);
    return grown ? [words().robotSkill(modeLabel(mode), Math.round(grown.skill * 100))] : [];
  });
  return known.length > 0 && el("p", "small", `${words().robotSkills} ${known.join(", ")}.`);
}

/** @param {Person} child @param {boolean} mayRemove */
function openChildSettings(child, mayRemove) {
  const { id } = child;
  const now = () => personWith(home(), id) ?? child;
  /** @param {Parameters<typeof changePerson>[2]} values */
  const saveHers = (values) => save((latest) => changePerson(latest, id, values));
  const picture = textButton("", () => openPicturePicker(now()), "child-button");
  const name = nameField(child.name, (typed) => saveHers({ name: typed }));
  const aids = AIDS.map((aid) => toggle(words()[aid], child[aid], (on) => saveHers({ [aid]: on })));
  const headStart = headStartChoice(choiceName(child), child.headStartMs, (headStartMs) => saveHers({ headStartMs }));
  const elsewhere = backend.sharing && el("p", "small", words().hostSetsHeadStart);
  const remove = () =>
    whenAnswered(removePerson(id), (kept) => {
      dialog.close();
      if (kept) openNotice("warning", words().gamesNotDeleted(kept));
    });
  const removal = [
    twinSection(child, () => dialog.close()),
    el("div", "buttons", confirmed(words().removePerson(choiceName(child)), remove)),
    el("p", "small", words().removing),
  ];
  const dialog = openDialog(
    "sheet child",
    choiceName(child),
    el("div", "buttons", picture, name),
    section(words().aids, ...aids, headStart, elsewhere, robotSkills(child)),
    ...(mayRemove ? removal : []),
  );
  function draw() {
    fill(picture, medal(now().picture), words().picture);
    const input = /** @type {HTMLInputElement} */ (name.querySelector("input"));
    if (!input.matches(":focus")) input.value = now().name;
  }
  draw();
  closeWithATick(dialog);
  dialog.addEventListener("close", onChange(draw));
}

/** A child who was made anew on this device, and then also came in a file, is there twice. @param {Person} child @param {() => void} onJoined */
function twinSection(child, onJoined) {
  const others = people(home()).filter(({ id }) => id !== child.id);
  if (!others.length) return null;
  const buttons = el("div", "buttons");
  /** @param {Person} other */
  const label = (other) =>
    other.name.trim() ? `${other.name} (${words().pictures[other.picture]})` : choiceName(other);
  /** @type {[string, string][]} */
  const options = [
    ["", words().nobodyElse],
    ...others.map((other) => /** @type {[string, string]} */ ([other.id, label(other)])),
  ];
  const select = choice(words().sameChildAs, options, "", (otherId) => {
    const join = async () => (await save((now) => joinPeople(now, child.id, otherId))) && onJoined();
    fill(buttons, otherId !== "" && confirmed(words().joinPeople, join));
  });
  return section(words().twice, select, el("p", "small", words().joining), buttons);
}
