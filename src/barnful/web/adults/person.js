// One person's page in the room: her picture and name, her help, her hands, and joining or removing her.

import { backend } from "../backend/backend.js";
import { art, el, fill, textButton } from "../core/dom.js";
import { removePerson } from "../games/removal.js";
import { AIDS, HELP_STEPS, isReadyForCards, stepOf } from "../household/help.js";
import { changePerson, joinPeople, livesHere, people, personWith } from "../household/people.js";
import { robotSkills } from "../household/skills.js";
import { openNotice, save, whenAnswered } from "../parts/notice.js";
import { changeLook, nameField } from "../parts/picture-picker.js";
import { personMedal } from "../parts/player.js";
import { home } from "../saved/home.js";
import { choiceName, modeLabel, words } from "../speech/words.js";
import { buttons, cards, confirmed, keepDrawn, live, note, picks, section, toggle, withPicture } from "./form.js";
import { barnWith, marked, row } from "./miniatures.js";
import { headStartChoice } from "./options.js";

/** @import { Person } from "../household/people.js" */
/** @typedef {() => Person} Her reads her as she is now */

/** @type {Record<"anyTouch" | "pileTurns" | "wantsFarm" | "wantsLessons", () => [on: Element, off?: Element]>} */
const SWITCHES = {
  anyTouch: () => [marked(art("grab"), "check"), art("finger")],
  pileTurns: () => [marked(art("pile-cards"), "again"), marked(row(null), "finger")],
  wantsFarm: () => [art("gift")],
  wantsLessons: () => [art("owl")],
};

/** @param {Her} her @param {Parameters<typeof changePerson>[2]} values */
const saveHers = (her, values) => save((now) => changePerson(now, her().id, values));

/** @param {Her} her @param {(keyof typeof SWITCHES)[]} names */
const switches = (her, ...names) =>
  names.map((name) =>
    toggle(
      words()[name],
      SWITCHES[name](),
      () => her()[name],
      (on) => saveHers(her, { [name]: on }),
    ),
  );

/** @param {Her} her */
const grownUpSwitch = (her) =>
  toggle(
    words().isGrownUp,
    [art("player-mum"), art("child")],
    () => her().kind === "grown-up",
    (on) => saveHers(her, { kind: on ? "grown-up" : "child" }),
  );

/** @param {string} id @param {boolean} mayRemove @param {() => void} back leads to everybody's pictures */
export function personPage(id, mayRemove, back) {
  const atFirst = personWith(home(), id);
  const way = buttons(withPicture("undo", textButton(words().everybody, back)));
  if (!atFirst) return [way];
  const her = () => personWith(home(), id) ?? atFirst;
  return [
    way,
    nameplate(her),
    live(
      () => her().kind,
      (kind) =>
        cards(
          livesHere({ kind }) && grownUpSwitch(her),
          ...(kind === "child" ? [] : switches(her, "wantsFarm", "wantsLessons")),
        ),
    ),
    helpSection(her),
    section(words().hands, cards(...switches(her, "anyTouch", "pileTurns"))),
    section(modeLabel("race"), cards(headStartOf(id)), backend.sharing && el("p", "small", words().hostSetsHeadStart)),
    mayRemove && twinSection(her, back),
    mayRemove &&
      live(
        () => choiceName(her()),
        (name) => removal(id, name, back),
      ),
  ];
}

/**
 * The choice of somebody's head start in a race.
 * @param {string} id
 */
export function headStartOf(id) {
  const her = () => personWith(home(), id);
  return live(
    () => [her()?.name, her()?.picture],
    (_, person = her()) =>
      person &&
      headStartChoice(
        choiceName(person),
        person.picture,
        () => her()?.headStartMs ?? 0,
        (headStartMs) => save((now) => changePerson(now, id, { headStartMs })),
      ),
  );
}

/** @param {Her} her */
function nameplate(her) {
  const picture = textButton("", () => changeLook(her()), "portrait");
  const [title, field] = [el("h3"), nameField(her().name, (name) => saveHers(her, { name }))];
  const input = /** @type {HTMLInputElement} */ (field.querySelector("input"));
  keepDrawn(title, () => {
    fill(picture, personMedal(her()), el("small", {}, words().picture));
    fill(title, choiceName(her()));
    if (!input.matches(":focus")) input.value = her().name;
  });
  return el("div", "nameplate", picture, el("div", {}, title, field));
}

/**
 * The steps show where she is now. Choosing one pins it, and the switch below lets it move again.
 * @param {Her} her
 */
function helpSection(her) {
  const options = HELP_STEPS.map((value) => {
    const { name, does } = words().helpSteps[value];
    return { value, text: name, more: does, picture: barnWith(AIDS[value]) };
  });
  const help = picks(
    words().howMuchHelp,
    options,
    () => stepOf(her()),
    (pinnedStep) => saveHers(her, { pinnedStep }),
    "help-steps",
  );
  const pin = toggle(
    words().keepStep,
    [art("lock")],
    () => her().pinnedStep > 0,
    (on) => saveHers(her, { pinnedStep: on ? stepOf(her()) : 0 }),
  );
  const due = live(
    () => isReadyForCards(her()) && choiceName(her()),
    (name) => name && note(art("hint"), words().cardsAreDue(name)),
  );
  const skills = robotSkills(home(), her().id).map(({ mode, skill }) =>
    words().robotSkill(modeLabel(mode), Math.round(skill * 100)),
  );
  help.append(due, cards(pin), el("p", "small", words().aboutSteps));
  if (skills.length) help.append(el("p", "small", `${words().robotSkills} ${skills.join(", ")}.`));
  return help;
}

/**
 * The button that removes somebody, on its second press.
 * @param {string} id
 * @param {string} text
 */
export const removeButton = (id, text, onRemoved = () => {}) =>
  confirmed("bin", text, () =>
    whenAnswered(removePerson(id), (kept) => {
      onRemoved();
      if (kept) openNotice("warning", words().gamesNotDeleted(kept));
    }),
  );

/** @param {string} id @param {string} name @param {() => void} onRemoved */
function removal(id, name, onRemoved) {
  return section(
    words().removal,
    el("p", "small", words().removing),
    buttons(removeButton(id, words().removePerson(name), onRemoved)),
  );
}

/** A child who was made anew on this device, and then also came in a file, is there twice. @param {Her} her @param {() => void} onJoined */
function twinSection(her, onJoined) {
  const others = people(home()).filter(({ id }) => id !== her().id);
  if (!others.length) return null;
  /** @param {Person} other */
  const label = (other) =>
    other.name.trim() ? `${other.name} (${words().pictures[other.picture]})` : choiceName(other);
  const options = others.map((other) => el("option", { value: other.id }, label(other)));
  const select = el("select", {}, el("option", { value: "" }, words().nobodyElse), ...options);
  const offer = buttons();
  const join = async () => (await save((now) => joinPeople(now, her().id, select.value))) && onJoined();
  select.addEventListener("change", () =>
    fill(offer, select.value !== "" && confirmed("plus", words().joinPeople, join)),
  );
  const question = el("label", "buttons", words().sameChildAs, select);
  return section(
    words().twice,
    note(marked(art("child"), "child"), question, el("p", "small", words().joining), offer),
  );
}
