// A stall that collects the six animals: an open barn with a berth for each, and its row of cards.

import { art, el, set } from "../core/dom.js";
import { animalList, words } from "../speech/words.js";
import { BERTHS, liveAnimal } from "./animals.js";
import { animalsOn, missingFrom } from "./card.js";
import { fanOut, layInRows, widthInRows } from "./row.js";
import { Stall } from "./stall.js";

/** In berths, as in barn.css: the middle of the first berth, and the way to the floor below. */
const FIRST_BERTH = { x: 0.72, y: 1.37, floor: 1.07 };
const COLUMNS = 3;
const MOST_SEEN_OF_A_KIND = 3;

/** The building and its six berths. @param {number} number */
export function barn(number) {
  const animals = BERTHS.map((animal) => liveAnimal(animal));
  const berths = BERTHS.map((animal, at) =>
    el("span", { class: "berth", "data-animal": animal }, el("span", "silhouette"), animals[at]?.element),
  );
  return { berths, animals, element: el("span", "barn", art(`barn-${number}`), el("span", "berths", ...berths)) };
}

/** The middle of an animal's berth, and the side from which a visitor comes to it. @param {string} animal */
function middleOf(animal) {
  const [at, { x, y, floor }] = [BERTHS.indexOf(animal), FIRST_BERTH];
  return {
    x: x + (at % COLUMNS),
    y: y + Math.floor(at / COLUMNS) * floor,
    side: at % COLUMNS === COLUMNS - 1 ? -1 : 1,
  };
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
    element.append(art("barrier", "barrier"));
  }

  /** Whether it shows its cards in rows, in place of the animals. */
  get isPlain() {
    return this.marks.look === "cards";
  }

  /** The width of a card that lies face up, in berths. */
  get cardWidth() {
    return widthInRows(this.cards.length);
  }

  /** Where the owl sits: on the gable, which hides no berth. */
  get perch() {
    return this.spot(0.78, 0.41, 0.98);
  }

  /** Where a mark on the whole stall goes: on the gable's other side. */
  get badge() {
    return this.spot(2.64, 0.46, 0.7);
  }

  /** What is counted when the row is complete. */
  get members() {
    return this.isPlain ? this.cardElements.slice(-BERTHS.length) : this.berths;
  }

  /** Where a visitor stands to knock: before the barn, next to the berth of its kind. @param {string} animal @param {string[]} company */
  doorstep(animal, company) {
    const { x, y, side } = middleOf(animal);
    return this.spot(x + side * 0.78, y + 0.16, company.length > 1 ? 0.86 : 1.06);
  }

  /** The spot on which it knocks. @param {string} animal */
  door(animal) {
    const { x, y, side } = middleOf(animal);
    return this.spot(x + side * 0.28, y - 0.22, 0.42);
  }

  /** Where a visitor stays once it is let in, hiding nobody. @param {string} animal @param {string} card */
  placeFor(animal, card) {
    const { x, y } = middleOf(animal);
    if (this.isPlain) return this.spot(2.4 + animalsOn(card).indexOf(animal) * 0.3, 0.55, 0.6);
    return missingFrom(...this.cards).includes(animal) ? this.spotOf(animal) : this.spot(x - 0.26, y + 0.24, 0.5);
  }

  /**
   * Where an animal stands in its berth.
   * @param {string} animal
   */
  spotOf(animal) {
    const { x, y } = middleOf(animal);
    return this.spot(x, y, 0.94);
  }

  /**
   * The one of its kind who is seen in its berth.
   * @param {string} animal
   */
  resident = (animal) => /** @type {import("../stage/actor.js").Actor} */ (this.animals[BERTHS.indexOf(animal)]);

  /** The berths that these animals would move into. @param {string[]} animals */
  awaiting(animals) {
    return this.isPlain ? this.showing(animals) : animals.map(this.berth);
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
    for (const animal of BERTHS) {
      const [berth, count] = [this.berth(animal), cards.filter((card) => card.includes(animal)).length];
      set(berth, { "data-count": Math.min(count, MOST_SEEN_OF_A_KIND) });
      berth.classList.toggle("wanted", !count && Boolean(marks.light && marks.offered?.includes(animal)));
      set(this.resident(animal).element, { hidden: !count || isPlain });
    }
    const arranged = `${cards} ${isPlain} ${plot.fan}`;
    if (arranged === this.#arranged) return;
    this.#arranged = arranged;
    set(this.element, { "data-fan": plot.fan });
    this.#count.textContent = String(cards.length);
    this.#prize.hidden = !cards.length;
    this.row.style.setProperty("--card", String(this.cardWidth));
    if (isPlain) layInRows(cardElements, cards);
    else fanOut(cardElements, plot.fan);
  }
}
