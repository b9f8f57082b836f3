// What all layouts share: the measures of a screen, the sky, the corner buttons and the field between the players.
// A layout is pure arithmetic on the screen's size, so the table fits any screen without scrolling.

import { around, isTablet } from "../../core/geometry.js";
import { depthOf, edgesFor, placesIn } from "./places.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Plot } from "../../parts/shapes.js" */
/** @import { Company, Edge, Place } from "./places.js" */

/**
 * @typedef {object} Layout
 * @property {number} horizon from the top
 * @property {Box} weather the open sky, through which the storm travels
 * @property {Box | undefined} hill on which the place at the top lies
 * @property {Plot[]} plots
 * @property {Box} pile
 * @property {Box} card the open card's place
 * @property {Place[]} seats
 * @property {Box} home
 * @property {Box} owl
 * @property {Box} adults
 * @property {Box} skip the way out of a lesson
 * @property {Box} [undo] the button to take a move back
 * @property {Box} [goal] a sign that holds the lanterns, which otherwise hang on the barns
 * @property {Box} caption where the words stand, and nothing else
 */

/** In pixels. `adults` is small on every screen, since that button is not for children. */
const ON_A_TABLET = { button: 76, adults: 48, gap: 10, caption: 30, leastCard: 100 };
const ON_A_PHONE = { button: 48, adults: 48, gap: 4, caption: 24, leastCard: 48 };
const ON_A_LOW_PHONE = { ...ON_A_PHONE, caption: 18 };

/** The caption has room for so many letters on every screen. */
export const CAPTION_LETTERS = 96;

/** The open card's width, as a share of the screen's shorter side. A zoomed page is a small screen, so that gets more. */
const CARD_SHARE = { tablet: 0.172, phone: 0.24 };
/** Sideways, the roofs begin this many buttons from the top. */
const ROOFS_SIDEWAYS = 0.5;
/** What a place at the top leaves to the weather: a share of the room between the buttons, and at least so many pixels. */
const SKY_SHARE = 0.36;
const LEAST_SKY = 100;
/** How far the hill reaches beyond the place that lies on it. */
const HILLSIDE = 50;
/** In berths, below the upper roofs: where the meadow begins, and how far down the storm may come. */
const HORIZON = 1.35;
const WEATHER = 0.62;

/** @param {number} w @param {number} h */
export const measures = (w, h) => (isTablet(w, h) ? ON_A_TABLET : w > h ? ON_A_LOW_PHONE : ON_A_PHONE);

/** @param {number} w @param {number} h */
export const cardWidth = (w, h) => Math.min(w, h) * (isTablet(w, h) ? CARD_SHARE.tablet : CARD_SHARE.phone);

/**
 * @param {number} w
 * @param {number} h
 * @param {{ roofs: number, berth: number, column: boolean }} barns
 * @param {Box | undefined} gapInTheSky
 */
export function sky(w, h, { roofs, berth, column }, gapInTheSky) {
  if (gapInTheSky) return { horizon: gapInTheSky.h + (isTablet(w, h) ? berth * WEATHER : 0), weather: gapInTheSky };
  // On a narrow screen the sky lies between the house and the padlock.
  const { button, adults, gap } = measures(w, h);
  const isNarrow = w < h && !isTablet(w, h);
  const [middle, widest] = isNarrow ? [(w - adults - gap) / 2, w - 2 * button - adults - 4 * gap] : [w / 2, w * 0.62];
  const height = Math.min(roofs + berth * WEATHER, berth * 1.6);
  return {
    horizon: roofs + berth * HORIZON,
    weather: around(middle, height / 2, Math.min(widest, berth * (column || roofs > berth / 2 ? 4.6 : 2.4)), height),
  };
}

/**
 * The buttons in the corners, the players along the edges, and the field that is left between them.
 * @param {number} w
 * @param {number} h
 * @param {Company} company
 */
export function frame(w, h, company) {
  const { button, adults, gap, caption } = measures(w, h);
  const edges = edgesFor(w, h, company);
  /** @param {Edge} edge */
  const depth = (edge) => (edges.includes(edge) ? depthOf(w, h, company, edge) : 0);
  const [left, right, top, bottom] = [depth("left"), depth("right"), depth("top"), depth("bottom")];
  const rim = gap / 2;
  const buttons = {
    home: { x: gap, y: gap, w: button, h: button },
    skip: { x: 2 * gap + button, y: gap, w: button, h: button },
    owl: { x: w - gap - button, y: gap, w: button, h: button },
    adults: { x: w - 2 * gap - button - adults, y: gap, w: adults, h: adults },
  };
  const belowButtons = button + 2 * gap;

  // On a tablet the top place shares its edge with the sky. On a phone it lies below the buttons.
  const afterButtons = (company.isLesson ? buttons.skip.x : gap) + button + gap;
  const between = buttons.adults.x - afterButtons;
  const topBand = isTablet(w, h)
    ? { x: afterButtons, y: rim, w: between - Math.max(LEAST_SKY, between * SKY_SHARE), h: top }
    : { x: gap, y: belowButtons, w: w - 2 * gap, h: top };
  const floor = h - (bottom && bottom + rim);
  const sidesFrom = Math.max(belowButtons, top + rim) + gap;
  const side = { y: sidesFrom, h: floor - gap - sidesFrom };
  const bands = {
    top: topBand,
    bottom: { x: gap, y: floor, w: w - 2 * gap, h: bottom },
    left: { ...side, x: rim, w: left },
    right: { ...side, x: w - rim - right, w: right },
  };

  const [x, end] = [gap + (left && left + rim), w - gap - (right && right + rim)];
  // With places at the sides, the roofs reach into the sky between the buttons.
  const roofs = !left || w < h ? button + gap : isTablet(w, h) ? button * ROOFS_SIDEWAYS : gap;
  const y = top ? topBand.y + top + rim : roofs;
  const skyFrom = isTablet(w, h) ? topBand.x + topBand.w : afterButtons;
  return {
    ...buttons,
    seats: placesIn(w, h, company, bands, gap),
    hill:
      top && isTablet(w, h) ? { x: topBand.x - HILLSIDE, y: 0, w: topBand.w + 2 * HILLSIDE, h: 2 * top } : undefined,
    caption: { x, y: floor - caption, w: end - x, h: caption },
    field: { x, y, w: end - x, h: floor - caption - y },
    /** All that is left of the sky, if somebody sits at the top. */
    gapInTheSky: top ? { x: skyFrom, y: 0, w: buttons.adults.x - skyFrom, h: Math.min(y, belowButtons) } : undefined,
  };
}
