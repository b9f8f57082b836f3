// Where lanterns hang on the gables of barns. It is pure arithmetic, for any number of lanterns.

import { BARN } from "./shapes.js";

/** @import { Box } from "../core/geometry.js" */
/** @import { Plot } from "./shapes.js" */

/** A lantern's width, as a share of its height. */
const SLENDER = 0.58;
/** In berths, as in art/barn-N.svg: the gable on either side of the stall's sign, and the whole of it. */
const LEFT = { x: 0.36, y: 0.14, w: 0.91, h: 0.72 };
const RIGHT = { ...LEFT, x: BARN.w - LEFT.x - LEFT.w };
const WHOLE = { x: 0.2, y: 0.2, w: BARN.w - 0.4, h: 0.66 };

/**
 * Hangs lanterns as large as they fit on a part of a gable, in as few rows as that allows.
 * @param {Box} part in berths
 * @param {number} count
 * @param {number} most how many any part holds, so that all have one size
 * @param {{ x: number, y: number, berth: number }} barn
 * @returns {Box[]}
 */
function hangOn(part, count, most, { x, y, berth }) {
  /** @param {number} rows */
  const heightIn = (rows) => Math.min(part.h / rows, part.w / Math.ceil(most / rows) / SLENDER);
  let rows = 1;
  for (let more = 2; more <= most; more++) if (heightIn(more) > heightIn(rows)) rows = more;
  const h = heightIn(rows);
  const columns = Math.min(count, Math.ceil(most / rows));
  return Array.from({ length: count }, (_, at) => ({
    x: x + berth * (part.x + (((at % columns) + 0.5) * part.w) / columns - (h * SLENDER) / 2),
    y: y + berth * (part.y + part.h - (rows - Math.floor(at / columns)) * h),
    w: berth * h * SLENDER,
    h: berth * h,
  }));
}

/**
 * The lanterns of one barn that has no sign.
 * @param {number} berth
 * @param {number} count
 */
export const lanternsOnOneBarn = (berth, count) => hangOn(WHOLE, count, count, { x: 0, y: 0, berth });

/**
 * Shares the lanterns out among the table's barns, in the order of reading. The owl perches on the left of a gable,
 * so an odd one hangs on the right.
 * @param {Plot[]} plots
 * @param {number} count
 */
export function lanternsOnBarns(plots, count) {
  const most = Math.ceil(count / plots.length / 2);
  return plots.flatMap(({ x, y, w, berth, fan }, at) => {
    const barn = { x: fan === "left" ? x + w - BARN.w * berth : x, y, berth };
    const here = Math.ceil((count - at) / plots.length);
    return [...hangOn(LEFT, Math.floor(here / 2), most, barn), ...hangOn(RIGHT, Math.ceil(here / 2), most, barn)];
  });
}
