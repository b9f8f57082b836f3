// The part of the land that is on the screen. A finger, the wheel, the keys and the focus slide it, and so does
// whatever is carried to the screen's edge. The land is one layer, which moves by one transform.

import { el } from "../core/dom.js";
import { pointAfter } from "../core/finger.js";
import { clamp } from "../core/geometry.js";
import { mayFlourish } from "../core/motion.js";
import { clock } from "../stage/clock.js";

/** @import { Box } from "../core/geometry.js" */

/** A finger that has moved less than this is still a tap. */
const SLOP_PX = 20;
const GLIDE_MS = 600;
/** After a flick the land goes on as far as the finger would have come in this time. */
const FLICK_MS = 200;
/** A finger that has stood still for this long does not flick. */
const STOPPED_MS = 80;
/** The edge is this share of the screen. What is held there for a moment slides the land by a screen in so long. */
const EDGE_SHARE = 0.1;
const EDGE_WAITS_MS = 250;
const SCREEN_MS = 1200;
const RESTS_AFTER_MS = 150;
const WHEEL_LINE_PX = 30;
/** @type {Record<string, number>} How far each key slides, in screens. */
const KEYS = { ArrowLeft: -0.4, ArrowRight: 0.4, PageUp: -0.8, PageDown: 0.8, Home: -Infinity, End: Infinity };

export class View {
  /** How much of the land lies left of the screen, in px. */
  left = 0;
  width = 1;
  /** Whether the latest touch has slid the land, and so is no tap. */
  wasPulled = false;
  #farthest = 0;
  #goal = 0;
  #movedAt = -Infinity;
  #stopMoving = () => {};
  /** @type {{ id: number, isCarrying: boolean, from: number, x: number, time: number, speed: number, hasMoved: boolean } | undefined} */
  #finger;
  #edge = 0;
  #land;
  #onSlide;

  /**
   * @param {HTMLElement} land
   * @param {(by: number) => void} onSlide
   */
  constructor(land, onSlide) {
    this.#land = land;
    this.#onSlide = onSlide;
    const element = el("div", "view toy slides", land);
    this.element = element;
    element.addEventListener("pointerdown", (event) => this.#take(event));
    element.addEventListener("wheel", (event) => this.#roll(event), { passive: false });
    // A browser scrolls to show what a screen reader has come to. That becomes a slide.
    element.addEventListener("scroll", () => {
      if (element.scrollLeft) this.jumpTo(this.left + element.scrollLeft);
      element.scrollTo(0, 0);
    });
  }

  /**
   * @param {HTMLElement} screen all of it, since a finger may leave the land and the focus may be anywhere
   * @param {AbortSignal} signal
   */
  listenOn(screen, signal) {
    screen.addEventListener("pointermove", (event) => this.#follow(event), { signal });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
      screen.addEventListener(type, (event) => this.#letGo(event), { signal });
    screen.addEventListener("keydown", (event) => this.#press(event), { signal });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const screens = KEYS[event.key];
    if (!screens || event.defaultPrevented || event.altKey || event.metaKey || this.element.closest("[inert]")) return;
    event.preventDefault();
    this.glideTo(this.#goal + screens * this.width);
  }

  get middle() {
    return this.left + this.width / 2;
  }

  get isSliding() {
    return clock.now() - this.#movedAt < RESTS_AFTER_MS;
  }

  /**
   * @param {number} width the screen's
   * @param {number} landWidth
   */
  measure(width, landWidth) {
    this.width = width;
    this.#farthest = Math.max(0, Math.round(landWidth - width));
  }

  /** @param {Box} box */
  shows({ x, w }) {
    return x + w > this.left && x < this.left + this.width;
  }

  /**
   * Gives the box itself if it is in view, and otherwise one just outside the screen on its side.
   * @param {Box} box
   */
  nearest(box) {
    return this.shows(box) ? box : { ...box, x: clamp(this.left - box.w, box.x, this.left + this.width) };
  }

  /**
   * Slides until a box is whole in view, with some land beside it.
   * @param {Box} box
   */
  reveal({ x, w }) {
    if (x >= this.#goal && x + w <= this.#goal + this.width) return;
    const room = (this.width - w) / 4;
    this.glideTo(clamp(x + w + room - this.width, this.#goal, x - room));
  }

  /** @param {number} left */
  jumpTo(left) {
    this.stop();
    this.#slideTo(left);
    this.#goal = this.left;
  }

  /** @param {number} left */
  glideTo(left) {
    const [from, to, start] = [this.left, clamp(0, left, this.#farthest), clock.now()];
    if (!mayFlourish() || from === to) return this.jumpTo(to);
    this.stop();
    this.#goal = to;
    this.#stopMoving = clock.everyFrame(() => {
      const rest = Math.max(0, 1 - (clock.now() - start) / GLIDE_MS);
      this.#slideTo(to + (from - to) * rest ** 3);
      if (!rest) this.stop();
    });
  }

  stop() {
    this.#stopMoving();
    [this.#goal, this.#edge] = [this.left, 0];
  }

  /** @param {number} left */
  #slideTo(left) {
    const by = clamp(0, Math.round(left), this.#farthest) - this.left;
    if (!by) return;
    this.left += by;
    this.#movedAt = clock.now();
    clock.makeWay();
    this.#land.style.transform = `translateX(${-this.left}px)`;
    this.#onSlide(by);
  }

  /** @param {WheelEvent} event */
  #roll(event) {
    if (event.ctrlKey) return;
    event.preventDefault();
    pointAfter();
    const by = Math.abs(event.deltaX) > Math.abs(event.deltaY) ? event.deltaX : event.deltaY;
    this.jumpTo(this.left + by * (event.deltaMode ? WHEEL_LINE_PX : 1));
  }

  /**
   * The newest finger leads, so that a resting hand blocks nothing. One that carries something keeps the lead.
   * @param {PointerEvent} event
   */
  #take({ target, pointerId: id, clientX: x, timeStamp: time, button, isPrimary }) {
    if (button || (this.#finger?.isCarrying && !isPrimary)) return;
    const isCarrying = target instanceof Element && Boolean(target.closest(".movable"));
    this.stop();
    this.wasPulled = false;
    this.#finger = { id, isCarrying, from: x, x, time, speed: 0, hasMoved: false };
  }

  /** @param {PointerEvent} event */
  #follow({ pointerId, clientX: x, timeStamp: time, buttons }) {
    const finger = this.#finger;
    if (finger?.id !== pointerId || !buttons) return;
    finger.hasMoved ||= Math.abs(x - finger.from) >= SLOP_PX;
    if (!finger.hasMoved) return;
    if (finger.isCarrying) return this.#slideAtEdge(x);
    const before = this.left;
    this.jumpTo(before + finger.x - x);
    this.wasPulled ||= this.left !== before;
    const speed = (finger.x - x) / Math.max(time - finger.time, 8);
    Object.assign(finger, { x, time, speed: (finger.speed + speed) / 2 });
  }

  /** @param {number} x where something is held */
  #slideAtEdge(x) {
    const edge = Number(x > this.width * (1 - EDGE_SHARE)) - Number(x < this.width * EDGE_SHARE);
    if (edge === this.#edge) return;
    this.stop();
    if (!edge) return;
    const [from, start] = [this.left, clock.now() + EDGE_WAITS_MS];
    this.#edge = edge;
    this.#stopMoving = clock.everyFrame(() =>
      this.#slideTo(from + (edge * this.width * Math.max(0, clock.now() - start)) / SCREEN_MS),
    );
  }

  /** @param {PointerEvent} event */
  #letGo({ pointerId, timeStamp }) {
    const finger = this.#finger;
    if (finger?.id !== pointerId) return;
    this.#finger = undefined;
    if (this.#edge) this.stop();
    const isFlick = finger.speed && timeStamp - finger.time < STOPPED_MS && mayFlourish();
    if (isFlick) this.glideTo(this.left + clamp(-this.width, finger.speed * FLICK_MS, this.width));
  }
}
