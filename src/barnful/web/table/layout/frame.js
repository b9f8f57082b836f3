// What all layouts share: the measures of a screen, the sky, the seats and the corner buttons.
// A layout is pure arithmetic on the screen's size, so the table fits any screen without scrolling.

import { around, isTablet, split } from "../../core/geometry.js";
import { BARN } from "../../parts/shapes.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Plot } from "../../parts/shapes.js" */

/**
 * @typedef {object} Layout
 * @property {number} horizon from the top
 * @property {Box} weather the open sky, through which the storm travels
 * @property {Plot[]} plots
 * @property {Box} pile
 * @property {Box} card the open card's place
 * @property {(Box & { pads?: Box })[]} seats
 * @property {Box} home
 * @property {Box} owl
 * @property {Box} adults
 * @property {Box} goal the mode's picture, or the way out of a lesson
 * @property {Box} [undo] the button to take a move back
 * @property {Box} caption where the words stand, and nothing else
 */

/** In pixels. `adults` is small on every screen, since that button is not for children. */
const ON_A_TABLET = { button: 76, adults: 48, gap: 10, caption: 30, seats: 76, leastCard: 100 };
const ON_A_PHONE = { button: 48, adults: 48, gap: 4, caption: 24, seats: 54, leastCard: 48 };
const ON_A_LOW_PHONE = { ...ON_A_PHONE, caption: 18, seats: 36 };

/** The caption has room for so many letters on every screen. */
export const CAPTION_LETTERS = 96;

/** The open card's width, as a share of the screen's shorter side. A zoomed page is a small screen, so that gets more. */
const CARD_SHARE = { tablet: 0.185, phone: 0.24 };
const WIDEST_SEAT = 7.5; // In heights.
/** In berths, below the upper roofs: where the meadow begins, and how far down the storm may come. */
const HORIZON = 1.35;
const WEATHER = 0.62;

/** @param {number} w @param {number} h */
export const measures = (w, h) => (isTablet(w, h) ? ON_A_TABLET : w > h ? ON_A_LOW_PHONE : ON_A_PHONE);

/** @param {number} w @param {number} h */
export const cardWidth = (w, h) => Math.min(w, h) * (isTablet(w, h) ? CARD_SHARE.tablet : CARD_SHARE.phone);

/** @param {number} w @param {{ roofs: number, berth: number, column: boolean }} barns */
export function sky(w, { roofs, berth, column }) {
  const height = Math.min(roofs + berth * WEATHER, berth * 1.6);
  return {
    horizon: roofs + berth * HORIZON,
    weather: around(w / 2, height / 2, Math.min(w * 0.62, berth * (column || roofs > berth / 2 ? 4.6 : 2.4)), height),
  };
}

/** The players along the bottom, and the buttons in the corners. @param {number} w @param {number} h @param {number} players */
export function frame(w, h, players) {
  const { button, adults, gap, seats } = measures(w, h);
  const low = w > h && !isTablet(w, h);
  const side = low ? button + 2 * gap : gap;
  const strip = { x: side, y: h - seats - gap / 2, w: w - 2 * side, h: seats };
  const right = w - gap - button;
  const goal = low ? { x: gap, y: h - gap - button } : w > h ? { x: gap, y: strip.y } : { x: 2 * gap + button, y: gap };
  const taken = w > h && !low ? button + 2 * gap : 0;
  const length = Math.min(strip.w - taken, players * seats * WIDEST_SEAT);
  return {
    strip,
    seats: split({ ...strip, x: strip.x + taken + (strip.w - taken - length) / 2, w: length }, players, 1, gap),
    home: { x: gap, y: gap, w: button, h: button },
    owl: { x: right, y: gap, w: button, h: button },
    adults: { x: low ? right : right - gap - adults, y: low ? h - gap - adults : gap, w: adults, h: adults },
    goal: { ...goal, w: button, h: button },
  };
}

/** A fan of cards beside a barn reaches only halfway up, so the grass above it is free. @param {Plot} plot @returns {Box[]} */
function barnAndFan({ x, y, w, h, berth, fan }) {
  const beside = fan === "left" || fan === "right" ? berth * BARN.fanBeside : 0;
  return [
    { x: x + (fan === "left" ? beside : 0), y, w: w - beside, h },
    { x, y: y + h / 2, w, h: h / 2 },
  ];
}

/** Every box of a layout in which something stands. @param {Layout} layout @returns {Box[]} */
export function boxesOf({ horizon: _, weather: __, plots, ...parts }) {
  const pads = parts.seats.flatMap((seat) => seat.pads ?? []);
  return [...plots.flatMap(barnAndFan), ...Object.values(parts).flat(), ...pads];
}
