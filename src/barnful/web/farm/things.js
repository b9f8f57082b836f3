// What can stand on a farm, and how each thing answers a touch. These names are in saved farms, so none may change.

import { art, el } from "../core/dom.js";
import { mayFlourish, wiggle } from "../core/timeline.js";
import { sound } from "../speech/sounds.js";

/** @import { ThingName } from "../speech/en/farm.js" */
/**
 * @typedef {object} Thing
 * @property {number} size beside a sheep
 * @property {string[]} moves transforms, from rest and back to it
 * @property {string} [part] where its moving part is hinged. Without one, the whole thing moves.
 * @property {boolean} [spins] whether the last move already looks like rest
 */

const ANSWER_MS = 1300;

/** @param {string[]} moves */
const twice = (...moves) => [...moves, ...moves];

/** In the order in which they are offered. @type {Record<ThingName, Thing>} */
export const THINGS = {
  cow: { size: 1.25, moves: ["rotate(-9deg) scale(1.1)", "rotate(-11deg) scale(1.16)", "rotate(3deg)"] },
  cat: { size: 0.8, moves: ["scale(1.2, .8)", "scale(.88, 1.25)", "scale(.9, 1.2) rotate(6deg)"] },
  tree: {
    size: 1.6,
    part: "77% 51%",
    moves: ["rotate(30deg)", "translateY(41%)", "translate(4%, 30%)", "translate(9%, 41%) rotate(90deg)"],
  },
  swing: { size: 1.4, part: "50% 14%", moves: [...twice("rotate(26deg)", "rotate(-26deg)"), "rotate(10deg)"] },
  pig: { size: 0.95, moves: twice("rotate(14deg) scale(1.05, .92)", "rotate(-14deg) scale(1.05, .92)") },
  pond: {
    size: 1.4,
    part: "50% 64%",
    spins: true,
    moves: ["translateY(6%) rotate(-40deg)", "translateY(-45%) rotate(120deg) scale(1.4)", "rotate(360deg)"],
  },
  dog: { size: 0.9, moves: twice("translateY(-24%) rotate(-8deg)", "none", "translateY(-12%) rotate(8deg)") },
  sunflower: {
    size: 1.05,
    moves: ["scale(1.1, 1.3)", "scale(1.1, 1.3) rotate(-9deg)", "scale(1.1, 1.3) rotate(9deg)"],
  },
  sheep: { size: 1, moves: twice("scale(1.08, .88)", "translateY(-28%) rotate(-10deg)") },
  windmill: { size: 1.7, part: "50% 37%", spins: true, moves: ["rotate(540deg)"] },
  hedgehog: {
    size: 0.7,
    spins: true,
    moves: ["scale(.8) rotate(0)", "translate(35%, -30%) scale(.8) rotate(180deg)", "scale(1) rotate(360deg)"],
  },
  slide: {
    size: 1.35,
    part: "38% 24%",
    moves: ["translate(16%, 15%)", "translate(34%, 44%)", "translate(56%, 52%)", "translate(35%, -20%)"],
  },
  donkey: { size: 1.2, moves: twice("translateY(-10%) rotate(20deg)", "rotate(-5deg)") },
  beehive: {
    size: 0.95,
    part: "50% 45%",
    spins: true,
    moves: ["rotate(360deg) scale(1.3)", "rotate(720deg) scale(1)"],
  },
  frog: { size: 0.65, moves: ["scale(1.2, .7)", "translateY(-90%) scale(.9, 1.2)", "scale(1.2, .75)"] },
  tent: { size: 1.35, moves: twice("skewX(10deg) scaleY(1.06)", "skewX(-10deg) scaleY(.95)") },
  peacock: {
    size: 1.1,
    moves: ["scale(.6, 1)", "scale(1.35, 1.2)", ...twice("scale(1.3, 1.2) rotate(3deg)", "scale(1.3)")],
  },
  tulips: { size: 0.75, moves: twice("skewX(-18deg)", "skewX(18deg)") },
  scarecrow: { size: 1.3, moves: ["scaleX(-1)", "scaleX(1) rotate(8deg)", "scaleX(-1) rotate(8deg)"] },
  squirrel: {
    size: 0.75,
    moves: ["translate(30%, -25%)", "translateX(55%)", "translateX(55%) scaleX(-1)", "translate(25%, -25%) scaleX(-1)"],
  },
  sandpit: { size: 1.15, moves: ["scaleY(.8)", "scaleY(1.1)", "scaleY(.9)", "scaleY(1.3)"] },
  alpaca: { size: 1.2, moves: ["scale(.94, 1.25)", "scale(-.94, 1.25)", "scale(-.94, 1.25)", "scale(.94, 1.25)"] },
  well: {
    size: 1.2,
    part: "50% 38%",
    moves: ["scaleY(1.25)", "scaleY(1.25)", ...twice("rotate(24deg)", "rotate(-24deg)")],
  },
  pumpkin: { size: 0.75, moves: ["scale(1.25)", "scale(1.15)", "scale(1.5)", "scale(.9)"] },
  kennel: { size: 1.1, part: "50% 95%", moves: twice("scale(1.5) rotate(-10deg)", "scale(1.4) rotate(10deg)") },
  tortoise: { size: 0.75, moves: ["translateX(10%) rotate(3deg)", "translateX(20%) rotate(-3deg)"] },
  campfire: {
    size: 0.85,
    part: "50% 78%",
    moves: twice("scale(1.1, 1.45) skewX(8deg)", "scale(.95, 1.1) skewX(-8deg)"),
  },
  birdhouse: {
    size: 1.2,
    part: "50% 48%",
    moves: ["translate(42%, -22%) scale(1.4)", "translateY(-55%) scale(-1.4, 1.4)", "translate(-42%, -22%) scale(1.4)"],
  },
  wheelbarrow: { size: 1, moves: ["rotate(10deg)", "translateX(35%) rotate(10deg)", "translateX(35%) rotate(24deg)"] },
  haystack: { size: 1.15, moves: ["scale(1.06) rotate(-5deg)", "scale(1.14) rotate(-9deg)", "scale(1.2, .72)"] },
};

export const THING_NAMES = /** @type {ThingName[]} */ (Object.keys(THINGS));

/** A newer release may have saved a name that this one lacks. @param {string | null} name @returns {name is ThingName} */
export const isThing = (name) => name !== null && Object.hasOwn(THINGS, name);

/** @param {ThingName} name */
export function thingPicture(name) {
  const { part } = THINGS[name];
  const moving = part ? art(`part-${name}`) : undefined;
  if (moving && part) moving.style.transformOrigin = part;
  return el("span", "figure", art(`thing-${name}`), moving);
}

/** @param {Element} picture made by `thingPicture` @param {ThingName} name */
export function answer(picture, name) {
  const { moves, part, spins } = THINGS[name];
  sound(name);
  if (!mayFlourish()) return wiggle(picture);
  const transform = ["none", ...moves, ...(spins ? [] : ["none"])];
  (part ? picture.lastElementChild : picture)?.animate({ transform, easing: "ease-in-out" }, ANSWER_MS);
}
