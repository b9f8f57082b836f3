// Where everything on the table goes. Pure arithmetic, so that it fits any screen without scrolling.

import { around, split, squareIn } from "../core/boxes.js";
import { clamp, isTablet } from "../core/dom.js";
import { CARD_SHAPE } from "../parts/card.js";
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

/** The least size of a button, and the space between things. @param {number} w @param {number} h */
export const measures = (w, h) => (isTablet(w, h) ? { button: 76, gap: 10 } : { button: 48, gap: 5 });

/** The buttons in the sky's corners. @param {number} w @param {number} h */
export function corners(w, h, y = measures(w, h).gap) {
  const { button, gap } = measures(w, h);
  const size = { y, w: button, h: button };
  return {
    home: { ...size, x: gap },
    repeat: { ...size, x: w - gap - button },
    adults: { x: w - 2 * gap - button - 48, y, w: 48, h: 48 },
    goal: { ...size, x: button + 2 * gap, w: button * 1.33 },
  };
}

/** Four rows under the sky, for the modes that take turns. @param {number} w @param {number} h @param {number} players @returns {Layout} */
export function rowsLayout(w, h, players) {
  const { button, gap } = measures(w, h);
  const line = isTablet(w, h) ? 32 : 22;
  if (w > h) {
    const sky = clamp(button + 2 * gap, h * 0.6 - 250, h * 0.24);
    const top = sky + line;
    const field = h - top - gap;
    const cardWidth = Math.min((field + line - button - 4 * gap) / 2 / CARD_SHAPE, w * 0.15);
    const cardHeight = cardWidth * CARD_SHAPE;
    const side = Math.min(w * 0.115, 150);
    const lanesWidth = Math.min(w - cardWidth - side - 7 * gap, field * 1.9);
    const left = (w - lanesWidth - cardWidth - side - 4 * gap) / 2 + gap / 2;
    const middle = left + cardWidth / 2;
    const first = sky + (h - sky - 2 * cardHeight - button - 3 * gap) / 2;
    const lanes = { x: left + cardWidth + 2.5 * gap, y: top, w: lanesWidth, h: field };
    const seatsHeight = Math.min(field, players * side * 1.3);
    const seats = { x: lanes.x + lanes.w + gap, y: top + (field - seatsHeight) / 2, w: side, h: seatsHeight };
    return {
      sky,
      ...corners(w, h),
      caption: { ...lanes, y: sky, h: line },
      lanes: (h < 480 ? split(lanes, 2, 2, gap) : split(lanes, 1, 4, gap)).map(rightward),
      pile: around(middle, first + cardHeight / 2, cardWidth, cardHeight),
      card: around(middle, first + cardHeight * 1.5 + 1.5 * gap, cardWidth, cardHeight),
      extra: around(middle, first + 2 * cardHeight + 2.5 * gap + button / 2, button),
      seats: split(seats, 1, players, gap).map((box) => squareIn(box, side * 0.88)),
    };
  }
  const seatSize = Math.min(h * 0.1, w / 5.6);
  const cardHeight = Math.max(isTablet(w, h) ? 140 : 0, Math.min(h * 0.18, w * 0.38));
  const cardWidth = cardHeight / CARD_SHAPE;
  const spare = h - line - cardHeight - seatSize - 6 * gap;
  const field = Math.min(spare - Math.max(button + 2 * gap, h * 0.13), ((w - 2 * gap) / 4.1) * 4 + 3 * gap);
  const sky = spare - field;
  const yard = sky + line + field + 2 * gap + cardHeight / 2;
  const seatsWidth = Math.min(w - 2 * gap, players * seatSize * 1.6);
  const seats = { x: (w - seatsWidth) / 2, y: h - seatSize - 1.5 * gap, w: seatsWidth, h: seatSize };
  return {
    sky,
    ...corners(w, h),
    caption: { x: gap, y: sky, w: w - 2 * gap, h: line },
    lanes: split({ x: gap, y: sky + line, w: w - 2 * gap, h: field }, 1, 4, gap).map(rightward),
    pile: around(w / 2 - cardWidth * 0.62, yard, cardWidth, cardHeight),
    card: around(w / 2 + cardWidth * 0.62, yard, cardWidth, cardHeight),
    extra: around(w * 0.75 + cardWidth * 0.6, yard, button * 1.15),
    seats: split(seats, players, 1, gap).map((box) => squareIn(box, seatSize)),
  };
}
