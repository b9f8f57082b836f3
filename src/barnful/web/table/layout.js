// Where everything on the table goes. Pure arithmetic, so that it fits any screen without scrolling.

import { around, split, squareIn } from "../core/boxes.js";
import { clamp, isTablet } from "../core/dom.js";
import { CARD_SHAPE } from "../parts/card.js";
import { STALLS } from "../parts/stall.js";
import { rightward } from "../parts/stall-layout.js";

/** @import { Box } from "../core/dom.js" */
/** @import { Lane } from "../parts/stall-layout.js" */

/**
 * @typedef {object} Layout
 * @property {number} sky its height
 * @property {Lane[]} lanes
 * @property {Box} pile
 * @property {Box} card the open card's place
 * @property {(Box & { pads?: boolean })[]} seats
 * @property {Box} home
 * @property {Box} repeat
 * @property {Box} adults
 * @property {Box} [goal] the mode's picture
 * @property {Box} [extra] the button to take back, or to ask for a hint
 * @property {Box} [caption]
 */

/** In pixels: the least size of a button, the space between things, and the height of the caption. */
const ON_A_TABLET = { button: 76, gap: 10, line: 32 };
const ON_A_PHONE = { button: 48, gap: 5, line: 22 };
/** Small on every screen, since it is not for children. */
const ADULTS_BUTTON = 48;
/** The width of the mode's picture, in heights. */
const GOAL_SHAPE = 1.33;

/** Shares are of the screen's width or height, and shapes are widths in heights. */
const SIDEWAYS = {
  /** The sky gets its share less these pixels, so that a low screen is left to the stalls. */
  skyShare: 0.6,
  skyLess: 250,
  mostSkyShare: 0.24,
  mostCardShare: 0.15,
  seatsShare: 0.115,
  widestSeats: 150,
  /** In widths of the column of seats. */
  seatSize: 0.88,
  seatSpacing: 1.3,
  widestLanesShape: 1.9,
  /** Below this height the stalls lie two by two. */
  lowScreen: 480,
};

const UPRIGHT = {
  leastSkyShare: 0.13,
  stubbiestLaneShape: 4.1,
  /** A card's height is at most these shares of the screen's height and width. */
  cardShareOfHeight: 0.18,
  cardShareOfWidth: 0.38,
  leastCardOnATablet: 140,
  /** From the middle of the screen to that of the pile or the card, in widths of a card. */
  cardOffset: 0.62,
  seatShare: 0.1,
  seatsAcross: 5.6,
  /** In sizes of a seat. */
  seatSpacing: 1.6,
  /** The extra button is about half-way between the card and the edge: a share, and widths of a card. */
  extraShare: 0.75,
  extraOffset: 0.6,
  /** In buttons. */
  extraSize: 1.15,
};

/** @param {number} w @param {number} h */
export const measures = (w, h) => (isTablet(w, h) ? ON_A_TABLET : ON_A_PHONE);

/** The buttons in the sky's corners. @param {number} w @param {number} h */
export function corners(w, h, y = measures(w, h).gap) {
  const { button, gap } = measures(w, h);
  const size = { y, w: button, h: button };
  return {
    home: { ...size, x: gap },
    repeat: { ...size, x: w - gap - button },
    adults: { x: w - 2 * gap - button - ADULTS_BUTTON, y, w: ADULTS_BUTTON, h: ADULTS_BUTTON },
    goal: { ...size, x: button + 2 * gap, w: button * GOAL_SHAPE },
  };
}

/** Four rows under the sky, for the modes that take turns. @param {number} w @param {number} h @param {number} players */
export const rowsLayout = (w, h, players) => (w > h ? sideways : upright)(w, h, players);

/** From the left: pile and card, stalls, seats. @param {number} w @param {number} h @param {number} players @returns {Layout} */
function sideways(w, h, players) {
  const { button, gap, line } = measures(w, h);
  const sky = clamp(button + 2 * gap, h * SIDEWAYS.skyShare - SIDEWAYS.skyLess, h * SIDEWAYS.mostSkyShare);
  const top = sky + line;
  const field = h - top - gap;
  const cardWidth = Math.min((field + line - button - 4 * gap) / 2 / CARD_SHAPE, w * SIDEWAYS.mostCardShare);
  const cardHeight = cardWidth * CARD_SHAPE;
  const side = Math.min(w * SIDEWAYS.seatsShare, SIDEWAYS.widestSeats);
  const lanesWidth = Math.min(w - cardWidth - side - 7 * gap, field * SIDEWAYS.widestLanesShape);
  const left = (w - lanesWidth - cardWidth - side - 4 * gap) / 2 + gap / 2;
  const middle = left + cardWidth / 2;
  const pileTop = sky + (h - sky - 2 * cardHeight - button - 3 * gap) / 2;
  const cardTop = pileTop + cardHeight + 1.5 * gap;
  const extraTop = cardTop + cardHeight + gap;
  const lanes = { x: left + cardWidth + 2.5 * gap, y: top, w: lanesWidth, h: field };
  const seatsHeight = Math.min(field, players * side * SIDEWAYS.seatSpacing);
  const seats = { x: lanes.x + lanes.w + gap, y: top + (field - seatsHeight) / 2, w: side, h: seatsHeight };
  const columns = h < SIDEWAYS.lowScreen ? 2 : 1;
  return {
    sky,
    ...corners(w, h),
    caption: { ...lanes, y: sky, h: line },
    lanes: split(lanes, columns, STALLS.length / columns, gap).map(rightward),
    pile: around(middle, pileTop + cardHeight / 2, cardWidth, cardHeight),
    card: around(middle, cardTop + cardHeight / 2, cardWidth, cardHeight),
    extra: around(middle, extraTop + button / 2, button),
    seats: split(seats, 1, players, gap).map((box) => squareIn(box, side * SIDEWAYS.seatSize)),
  };
}

/** From the top: stalls, pile and card, seats. @param {number} w @param {number} h @param {number} players @returns {Layout} */
function upright(w, h, players) {
  const { button, gap, line } = measures(w, h);
  const across = w - 2 * gap;
  const seatSize = Math.min(h * UPRIGHT.seatShare, w / UPRIGHT.seatsAcross);
  const fittingCard = Math.min(h * UPRIGHT.cardShareOfHeight, w * UPRIGHT.cardShareOfWidth);
  const cardHeight = Math.max(isTablet(w, h) ? UPRIGHT.leastCardOnATablet : 0, fittingCard);
  const cardWidth = cardHeight / CARD_SHAPE;
  const spare = h - line - cardHeight - seatSize - 6 * gap;
  const leastSky = Math.max(button + 2 * gap, h * UPRIGHT.leastSkyShare);
  const field = Math.min(spare - leastSky, (across / UPRIGHT.stubbiestLaneShape + gap) * STALLS.length - gap);
  const sky = spare - field;
  const yard = sky + line + field + 2 * gap + cardHeight / 2;
  const seatsWidth = Math.min(across, players * seatSize * UPRIGHT.seatSpacing);
  const seats = { x: (w - seatsWidth) / 2, y: h - seatSize - 1.5 * gap, w: seatsWidth, h: seatSize };
  return {
    sky,
    ...corners(w, h),
    caption: { x: gap, y: sky, w: across, h: line },
    lanes: split({ x: gap, y: sky + line, w: across, h: field }, 1, STALLS.length, gap).map(rightward),
    pile: around(w / 2 - cardWidth * UPRIGHT.cardOffset, yard, cardWidth, cardHeight),
    card: around(w / 2 + cardWidth * UPRIGHT.cardOffset, yard, cardWidth, cardHeight),
    extra: around(w * UPRIGHT.extraShare + cardWidth * UPRIGHT.extraOffset, yard, button * UPRIGHT.extraSize),
    seats: split(seats, players, 1, gap).map((box) => squareIn(box, seatSize)),
  };
}
