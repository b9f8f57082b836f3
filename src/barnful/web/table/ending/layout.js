// Where everything in the ending goes. It is pure arithmetic on the screen's size, and no two boxes overlap.

import { clamp, isTablet } from "../../core/geometry.js";

/** @import { Box } from "../../core/geometry.js" */
/**
 * The measures of a lane, in pixels. All lanes share them, so that the longer parade is the one with more cards.
 * @typedef {object} Measures
 * @property {number} barn its width and height. It may reach past the screen's left edge.
 * @property {number} start where the barn ends and the parade begins
 * @property {number} end where the lane's open stretch ends
 * @property {number} marcher an animal's size
 * @property {number} step from one animal to the next
 * @property {number} files how many walk abreast, each a step behind the other
 * @property {number} leader the size of the player's figure
 * @property {number} front the width that the player takes up, with her crown and her count
 * @property {number} gift the present's size, or 0 if nobody gets one
 * @property {boolean} isStacked whether the present is above the player, and not ahead of her
 */

const ON_A_TABLET = { button: 76, adults: 48, gap: 10, again: 100, lane: 210, gift: 84 };
const ON_A_PHONE = { button: 48, adults: 48, gap: 4, again: 76, lane: 170, gift: 52 };
const SMALLEST = { gift: 44, marcher: 24 };
/** For one file after the other: it is added only while the animals are smaller than this. */
const FILE_BELOW = [54, 54, 54, 54, 32, 32, 32, 32];
/** An animal's size, over its distance from the next in its file. Above 1 they overlap a little. */
const CROWDING = 1.12;
/** How far one file is above the next, in animals. */
export const FILE_RISE = 0.5;
/** A player's height with her crown, in figures, and the pixels for her name below it. */
const [CROWNED, NAME] = [1.2, 12];
/** The least width of the count beside her, in pixels. */
const COUNT = 32;

/** @param {number} w @param {number} h @param {number} lanes */
function frame(w, h, lanes) {
  const { button, adults, gap, again, lane } = isTablet(w, h) ? ON_A_TABLET : ON_A_PHONE;
  const [isLow, isNarrow] = [w > h && !isTablet(w, h), w <= h && !isTablet(w, h)];
  const corners = {
    home: { x: gap, y: gap, w: button, h: button },
    owl: { x: w - gap - button, y: gap, w: button, h: button },
    adults: { x: w - 2 * gap - button - adults, y: gap, w: adults, h: adults },
  };
  // The green button has a ring and a shadow around it.
  const margin = gap + 8;
  const foot = isLow ? 42 : again + 2 * margin;
  // Few players leave more of the sky to the rainbow.
  const sky = Math.max(button + 2 * gap + (isNarrow ? button : 0), h * (0.42 - 0.07 * lanes));
  const laneHeight = Math.min((h - foot - sky) / lanes, lane);
  const top = h - foot - laneHeight * lanes;
  const side = isNarrow ? gap : w - corners.adults.x + gap;
  const heading = isLow
    ? { x: button + 2 * gap, y: gap, w: corners.adults.x - button - 3 * gap, h: button }
    : { x: side, y: top - button - gap, w: w - 2 * side, h: button };
  const next = { x: w - margin - again, y: h - margin - again, w: again, h: again };
  const caption = { x: gap, y: h - foot + gap / 2, w: next.x - margin - gap, h: foot - gap };
  const laneWidth = isLow ? next.x - margin : w;
  return {
    ...corners,
    heading,
    caption,
    again: next,
    horizon: top + laneHeight * 0.25,
    lanes: Array.from({ length: lanes }, (_, at) => ({ x: 0, y: top + at * laneHeight, w: laneWidth, h: laneHeight })),
  };
}

/** A long parade walks in more files, so that its animals stay large. @param {number} length @param {number} height @param {number} longest */
function formation(length, height, longest) {
  let best = { files: 1, marcher: 0 };
  for (const [at, largeEnough] of FILE_BELOW.entries()) {
    const files = at + 1;
    const tallest = Math.min(height * 0.62, (height * 0.86) / (1 + (files - 1) * FILE_RISE));
    const marcher = Math.min(tallest, length / (1 + Math.max(0, longest - 1) / (files * CROWDING)));
    // Fewer files look more like a line, so another has to be worth it.
    if (marcher > best.marcher * 1.15 && best.marcher < largeEnough) best = { files, marcher };
  }
  const marcher = Math.max(best.marcher, SMALLEST.marcher);
  const step = Math.min((marcher * 0.95) / best.files, (length - marcher) / Math.max(1, longest - 1));
  return { files: best.files, marcher, step };
}

/**
 * @param {number} w @param {number} h
 * @param {{ lanes: number, longest: number, hasGifts: boolean }} parade `longest` is in cards
 */
export function endingLayout(w, h, { lanes, longest, hasGifts }) {
  const boxes = frame(w, h, lanes);
  const lane = /** @type {Box} */ (boxes.lanes[0]);
  const { gap, gift: largestGift } = isTablet(w, h) ? ON_A_TABLET : ON_A_PHONE;
  const leader = Math.min((lane.h - NAME) / CROWNED, lane.w * 0.18, 140);
  const gift = hasGifts ? clamp(SMALLEST.gift, lane.h - gap, largestGift) : 0;
  const isStacked = lane.h >= leader * CROWNED + NAME + gift + gap;
  const count = Math.max(leader * 0.42, COUNT) * (longest > 99 ? 1.3 : 1);
  const front = Math.max(leader * 0.78 + count, isStacked ? gift : 0);
  const start = Math.min(lane.h, lane.w * 0.11);
  const end = lane.w - gap;
  const length = end - start - front - (isStacked ? 0 : gift);
  /** @type {Measures} */
  const measures = {
    ...formation(length, lane.h, longest),
    ...{ barn: Math.min(lane.h, start * 2.6), start, end, leader, front, gift, isStacked },
  };
  return { ...boxes, measures };
}

/** How long a parade of so many cards is. @param {Measures} measures @param {number} cards */
export const lengthOf = ({ marcher, step }, cards) => (cards ? marcher + (cards - 1) * step : 0);
