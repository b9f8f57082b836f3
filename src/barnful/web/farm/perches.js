// Finds patches of free grass on a screen that is laid out for something else.

/** @import { Box } from "../core/geometry.js" */

/** The sizes to try, as shares of the field's shorter side. */
const SIZES = [0.13, 0.1, 0.08];
const [SMALLEST_PX, LARGEST_PX] = [28, 84];
/** How near to a side of the screen a patch has to be, as a share of the width. The middle belongs to the game. */
const BESIDE = 0.3;

/** @param {Box} one @param {Box} other */
const overlap = (one, other) =>
  one.x < other.x + other.w && other.x < one.x + one.w && one.y < other.y + other.h && other.y < one.y + one.h;

/** Up to so many squares that touch nothing, as large and as near to the sides as there is room. @param {Box} field @param {Box[]} taken @param {number} count */
export function perches(field, taken, count) {
  /** @type {Box[]} */
  const found = [];
  for (const share of SIZES) {
    const side = Math.max(SMALLEST_PX, Math.min(Math.min(field.w, field.y + field.h) * share, LARGEST_PX));
    for (let inset = 2; inset < field.w * BESIDE && found.length < count; inset += side / 4)
      // Its feet are on the grass, and its head may reach above it.
      for (const x of [field.x + inset, field.x + field.w - inset - side])
        for (let y = field.y + field.h - side - 2; y > field.y - side * 0.6 && found.length < count; y -= side / 4) {
          const box = { x, y, w: side, h: side };
          if (![...taken, ...found].some((other) => overlap(box, other))) found.push(box);
        }
  }
  return found;
}
