// Arithmetic on lengths and rectangles.

/** @typedef {{ x: number, y: number, w: number, h: number }} Box */
/** @typedef {{ x: number, y: number }} Point */

/** @param {number} low @param {number} value @param {number} high */
export const clamp = (low, value, high) => Math.max(low, Math.min(value, high));

/** @param {number} width @param {number} height */
export const isTablet = (width, height) => Math.min(width, height) >= 600;

/** @param {number} x @param {number} y @param {number} w @returns {Box} */
export const around = (x, y, w, h = w) => ({ x: x - w / 2, y: y - h / 2, w, h });

/** @param {Box} box */
export const middleOf = ({ x, y, w, h }) => ({ x: x + w / 2, y: y + h / 2 });

/** A box, measured from the corner of the one that holds it. @param {Box} outer @param {Box} box @returns {Box} */
export const within = (outer, box) => ({ ...box, x: box.x - outer.x, y: box.y - outer.y });

/** Equal parts of a box, row by row. @param {Box} box @param {number} columns @param {number} rows @param {number} gap */
export function split({ x, y, w, h }, columns, rows, gap) {
  const size = { w: (w - gap * (columns - 1)) / columns, h: (h - gap * (rows - 1)) / rows };
  return Array.from({ length: columns * rows }, (_, at) => ({
    x: x + (at % columns) * (size.w + gap),
    y: y + Math.floor(at / columns) * (size.h + gap),
    ...size,
  }));
}

/** @param {Point} one @param {Point} other */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @param {Point} spot @param {Box} box */
export const isInside = (spot, { x, y, w, h }) => spot.x >= x && spot.x <= x + w && spot.y >= y && spot.y <= y + h;
