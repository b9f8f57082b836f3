// Four barns, two by two, as large as a field allows, around the yard with the pile and the open card.

import { around } from "../../core/geometry.js";
import { BARN } from "../../parts/shapes.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Plot } from "../../parts/shapes.js" */

/** In berths: how far a yard of one card may reach between the lower roofs, and between the upper fans. */
const NOOK = 0.45;
/** Spare room goes between the barns only up to so many berths, and otherwise around them. */
const MOST_SPARE = 0.5;

/**
 * The yard is a column between the left and right barns, or a row between the upper and lower ones.
 * @param {Box} field @param {number} gap @param {{ w: number, h: number, narrow?: boolean }} card what the yard must hold
 */
export function fourBarns(field, gap, card) {
  const ways = [true, false].flatMap((column) =>
    [true, false].map((beside) => {
      const [w, h] = [BARN.w + (beside ? BARN.fanBeside : 0), BARN.h + (beside ? 0 : BARN.fanInFront)];
      const nook = !column && card.narrow ? NOOK + (beside ? 0 : BARN.fanInFront) : 0;
      const [across, down] = column ? [card.w + 3 * gap, gap] : [gap, card.h + 2 * gap];
      const berth = Math.min((field.w - across) / 2 / w, (field.h - down) / (2 * h - nook));
      return { column, beside, berth, w: w * berth, h: h * berth, across, down: down - nook * berth, nook };
    }),
  );
  const { column, beside, berth, w, h, nook, ...least } = ways.reduce((best, way) =>
    way.berth > best.berth ? way : best,
  );
  const across = Math.min((field.w - 2 * w + least.across) / 2, least.across + berth * MOST_SPARE);
  const down = Math.min((field.h - 2 * h + least.down) / 2, least.down + berth * MOST_SPARE);
  // What is left of the height is mostly the sky's.
  const top = field.y + (field.h - 2 * h - down) * 0.8;
  const x = field.x + field.w / 2;
  const plots = [0, 1].flatMap((lower) =>
    /** @type {const} */ (["left", "right"]).map((side) => {
      const left = side === "left" ? x - across / 2 - w : x + across / 2;
      return /** @type {Plot} */ ({ x: left, y: top + lower * (h + down), w, h, berth, fan: beside ? side : "front" });
    }),
  );
  const sunk = nook ? (berth * (NOOK - (beside ? 0 : BARN.fanInFront))) / 2 : 0;
  const [yardWidth, yardHeight] = column ? [across, 2 * h + down] : [field.w, down];
  const yard = around(x, top + h + down / 2 + sunk, yardWidth, yardHeight);
  return { plots, column, yard, berth, roofs: top };
}
