// A row's cards: a fan by the barn's door, or face up, as large as the barn allows.

import { animalsOn, CARD_SHAPE, peek } from "./card.js";

const FAN_STEP = 17; // Degrees.
const WIDEST_FAN = 76;
/** In berths: the barn's open front, with its doors. row.css has its middle. */
const FRONT = { w: 3.24, h: 2.18 };
const SIDE_BY_SIDE = 4;
/** From one card to the next, in widths of a card. */
const PITCH = 1.04;

/** @param {HTMLElement[]} cards @param {string} side it opens away from the barn */
export function fanOut(cards, side) {
  const step = Math.min(FAN_STEP, WIDEST_FAN / Math.max(1, cards.length - 1));
  const width = step * (cards.length - 1);
  const from = side === "right" ? 4 : side === "left" ? -4 - width : -width / 2;
  for (const [at, card] of cards.entries()) {
    card.style.transform = `rotate(${from + at * step}deg)`;
    peek(card, 1);
  }
}

/** @param {number} count */
const floorsFor = (count) => (count > SIDE_BY_SIDE ? 2 : 1);

/**
 * The width of each face-up card in berths. It is the largest at which none covers another, until both floors are full.
 * @param {number} count
 */
export function widthInRows(count) {
  const across = Math.min(SIDE_BY_SIDE, Math.ceil(count / floorsFor(count)));
  return Math.min(FRONT.w / (across * PITCH), FRONT.h / (floorsFor(count) * CARD_SHAPE * PITCH));
}

/**
 * Lays the cards face up, around the middle of the barn's front. Lengths are in widths of a card.
 * @param {HTMLElement[]} cards
 * @param {readonly string[]} names what each of them shows
 */
export function layInRows(cards, names) {
  const known = names.map((_, at) => animalsOn(...names.slice(0, at + 1)).length);
  const bringsNews = known.map((count, at) => count > (known[at - 1] ?? 0));
  const [floors, room] = [floorsFor(cards.length), FRONT.w / widthInRows(cards.length) - 1];
  const above = Math.ceil(cards.length / floors);
  for (let floor = 0; floor < floors; floor++) {
    const gaps = steps(bringsNews.slice(floor * above, (floor + 1) * above), room);
    const y = ((floor - (floors - 1) / 2) * PITCH - 0.5) * CARD_SHAPE;
    let x = -gaps.reduce((sum, gap) => sum + gap, 0) / 2;
    for (const [at, gap] of gaps.entries()) {
      const card = /** @type {HTMLElement} */ (cards[floor * above + at]);
      card.style.transform = `translate(${x}em, ${y}em)`;
      peek(card, Math.min(1, gap));
      x += gap;
    }
  }
}

/**
 * How far each card is from the next. On a crowded floor, cards that only repeat animals give up their
 * room first, so that every animal in the stall can still be seen. The last card is always whole.
 * @param {boolean[]} bringsNews for each card, whether it shows an animal that no earlier one does
 * @param {number} room from the first card to the last
 */
function steps(bringsNews, room) {
  const covered = bringsNews.slice(0, -1);
  const news = covered.filter(Boolean).length;
  const even = Math.min(PITCH, room / covered.length);
  const wide = Math.max(even, Math.min(0.5, (room * (news < covered.length ? 0.8 : 1)) / news));
  const narrow = Math.min(even, (room - news * wide) / (covered.length - news));
  return bringsNews.map((isNews, at) => (at === covered.length ? 1 : isNews ? wide : narrow));
}
