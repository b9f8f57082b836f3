// A player's paddock. Each card that she has taken has one place in it, where its animals stand together.

import { el, set, setBox } from "../core/dom.js";
import { liveAnimal } from "./animals.js";
import { huddleOf } from "./huddle.js";

/** @import { Box } from "../core/geometry.js" */
/** @import { Pose } from "./shapes.js" */

/** The fence's thickness, as a share of the paddock's shorter side, and at most so many pixels. */
const FENCE = { share: 0.085, most: 9 };
/** A place is never larger, in pixels, so that those in the barns stay the largest animals. */
const LARGEST_PLACE = 58;

/** @param {Box} box */
const fenceOf = ({ w, h }) => Math.min(FENCE.most, Math.min(w, h) * FENCE.share);

/**
 * How many places of this size fit across a paddock, and how many down it.
 * @param {Box} box
 * @param {number} size
 */
function gridOf(box, size) {
  const [w, h] = [box.w - fenceOf(box), box.h - fenceOf(box)];
  return { columns: Math.floor(w / size), rows: Math.floor(h / size), w, h };
}

/**
 * The largest size of a place at which every paddock holds its cards. All have one size, so that they can be compared.
 * @param {Box[]} boxes
 * @param {number[]} counts
 */
export function placeSize(boxes, counts) {
  /** @param {number} size */
  const holdsAll = (size) =>
    boxes.every((box, seat) => {
      const { columns, rows } = gridOf(box, size);
      return columns * rows >= Math.max(1, counts[seat] ?? 0);
    });
  let size = LARGEST_PLACE;
  while (size > 1 && !holdsAll(size)) size--;
  return size;
}

/**
 * The middle of a place. They fill the paddock from its player's end, so that more cards reach further.
 * @param {Box} box
 * @param {number} size
 * @param {number} at
 */
export function placeIn(box, size, at) {
  const { columns, rows, w, h } = gridOf(box, size);
  const within = Math.min(at, columns * rows - 1);
  const [column, row] =
    w > h ? [Math.floor(within / rows), within % rows] : [within % columns, Math.floor(within / columns)];
  const inset = fenceOf(box) / 2;
  return { x: box.x + inset + ((column + 0.5) * w) / columns, y: box.y + inset + ((row + 0.5) * h) / rows };
}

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
   * @param {Box} within the box of the element that holds it
   */
  lay(box, within) {
    this.#box = box;
    setBox(this.element, { ...box, x: box.x - within.x, y: box.y - within.y });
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
