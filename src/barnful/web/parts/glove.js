// A player's hand: a glove in her colour, with her picture on its back. It points upwards.

import { el } from "../core/dom.js";
import { medal } from "./player.js";

/** @import { Picture } from "../protocol.js" */

const SHAPES = {
  fingers:
    "M32 86C22 76 16 66 7 56c-5-8 4-14 11-8l10 10-6-38c-1-10 11-11 13-2l6 26V11c0-10 13-10 14 0l2 32 6-28" +
    "c2-9 14-7 13 3l-4 30 9-17c5-8 15-3 11 6L81 63q-3 14-11 23z",
  cuff: "M32 84h38q4 0 4 4v6q0 4-4 4H32q-4 0-4-4v-6q0-4 4-4z",
};

/** @param {string} tag */
const drawn = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);

/**
 * It is drawn in the page, since an image could not take her colour.
 * @param {Picture} picture
 */
export function glove(picture) {
  const drawing = drawn("svg");
  drawing.setAttribute("viewBox", "0 0 100 100");
  for (const [name, outline] of Object.entries(SHAPES)) {
    const shape = drawing.appendChild(drawn("path"));
    shape.setAttribute("class", name);
    shape.setAttribute("d", outline);
  }
  return el("span", { class: "glove", "data-picture": picture }, drawing, medal(picture));
}
