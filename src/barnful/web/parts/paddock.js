// A player's paddock. Each card that she has taken has one place in it, where its animals stand together.

import { el, set, setBox } from "../core/dom.js";
import { within } from "../core/geometry.js";
import { liveAnimal } from "./animals.js";
import { huddleOf } from "./huddle.js";
import { fenceOf, gridOf, LARGEST_PLACE, placeIn } from "./paddock-grid.js";

/** @import { Box } from "../core/geometry.js" */
/** @import { Pose } from "./shapes.js" */

/** @param {string} card */
function placeFor(card) {
  const animals = huddleOf(card).map(({ animal, x, y, size }) => {
    const { element } = liveAnimal(animal, { isExtra: true });
    Object.assign(element.style, { left: `${x}em`, top: `${y}em`, width: `${size}em`, height: `${size}em` });
    return element;
  });
  return el("span", { class: "place", "data-card": card, "data-mixed": animals.length > 1 }, ...animals);
}

export class Paddock {
  element = el("div", { class: "paddock", "aria-hidden": "true" });
  /** @type {Box} */
  #box = { x: 0, y: 0, w: 0, h: 0 };
  #size = LARGEST_PLACE;
  #score = 0;
  /** @type {readonly string[]} Her cards, and after them any that she has just lost. */
  #cards = [];
  /** @type {HTMLElement[]} */
  #places = [];
  /** Cards that belong here, but are still on their way. Below 0, cards that have yet to leave. */
  #owed = 0;
  #onDraw;

  /**
   * @param {number} seat
   * @param {(shown: number, isOwed: boolean) => void} onDraw
   */
  constructor(seat, onDraw) {
    set(this.element, { "data-testid": `paddock-${seat}` });
    this.#onDraw = onDraw;
  }

  /**
   * @param {Box} box on the screen
   * @param {Box} place the box of the element that holds it
   */
  lay(box, place) {
    this.#box = box;
    setBox(this.element, within(place, box));
    this.element.style.setProperty("--fence", `${fenceOf(box)}px`);
    this.#size = 0;
  }

  /**
   * @param {readonly string[]} cards
   * @param {number} size of a place
   */
  show(cards, size) {
    const differs = cards.findIndex((card, at) => card !== this.#cards[at]);
    if (differs < 0 && cards.length === this.#score && size === this.#size) return;
    if (differs >= 0) {
      for (const place of this.#places.splice(differs)) place.remove();
      this.#cards = cards;
    }
    this.#score = cards.length;
    set(this.element, { "data-count": cards.length });
    if (size !== this.#size) this.#resize(size);
    this.#draw();
  }

  /**
   * Shows so many cards fewer. Returns the function that ends that, which may be called twice.
   * @param {number} count
   */
  owe(count) {
    let due = count;
    this.#owed += due;
    this.#draw();
    return () => {
      this.#owed -= due;
      due = 0;
      this.#draw();
    };
  }

  /** How many cards she has, with those that are still on their way. */
  get count() {
    return this.#score;
  }

  /** The last place that is taken, or the first if none is. */
  get end() {
    return this.poseOf(Math.max(0, this.#places.length - 1));
  }

  /**
   * The place that comes so many after those that are taken.
   * @param {number} places
   */
  after(places) {
    return this.poseOf(this.#places.length + Math.floor(places));
  }

  /**
   * @param {number} at
   * @returns {Pose}
   */
  poseOf(at) {
    return { ...placeIn(this.#box, this.#size, at), width: this.#size, angle: 0 };
  }

  /** @param {number} size */
  #resize(size) {
    const { columns, rows, w, h } = gridOf(this.#box, size);
    this.#size = size;
    this.element.style.fontSize = `${size}px`;
    this.element.style.setProperty("--bed", `${w / columns}px ${h / rows}px`);
    for (const [at, place] of this.#places.entries()) this.#put(place, at);
  }

  /**
   * @param {HTMLElement} place
   * @param {number} at
   */
  #put(place, at) {
    const { x, y } = this.poseOf(at);
    Object.assign(place.style, { left: `${x - this.#box.x}px`, top: `${y - this.#box.y}px` });
  }

  #draw() {
    const shown = this.#cards.slice(0, Math.max(0, this.#score - this.#owed));
    for (const place of this.#places.splice(shown.length)) place.remove();
    for (const card of shown.slice(this.#places.length)) {
      const place = placeFor(card);
      this.#put(place, this.#places.push(place) - 1);
      this.element.append(place);
    }
    this.#onDraw(shown.length, this.#owed > 0);
  }
}
