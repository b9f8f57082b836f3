// A stall where the last card decides: a long shed with a row of cards, the last one large, and then the place to avoid.

import { art, el, set } from "../core/dom.js";
import { cardWords, words } from "../speech/words.js";
import { CARD_SHAPE } from "./card.js";
import { SHED } from "./shapes.js";
import { Stall } from "./stall.js";

/** @import { Gable } from "./shapes.js" */
/** @import { Marks } from "./stall.js" */

const ROW = { left: 1.04, floor: 1.69, card: 0.8, last: 1.12, gap: 0.055 };
const PLACES = 6;
const GABLE = { height: 0.34, picture: 0.74 };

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

  /** @returns {Gable} */
  get gable() {
    const { x, y, berth } = this.plot;
    const [room, size] = [berth * SHED.w * 0.9, berth * GABLE.picture];
    return { x: x + (berth * SHED.w) / 2, y: Math.max(y + berth * GABLE.height, size * 1.35), size, room };
  }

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
