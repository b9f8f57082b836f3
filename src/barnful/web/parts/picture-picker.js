// A picture and a name: for somebody new, or to change them.

import { art, el, set, toy } from "../core/dom.js";
import { GROWN_UP_PICTURES, LIMITS } from "../core/variants.js";
import { changePerson, newId, PEOPLE_PICTURES, people, personWith } from "../household/people.js";
import { settleNewcomers, welcome } from "../household/wagon.js";
import { home, onChange } from "../saved/home.js";
import { tell } from "../speech/voice.js";
import { choiceName, words } from "../speech/words.js";
import { closeWithATick, openDialog } from "./dialog.js";
import { save } from "./notice.js";
import { medal } from "./player.js";

/** @import { Person } from "../household/people.js" */
/** @import { Picture } from "../protocol.js" */

/** @param {string} name @param {(name: string) => void} onChange */
export function nameField(name, onChange) {
  const input = el("input", { maxlength: LIMITS.nameLength, autocomplete: "off", value: name });
  // A table would refuse a name with what a paste can bring.
  input.addEventListener("input", () => onChange(input.value.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, " ")));
  input.addEventListener("keydown", (event) => event.key === "Enter" && input.blur());
  return el("label", "name-field", words().name, input);
}

/**
 * Somebody new is there as soon as she has tapped a picture. Other people's pictures are not offered.
 * @param {Person | undefined} known @param {typeof welcome} add by default she also hops onto the wagon
 * @param {{ taken?: Picture[], title?: string }} atATable for a guest: the other seats' pictures, and a word of welcome
 */
export function openPicturePicker(known, add = welcome, { taken = [], title } = {}) {
  let id = known?.id ?? "";
  let name = known?.name ?? "";
  /** @param {Picture} picture */
  const isTaken = (picture, now = home()) =>
    taken.includes(picture) ||
    people(settleNewcomers(now)).some((each) => each.picture === picture && each.id !== id && (each.known || known));

  /** @param {Picture} picture */
  const choose = (picture) =>
    save((now) => {
      if (isTaken(picture, now)) return now;
      if (personWith(now, id)) return changePerson(now, id, { picture });
      id = newId(now, picture);
      return add(now, picture, name);
    });

  const tiles = PEOPLE_PICTURES.filter((picture) => !isTaken(picture)).map((picture) => {
    const tap = () => {
      tell(words().pictures[picture]);
      choose(picture);
    };
    return { picture, tile: toy("tile", words().pictures[picture], tap, medal(picture), art("check", "chosen")) };
  });
  const field = nameField(name, (typed) => {
    name = typed;
    save((now) => changePerson(now, id, { name: typed }));
  });
  /** @param {boolean} forGrownUps @param {string} label */
  function gallery(forGrownUps, label) {
    const some = tiles.filter(({ picture }) => GROWN_UP_PICTURES.includes(picture) === forGrownUps);
    return el("div", { class: "gallery", role: "group", "aria-label": label }, ...some.map(({ tile }) => tile));
  }
  const galleries = [gallery(true, words().grownUps), gallery(false, words().children)];
  const label = title ?? (known ? choiceName(known) : words().newPerson);
  const dialog = openDialog("picker pictures", label, title && el("h2", {}, title), field, ...galleries);

  function draw() {
    const chosen = personWith(home(), id)?.picture;
    for (const { picture, tile } of tiles) set(tile, { "aria-pressed": `${picture === chosen}` });
    set(/** @type {Element} */ (dialog.querySelector(".close")), { "data-next": Boolean(chosen) });
    for (const { tile } of tiles.slice(0, 3)) set(tile, { "data-next": !chosen });
  }
  closeWithATick(dialog);
  draw();
  dialog.addEventListener("close", onChange(draw));
  // A name without a picture is somebody too, and gets the first picture that is free.
  dialog.addEventListener("close", () => !id && name.trim() && tiles[0] && choose(tiles[0].picture));
  tell(words().pickPicture);
  return dialog;
}
