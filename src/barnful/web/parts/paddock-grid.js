// How a paddock is divided into places, one for each card.

/** @import { Box } from "../core/geometry.js" */

/** The fence's thickness, as a share of the paddock's shorter side, and at most so many pixels. */
const FENCE = { share: 0.085, most: 9 };
/** A place is never larger, in pixels, so that those in the barns stay the largest animals. */
export const LARGEST_PLACE = 58;

/** @param {Box} box */
export const fenceOf = ({ w, h }) => Math.min(FENCE.most, Math.min(w, h) * FENCE.share);

/**
 * How many places of this size fit across a paddock, and how many down it.
 * @param {Box} box
 * @param {number} size
 */
export function gridOf(box, size) {
  const [w, h] = [box.w - fenceOf(box), box.h - fenceOf(box)];
  return { columns: Math.floor(w / size), rows: Math.floor(h / size), w, h };
}

/**
 * The largest size of a place at which every paddock holds its cards. All have one size, so that they can be compared.
 * @param {Box[]} boxes
 * @param {number[]} counts
 */
export function placeSize(boxes, counts) {
  /** @param {number} size */
  const holdsAll = (size) =>
    boxes.every((box, seat) => {
      const { columns, rows } = gridOf(box, size);
      return columns * rows >= Math.max(1, counts[seat] ?? 0);
    });
  let size = LARGEST_PLACE;
  while (size > 1 && !holdsAll(size)) size--;
  return size;
}

/**
 * The middle of a place. They fill the paddock from its player's end, so that more cards reach further.
 * @param {Box} box
 * @param {number} size
 * @param {number} at
 */
export function placeIn(box, size, at) {
  const { columns, rows, w, h } = gridOf(box, size);
  const within = Math.min(at, columns * rows - 1);
  const [column, row] =
    w > h ? [Math.floor(within / rows), within % rows] : [within % columns, Math.floor(within / columns)];
  const inset = fenceOf(box) / 2;
  return { x: box.x + inset + ((column + 0.5) * w) / columns, y: box.y + inset + ((row + 0.5) * h) / rows };
}
