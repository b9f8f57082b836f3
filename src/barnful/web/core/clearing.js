// Finds a free spot on a crowded screen.

import { around, distance, middleOf } from "./geometry.js";

/** @import { Box } from "./geometry.js" */

const STEP_PX = 8;
/** A hand that drums on a button strays up to this far from its middle. */
export const OUT_OF_REACH_PX = 170;
/** Room that is kept round whatever is taken, if there is so much. */
const MARGIN_PX = 40;
/** The spot moves this many pixels farther away to be rid of one pixel of overlap, and to be rid of one of margin. */
const COSTS = { overlap: 4, margin: 0.2 };

/** @param {Box} one @param {Box} other */
function overlap(one, other) {
  const w = Math.min(one.x + one.w, other.x + other.w) - Math.max(one.x, other.x);
  const h = Math.min(one.y + one.h, other.y + other.h) - Math.max(one.y, other.y);
  return Math.max(0, w) * Math.max(0, h);
}

/**
 * The nearest square that is out of reach of `first` and covers nothing that is `taken`, or else as little as it can.
 * @param {{ w: number, h: number }} screen @param {number} size @param {Box} first @param {Box[]} taken
 */
export function clearing({ w, h }, size, first, taken) {
  const edge = size / 2 + STEP_PX;
  let best = { box: around(w / 2, h / 2, size), cost: Infinity };
  for (let y = edge; y <= h - edge; y += STEP_PX / 2) {
    for (let x = edge; x <= w - edge; x += STEP_PX) {
      const box = around(x, y, size);
      const padded = around(x, y, size + 2 * MARGIN_PX);
      let cost = distance({ x, y }, middleOf(first));
      if (cost < OUT_OF_REACH_PX + size / 2 || cost > best.cost) continue;
      for (const each of taken) cost += COSTS.overlap * overlap(box, each) + COSTS.margin * overlap(padded, each);
      if (cost < best.cost) best = { box, cost };
    }
  }
  return best.box;
}
