// Where everything on a meadow is on this screen. It is pure arithmetic, and it sees to it that nothing is hidden.

import { clamp, distance } from "../core/geometry.js";
import { BARN } from "../parts/shapes.js";
import { meadowOf, spotIn } from "./spots.js";

/** @import { Box } from "../core/geometry.js" */
/** @import { Spot } from "./spots.js" */
/** @import { Point } from "../core/geometry.js" */
/** @typedef {ReturnType<typeof groundOf>} Ground */

/** A sheep is as wide as this share of the side of a square with the meadow's area. */
const SHEEP_SHARE = 0.195;
const [SCALE_AT_THE_BACK, SCALE_AT_THE_FRONT] = [0.8, 1.12];
const SMALLEST_PX = 44;
const EDGE_PX = 4;
/** A thing that has to step aside goes to the next meadow if so many are on its own already. */
const CROWD = 14;
/** The spots that are tried for somebody who has to step aside. */
const TRIED = Array.from({ length: 21 * 11 }, (_, at) => ({ x: (at % 21) / 20.02, y: Math.floor(at / 21) / 10 }));

/** @param {number} w @param {number} h the room above the path @param {number} bar the height of the buttons at the top */
export function groundOf(w, h, bar) {
  const berth = Math.max(SMALLEST_PX, Math.min(Math.sqrt(w * h) * 0.098, h * 0.115));
  const top = w > h ? berth * 0.12 : bar + berth * 0.4;
  const barn = { x: (w - berth * BARN.w) / 2, y: top, w: berth * BARN.w, h: berth * BARN.h };
  const base = top + barn.h;
  const sheep = Math.sqrt(w * Math.max(h - base, 1)) * SHEEP_SHARE;
  const back = base + sheep * 0.55;
  return { w, h, berth, barn, base, sheep, back, depth: Math.max(h - EDGE_PX - back, 1) };
}

/** @param {number} size @param {number} y @param {Ground} ground */
const sideAt = (size, y, { sheep }) =>
  Math.max(SMALLEST_PX, sheep * size * (SCALE_AT_THE_BACK + (SCALE_AT_THE_FRONT - SCALE_AT_THE_BACK) * y));

/** A thing always shows whole, and a tall one stands far enough forward to leave the barn in view. @param {number} size @param {Spot} spot @param {Ground} ground @returns {Box} */
export function boxAt(size, { x, y }, ground) {
  const side = sideAt(size, y, ground);
  const top = Math.max(ground.back + y * ground.depth - side, ground.base - ground.berth * 0.3);
  const left = EDGE_PX + (x % 1) * (ground.w - 2 * EDGE_PX - side);
  return { x: left, y: Math.min(top, ground.h - side), w: side, h: side };
}

/** The reverse of `boxAt`. @param {number} size @param {Point} feet @param {Ground} ground */
export function spotAt(size, feet, ground, meadow = 0) {
  const y = clamp(0, (feet.y - ground.back) / ground.depth, 1);
  const side = sideAt(size, y, ground);
  return spotIn(meadow, (feet.x - side / 2 - EDGE_PX) / (ground.w - 2 * EDGE_PX - side), y);
}

/** @param {Box} box */
export const feetOf = ({ x, y, w, h }) => ({ x: x + w / 2, y: y + h });

/** @param {Box} box */
export const middleOf = ({ x, y, w, h }) => ({ x: x + w / 2, y: y + h / 2 });

/** Whether the first stands in front, and over the other's middle or close to it. @param {Box} front @param {Box} back */
function hides(front, back) {
  const [one, other, reach] = [middleOf(front), middleOf(back), front.w / 2 + Math.max(6, back.w * 0.1)];
  const isInFront = feetOf(front).y >= feetOf(back).y - 1;
  return isInFront && Math.abs(one.x - other.x) < reach && Math.abs(one.y - other.y) < reach;
}

/** Whether a box hides none of the others, and none hides it. @param {Box} box @param {Box[]} others */
export const isClear = (box, others) => others.every((other) => !hides(box, other) && !hides(other, box));

/** Whether a box is clear, and hardly touches the others. @param {Box} box @param {Box[]} others */
export function isApart(box, others) {
  const here = middleOf(box);
  return (
    others.every((other) => {
      const { x, y } = middleOf(other);
      return Math.max(Math.abs(x - here.x), Math.abs(y - here.y)) > (box.w + other.w) * 0.48;
    }) && isClear(box, others)
  );
}

/**
 * The box with these feet if it passes the test, or else the nearest that does. There may be none.
 * @param {number} size @param {Point} feet @param {Box[]} others @param {Ground} ground
 */
export function roomNear(size, feet, others, ground, isGood = isClear) {
  const wanted = boxAt(size, spotAt(size, feet, ground), ground);
  if (isGood(wanted, others)) return wanted;
  const free = TRIED.map((spot) => boxAt(size, spot, ground)).filter((box) => isGood(box, others));
  return free.sort((one, other) => distance(feetOf(one), feet) - distance(feetOf(other), feet))[0];
}

/**
 * Gives each thing its meadow and its box. It keeps its saved spot unless it would be hidden there. Then it steps
 * aside, if need be to a later meadow. That is not saved, since another screen may have room for it.
 * @template {Spot & { size: number }} T @param {T[]} things @param {Ground} ground
 */
export function arrange(things, ground) {
  const wished = things.map((thing) => ({ ...thing, meadow: meadowOf(thing), box: boxAt(thing.size, thing, ground) }));
  /** @type {Map<number, Box[]>} */
  const taken = new Map();
  /** @param {number} meadow */
  const boxesOn = (meadow) => /** @type {Box[]} */ (taken.get(meadow) ?? taken.set(meadow, []).get(meadow));
  const frontFirst = [...wished].sort((one, other) => feetOf(other.box).y - feetOf(one.box).y);
  const hidden = [];
  for (const thing of frontFirst) {
    if (isClear(thing.box, boxesOn(thing.meadow))) boxesOn(thing.meadow).push(thing.box);
    else hidden.push(thing);
  }
  for (const thing of hidden) {
    let box;
    for (; ; thing.meadow++) {
      const others = boxesOn(thing.meadow);
      box = others.length < CROWD && roomNear(thing.size, feetOf(thing.box), others, ground);
      if (box) break;
    }
    thing.box = box;
    boxesOn(thing.meadow).push(box);
  }
  return wished;
}

/**
 * A place under the roof. The first six are the barn's berths, and the others are in lean-tos on both sides of it.
 * Where the screen has no room for more of those, animals share a place and stand a little apart.
 * @param {number} at @param {Ground} ground @returns {Box}
 */
export function berthAt(at, { barn, berth }) {
  /** @param {number} x @param {number} floor */
  const place = (x, floor) => ({ x, y: barn.y + berth * (0.87 + floor * 1.07), w: berth, h: berth });
  if (at < 6) return place(barn.x + berth * (0.22 + (at % 3)), Math.floor(at / 3));
  const places = 4 * Math.max(1, Math.floor(barn.x / berth));
  const [own, isShared] = [(at - 6) % places, at - 6 >= places];
  const out = (Math.floor(own / 4) - (isShared ? 0.5 : 0)) * berth;
  return place(own % 2 ? barn.x - berth - out : barn.x + barn.w + out, own % 4 < 2 ? 1 : 0);
}
