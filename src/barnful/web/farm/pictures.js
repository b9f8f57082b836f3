// The picture of a thing or an animal on the farm, and how it answers a touch.

import { art, el } from "../core/dom.js";
import { mayFlourish, wiggle } from "../core/motion.js";
import { sound } from "../speech/sounds.js";
import { Actor, actorIn } from "../stage/actor.js";
import { seasonOf } from "./seasons.js";
import { FIGURES, isAnimal, SIX } from "./things.js";

/** @import { FigureName } from "./things.js" */

const ANSWER_MS = 1300;

/** @param {FigureName} name */
export const fileOf = (name) => (name in SIX || name === "puddle" ? name : `thing-${name}`);

/**
 * A thing's picture, or the element of an animal's Actor.
 * @param {FigureName} name
 */
export function pictureOf(name) {
  if (isAnimal(name)) {
    const { element } = new Actor(name, { file: fileOf(name) });
    element.classList.add("figure");
    return element;
  }
  const { part } = FIGURES[name];
  const moving = part ? art(`part-${name}`, "part") : undefined;
  if (moving && part) moving.style.transformOrigin = part;
  const picture = name === "tree" ? seasonOf(new Date()).tree : fileOf(name);
  return el("span", "figure", art(picture), moving);
}

/** @param {Element} picture made by `pictureOf` @param {FigureName} name */
export function answer(picture, name) {
  const { moves, spins } = FIGURES[name];
  if (!moves) return void actorIn(picture)?.answer();
  sound(name === "puddle" ? "drip" : name);
  if (!mayFlourish()) return wiggle(picture);
  const transform = ["none", ...moves, ...(spins ? [] : ["none"])];
  (picture.querySelector(".part") ?? picture).animate({ transform, easing: "ease-in-out" }, ANSWER_MS);
}
