// The picture of a thing or an animal on the farm, and how it answers a touch.

import { art, el } from "../core/dom.js";
import { mayFlourish, wiggle } from "../core/motion.js";
import { sound } from "../speech/sounds.js";
import { seasonOf } from "./seasons.js";
import { FIGURES, SIX } from "./things.js";

/** @import { FigureName } from "./things.js" */

const ANSWER_MS = 1300;

/** @param {FigureName} name */
export function pictureOf(name) {
  // The duck of the cards swims, so on grass she has a picture with feet.
  if (name in SIX) {
    const pictures = [art(name === "duck" ? "duck-walks" : name), art(`blink-${name}`, "lids")];
    return el("span", { class: "figure", "data-animal": name }, ...pictures);
  }
  const { part } = FIGURES[name];
  const moving = part ? art(`part-${name}`, "part") : undefined;
  if (moving && part) moving.style.transformOrigin = part;
  const picture = name === "tree" ? seasonOf(new Date()).tree : name === "puddle" ? name : `thing-${name}`;
  return el("span", "figure", art(picture), moving);
}

/** @param {Element} picture made by `pictureOf` @param {FigureName} name */
export function answer(picture, name) {
  const { moves, spins } = FIGURES[name];
  sound(name === "puddle" ? "drip" : name);
  if (!mayFlourish()) return wiggle(picture);
  if (!moves) return;
  const transform = ["none", ...moves, ...(spins ? [] : ["none"])];
  (picture.querySelector(".part") ?? picture).animate({ transform, easing: "ease-in-out" }, ANSWER_MS);
}
