// The path along the bottom of the farm: its buttons, and the last words.

import { art, el, toy } from "../core/dom.js";
import { announce, speak } from "../speech/voice.js";
import { words } from "../speech/words.js";

export class Path {
  #caption = el("p", { class: "said", "aria-hidden": "true" });
  /** The screen behind the farm keeps its own caption and last words. */
  #lastWords = "";

  /** @param {HTMLElement[]} buttons */
  constructor(...buttons) {
    const repeat = toy("round", words().repeat, () => this.say(), art("speaker"));
    this.element = el("div", "path", ...buttons, this.#caption, repeat);
  }

  /** @param {string} lastWords what the loudspeaker says from now on */
  wipe(lastWords) {
    [this.#caption.textContent, this.#lastWords] = ["", lastWords];
  }

  say(text = this.#lastWords) {
    this.#caption.textContent = this.#lastWords = text;
    announce(text);
    speak(text);
  }
}
