// One scene at a time. Cancelling it clears the stage, and whatever awaited it never goes on.

import { mayFlourish } from "../core/motion.js";
import { clock } from "./clock.js";

const HURRIED = 6;

export class Timeline {
  /** The factor for all of its lengths. With 0, a scene takes no time. */
  pace = 1;
  busy = false;
  #speed = 1;
  /** @type {Set<() => void>} */
  #cleanUps = new Set();
  /** @type {Set<() => void>} */
  #hurries = new Set();

  /**
   * Cancels what is running and plays this instead.
   * @param {() => Promise<unknown>} scene
   */
  async play(scene) {
    this.cancel();
    const cleanUps = this.#cleanUps;
    this.busy = true;
    try {
      await scene();
    } finally {
      if (cleanUps === this.#cleanUps) this.cancel();
    }
  }

  /**
   * Sets a scene that stays until it is cancelled.
   * @param {() => void} scene
   */
  hold(scene) {
    this.play(() => new Promise(() => scene()));
  }

  /**
   * Resolves when the running scene has ended or is cancelled, and at once if there is none.
   * @returns {Promise<void>}
   */
  ended() {
    return new Promise((resolve) => (this.busy ? this.onEnd(resolve) : resolve()));
  }

  /**
   * Waits for something outside this scene, and like any other wait never goes on if the scene is cancelled.
   * @param {Promise<unknown>} promise
   * @returns {Promise<void>}
   */
  until(promise) {
    const cleanUps = this.#cleanUps;
    return new Promise((resolve) => promise.then(() => cleanUps === this.#cleanUps && resolve()));
  }

  cancel() {
    const cleanUps = this.#cleanUps;
    [this.#cleanUps, this.#hurries, this.#speed, this.busy] = [new Set(), new Set(), 1, false];
    for (const cleanUp of cleanUps) cleanUp();
  }

  /** Plays the rest of this scene quickly. */
  hurry() {
    if (!this.busy || this.#speed === HURRIED) return;
    this.#speed = HURRIED;
    for (const hurry of this.#hurries) hurry();
  }

  /** @param {() => void} cleanUp */
  onEnd(cleanUp) {
    this.#cleanUps.add(cleanUp);
  }

  /**
   * Lets so much of the scene pass. With `draw`, that is called now, in every frame and at the end.
   * @param {number} ms
   * @param {(share: number) => void} [draw] gets how much has passed, from 0 to 1
   * @returns {Promise<void>}
   */
  wait(ms, draw) {
    return new Promise((resolve) => {
      let length = (ms * this.pace) / this.#speed;
      let due = clock.now() + length;
      const stopDrawing =
        draw && length ? clock.everyFrame(() => draw(Math.min(1, 1 - (due - clock.now()) / length))) : undefined;
      const end = () => {
        stop();
        draw?.(1);
        resolve();
      };
      let callOff = clock.after(length, end);
      const hurry = () => {
        callOff();
        [length, due] = [length / HURRIED, clock.now() + (due - clock.now()) / HURRIED];
        callOff = clock.after(due - clock.now(), end);
      };
      const [cleanUps, hurries] = [this.#cleanUps, this.#hurries];
      function stop() {
        callOff();
        stopDrawing?.();
        cleanUps.delete(stop);
        hurries.delete(hurry);
      }
      cleanUps.add(stop);
      hurries.add(hurry);
      draw?.(length ? 0 : 1);
    });
  }

  /** Waits until what has changed so far is on the screen. New figures are costly, and must not hold a move up. */
  async afterPaint() {
    await this.until(clock.nextFrame());
  }

  /**
   * Adds an element until the scene ends.
   * @template {Element} T
   * @param {Element} parent
   * @param {T} element
   */
  stage(parent, element) {
    parent.append(element);
    this.onEnd(() => element.remove());
    return element;
  }

  /**
   * Gives an element a class until the scene ends.
   * @param {Element | undefined} element
   * @param {string} name
   */
  mark(element, name) {
    element?.classList.add(name);
    this.onEnd(() => element?.classList.remove(name));
  }

  /**
   * Moves a thing that is no figure, such as a card or a door. With reduced motion it jumps, and the time still passes.
   * @param {Element} element
   * @param {Keyframe[]} frames
   * @param {number} ms
   */
  move(element, frames, ms, delay = 0, easing = "cubic-bezier(.3, .1, .25, 1)") {
    const duration = mayFlourish() ? ms * this.pace : 0;
    const animation = element.animate(frames, { duration, delay: delay * this.pace, easing, fill: "both" });
    animation.playbackRate = this.#speed;
    this.onEnd(() => animation.cancel());
    this.#hurries.add(() => animation.updatePlaybackRate(HURRIED));
    return this.wait(delay + ms);
  }
}
