// The one source of time for all that moves. A test or a frame strip can hold it, and then step it.

import { Crowd } from "./crowd.js";

/** The frames into which a held clock cuts a step. */
const FRAME_MS = 1000 / 60;
const MAKES_WAY_MS = 160;

/** @typedef {{ due: number, act: () => void, handle: number }} Timer */

export class Clock {
  /** @type {number | undefined} The time while it is held. */
  #heldAt;
  /** Its own time and the browser's when it last began to run, and how many times as fast it runs. */
  #start = { own: 0, real: 0, rate: 1 };
  /** @type {Set<Timer>} */
  #timers = new Set();
  /** @type {Set<() => void>} */
  #drawers = new Set();
  #isFrameAsked = false;
  #crowd = new Crowd();
  #makesWayUntil = 0;

  /** In ms. */
  now() {
    const { own, real, rate } = this.#start;
    return this.#heldAt ?? own + (performance.now() - real) * rate;
  }

  /**
   * Acts once, later. Returns the function that calls it off.
   * @param {number} ms
   * @param {() => void} act
   */
  after(ms, act) {
    const timer = { due: this.now() + ms, act, handle: 0 };
    this.#timers.add(timer);
    this.#wind(timer, ms);
    return () => {
      clearTimeout(timer.handle);
      this.#timers.delete(timer);
    };
  }

  /**
   * Draws in every frame, until the returned function is called. While nobody draws, no frame is asked for.
   * @param {() => void} draw
   */
  everyFrame(draw) {
    this.#drawers.add(draw);
    this.#askForFrame();
    return () => void this.#drawers.delete(draw);
  }

  /**
   * Resolves once the next frame has been painted, or at once on a held clock.
   * @returns {Promise<unknown>}
   */
  nextFrame() {
    if (this.#heldAt !== undefined || document.hidden) return Promise.resolve();
    return new Promise(requestAnimationFrame).then(afterPromises);
  }

  /**
   * Tells whether this frame has the time to show a figure's limbs. A held clock always has.
   * @param {number} number the figure's
   */
  hasTimeFor(number) {
    return this.#heldAt !== undefined || (this.#crowd.isTurnOf(number) && performance.now() >= this.#makesWayUntil);
  }

  /** On a slow device, limbs keep still for a moment, so that a tap and its move need not wait for them. */
  makeWay() {
    if (this.#crowd.isSlow) this.#makesWayUntil = performance.now() + MAKES_WAY_MS;
  }

  /** Stops the time. The browser's own animations stop with it. */
  hold() {
    this.#heldAt = this.now();
    for (const { handle } of this.#timers) clearTimeout(handle);
    moveAnimationsOn(0);
  }

  /**
   * Lets so much time pass on a held clock, with all that would have happened in it.
   * @param {number} ms
   */
  async step(ms) {
    for (const end = this.now() + ms; ; ) {
      const timer = [...this.#timers].sort((one, other) => one.due - other.due)[0];
      const next = Math.max(this.now(), Math.min(end, this.now() + FRAME_MS, timer?.due ?? end));
      moveAnimationsOn(next - this.now());
      this.#heldAt = next;
      const isDue = timer && timer.due <= next;
      if (isDue) this.#fire(timer);
      await afterPromises();
      this.#draw();
      if (!isDue && next >= end) return moveAnimationsOn(0);
    }
  }

  /** Lets the time run again, and perhaps faster than the browser's. */
  run(rate = 1) {
    this.#start = { own: this.now(), real: performance.now(), rate };
    this.#heldAt = undefined;
    for (const timer of this.#timers) this.#wind(timer, timer.due - this.now());
    for (const animation of animations()) if (animation.playState === "paused") animation.play();
    this.#askForFrame();
  }

  /**
   * @param {Timer} timer
   * @param {number} ms
   */
  #wind(timer, ms) {
    clearTimeout(timer.handle);
    if (this.#heldAt === undefined) timer.handle = setTimeout(() => this.#fire(timer), ms / this.#start.rate);
  }

  /** @param {Timer} timer */
  #fire(timer) {
    if (this.#timers.delete(timer)) timer.act();
  }

  /** @param {number} [lastFrameAt] the time of the frame that this one follows directly */
  #askForFrame(lastFrameAt) {
    if (this.#isFrameAsked || !this.#drawers.size || this.#heldAt !== undefined) return;
    this.#isFrameAsked = true;
    requestAnimationFrame((time) => {
      this.#isFrameAsked = false;
      this.#crowd.beginFrame(this.#drawers.size, time - (lastFrameAt ?? time));
      this.#draw();
      this.#askForFrame(time);
    });
  }

  #draw() {
    for (const draw of this.#drawers) draw();
  }
}

/** Node, where the clock is tested, has no document. */
const animations = () => globalThis.document?.getAnimations() ?? [];

/**
 * Pauses the browser's own animations, and moves each on by hand.
 * @param {number} ms
 */
function moveAnimationsOn(ms) {
  for (const animation of animations().filter(({ playState }) => playState !== "finished")) {
    const time = Number(animation.currentTime) + ms * animation.playbackRate;
    if (time >= Number(animation.effect?.getComputedTiming().endTime)) animation.finish();
    else {
      animation.pause();
      animation.currentTime = time;
    }
  }
}

/** Resolves once the scenes that a timer has woken have run up to their next wait. */
const afterPromises = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

export const clock = new Clock();
