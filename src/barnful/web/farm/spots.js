// Where things stand, whatever the screen. The whole part of `x` is the meadow, and `y` runs from the back to the front.

import { clamp } from "../core/geometry.js";
import { isAnimal, isThing, THINGS } from "./things.js";

/** @typedef {{ x: number, y: number }} Spot */

/** The right edge of a meadow. At 1, the next one begins. */
const EDGE = 0.999;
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
/** A meadow with so many things is full. The six need room too. */
const FULL = 10;
/** The size of a young animal, beside a grown one. */
const YOUNG = 0.66;
const ROOM_ENOUGH = 0.24;
const FARTHEST = 100_000;

/** @param {Spot} spot */
export const meadowOf = ({ x }) => Math.floor(x);

/** @param {number} meadow @param {number} across from 0 to 1 @param {number} y @returns {Spot} */
export function spotIn(meadow, across, y) {
  const rounded = (/** @type {number} */ share) => Math.round(share * 1000) / 1000;
  return { x: rounded(meadow + clamp(0, across, EDGE)), y: rounded(clamp(0, y, 1)) };
}

/**
 * Her things that this release can draw, each with its size. Every animal after the first of its kind is a young one.
 * A saved spot may be damaged, and is then taken for the nearest that is on the farm.
 * @param {(Spot & { id: string, thing: string | null })[]} things the oldest first
 */
export function standing(things) {
  const seen = new Set();
  return things.flatMap(({ id, thing, x, y }) => {
    if (!isThing(thing)) return [];
    const isYoung = isAnimal(thing) && seen.has(thing);
    seen.add(thing);
    const size = THINGS[thing].size * (isYoung ? YOUNG : 1);
    return [{ id, thing, size, isYoung, x: clamp(0, x, FARTHEST), y: clamp(0, y, 1) }];
  });
}

/** The meadow that she looks at if it has room, or else the first that has. @param {Spot[]} taken @param {number} shown */
export function meadowWithRoom(taken, shown) {
  /** @param {number} meadow */
  const hasRoom = (meadow) => taken.filter((spot) => meadowOf(spot) === meadow).length < FULL;
  if (hasRoom(shown)) return shown;
  let meadow = 0;
  while (!hasRoom(meadow)) meadow++;
  return meadow;
}

/** Tall things go to the back, where they hide nothing. @param {Spot[]} taken @param {number} meadow @param {number} size */
export function freeSpot(taken, meadow, size) {
  const neighbours = taken.filter((spot) => meadowOf(spot) === meadow);
  const bestDepth = clamp(0, 1.9 - size * 1.2, 1);
  /** @param {Spot} spot */
  const merit = ({ x, y }) => {
    const gaps = neighbours.map((other) => Math.hypot(other.x - meadow - x, (other.y - y) * 0.6));
    return Math.min(ROOM_ENOUGH, ...gaps) * 100 - Math.abs(y - bestDepth) - Math.abs(x - 0.5) * 0.8;
  };
  const best = GOOD_SPOTS.reduce((one, other) => (merit(other) > merit(one) ? other : one));
  return spotIn(meadow, best.x, best.y);
}
