// The scenery of each place: its ground, and what stands along its back.

import { art, boxOf, el, setBox } from "../core/dom.js";
import { isInside } from "../core/geometry.js";
import { flourish } from "../core/motion.js";
import { seasonOf } from "./seasons.js";
import { kindOfPlace } from "./spots.js";

/** @import { Point } from "../core/geometry.js" */
/** @import { Ground } from "./ground.js" */
/**
 * A row of one picture, as many as fit between two shares of the place's width. Its feet are `down` from the horizon.
 * That, its height and its gaps are in berths. "tree" stands for the season's.
 * @typedef {{ picture: string, from: number, to: number, down: number, height: number, gap: number }} Row
 */

/** @type {Record<ReturnType<typeof kindOfPlace>, Row[]>} */
const ROWS = {
  yard: [
    { picture: "tree", from: 0.02, to: 0.12, down: -0.15, height: 1, gap: 1.1 },
    { picture: "tree", from: 0.86, to: 0.96, down: -0.15, height: 1, gap: 1.1 },
    { picture: "fence", from: -0.05, to: 0.98, down: 0.3, height: 0.62, gap: 0.48 },
  ],
  orchard: [
    { picture: "tree", from: 0.17, to: 0.85, down: -0.05, height: 1.25, gap: 1.6 },
    { picture: "tree", from: 0.1, to: 0.92, down: 0.55, height: 1.9, gap: 2.1 },
    { picture: "apple-basket", from: 0.24, to: 0.78, down: 0.7, height: 0.55, gap: 4 },
  ],
  brook: [
    { picture: "reeds", from: 0.2, to: 0.84, down: 0.15, height: 0.8, gap: 1.7 },
    { picture: "bridge", from: 0.5, to: 0.5, down: 1.25, height: 2.2, gap: 1 },
    { picture: "reeds", from: 0.12, to: 0.9, down: 1.1, height: 1, gap: 20 },
  ],
  hill: [
    { picture: "bench", from: 0.5, to: 0.5, down: -1.45, height: 0.9, gap: 1 },
    { picture: "rocks", from: 0.16, to: 0.84, down: 0.4, height: 1, gap: 20 },
  ],
  wood: [
    { picture: "fir", from: 0.08, to: 0.94, down: 0.05, height: 2.3, gap: 1 },
    { picture: "fir", from: 0.14, to: 0.88, down: 0.6, height: 2, gap: 1.6 },
    { picture: "player-mushroom", from: 0.22, to: 0.8, down: 0.8, height: 0.42, gap: 2.3 },
  ],
};

/**
 * @param {number} place
 * @param {Ground} ground
 */
export function sceneryOf(place, { margin, stride, horizon, berth, h }) {
  const kind = kindOfPlace(place);
  const pictures = ROWS[kind].flatMap(({ picture, from, to, down, height, gap }) => {
    const gaps = Math.max(Math.round(((to - from) * stride) / (gap * berth)), Number(to > from));
    return Array.from({ length: gaps + 1 }, (_, at) => {
      const image = art(picture === "tree" ? seasonOf(new Date()).tree : picture);
      const [x, side] = [(from + ((to - from) * at) / (gaps || 1)) * stride, height * berth];
      setBox(image, { x: x - side / 2, y: (down - height) * berth, w: side, h: side });
      return image;
    });
  });
  const element = el("div", { class: "place", "data-place": kind }, ...pictures);
  setBox(element, { x: margin + place * stride, y: horizon, w: stride, h: h - horizon }, berth);
  return element;
}

/**
 * Shakes whatever of the scenery is under a point of the screen. Returns whether there is anything.
 * @param {Element} scenery
 * @param {Point} point
 */
export function shake(scenery, point) {
  const touched = [...scenery.querySelectorAll("img")].reverse().find((each) => isInside(point, boxOf(each)));
  if (touched) flourish(touched, ["skewX(9deg)", "skewX(-9deg)", "skewX(5deg)"], 600);
  return Boolean(touched);
}
