// A stall where the last card decides: a long shed with a row of cards, the last one large, and then the place to avoid.

import { art, el, set } from "../core/dom.js";
import { cardWords, words } from "../speech/words.js";
import { animalsOn, CARD_SHAPE } from "./card.js";
import { Stall } from "./stall.js";

/** @import { Marks } from "./stall.js" */

const ROW = { left: 1.04, floor: 1.69, card: 0.8, last: 1.12, gap: 0.055 };
const PLACES = 6;

/** @param {number} at @param {number} length of the row */
function placeOf(at, length) {
  const grown = length && at >= length ? ROW.last - ROW.card : 0;
  return { x: ROW.left + at * (ROW.card + ROW.gap) + grown, w: at === length - 1 ? ROW.last : ROW.card };
}

export class Shed extends Stall {
  #places = Array.from({ length: PLACES }, (_, at) =>
    at === PLACES - 1 ? el("span", "free-place danger", art("warning")) : el("span", "free-place"),
  );

  /** @param {number} number @param {() => void} [onTap] */
  constructor(number, onTap) {
    const row = el("span", "queue");
    super(number, el("span", "barn shed", art(`shed-${number}`), row), row, onTap);
    row.append(...this.#places);
  }

  /** Where the owl sits: on the porch's roof, above the sign. */
  get perch() {
    return this.spot(0.54, 0.06, 1);
  }

  /** Where a mark on the whole stall goes: under the sign. */
  get badge() {
    return this.spot(0.54, 1.4, 0.7);
  }

  /** What is counted when the row is complete. */
  get members() {
    return this.cardElements;
  }

  /** The middle of the first free place, in berths. */
  get #freeAt() {
    return placeOf(this.cards.length, this.cards.length).x + ROW.card / 2;
  }

  /** Where a visitor stands to knock: beside the last card. @param {string} animal @param {string[]} company */
  doorstep(animal, company) {
    const [at, width] = [company.indexOf(animal), company.length > 1 ? 0.8 : 1.06];
    return this.spot(this.#freeAt + 0.12 + at * 0.14, 1.15 + (at - (company.length - 1) / 2) * 0.6, width);
  }

  /** The spot on which it knocks. */
  door = () => this.spot(this.#freeAt - 0.48, 0.8, 0.42);

  /** Where a visitor stays once it is let in: in the first free place. @param {string} animal @param {string} card */
  placeFor(animal, card) {
    const company = animalsOn(card);
    const width = company.length > 1 ? 1.2 / company.length : ROW.card;
    return this.spot(this.#freeAt, 1.13 + (company.indexOf(animal) - (company.length - 1) / 2) * width * 0.9, width);
  }

  /** The last card, which lets a visitor in. */
  awaiting = () => this.showing();

  get #isMatched() {
    return this.marks.light === "fits" && !this.marks.anywhere;
  }

  /** Where a card lies on the screen, in a row of this length. @param {number} at @param {number} length */
  poseOf(at, length) {
    const [{ x, w }, { plot }] = [placeOf(at, length), this];
    const y = ROW.floor - (w * CARD_SHAPE) / 2;
    return { x: plot.x + (x + w / 2) * plot.berth, y: plot.y + y * plot.berth, width: w * plot.berth, angle: 0 };
  }

  /** The card that a refused one is held against. */
  showing = () => this.cardElements.slice(-1);

  /** A shed always shows its cards. @param {readonly string[]} cards @param {Marks} marks */
  show(cards, marks) {
    super.show(cards, { ...marks, look: "cards" });
  }

  /** @param {readonly string[]} cards */
  describe(cards) {
    return [
      words().stall(this.number, words().endsIn(cardWords(cards.at(-1) ?? "")), cards.length),
      cards.length === PLACES - 1 && words().sixthNext,
      this.#isMatched && words().fits,
    ];
  }

  arrange() {
    const { length } = this.cards;
    for (const [at, element] of [...this.cardElements.entries(), ...this.#places.entries()]) {
      const { x, w } = placeOf(at, length);
      element.style.transform = `translateX(${x / ROW.card}em) scale(${w / ROW.card})`;
    }
    for (const [at, card] of this.cardElements.entries()) card.classList.toggle("last", at === length - 1);
    for (const [at, place] of this.#places.entries()) {
      set(place, { hidden: at < length, "data-due": at === length });
      place.classList.toggle("offered", at === length && this.#isMatched);
    }
  }
}
