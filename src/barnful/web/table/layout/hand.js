// The table with cards in hand: the stalls above, as large as they can be, and below them the hand.

import { around, isTablet, split } from "../../core/geometry.js";
import { CARD_SHAPE } from "../../parts/card.js";
import { BARN, SHED } from "../../parts/shapes.js";
import { cardWidth, frame, measures, sky } from "./frame.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Plot } from "../../parts/shapes.js" */
/** @import { Layout } from "./frame.js" */
/** @import { Company } from "./places.js" */

/** @typedef {Layout & { hand: Box, turn: Box, undo: Box }} HandLayout */

/** In widths of a card, as in hands.css. The height leaves room for the chosen card to rise. */
export const HAND = { w: 3.3, h: 1.7, step: 1.07 };
/** Of an open card's width. Only a tablet's barns can spare the room for more than the least. */
const CARD = { least: 0.72, usual: 0.78, most: 1.02 };
const LOW_SKY = 14;

/**
 * One, two or four stalls to a line. Two barns to a line may have their fans beside them.
 * @param {{ w: number, h: number }} room
 * @param {boolean} sheds
 * @param {number} gap
 */
function largestGrid(room, sheds, gap) {
  const usual = sheds ? SHED : { w: BARN.w, h: BARN.h + BARN.fanInFront };
  const ways = [1, 2, 4].map((columns) => ({ columns, shape: usual, isFanBeside: false }));
  if (!sheds) ways.push({ columns: 2, shape: { w: BARN.w + BARN.fanBeside, h: BARN.h }, isFanBeside: true });
  const grids = ways.map(({ columns, shape, isFanBeside }) => {
    const rows = 4 / columns;
    const berth = Math.min(
      (room.w - (columns - 1) * gap) / columns / shape.w,
      (room.h - (rows - 1) * gap) / rows / shape.h,
    );
    const [w, h] = [columns * (berth * shape.w + gap) - gap, rows * (berth * shape.h + gap) - gap];
    return { columns, rows, berth, w, h, isFanBeside };
  });
  return grids.reduce((best, grid) => (grid.berth > best.berth ? grid : best));
}

/**
 * @param {number} w
 * @param {number} h
 * @param {Company} company
 * @param {boolean} sheds
 * @returns {HandLayout}
 */
export function handLayout(w, h, company, sheds) {
  const { button, gap } = measures(w, h);
  const { field, gapInTheSky, ...edges } = frame(w, h, { ...company, holds: "cards" });
  const tablet = isTablet(w, h);
  const low = w > h && !tablet;
  const top = low ? LOW_SKY : field.y + gap / 2;
  const bottom = field.y + field.h;

  const widest = Math.min(cardWidth(w, h) * CARD.most, (field.w - 2 * button - gap) / HAND.w);
  const wanted = cardWidth(w, h) * (tablet && !sheds ? CARD.usual : CARD.least);
  // Upright, the pile and the player on turn stand one above the other.
  const leastLine = Math.max(w > h ? 0 : 2 * button + 2 * gap, Math.min(wanted, widest) * HAND.h);
  const grid = largestGrid({ w: field.w, h: bottom - top - leastLine }, sheds, gap);
  const card = Math.min((bottom - top - grid.h) / HAND.h, widest);
  const line = Math.max(leastLine, card * HAND.h);
  const spare = Math.max(0, bottom - top - grid.h - line);
  const roofs = top + spare * 0.55;
  const stalls = { x: (w - grid.w) / 2, y: roofs, w: grid.w, h: grid.h };
  /** @type {Plot[]} */
  const plots = split(stalls, grid.columns, grid.rows, gap).map((box, at) => ({
    ...box,
    berth: grid.berth,
    fan: !grid.isFanBeside ? "front" : at % 2 ? "right" : "left",
  }));
  const y = bottom - spare * 0.15 - line / 2;
  const hand = around(w / 2, y, card * HAND.w, card * HAND.h);
  // A low screen has no room above the roofs, so its buttons stand at the ends of the hand's line.
  const [upper, lower] = [y - button - gap / 2, y + gap / 2];
  const ends = low && {
    home: { ...edges.home, y: upper },
    skip: { ...edges.home, y: lower },
    owl: { ...edges.owl, y: upper },
    adults: { ...edges.owl, y: lower },
  };
  return {
    ...edges,
    ...ends,
    ...sky(w, h, { roofs: roofs - (sheds ? grid.berth * 0.45 : 0), berth: grid.berth, column: true }, gapInTheSky),
    ...flanks(hand, hand.x - field.x + (low ? -button : gap), button, gap),
    card: around(w / 2, y, card, card * CARD_SHAPE),
    plots,
    hand,
  };
}

/**
 * The pile and whose turn it is on the left, side by side if there is room, and the take-back on the right.
 * @param {Box} hand @param {number} room on each side @param {number} button @param {number} gap
 */
function flanks(hand, room, button, gap) {
  const [left, right, y] = [hand.x, hand.x + hand.w, hand.y + hand.h / 2];
  if (room < 2 * button + 3 * gap) {
    const [out, apart, pile] = [room / 2, Math.max((button + gap) / 2, hand.h / 4), button * 0.74];
    return {
      pile: around(left - out, y - apart, pile, pile * CARD_SHAPE),
      turn: around(left - out, y + apart, button),
      undo: around(right + out, y, button),
    };
  }
  const step = Math.min((room - gap) / 2, button * 1.7);
  const size = Math.min(step * 0.86, hand.h * 0.5);
  const [near, far, middle] = [step * 0.55, step * 1.5, y + hand.h * 0.05];
  return {
    pile: around(left - far, middle, size * 0.9, size * 0.9 * CARD_SHAPE),
    turn: around(left - near, middle, size * 1.1),
    undo: around(right + near, middle, button),
  };
}
