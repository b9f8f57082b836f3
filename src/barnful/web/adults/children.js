// The children in the adults' sheet: each one's name, aids and head start, and removing her.

import { backend } from "../backend/backend.js";
import { CHILD_PICTURES, changeChild, children, keepChildren } from "../core/children.js";
import { el, fill, fillIfChanged, set, textButton } from "../core/dom.js";
import { forgetChild, ownTables } from "../core/household.js";
import { Refused } from "../core/refused.js";
import { noteSeating } from "../core/seating.js";
import { isAllSaved } from "../core/shelf.js";
import { skillFor } from "../core/skills.js";
import { onStore, stored, storeForNextGame } from "../core/store.js";
import { isAlone } from "../core/tables.js";
import { VARIANTS } from "../core/variants.js";
import { nameField, openChildPicker } from "../parts/child-picker.js";
import { closeWithATick, openDialog } from "../parts/dialog.js";
import { whenAnswered } from "../parts/notice.js";
import { medal } from "../parts/player.js";
import { choiceName, modeLabel, words } from "../speech/words.js";
import { confirmed, duration, section, toggle, withPicture } from "./form.js";

/** @import { Child } from "../core/children.js" */
/** @import { Mode } from "../protocol.js" */

const HEAD_STARTS = [0, 500, 1000, 1500, 2000, 2500, 3000];
/** From the weakest aid to the strongest, and then the one for a race. */
const AIDS = /** @type {const} */ (["places", "lights", "sparkle", "whileLooking"]);

/** @param {string} name @param {number} chosen @param {(ms: number) => void} onChange */
export const headStartChoice = (name, chosen, onChange) =>
  duration(words().headStart(name), HEAD_STARTS, chosen, (ms) => {
    onChange(ms);
    storeForNextGame({ seats: stored().seats });
  });

/** @param {string[]} [only] at a table, those who sit there */
export function childrenSection(only) {
  const list = el("div", "buttons");
  const warning = el("p", "danger", words().notSaved);
  const add = withPicture(
    "new-child",
    textButton(words().addChild, () => openChildPicker(undefined)),
  );
  /** @type {Map<string, HTMLElement>} Kept, so that the focus can come back to one. */
  const buttons = new Map();

  /** @param {Child} child */
  function button(child) {
    const open = () => openChildSettings(children().find(({ id }) => id === child.id) ?? child, !only);
    const element = buttons.get(child.id) ?? textButton("", open, "child-button");
    buttons.set(child.id, element);
    fill(element, medal(child.picture), choiceName(child));
    set(element, { "aria-label": words().settingsOf(choiceName(child)) });
    return element;
  }

  function draw() {
    const all = children();
    const here = only ? all.filter(({ id }) => only.includes(id)) : all;
    // People who are none of the children have the first one's aids.
    const wanted = (here.length ? here : all.slice(0, 1)).map(button);
    if (!only && all.length < CHILD_PICTURES.length) wanted.push(add);
    fillIfChanged(list, wanted);
    warning.hidden = isAllSaved();
  }
  draw();
  return { element: section(words().children, list, warning), stop: onStore(draw) };
}

/** @param {Child} child */
function robotSkills({ id }) {
  const known = /** @type {Mode[]} */ (Object.keys(VARIANTS)).flatMap((mode) => {
    const grown = skillFor([id], mode);
    return grown ? [words().robotSkill(modeLabel(mode), Math.round(grown.skill * 100))] : [];
  });
  return known.length > 0 && el("p", "small", `${words().robotSkills} ${known.join(", ")}.`);
}

/** @param {Child} child @param {boolean} mayRemove */
function openChildSettings(child, mayRemove) {
  const { id } = child;
  const now = () => children().find((each) => each.id === id) ?? child;
  const picture = textButton("", () => openChildPicker(now()), "child-button");
  const name = nameField(child.name, (typed) => changeChild(id, () => ({ name: typed })));
  const aids = AIDS.map((aid) =>
    toggle(words()[aid], child.aids[aid], (on) => changeChild(id, (hers) => ({ aids: { ...hers.aids, [aid]: on } }))),
  );
  const headStart = headStartChoice(choiceName(child), child.headStartMs, (headStartMs) =>
    changeChild(id, () => ({ headStartMs })),
  );
  const remove = () => whenAnswered(removeChild(id), () => dialog.close());
  const removal = [
    el("div", "buttons", confirmed(words().removeChild(choiceName(child)), remove)),
    el("p", "small", words().removing),
  ];
  const dialog = openDialog(
    "sheet child",
    choiceName(child),
    el("div", "buttons", picture, name),
    section(words().aids, ...aids, headStart, robotSkills(child)),
    ...(mayRemove ? removal : []),
  );
  function draw() {
    fill(picture, medal(now().picture), words().picture);
    const input = /** @type {HTMLInputElement} */ (name.querySelector("input"));
    if (!input.matches(":focus")) input.value = now().name;
  }
  draw();
  closeWithATick(dialog);
  dialog.addEventListener("close", onStore(draw));
}

/** Her games go first: if the server is away, nothing is removed, and the adult is told. @param {string} id */
async function removeChild(id) {
  keepChildren();
  for (const game of await backend.unfinished())
    if (isAlone(game.info)) noteSeating(game, { ...game.info, host: true });
  for (const table of ownTables(id)) {
    const key = { id: table.id, token: table.token ?? "" };
    await backend.deleteTable(key).catch((error) => {
      if (!(error instanceof Refused) || !["gone", "forbidden"].includes(error.code)) throw error;
    });
    backend.forget(key);
  }
  forgetChild(id);
}
