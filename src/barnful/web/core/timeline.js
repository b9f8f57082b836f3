// One queue of animations. Cancelling it clears the stage, and whatever awaited it never goes on.

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Timeline {
  pace = 1;
  busy = false;
  /** @type {Set<() => void>} */
  #cleanUps = new Set();

  /** Cancels what is running and plays this instead. @param {() => Promise<void>} scene */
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

  cancel() {
    for (const cleanUp of this.#cleanUps) cleanUp();
    this.#cleanUps = new Set();
    this.busy = false;
  }

  /** @param {number} ms @returns {Promise<void>} */
  wait(ms) {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms * this.pace);
      this.#cleanUps.add(() => clearTimeout(timer));
    });
  }

  /** Adds an element until the scene ends. @template {Element} T @param {Element} parent @param {T} element */
  stage(parent, element) {
    parent.append(element);
    this.#cleanUps.add(() => element.remove());
    return element;
  }

  /** Gives an element a class until the scene ends. @param {Element | undefined} element @param {string} name */
  mark(element, name) {
    element?.classList.add(name);
    this.#cleanUps.add(() => element?.classList.remove(name));
  }

  /**
   * With reduced motion the element jumps to the end, and the time still passes.
   * @param {Element} element @param {Keyframe[]} frames @param {number} ms
   */
  move(element, frames, ms, delay = 0) {
    const duration = reducedMotion.matches ? 0 : ms * this.pace;
    const easing = "cubic-bezier(.3, .1, .25, 1)";
    const animation = element.animate(frames, { duration, delay: delay * this.pace, easing, fill: "both" });
    this.#cleanUps.add(() => animation.cancel());
    return this.wait(delay + ms);
  }
}

/** A short shake that says "here" or "not this". @param {Element} element */
export function wiggle(element) {
  const shake = [0, -7, 6, -4, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  element.animate(reducedMotion.matches ? { opacity: [1, 0.5, 1] } : shake, 400);
}
