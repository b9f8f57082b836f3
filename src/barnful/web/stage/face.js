// An Actor's face: its feeling, its blinking, and its mouth while it talks.

import { mayFlourish } from "../core/motion.js";
import { clock } from "./clock.js";
import { Timeline } from "./timeline.js";

/** @import { Puppet } from "./puppet.js" */

const BLINK_MS = 150;
const SYLLABLE_MS = 140;

export class Face {
  #puppet;
  #feeling = "content";
  #talking = new Timeline();
  #isMouthOpen = false;
  #isBlinking = false;

  /** @param {Puppet} puppet */
  constructor(puppet) {
    this.#puppet = puppet;
  }

  /** @param {string} feeling */
  show(feeling) {
    this.#feeling = feeling;
    this.#draw();
  }

  blink() {
    this.#isBlinking = true;
    this.#draw();
    clock.after(BLINK_MS, () => {
      this.#isBlinking = false;
      this.#draw();
    });
  }

  /**
   * @param {number} syllables
   * @param {number} delayMs
   */
  talk(syllables, delayMs = 0) {
    const on = this.#talking;
    on.play(async () => {
      on.onEnd(() => this.#setMouth(false));
      if (delayMs) await on.wait(delayMs);
      for (let at = 0; at < syllables && this.#puppet.element.isConnected; at++) {
        this.#setMouth(at % 2 === 0 || !mayFlourish());
        await on.wait(SYLLABLE_MS * (at % 3 ? 1 : 1.5));
      }
    });
  }

  fallSilent() {
    this.#talking.cancel();
  }

  /** @param {boolean} isOpen */
  #setMouth(isOpen) {
    this.#isMouthOpen = isOpen;
    this.#draw();
  }

  #draw() {
    const feeling = this.#feeling;
    this.#puppet.showFace(feeling, this.#isBlinking ? "asleep" : feeling, this.#isMouthOpen ? "open" : feeling);
  }
}
