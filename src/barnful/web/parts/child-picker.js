// A child's picture and name: for a new child, or to change them.

import { addChild, CHILD_PICTURES, changeChild, children } from "../core/children.js";
import { art, el, set, toy } from "../core/dom.js";
import { onStore } from "../core/store.js";
import { LIMITS } from "../core/variants.js";
import { tell } from "../speech/voice.js";
import { choiceName, words } from "../speech/words.js";
import { closeWithATick, openDialog } from "./dialog.js";
import { medal } from "./player.js";

/** @import { Child } from "../core/children.js" */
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
 * @param {Child | undefined} known @param {(child: Child) => void} onNew
 */
export function openChildPicker(known, onNew = () => {}) {
  let id = known?.id;
  let name = known?.name ?? "";
  const hers = () => children().find((child) => child.id === id);
  /** @param {Picture} picture */
  const isTaken = (picture) => children().some((child) => child.picture === picture && child.id !== id);

  /** @param {Picture} picture */
  function choose(picture) {
    if (isTaken(picture)) return;
    tell(words().pictures[picture]);
    const added = id ? undefined : addChild(picture);
    id ??= added?.id;
    if (id) changeChild(id, () => ({ picture, name }));
    if (added) onNew(added);
  }

  const tiles = CHILD_PICTURES.filter((picture) => !isTaken(picture)).map((picture) => ({
    picture,
    tile: toy("tile", words().pictures[picture], () => choose(picture), medal(picture), art("check", "chosen")),
  }));
  const field = nameField(name, (typed) => {
    name = typed;
    if (id) changeChild(id, () => ({ name }));
  });
  const gallery = el("div", "gallery", ...tiles.map(({ tile }) => tile));
  const dialog = openDialog("picker pictures", known ? choiceName(known) : words().newChild, field, gallery);

  function draw() {
    const chosen = hers()?.picture;
    for (const { picture, tile } of tiles) set(tile, { "aria-pressed": `${picture === chosen}` });
    set(/** @type {Element} */ (dialog.querySelector(".close")), { "data-next": Boolean(chosen) });
    for (const { tile } of tiles.slice(0, 3)) set(tile, { "data-next": !chosen });
  }
  closeWithATick(dialog);
  draw();
  dialog.addEventListener("close", onStore(draw));
  tell(words().pickPicture);
  return dialog;
}
