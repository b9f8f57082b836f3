// Where things stand, whatever the screen. The land is a row of places. The whole part of `x` is the place, and `y`
// runs from the back to the front.

import { clamp } from "../core/geometry.js";
import { isAnimal, isThing, THINGS } from "./things.js";

/** @typedef {{ x: number, y: number }} Spot */
/** @typedef {ReturnType<typeof standing>[number]} Standing */

/** The places repeat in this order, but there is only one yard. */
const BEYOND_THE_YARD = /** @type {const} */ (["orchard", "brook", "hill", "wood"]);
/** Three rows that zigzag, to suit a screen of any shape. */
const GOOD_SPOTS = [
  { x: 0.08, y: 0 },
  { x: 0.38, y: 0.14 },
  { x: 0.68, y: 0.02 },
  { x: 0.97, y: 0.16 },
  { x: 0.01, y: 0.44 },
  { x: 0.26, y: 0.6 },
  { x: 0.56, y: 0.46 },
  { x: 0.87, y: 0.6 },
  { x: 0.08, y: 0.9 },
  { x: 0.41, y: 0.99 },
  { x: 0.69, y: 0.88 },
  { x: 0.98, y: 0.97 },
];
/** So many presents arrive in the yard, and so many in each further place. */
const IN_THE_YARD = 10;
const IN_A_PLACE = 5;
/** No place shows more things than this. */
const CROWD = 14;
/** The size of a young animal, beside a grown one. */
const YOUNG = 0.66;
const ROOM_ENOUGH = 0.24;

/** @param {Spot} spot */
export const placeOf = ({ x }) => Math.floor(x);

/**
 * The brook runs along the back of its place, and then down the right side.
 * @param {Spot} spot
 */
const isInTheBrook = ({ x, y }) => y < 0.3 || x > 0.72;

/** @param {number} place */
export const kindOfPlace = (place) => BEYOND_THE_YARD[(place - 1) % BEYOND_THE_YARD.length] ?? "yard";

/**
 * Gives her things that this release can draw, each with its size. Every animal after the first of its kind is a young one.
 * One that is saved beyond any land that she can have, or in a crowd, is shifted to another place.
 * @param {(Spot & { id: string, thing: string | null })[]} things the oldest first
 */
export function standing(things) {
  const known = things.filter(({ thing }) => isThing(thing));
  const lastPlace = known.length > IN_THE_YARD ? known.length : 0;
  const seen = new Set();
  /** @type {number[]} */
  const counts = [];
  /** @type {number[]} For each full place, the first after it that may have room. */
  const onward = [];
  return known.map(({ id, thing: name, x, y }) => {
    const thing = /** @type {keyof typeof THINGS} */ (name);
    const isYoung = isAnimal(thing) && seen.has(thing);
    seen.add(thing);
    const own = Math.max(0, Math.floor(x));
    const wished = Math.min(own, lastPlace);
    let place = onward[wished] ?? wished;
    while (counts[place] === CROWD) place++;
    onward[wished] = place;
    counts[place] = (counts[place] ?? 0) + 1;
    const size = THINGS[thing].size * (isYoung ? YOUNG : 1);
    const isShifted = place !== own;
    const across = isShifted ? place + (Math.max(0, x) % 1) : Math.max(0, x);
    return { id, thing, size, isYoung, isShifted, saved: { x, y }, x: across, y: clamp(0, y, 1) };
  });
}

/**
 * Counts the places of her land. It reaches as far as her things do, and with thirty it has a place of each kind.
 * @param {Spot[]} things
 */
export function lengthOf(things) {
  const earned = Math.min(Math.ceil((things.length - IN_THE_YARD) / IN_A_PLACE), BEYOND_THE_YARD.length);
  return 1 + things.reduce((last, spot) => Math.max(last, placeOf(spot)), Math.max(0, earned));
}

/**
 * Finds the spot where a present arrives: in the first place with room, and next to her other things.
 * Tall things go to the back, where they hide nothing.
 * @param {Spot[]} taken
 * @param {number} size
 * @returns {Spot}
 */
export function freeSpot(taken, size) {
  /** @type {number[]} */
  const counts = [];
  for (const spot of taken) counts[placeOf(spot)] = (counts[placeOf(spot)] ?? 0) + 1;
  let place = 0;
  while ((counts[place] ?? 0) >= (place ? IN_A_PLACE : IN_THE_YARD)) place++;
  const neighbours = taken.filter((spot) => Math.abs(placeOf(spot) - place) <= 1);
  const bestDepth = clamp(0, 1.9 - size * 1.2, 1);
  /** @param {Spot} spot */
  function merit({ x, y }) {
    const gap = Math.min(1, ...neighbours.map((other) => Math.hypot(other.x - place - x, (other.y - y) * 0.6)));
    const isolation = place ? gap * 6 : Math.abs(x - 0.5) * 0.8;
    return Math.min(ROOM_ENOUGH, gap) * 100 - Math.abs(y - bestDepth) - isolation;
  }
  const dry = GOOD_SPOTS.filter((spot) => kindOfPlace(place) !== "brook" || !isInTheBrook(spot));
  const best = dry.reduce((one, other) => (merit(other) > merit(one) ? other : one));
  return { x: place + best.x, y: best.y };
}
