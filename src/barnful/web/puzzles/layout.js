// A puzzle's table: the goal in the sky, the barns, the queue below them, and at the bottom her place and her buttons.

import { around, isTablet } from "../core/geometry.js";
import { CARD_SHAPE } from "../parts/card.js";
import { BARN, STALLS } from "../parts/shapes.js";
import { cardWidth, frame, measures, sky } from "../table/layout/frame.js";

/** @import { Box } from "../core/geometry.js" */
/** @import { Plot } from "../parts/shapes.js" */
/** @import { Layout } from "../table/layout/frame.js" */
/** @typedef {Layout & { undo: Box, again: Box, goal: Box, queue: Box, slots: Box[] }} PuzzleLayout */

/** The width of a card that waits, as a share of the open one's. */
const WAITING = 0.76;
/** The open card is at most this share of the screen's height wide. */
const CARD_OF_HEIGHT = 0.17;
/** The cloud over the queue, in open cards. */
const CLOUD = 0.3;
/** In buttons: the longest that her paddock and the goal's sign get. */
const LONGEST = { paddock: 5, goal: 5.6 };

/**
 * The barns as large as the field allows, in one row or in two.
 * @param {Box} field
 * @param {number} gap
 */
function barnsIn(field, gap) {
  const height = BARN.h + BARN.fanInFront;
  const ways = [2, STALLS.length].map((columns) => {
    const rows = STALLS.length / columns;
    const across = (field.w - (columns - 1) * gap) / columns / BARN.w;
    return { columns, rows, berth: Math.min(across, (field.h - (rows - 1) * gap) / rows / height) };
  });
  const { columns, rows, berth } = ways.reduce((best, way) => (way.berth > best.berth * 0.9 ? way : best));
  const [w, h] = [BARN.w * berth, height * berth];
  const apart = Math.min((field.w - columns * w) / (columns - 1), berth * 0.6);
  const left = field.x + (field.w - columns * w - (columns - 1) * apart) / 2;
  const roofs = field.y + (field.h - rows * h - (rows - 1) * gap) * 0.7;
  /** @type {Plot[]} */
  const plots = STALLS.map((_, at) => ({
    x: left + (at % columns) * (w + apart),
    y: roofs + Math.floor(at / columns) * (h + gap),
    w,
    h,
    berth,
    fan: "front",
  }));
  return { plots, berth, roofs, column: false };
}

/**
 * The open card, and behind it the others in their order. They stand on one line.
 * @param {Box} room
 * @param {number} count
 * @param {number} widest of the open card
 */
function queueIn(room, count, widest) {
  const spacing = 0.07;
  const length = 1 + (count > 1 ? spacing : 0) + (count - 1) * (WAITING + spacing);
  // In a narrow room the open card keeps most of its size, and the others give way.
  const head = Math.min(widest, Math.max(room.w / length, widest * 0.75));
  const waiting = Math.min(head * WAITING, (room.w - head * (1 + spacing)) / (count - 1) - head * spacing * 0.5);
  const pitch = Math.min(waiting + head * spacing, (room.w - head * (1 + spacing)) / Math.max(1, count - 1));
  const whole = head + (count > 1 ? head * spacing + (count - 1) * pitch : 0);
  const [x, floor] = [room.x + (room.w - whole) / 2, room.y + room.h];
  /** @type {(left: number, w: number) => Box} */
  const card = (left, w) => ({ x: left, y: floor - w * CARD_SHAPE, w, h: w * CARD_SHAPE });
  const behind = x + head * (1 + spacing) + pitch - waiting;
  return {
    card: card(x, head),
    slots: Array.from({ length: count - 1 }, (_, at) => card(behind + at * pitch, waiting)),
    queue: { x, y: room.y, w: whole, h: room.h },
  };
}

/**
 * @param {number} w
 * @param {number} h
 * @param {number} count how many cards the puzzle has
 * @returns {PuzzleLayout}
 */
export function puzzleLayout(w, h, count) {
  const { button, gap, caption } = measures(w, h);
  const { home, skip, owl, adults } = frame(w, h, { mine: [true] });
  const [top, width] = [button + 2 * gap, w - 2 * gap];

  // A low screen has no height for a row of buttons, so they stand at the queue's end, and she stands in the sky.
  const isLow = w > h && !isTablet(w, h);
  const floor = h - gap - (isLow ? 0 : button);
  const widest = Math.min(cardWidth(w, h), h * CARD_OF_HEIGHT);
  const depth = widest * (CARD_SHAPE + CLOUD);
  const buttons = 2 * (button + gap);
  const line = { x: gap, y: floor - caption - depth, w: width - (isLow ? buttons : 0), h: depth };
  const barns = barnsIn({ x: gap, y: top, w: width, h: line.y - top }, gap);
  const cards = queueIn(line, count, widest);

  const again = { x: w - gap - button, y: isLow ? line.y + line.h - button : floor, w: button, h: button };
  const undo = { ...again, x: again.x - button - gap * 1.5 };
  const between = { x: home.x + button + gap, w: adults.x - home.x - button - 2 * gap };
  const place = isLow
    ? { x: between.x, y: gap, w: between.w * 0.4, h: button }
    : { x: gap, y: floor, w: Math.min(undo.x - 2 * gap, button * LONGEST.paddock), h: button };
  const forGoal = isLow ? { x: place.x + place.w + gap, w: between.w - place.w - gap } : between;
  const goalWidth = Math.min(forGoal.w, button * LONGEST.goal);
  const goalHeight = Math.min(button * 1.6, Math.max(button, barns.roofs - 2 * gap));
  const figure = { ...place, w: button };
  const paddock = { ...place, x: place.x + button, w: place.w - button };

  return {
    ...{ home, skip, owl, adults, undo, again, ...cards, ...sky(w, h, barns, undefined) },
    hill: undefined,
    plots: barns.plots,
    pile: cards.card,
    goal: around(forGoal.x + forGoal.w / 2, gap + goalHeight / 2, goalWidth, goalHeight),
    caption: { x: gap, y: floor - caption, w: width, h: caption },
    seats: [{ ...place, edge: isLow ? "top" : "bottom", figure, paddock, name: figure }],
  };
}
