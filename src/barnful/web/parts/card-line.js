// The score for whoever cannot read numbers: a line that grows with the cards won.

import { centreOf, el } from "../core/dom.js";

/** So many pretended cards fit after a line, if need be by lying closer. */
const ROOM_AFTER_LINE = 7;

export class CardLine {
  /** Its first child marks where the first card goes. */
  element = el("span", "winnings", el("span", "first-place"));
  #score = 0;
  /** Cards that belong here, but are still in the air. */
  #owed = 0;
  #onDraw;

  /** @param {(shown: number, isOwed: boolean) => void} onDraw */
  constructor(onDraw = () => {}) {
    this.#onDraw = onDraw;
  }

  /** @param {number} score @param {number} longest how many cards just fit */
  show(score, longest) {
    this.#score = score;
    this.element.style.setProperty("--longest", String(longest));
    this.#draw();
  }

  /** Shows so many cards fewer. Returns the function that ends that; it may be called twice. @param {number} count */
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

  /** Where the next card goes. */
  get end() {
    return { ...centreOf(this.#last), width: this.#cardWidth, angle: 0 };
  }

  /** Where a card would lie that came so many places after the line's end. @param {number} places */
  after(places) {
    const { right, top, height } = this.element.getBoundingClientRect();
    const [width, start] = [this.#cardWidth, this.#last.getBoundingClientRect().right];
    const step = Math.max(2, Math.min(width * 0.8, (right - start - width) / ROOM_AFTER_LINE));
    return { x: Math.min(start, right - width) + width / 2 + places * step, y: top + height / 2, width, angle: 0 };
  }

  get #last() {
    return this.element.lastElementChild ?? this.element;
  }

  get #cardWidth() {
    return Math.max(this.element.offsetHeight * 0.7, 16);
  }

  #draw() {
    const count = Math.max(0, this.#score - this.#owed);
    while (this.element.childElementCount - 1 > count) this.#last.remove();
    for (let at = this.element.childElementCount - 1; at < count; at++) {
      const card = el("i");
      card.style.setProperty("--at", String(at));
      this.element.append(card);
    }
    this.#onDraw(count, this.#owed > 0);
  }
}
