// A stall where the last card decides: a long shed with a row of cards, the last one large, and then the place to avoid.

import { art, el, set, setBox, toy } from "../core/dom.js";
import { cardWords, words } from "../speech/words.js";
import { CARD_SHAPE, cardElement } from "./card.js";
import { SHED } from "./shapes.js";
import { sparkles } from "./stall.js";

/** @import { Aids } from "./stall.js" */
/** @import { Gable, Plot } from "./shapes.js" */

const ROW = { left: 1.04, floor: 1.69, card: 0.8, last: 1.12, gap: 0.055 };
const PLACES = 6;
const GABLE = { height: 0.34, picture: 0.74 };

/** @param {number} at @param {number} length of the row */
function placeOf(at, length) {
  const grown = length && at >= length ? ROW.last - ROW.card : 0;
  return { x: ROW.left + at * (ROW.card + ROW.gap) + grown, w: at === length - 1 ? ROW.last : ROW.card };
}

export class Shed {
  /** @type {HTMLElement[]} */
  cards = [];
  berthSize = 0;
  #places = Array.from({ length: PLACES }, (_, at) =>
    at === PLACES - 1 ? el("span", "free-place danger", art("warning")) : el("span", "free-place"),
  );
  #row = el("span", "queue", ...this.#places);
  /** @type {readonly string[]} */
  #truth = [];
  /** @type {readonly string[] | null} */
  #pretended = null;
  /** @type {Aids} */
  #aids = { look: "cards" };
  #plot = { x: 0, y: 0 };

  /** @param {number} number @param {() => void} [onTap] without it, the shed is only a picture */
  constructor(number, onTap) {
    this.number = number;
    this.sign = el("span", "gable-sign", art(`sign-${number}`));
    const parts = [art(`shed-${number}`), this.#row, this.sign, art("warning", "stop"), sparkles()];
    this.barn = el("span", "barn shed", ...parts);
    this.element = onTap
      ? toy("stall move", "", onTap, this.barn)
      : el("div", { class: "stall", role: "img" }, this.barn);
    set(this.element, { "data-stall": number, "data-testid": onTap && `stall-${number}`, "data-look": "cards" });
  }

  /** @param {Plot} plot */
  lay(plot) {
    [this.berthSize, this.#plot] = [plot.berth, plot];
    setBox(this.element, plot);
    this.element.style.fontSize = `${plot.berth}px`;
  }

  /** @returns {Gable} */
  get gable() {
    const [{ x, y }, berth] = [this.#plot, this.berthSize];
    const [room, size] = [berth * SHED.w * 0.9, berth * GABLE.picture];
    return { x: x + (berth * SHED.w) / 2, y: Math.max(y + berth * GABLE.height, size * 1.35), size, room };
  }

  /** Where a card lies on the screen, in a row of this length. @param {number} at @param {number} length */
  poseOf(at, length) {
    const [{ x, w }, berth] = [placeOf(at, length), this.berthSize];
    const y = ROW.floor - (w * CARD_SHAPE) / 2;
    return { x: this.#plot.x + (x + w / 2) * berth, y: this.#plot.y + y * berth, width: w * berth, angle: 0 };
  }

  /** @param {readonly string[]} cards @param {Aids} aids */
  show(cards, aids) {
    [this.#truth, this.#aids] = [cards, aids];
    const label = [
      words().stall(this.number, words().endsIn(cardWords(cards.at(-1) ?? "")), cards.length),
      cards.length === PLACES - 1 && words().sixthNext,
      aids.light === "fits" && !aids.anywhere && words().fits,
      aids.omen && words().omens[aids.omen],
    ];
    set(this.element, {
      "aria-label": label.filter(Boolean).join(". "),
      "data-light": aids.light,
      "data-omen": aids.omen,
    });
    this.#draw();
  }

  /** A scene shows a moment that has passed, and with null the truth again. @param {readonly string[] | null} cards */
  pretend(cards) {
    this.#pretended = cards;
    this.#draw();
  }

  /** What a refused card is held against. */
  showing = () => this.cards.slice(-1);

  #draw() {
    const cards = this.#pretended ?? this.#truth;
    const same = this.cards.findIndex((element, at) => element.dataset.card !== cards[at]);
    for (const element of same < 0 ? [] : this.cards.splice(same)) element.remove();
    const added = cards.slice(this.cards.length).map((card) => cardElement(card));
    this.cards.push(...added);
    for (const [at, element] of [...this.cards.entries(), ...this.#places.entries()]) {
      const { x, w } = placeOf(at, cards.length);
      element.style.transform = `translateX(${x / ROW.card}em) scale(${w / ROW.card})`;
    }
    for (const [at, card] of this.cards.entries()) card.classList.toggle("last", at === cards.length - 1);
    const isOffered = this.#aids.light === "fits" && !this.#aids.anywhere;
    for (const [at, place] of this.#places.entries()) {
      set(place, { hidden: at < cards.length, "data-due": at === cards.length });
      place.classList.toggle("offered", at === cards.length && isOffered);
    }
    this.#row.append(...added);
  }
}
