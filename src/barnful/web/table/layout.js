// Where everything on the table goes. Pure arithmetic, so that it fits any screen without scrolling.

import { around, split } from "../core/boxes.js";
import { clamp, isTablet } from "../core/dom.js";
import { CARD_SHAPE } from "../parts/card.js";
import { fourBarns } from "./yard.js";

/** @import { Box } from "../core/dom.js" */
/** @import { Gable, Plot } from "../parts/stall.js" */

/**
 * @typedef {object} Layout
 * @property {number} horizon from the top
 * @property {Box} weather the open sky, through which the storm travels
 * @property {Plot[]} plots
 * @property {Box} pile
 * @property {Box} card the open card's place
 * @property {(Box & { pads?: Box })[]} seats
 * @property {Box} home
 * @property {Box} repeat
 * @property {Box} adults
 * @property {Box} goal the mode's picture, or the way out of a lesson
 * @property {Box} [extra] the button to take back, or to ask for a hint
 * @property {Box} [caption]
 * @property {Gable} [overAll] for a bubble about the whole table, if not across the upper gables
 */

/** In pixels. `adults` is small on every screen, since that button is not for children. */
const ON_A_TABLET = { button: 76, adults: 48, gap: 10, caption: 24, seats: 76, leastCard: 100 };
const ON_A_PHONE = { button: 48, adults: 48, gap: 4, caption: 24, seats: 54, leastCard: 48 };
const ON_A_LOW_PHONE = { ...ON_A_PHONE, caption: 14, seats: 36 };

/** The open card's width, as a share of the screen's shorter side. A zoomed page is a small screen, so that gets more. */
const CARD_SHARE = { tablet: 0.185, phone: 0.24 };
const PILE_SIZE = 0.8; // Of the open card's.
const WIDEST_SEAT = 7.5; // In heights.
/** Sideways, the roofs reach into the sky between the buttons: this many buttons from the top. */
const ROOFS_SIDEWAYS = 0.5;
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
    repeat: { x: right, y: gap, w: button, h: button },
    adults: { x: low ? right : right - gap - adults, y: low ? h - gap - adults : gap, w: adults, h: adults },
    goal: { ...goal, w: button, h: button },
  };
}

/** For the modes that take turns: barns around pile and card, and the players below. @param {number} w @param {number} h @param {number} players @returns {Layout} */
export function turnsLayout(w, h, players) {
  const { button, gap, caption, leastCard } = measures(w, h);
  const { strip, ...edges } = frame(w, h, players);
  // A low screen has no height to spare, so its buttons stand beside the barns.
  const low = w > h && !isTablet(w, h);
  const top = low ? gap : w > h ? button * ROOFS_SIDEWAYS : button + gap;
  const field = { x: strip.x, y: top, w: strip.w, h: strip.y - caption - top };
  const card = { w: cardWidth(w, h), h: cardWidth(w, h) * CARD_SHAPE };
  const barns = fourBarns(field, gap, card);

  const pile = { w: clamp(leastCard, card.w * PILE_SIZE, card.w), h: 0 };
  pile.h = pile.w * CARD_SHAPE;
  const { yard, column } = barns;
  const [x, y] = [yard.x + yard.w / 2, yard.y + yard.h / 2];
  const right = w - gap - button;
  const below = low ? 0 : button + 1.5 * gap;
  const cardY = Math.min(y + card.h / 2 + gap, yard.y + yard.h - below - card.h / 2);
  const spots = column
    ? {
        pile: around(x, cardY - card.h / 2 - 2.5 * gap - pile.h / 2, pile.w, pile.h),
        card: around(x, cardY, card.w, card.h),
        extra: low
          ? around(right + button / 2, cardY, button)
          : around(x, cardY + card.h / 2 + below - button / 2, button),
      }
    : {
        pile: around(x - card.w * 0.68 - pile.w / 2, y, pile.w, pile.h),
        card: around(x, y, card.w, card.h),
        extra: around(x + card.w * 0.68 + pile.w / 2, y, button * 1.15),
      };

  return {
    ...edges,
    ...sky(w, barns),
    ...spots,
    plots: barns.plots,
    caption: { ...field, y: strip.y - caption, h: caption },
  };
}
