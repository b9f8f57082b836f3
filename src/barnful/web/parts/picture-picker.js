// A picture and a name: for somebody new, or to change them.

import { art, el, set, toy } from "../core/dom.js";
import { LIMITS } from "../core/variants.js";
import {
  CONTROL_SIGNS,
  changePerson,
  kindFor,
  newId,
  PEOPLE_PICTURES,
  personWith,
  residents,
} from "../household/people.js";
import { settleNewcomers, welcome } from "../household/wagon.js";
import { home } from "../saved/home.js";
import { tell } from "../speech/voice.js";
import { choiceName, words } from "../speech/words.js";
import { closeWithATick, openDialog } from "./dialog.js";
import { save } from "./notice.js";
import { medal } from "./player.js";

/** @import { Look, Person } from "../household/people.js" */
/** @import { Picture } from "../protocol.js" */

/** The code of a key that an input method has taken. The Enter that confirms a composed name has it too. */
const COMPOSING = 229;

/**
 * @param {string} name
 * @param {(name: string) => void} onChange
 */
export function nameField(name, onChange) {
  const input = el("input", { maxlength: LIMITS.nameLength, autocomplete: "off", value: name });
  input.addEventListener("input", () => onChange(input.value.replace(CONTROL_SIGNS, " ")));
  input.addEventListener("keydown", ({ key, keyCode }) => {
    if (key === "Enter" && keyCode !== COMPOSING) input.blur();
  });
  return el("label", "name-field", words().name, input);
}

/**
 * Opens the galleries and a field for the name. Each choice is told at once.
 * @param {Partial<Look>} look what is chosen at first
 * @param {{ picture: Picture }[]} others their pictures are not offered
 * @param {(choice: Partial<Look>) => void} onChoice
 * @param {{ label: string, isHeading?: boolean }} title
 */
export function openPicturePicker(look, others, onChoice, { label, isHeading }) {
  const offered = PEOPLE_PICTURES.filter(
    (each) => each === look.picture || others.every(({ picture }) => picture !== each),
  );
  const tiles = offered.map((picture) => {
    const tap = () => {
      tell(words().pictures[picture]);
      draw(picture);
      onChoice({ picture });
    };
    return { picture, tile: toy("tile", words().pictures[picture], tap, medal(picture), art("check", "chosen")) };
  });
  /**
   * @param {string} kind
   * @param {string} name
   */
  function gallery(kind, name) {
    const some = tiles.filter(({ picture }) => kindFor(picture) === kind);
    return el("div", { class: "gallery", role: "group", "aria-label": name }, ...some.map(({ tile }) => tile));
  }
  const field = nameField(look.name ?? "", (name) => onChoice({ name }));
  const galleries = [gallery("grown-up", words().grownUps), gallery("child", words().children)];
  const dialog = openDialog("picker pictures", label, isHeading && el("h2", {}, label), field, ...galleries);

  /** @param {Picture | undefined} chosen */
  function draw(chosen) {
    for (const { picture, tile } of tiles) set(tile, { "aria-pressed": `${picture === chosen}` });
    set(/** @type {Element} */ (dialog.querySelector(".close")), { "data-next": Boolean(chosen) });
    for (const { tile } of tiles.slice(0, 3)) set(tile, { "data-next": !chosen });
  }
  closeWithATick(dialog);
  draw(look.picture);
  tell(words().pickPicture);
  return { dialog, offered };
}

/** @param {Person} person */
export function changeLook(person) {
  const change = (/** @type {Partial<Look>} */ choice) => save((now) => changePerson(now, person.id, choice));
  openPicturePicker(person, residents(home()), change, { label: choiceName(person) });
}

/**
 * Somebody new is there as soon as she has tapped a picture.
 * @param {typeof welcome} add by default she also hops onto the wagon
 */
export function askForSomebodyNew(add = welcome) {
  let id = "";
  let name = "";
  /** @param {Partial<Look>} choice */
  function choose({ picture, name: typed = name }) {
    name = typed;
    const values = { name, ...(picture && { picture, kind: kindFor(picture) }) };
    save((now) => {
      if (!picture || personWith(now, id)) return changePerson(now, id, values);
      id = newId(now, picture);
      return add(now, id, values);
    });
  }
  const { dialog, offered } = openPicturePicker({}, residents(settleNewcomers(home())), choose, {
    label: words().newPerson,
  });
  // A name without a picture is somebody too, and gets the first picture that is free.
  dialog.addEventListener("close", () => !id && name.trim() && choose({ picture: offered[0] }));
}
