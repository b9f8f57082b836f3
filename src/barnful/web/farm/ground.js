// The land's measures on this screen, in px from its left end. It is pure arithmetic, and finds room where nothing is hidden.

import { clamp, middleOf } from "../core/geometry.js";
import { BARN } from "../parts/shapes.js";

/** @import { Box, Point } from "../core/geometry.js" */
/** @import { Spot } from "./spots.js" */
/** @typedef {ReturnType<typeof groundOf>} Ground */

/** A sheep is as wide as this share of the side of a square with the area of the grass in view. */
const SHEEP_SHARE = 0.195;
const [SCALE_AT_THE_BACK, SCALE_AT_THE_FRONT] = [0.8, 1.12];
const SMALLEST_PX = 44;
const EDGE_PX = 4;
/** Somebody who has to step aside tries so many steps to each side, and so many to the back and the front. */
const [STEPS_ACROSS, STEPS_DOWN] = [20, 10];
const STEPS = Array.from({ length: (2 * STEPS_ACROSS + 1) * (2 * STEPS_DOWN + 1) }, (_, at) => ({
  x: (at % (2 * STEPS_ACROSS + 1)) / STEPS_ACROSS - 1,
  y: Math.floor(at / (2 * STEPS_ACROSS + 1)) / STEPS_DOWN - 1,
})).sort((one, other) => Math.hypot(one.x, one.y * 0.6) - Math.hypot(other.x, other.y * 0.6));

/**
 * A place is `stride` wide, and the yard with a `margin` on both sides fills the screen. `length` counts the places.
 * @param {number} w
 * @param {number} h the room above the path
 * @param {number} bar the height of the buttons at the top
 */
export function groundOf(w, h, bar, length = 1) {
  const berth = Math.max(SMALLEST_PX, Math.min(Math.sqrt(w * h) * 0.098, h * 0.115));
  const beside = (w - berth * BARN.w) / 2;
  // Where the sun and the cloud fit between the barn and the corners' buttons, all share one row.
  const isWide = w > h && beside >= bar + berth * 1.3;
  const barn = { x: beside, y: isWide ? berth * 0.12 : bar + berth * 0.4, w: berth * BARN.w, h: berth * BARN.h };
  const base = barn.y + barn.h;
  const sheep = Math.sqrt(w * Math.max(h - base, 1)) * SHEEP_SHARE;
  const [back, margin, horizon] = [base + sheep * 0.55, sheep * 0.55, base - berth * 0.55];
  const [depth, stride] = [Math.max(h - EDGE_PX - back, 1), w - 2 * margin];
  return { w, h, berth, barn, base, horizon, sheep, back, depth, margin, stride, length, corner: isWide ? bar : 0 };
}

/** @param {Ground} ground */
export const widthOf = ({ margin, stride, length }) => 2 * margin + stride * length;

/**
 * A thing is always whole on the land, and a tall one stands far enough forward to leave the barn in view.
 * @param {number} size
 * @param {Spot} spot
 * @param {Ground} ground
 * @returns {Box}
 */
export function boxAt(size, { x, y }, ground) {
  const scale = SCALE_AT_THE_BACK + (SCALE_AT_THE_FRONT - SCALE_AT_THE_BACK) * y;
  const side = Math.max(SMALLEST_PX, ground.sheep * size * scale);
  const top = Math.max(ground.back + y * ground.depth - side, ground.base - ground.berth * 0.3);
  const left = clamp(EDGE_PX, ground.margin + x * ground.stride - side / 2, widthOf(ground) - EDGE_PX - side);
  return { x: left, y: Math.min(top, ground.h - side), w: side, h: side };
}

/**
 * Gives the spot of the land that is nearest to these feet, rounded as it is saved.
 * @param {Point} feet
 * @param {Ground} ground
 * @returns {Spot}
 */
export function spotAt(feet, { margin, stride, length, back, depth }) {
  const rounded = (/** @type {number} */ share) => Math.round(share * 1000) / 1000;
  const x = clamp(0, (feet.x - margin) / stride, length - 0.001);
  return { x: rounded(x), y: rounded(clamp(0, (feet.y - back) / depth, 1)) };
}

/** @param {Box} box */
export const feetOf = ({ x, y, w, h }) => ({ x: x + w / 2, y: y + h });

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
 * Gives the box with these feet if it passes the test, or else the nearest within a place's width that does, if any.
 * @param {number} size
 * @param {Point} feet
 * @param {Box[]} others
 * @param {Ground} ground
 */
export function roomNear(size, feet, others, ground, isGood = isClear) {
  const wanted = spotAt(feet, ground);
  const near = others.filter((other) => Math.abs(other.x - feet.x) < ground.w + 2 * ground.sheep);
  for (const step of STEPS) {
    const [x, y] = [wanted.x + step.x, wanted.y + step.y];
    if (Math.abs(y - 0.5) > 0.6 || x < -0.05 || x > ground.length + 0.05) continue;
    const box = boxAt(size, { x: clamp(0, x, ground.length), y: clamp(0, y, 1) }, ground);
    if (isGood(box, near)) return box;
  }
  return undefined;
}

/**
 * Gives a berth under the roof. The first six are the barn's berths, and the others are in lean-tos on both sides of it.
 * Where the screen has no room for more of those, animals share a place and stand a little apart.
 * @param {number} at @param {Ground} ground @returns {Box}
 */
export function berthAt(at, { barn, berth }) {
  /** @param {number} x @param {number} floor */
  const place = (x, floor) => ({ x, y: barn.y + berth * (0.87 + floor * 1.07), w: berth, h: berth });
  if (at < 6) return place(barn.x + berth * (0.22 + (at % 3)), Math.floor(at / 3));
  const places = 4 * Math.max(1, Math.floor(barn.x / berth));
  const [own, isShared] = [(at - 6) % places, Math.floor((at - 6) / places) % 2];
  const out = (Math.floor(own / 4) - (isShared ? 0.5 : 0)) * berth;
  return place(own % 2 ? barn.x - berth - out : barn.x + barn.w + out, own % 4 < 2 ? 1 : 0);
}
