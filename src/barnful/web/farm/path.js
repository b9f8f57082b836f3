// The path along the bottom: the arrows to the next meadow, which one this is, and the last words.

import { art, el, fill, set, toy } from "../core/dom.js";
import { announce, speak } from "../speech/voice.js";

const MOST_DOTS = 9;

export class Path {
  #caption = el("p", { class: "said", "aria-hidden": "true" });
  #dots = el("div", { class: "dots", "aria-hidden": "true" });
  /** The screen behind the farm keeps its own caption and last words. */
  #lastWords = "";

  /** @param {(way: number) => void} turn */
  constructor(turn) {
    this.back = toy("round back", "", () => turn(-1), art("arrow"));
    this.on = toy("round on", "", () => turn(1), art("arrow"));
    this.element = el("div", "path", this.back, el("div", "middle", this.#caption, this.#dots), this.on);
  }

  /** @param {number} at from 0 @param {number} count @param {{ back: string, on: string }} labels */
  show(at, count, labels) {
    set(this.back, { "aria-label": labels.back, hidden: count < 2 });
    set(this.on, { "aria-label": labels.on, hidden: count < 2 });
    if (count > MOST_DOTS) return fill(this.#dots, `${at + 1} / ${count}`);
    fill(this.#dots, ...Array.from({ length: count > 1 ? count : 0 }, (_, dot) => el("i", dot === at ? "here" : "")));
  }

  /** Which way the arrow under a point leads, or 0. @param {{ x: number, y: number }} point */
  wayAt({ x, y }) {
    /** @param {HTMLElement} arrow */
    const isOn = (arrow) => {
      const { left, right, top } = arrow.getBoundingClientRect();
      return !arrow.hidden && x >= left && x <= right && y >= top;
    };
    return Number(isOn(this.on)) - Number(isOn(this.back));
  }

  /** @param {string} lastWords what the loudspeaker says from now on */
  wipe(lastWords = this.#lastWords) {
    [this.#caption.textContent, this.#lastWords] = ["", lastWords];
  }

  say(text = this.#lastWords) {
    this.#caption.textContent = this.#lastWords = text;
    announce(text);
    speak(text);
  }
}
