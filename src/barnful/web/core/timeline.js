// One scene at a time. Cancelling it clears the stage, and whatever awaited it never goes on.

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const HURRIED = 6;

/** Whether things may move just for the fun of it. */
export const mayFlourish = () => !reducedMotion.matches;

export class Timeline {
  pace = 1;
  busy = false;
  #speed = 1;
  /** @type {Set<() => void>} */
  #cleanUps = new Set();
  /** @type {Set<() => void>} */
  #hurries = new Set();

  /** Cancels what is running and plays this instead. @param {() => Promise<unknown>} scene */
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

  /** Sets a scene that stays until it is cancelled. @param {() => void} scene */
  hold(scene) {
    this.play(() => new Promise(() => scene()));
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

  /** @param {number} ms @returns {Promise<void>} */
  wait(ms) {
    return new Promise((resolve) => {
      const length = (ms * this.pace) / this.#speed;
      const due = performance.now() + length;
      let timer = setTimeout(resolve, length);
      this.onEnd(() => clearTimeout(timer));
      this.#hurries.add(() => {
        clearTimeout(timer);
        timer = setTimeout(resolve, (due - performance.now()) / HURRIED);
      });
    });
  }

  /** Adds an element until the scene ends. @template {Element} T @param {Element} parent @param {T} element */
  stage(parent, element) {
    parent.append(element);
    this.onEnd(() => element.remove());
    return element;
  }

  /** Gives an element a class until the scene ends. @param {Element | undefined} element @param {string} name */
  mark(element, name) {
    element?.classList.add(name);
    this.onEnd(() => element?.classList.remove(name));
  }

  /**
   * With reduced motion the element jumps to the end, and the time still passes.
   * @param {Element} element @param {Keyframe[]} frames @param {number} ms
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

/** A flourish that nothing waits for. @param {Element} element @param {string[]} transforms @param {number} ms */
export function flourish(element, transforms, ms) {
  if (mayFlourish()) element.animate({ transform: ["none", ...transforms, "none"], easing: "ease-in-out" }, ms);
}

/** A short shake that says "here" or "not this". @param {Element} element */
export function wiggle(element) {
  const shake = [0, -7, 6, -4, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  element.animate(mayFlourish() ? shake : { opacity: [1, 0.5, 1] }, 400);
}
