import { art, el } from "../core/dom.js";
import { TO_CLIMB } from "../household/climb.js";

/**
 * A level's five acorns, of which she has so many. The others are pale.
 * @param {number} count
 */
export const acorns = (count) =>
  el("span", "acorns", ...Array.from({ length: TO_CLIMB }, (_, at) => art("acorn", at < count ? "" : "to-come")));
