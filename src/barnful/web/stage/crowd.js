// Keeps the frames of a crowd short. While they come late, its figures take turns to move their limbs, as in a cartoon
// that is drawn on every second frame. All of them still travel in every frame.

import { clamp } from "../core/geometry.js";

/** A frame that takes longer has missed a refresh of the screen. */
const LATE_MS = 25;
/** So many figures move their limbs in every frame, however slow the device is. */
const FEWEST = 3;
/** With fewer poses than one in so many frames, a walk no longer looks like one. */
const MOST_TURNS = 8;
/** After a late frame, a device counts as slow for so many frames. */
const SLOW_FOR = 300;
const [SHRINKS_TO, GROWS_BY] = [0.7, 0.05];

export class Crowd {
  /** How many figures this device can pose in one frame. */
  #capacity = Infinity;
  #turns = 1;
  #frame = 0;
  #slowUntil = 0;

  /** Whether frames have come late recently. */
  get isSlow() {
    return this.#frame < this.#slowUntil;
  }

  /**
   * Call this as a frame begins.
   * @param {number} size how many figures are moving
   * @param {number} lastMs how long the last frame took
   */
  beginFrame(size, lastMs) {
    if (lastMs <= LATE_MS) this.#capacity += GROWS_BY;
    else if (size > FEWEST) this.#capacity = Math.max(FEWEST, Math.min(this.#capacity, size) * SHRINKS_TO);
    if (lastMs > LATE_MS) this.#slowUntil = this.#frame + SLOW_FOR;
    this.#turns = clamp(1, Math.ceil(size / this.#capacity), MOST_TURNS);
    this.#frame++;
  }

  /** @param {number} number a figure's, counted in the order in which they were made */
  isTurnOf(number) {
    return (this.#frame + number) % this.#turns === 0;
  }
}
