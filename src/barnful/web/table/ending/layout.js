// Where everything in the ending goes. It is pure arithmetic on the screen's size, and no two boxes overlap.

import { clamp, isTablet } from "../../core/geometry.js";
import { BARN } from "../../parts/shapes.js";

/** @import { Box } from "../../core/geometry.js" */
/**
 * The measures of a lane, in pixels. All lanes share them, so that the longer line is the one with more cards.
 * @typedef {object} Measures
 * @property {number} start where the paddock ends and the line begins
 * @property {number} end where the lane's open stretch ends
 * @property {number} place the size of one card's place
 * @property {number} step from one place to the next
 * @property {number} files how many walk abreast, each a step behind the other
 * @property {number} leader the size of the player's figure
 * @property {number} front the width that the player takes up, with her count, her name and her young animal
 * @property {number} young the room for a young animal, or 0 if nobody has one
 * @property {number} gift the present's size, or 0 if nobody gets one
 * @property {boolean} isStacked whether the present is above the player, and not ahead of her
 */

const ON_A_TABLET = { button: 76, adults: 48, gap: 10, again: 100, lane: 210, gift: 84, place: 42 };
const ON_A_PHONE = { button: 48, adults: 48, gap: 4, again: 76, lane: 170, gift: 52, place: 28 };
const SMALLEST = { gift: 44, place: 14 };
const LARGEST = { figure: 140, place: 96 };
const MOST_FILES = 6;
/** The share of a lane's height that its files may fill. */
const FILLED = 0.84;
/** From one place to the next in its file, in places. The gap keeps the animals of two cards apart. */
const SPACING = 1.08;
/** A player's height with her crown, and with her umbrella, in figures. */
const [CROWNED, SHELTERED] = [1.2, 1.5];
/** In pixels: the height of a name, the width of one of its letters, and the least width of a count. */
const [NAME, LETTER, COUNT] = [14, 7.5, 32];
/** The share of the partners' room that goes to their parade. */
const PARADE_SHARE = 0.3;
/** The most of a lane's width that a young animal takes. */
const YOUNG_SHARE = 0.13;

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

/**
 * One file is the easiest to count, so there are more only while that makes small animals clearly larger.
 * @param {number} length
 * @param {number} height
 * @param {number} longest in cards
 * @param {number} largeEnough
 */
function formation(length, height, longest, largeEnough) {
  let best = { files: 1, place: 0 };
  for (let files = 1; files <= MOST_FILES && best.place < largeEnough; files++) {
    const tallest = Math.min(LARGEST.place, height * 0.72, (height * FILLED) / files);
    const place = Math.min(tallest, length / (1 + (Math.max(0, longest - 1) * SPACING) / files));
    if (place > best.place * 1.15) best = { files, place };
  }
  const place = Math.max(best.place, SMALLEST.place);
  const step = Math.min((place * SPACING) / best.files, (length - place) / Math.max(1, longest - 1));
  return { files: best.files, place, step };
}

/**
 * @param {Box} lane
 * @param {typeof ON_A_PHONE} screen
 * @param {number} longest in cards
 * @param {Pick<Measures, "leader" | "front" | "young" | "gift" | "isStacked">} head
 * @returns {Measures}
 */
function measuresOf(lane, { gap, place }, longest, head) {
  const start = Math.min(lane.h, lane.w * 0.12);
  const end = lane.w - gap;
  const length = end - start - head.front - (head.isStacked ? 0 : head.gift);
  return { ...formation(length, lane.h, longest, place), ...head, start, end };
}

/**
 * A lane for each player.
 * @param {number} w
 * @param {number} h
 * @param {{ players: number, longest: number, hasGifts: boolean, letters: number }} cast `longest` is in cards, and
 *   `letters` are those of the longest name
 */
export function rivalsLayout(w, h, { players, longest, hasGifts, letters }) {
  const boxes = frame(w, h, players);
  const lane = /** @type {Box} */ (boxes.lanes[0]);
  const screen = isTablet(w, h) ? ON_A_TABLET : ON_A_PHONE;
  const leader = Math.min((lane.h - NAME) / CROWNED, lane.w * 0.18, LARGEST.figure);
  const gift = hasGifts ? clamp(SMALLEST.gift, lane.h - screen.gap, screen.gift) : 0;
  const isStacked = lane.h >= leader * CROWNED + NAME + gift + screen.gap;
  const count = Math.max(leader * 0.42, COUNT) * (longest > 99 ? 1.3 : 1);
  const name = Math.min((letters + 2) * LETTER, lane.w * 0.27, LARGEST.figure);
  // Whoever gets presents has a young animal.
  const young = hasGifts ? Math.min(leader * 0.68, lane.w * YOUNG_SHARE) : 0;
  const front = Math.max(leader * 0.78 + count + young, name, isStacked ? gift : 0);
  return { ...boxes, measures: measuresOf(lane, screen, longest, { leader, front, young, gift, isStacked }) };
}

/**
 * One barn with the lanterns, the players side by side on their bench, and below them one lane if there is a parade.
 * @param {number} w
 * @param {number} h
 * @param {{ players: number, longest: number, hasGifts: boolean, escorts?: number }} cast `longest` is 0 without a
 *   parade, and `escorts` are the young animals that lead it
 */
export function partnersLayout(w, h, { players, longest, hasGifts, escorts = 0 }) {
  const { lanes: rows, ...boxes } = frame(w, h, 3);
  const screen = isTablet(w, h) ? ON_A_TABLET : ON_A_PHONE;
  const { y, w: width, h: row } = /** @type {Box} */ (rows[0]);
  const paradeHeight = longest ? rows.length * row * PARADE_SHARE : 0;
  const height = rows.length * row - paradeHeight;
  const isWide = width > height * 1.5;
  const barnWidth = isWide ? Math.min((height * BARN.w) / BARN.h, width * (0.58 - 0.06 * players)) : 0;
  const indent = isWide ? Math.max(screen.gap, (width - barnWidth - players * LARGEST.figure * 1.2) / 2) : 0;
  const seat = Math.min((width - barnWidth - 2 * indent) / players, LARGEST.figure * 1.2);
  const gift = hasGifts ? clamp(SMALLEST.gift, Math.min(seat - screen.gap, height / 4), screen.gift) : 0;
  const below = NAME + gift + screen.gap;
  const tall = longest ? 1 : SHELTERED;
  const figure = Math.min(seat, LARGEST.figure, (height * (isWide ? 1 : 0.52) - below) / tall);
  const benchHeight = figure * tall + below;
  const berth = isWide ? barnWidth / BARN.w : Math.min((height - benchHeight) / BARN.h, (width * 0.9) / BARN.w);
  const floor = isWide ? y + (height + Math.max(berth * BARN.h, benchHeight)) / 2 : y + height;
  const barn = {
    x: isWide ? indent : (width - berth * BARN.w) / 2,
    y: floor - berth * BARN.h - (isWide ? 0 : benchHeight),
    w: berth * BARN.w,
    h: berth * BARN.h,
  };
  const benchX = isWide ? indent + barnWidth : (width - seat * players) / 2;
  const bench = { x: benchX, y: floor - benchHeight, w: seat * players, h: benchHeight };
  const lane = { x: 0, y: y + height, w: width, h: paradeHeight };
  const young = escorts ? Math.min(paradeHeight * 0.7, width * YOUNG_SHARE, (width * 0.3) / escorts) : 0;
  const measures = measuresOf(lane, screen, longest, {
    leader: 0,
    front: young * escorts,
    young,
    gift: 0,
    isStacked: false,
  });
  return { ...boxes, barn, berth, bench, figure, gift, lanes: longest ? [lane] : [], measures };
}

/**
 * How long a line of so many cards is.
 * @param {Measures} measures
 * @param {number} cards
 */
export const lengthOf = ({ place, step }, cards) => (cards ? place + (cards - 1) * step : 0);

/**
 * A place in a lane. The places of one number stand below each other in all lanes, and the files zigzag downwards.
 * @param {Measures} measures
 * @param {number} height the lane's
 * @param {number} at
 * @returns {Box}
 */
export function placeInLane({ start, place, step, files }, height, at) {
  const rise = Math.min(place, (height * FILLED - place) / Math.max(1, files - 1));
  const top = (height - place - rise * (files - 1)) / 2;
  return { x: start + at * step, y: top + (at % files) * rise, w: place, h: place };
}
