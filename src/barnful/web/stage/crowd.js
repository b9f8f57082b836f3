// Keeps the frames of a crowd short. While they come late, its figures take turns to move their limbs, as in a cartoon
// that is drawn on every second frame. All of them still travel in every frame.

/** A frame that takes longer has missed a refresh of the screen. */
const LATE_MS = 25;
/** So many figures move their limbs in every frame, however slow the device is. */
const FEWEST = 5;
const [SHRINKS_TO, GROWS_BY] = [0.7, 0.25];

export class Crowd {
  /** How many figures this device can pose in one frame. */
  #capacity = Infinity;
  #turns = 1;
  #frame = 0;

  /**
   * Call this as a frame begins.
   * @param {number} size how many figures are moving
   * @param {number} lastMs how long the last frame took
   */
  beginFrame(size, lastMs) {
    if (lastMs <= LATE_MS) this.#capacity += GROWS_BY;
    else if (size > FEWEST) this.#capacity = Math.max(FEWEST, Math.min(this.#capacity, size) * SHRINKS_TO);
    this.#turns = Math.max(1, Math.ceil(size / this.#capacity));
    this.#frame++;
  }

  /** @param {number} number a movement's, counted in the order in which they began */
  isTurnOf(number) {
    return (this.#frame + number) % this.#turns === 0;
  }
}
