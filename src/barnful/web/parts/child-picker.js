// A child's picture and name: for a new child, or to change them.

import { art, el, set, toy } from "../core/dom.js";
import { LIMITS } from "../core/variants.js";
import { addChild, CHILD_PICTURES, changeChild, children, childWith, newId } from "../household/children.js";
import { home, onChange } from "../saved/home.js";
import { tell } from "../speech/voice.js";
import { choiceName, words } from "../speech/words.js";
import { closeWithATick, openDialog } from "./dialog.js";
import { save } from "./notice.js";
import { medal } from "./player.js";

/** @import { Child } from "../household/children.js" */
/** @import { Household } from "../household/household.js" */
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
 * A new child is there as soon as she has tapped a picture. Other children's pictures are not offered.
 * @param {Child | undefined} known @param {(home: Household, id: string) => Household} onNew is part of the same change
 */
export function openChildPicker(known, onNew = (now) => now) {
  let id = known?.id ?? "";
  let name = known?.name ?? "";
  /** @param {Picture} picture */
  const isTaken = (picture, now = home()) =>
    children(now).some((child) => child.picture === picture && child.id !== id && (child.known || known));

  /** @param {Picture} picture */
  function choose(picture) {
    tell(words().pictures[picture]);
    save((now) => {
      if (isTaken(picture, now)) return now;
      if (childWith(now, id)) return changeChild(now, id, { picture });
      id = newId(now, picture);
      return onNew(addChild(now, picture, name), id);
    });
  }

  const tiles = CHILD_PICTURES.filter((picture) => !isTaken(picture)).map((picture) => ({
    picture,
    tile: toy("tile", words().pictures[picture], () => choose(picture), medal(picture), art("check", "chosen")),
  }));
  const field = nameField(name, (typed) => {
    name = typed;
    save((now) => changeChild(now, id, { name: typed }));
  });
  const gallery = el("div", "gallery", ...tiles.map(({ tile }) => tile));
  const dialog = openDialog("picker pictures", known ? choiceName(known) : words().newChild, field, gallery);

  function draw() {
    const chosen = childWith(home(), id)?.picture;
    for (const { picture, tile } of tiles) set(tile, { "aria-pressed": `${picture === chosen}` });
    set(/** @type {Element} */ (dialog.querySelector(".close")), { "data-next": Boolean(chosen) });
    for (const { tile } of tiles.slice(0, 3)) set(tile, { "data-next": !chosen });
  }
  closeWithATick(dialog);
  draw();
  dialog.addEventListener("close", onChange(draw));
  tell(words().pickPicture);
  return dialog;
}
