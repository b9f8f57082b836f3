// A stall that collects the six animals: an open barn with a berth for each, and its row of cards.

import { art, el, set } from "../core/dom.js";
import { animalList, words } from "../speech/words.js";
import { BERTHS, liveAnimal } from "./animals.js";
import { animalsOn, missingFrom } from "./card.js";
import { fanOut, layInRows } from "./row.js";
import { BARN } from "./shapes.js";
import { Stall } from "./stall.js";

/** @import { Gable } from "./shapes.js" */

/** In berths. A bubble lies on the gable, so it hides no berth, and a tap on it is a tap on that very stall. */
const GABLE = { height: 0.86, picture: 0.74 };
const MOST_SEEN_OF_A_KIND = 3;

/** The building and its six berths. @param {number} number */
export function barn(number) {
  const animals = BERTHS.map(liveAnimal);
  const berths = BERTHS.map((animal, at) =>
    el("span", { class: "berth", "data-animal": animal }, el("span", "silhouette"), animals[at]),
  );
  return { berths, animals, element: el("span", "barn", art(`barn-${number}`), el("span", "berths", ...berths)) };
}

export class Barn extends Stall {
  #count = el("b");
  #prize = el("span", "prize", this.#count);
  #arranged = "";

  /** @param {number} number @param {() => void} [onTap] */
  constructor(number, onTap) {
    const { element, berths, animals } = barn(number);
    super(number, element, el("span", "row"), onTap);
    element.lastElementChild?.before(this.row, this.#prize);
    this.berths = berths;
    this.animals = animals;
  }

  /** Whether it shows its cards in rows, in place of the animals. */
  get isPlain() {
    return this.marks.look === "cards";
  }

  /** @returns {Gable} */
  get gable() {
    const { x, y, w, berth, fan } = this.plot;
    const half = (berth * BARN.w) / 2;
    const middle = fan === "left" ? x + w - half : x + half;
    return { x: middle, y: y + berth * GABLE.height, size: berth * GABLE.picture, room: half * 1.96 };
  }

  /** @param {string} animal */
  berth = (animal) => /** @type {HTMLElement} */ (this.berths[BERTHS.indexOf(animal)]);

  /** The berths or cards that show any of these animals. @param {string[]} animals */
  showing(animals) {
    if (!this.isPlain) return animals.map(this.berth);
    return this.cardElements.filter((_, at) => animals.some((animal) => this.cards[at]?.includes(animal)));
  }

  /** @param {readonly string[]} cards */
  describe(cards) {
    const [{ look, light }, lacking] = [this.marks, missingFrom(...cards)];
    return [
      words().stall(this.number, animalList(animalsOn(...cards)), cards.length),
      look === "silhouettes" && cards.length && lacking.length && words().lacks(animalList(lacking)),
      light === "fits" && words().fits,
    ];
  }

  arrange() {
    const { cards, cardElements, isPlain, marks, plot } = this;
    for (const [at, animal] of BERTHS.entries()) {
      const [berth, count] = [this.berth(animal), cards.filter((card) => card.includes(animal)).length];
      set(berth, { "data-count": Math.min(count, MOST_SEEN_OF_A_KIND) });
      berth.classList.toggle("wanted", !count && marks.light === "fits" && Boolean(marks.offered?.includes(animal)));
      set(/** @type {Element} */ (this.animals[at]), { hidden: !count || isPlain });
    }
    const arranged = `${cards} ${isPlain} ${plot.fan}`;
    if (arranged === this.#arranged) return;
    this.#arranged = arranged;
    set(this.element, { "data-fan": plot.fan });
    this.#count.textContent = String(cards.length);
    this.#prize.hidden = !cards.length;
    if (isPlain) layInRows(cardElements, cards);
    else fanOut(cardElements, plot.fan);
  }
}
