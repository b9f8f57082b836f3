// A stall: an open barn with a berth for each animal, and its row of cards.

import { art, el, set, setBox, toy } from "../core/dom.js";
import { animalList, words } from "../speech/words.js";
import { BERTHS, liveAnimal } from "./animals.js";
import { ANIMALS, animalsOn, cardElement } from "./card.js";
import { fanOut, layInRows } from "./row.js";
import { BARN } from "./shapes.js";

/** @import { Gable, Plot } from "./shapes.js" */
/**
 * @typedef {object} Aids
 * @property {"silhouettes" | "animals" | "cards"} look
 * @property {"fits" | "unfit" | null} [light]
 * @property {"sparkle" | "warning" | null} [omen] that the card would take this row
 * @property {string | null} [offered] the open card
 * @property {boolean} [anywhere] that it may go here only because it fits nowhere
 */

export const STALLS = [1, 2, 3, 4];
/** A bubble lies on the gable, so it hides no berth, and a tap on it is a tap on that very stall. */
const GABLE = { height: 0.86, picture: 0.74 };
const SPARKLES = 4;
const MOST_SEEN_OF_A_KIND = 3;

/** The building and its six berths. @param {number} number */
export function barn(number) {
  const berths = BERTHS.map((animal) =>
    el("span", { class: "berth", "data-animal": animal }, el("span", "silhouette"), liveAnimal(animal)),
  );
  return { berths, element: el("span", "barn", art(`barn-${number}`), el("span", "berths", ...berths)) };
}

export const sparkles = () => el("span", "sparkles", ...Array.from({ length: SPARKLES }, () => art("sparkle")));

export class Stall {
  /** @type {HTMLElement[]} */
  cards = [];
  berthSize = 0;
  #row = el("span", "row");
  #count = el("b");
  #prize = el("span", "prize", this.#count);
  /** @type {readonly string[]} */
  #truth = [];
  /** @type {readonly string[] | null} */
  #pretended = null;
  /** @type {Aids} */
  #aids = { look: "silhouettes" };
  #drawn = "";
  /** @type {Gable} */
  gable = { x: 0, y: 0, size: 0, room: 0 };

  /** @param {number} number @param {() => void} [onTap] without it, the stall is only a picture */
  constructor(number, onTap) {
    this.number = number;
    const building = barn(number);
    this.barn = building.element;
    this.berths = building.berths;
    this.sign = el("span", "gable-sign", art(`sign-${number}`));
    this.barn.append(this.sign, art("warning", "stop"), this.#row, this.#prize, sparkles());
    this.element = onTap
      ? toy("stall move", "", onTap, this.barn)
      : el("div", { class: "stall", role: "img" }, this.barn);
    set(this.element, { "data-stall": number, "data-testid": onTap && `stall-${number}` });
  }

  /** Whether it shows its cards in rows, in place of the animals. */
  get isPlain() {
    return this.element.dataset.look === "cards";
  }

  /** @param {string} animal */
  berth = (animal) => /** @type {HTMLElement} */ (this.berths[BERTHS.indexOf(animal)]);

  /** @param {Plot} plot */
  lay(plot) {
    const { x, y, w, berth, fan } = plot;
    const half = (berth * BARN.w) / 2;
    this.berthSize = berth;
    this.gable = {
      x: fan === "left" ? x + w - half : x + half,
      y: y + berth * GABLE.height,
      size: berth * GABLE.picture,
      room: half * 1.96,
    };
    setBox(this.element, plot);
    this.element.style.fontSize = `${plot.berth}px`;
    this.element.dataset.fan = plot.fan;
    this.#draw();
  }

  /** @param {readonly string[]} cards @param {Aids} aids */
  show(cards, aids) {
    [this.#truth, this.#aids] = [cards, aids];
    const present = animalsOn(...cards);
    const lacking = ANIMALS.filter((animal) => !present.includes(animal));
    const label = [
      words().stall(this.number, animalList(present), cards.length),
      aids.look === "silhouettes" && cards.length && lacking.length && words().lacks(animalList(lacking)),
      aids.light === "fits" && words().fits,
      aids.omen && words().omens[aids.omen],
    ];
    set(this.element, {
      "aria-label": label.filter(Boolean).join(". "),
      "data-light": aids.light,
      "data-omen": aids.omen,
    });
    if (!aids.offered) this.element.classList.remove("stopped");
    this.#draw();
  }

  /** A scene shows a moment that has passed, and with null the truth again. @param {readonly string[] | null} cards */
  pretend(cards) {
    this.#pretended = cards;
    this.#draw();
  }

  /** The berths and cards that show any of these animals. @param {string[]} animals */
  showing(animals) {
    if (!this.isPlain) return animals.map(this.berth);
    return this.cards.filter(({ dataset }) => animals.some((animal) => dataset.card?.includes(animal)));
  }

  #draw() {
    const cards = this.#pretended ?? this.#truth;
    const { look, light, offered } = this.#aids;
    set(this.element, { "data-look": look });
    for (const berth of this.berths) {
      const animal = berth.dataset.animal ?? "";
      const count = cards.filter((card) => card.includes(animal)).length;
      set(berth, { "data-count": Math.min(count, MOST_SEEN_OF_A_KIND) });
      berth.classList.toggle("wanted", !count && light === "fits" && Boolean(offered?.includes(animal)));
      set(/** @type {Element} */ (berth.querySelector(".animal")), { hidden: !count || this.isPlain });
    }
    const drawing = `${cards} ${this.isPlain} ${this.element.dataset.fan}`;
    if (drawing === this.#drawn) return;
    this.#drawn = drawing;
    this.#drawRow(cards);
  }

  /** @param {readonly string[]} cards */
  #drawRow(cards) {
    const same = this.cards.findIndex((element, at) => element.dataset.card !== cards[at]);
    for (const element of same < 0 ? [] : this.cards.splice(same)) element.remove();
    const added = cards.slice(this.cards.length).map((card) => cardElement(card));
    this.cards.push(...added);
    this.#row.append(...added);
    this.#count.textContent = String(cards.length);
    this.#prize.hidden = !cards.length;
    if (this.isPlain) layInRows(this.cards);
    else fanOut(this.cards, this.element.dataset.fan ?? "front");
  }
}
