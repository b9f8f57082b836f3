// A row's cards: a fan by the barn's door, or face up on its two floors. Lengths are in widths of a card.

import { animalsOn, peek } from "./card.js";

const FAN_STEP = 17; // Degrees.
const WIDEST_FAN = 76;
/** The room on a floor, and from one floor to the next. They follow from the cards' size in barn.css. */
const FLOOR = { length: 4.3, height: 1.6, cardsSideBySide: 4 };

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

/** @param {HTMLElement[]} cards @param {readonly string[]} names what each of them shows */
export function layInRows(cards, names) {
  const known = names.map((_, at) => animalsOn(...names.slice(0, at + 1)).length);
  const bringsNews = known.map((count, at) => count > (known[at - 1] ?? 0));
  const above = Math.max(FLOOR.cardsSideBySide, Math.ceil(cards.length / 2));
  for (const floor of [0, 1]) {
    let x = 0;
    for (const [at, step] of steps(bringsNews.slice(floor * above, (floor + 1) * above)).entries()) {
      const card = /** @type {HTMLElement} */ (cards[floor * above + at]);
      card.style.transform = `translate(${x}em, ${floor * FLOOR.height}em)`;
      peek(card, Math.min(1, step));
      x += step;
    }
  }
}

/**
 * How far each card is from the next. On a crowded floor, cards that only repeat animals give up their
 * room first, so that every animal in the stall can still be seen. The last card is always whole.
 * @param {boolean[]} bringsNews for each card, whether it shows an animal that no earlier one does
 */
function steps(bringsNews) {
  const covered = bringsNews.slice(0, -1);
  const room = FLOOR.length - 1;
  const news = covered.filter(Boolean).length;
  const even = Math.min(1.1, room / covered.length);
  const wide = Math.max(even, Math.min(0.5, (room * (news < covered.length ? 0.8 : 1)) / news));
  const narrow = Math.min(even, (room - news * wide) / (covered.length - news));
  return bringsNews.map((isNews, at) => (at === covered.length ? 1 : isNews ? wide : narrow));
}
