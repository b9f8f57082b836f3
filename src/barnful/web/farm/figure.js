// One thing or animal on the meadow. Its box is where it will come to rest, and a movement only lets it lag behind that.

import { art, el, set, setBox, toy } from "../core/dom.js";
import { distance } from "../core/geometry.js";
import { mayFlourish } from "../core/motion.js";
import { words } from "../speech/words.js";
import { Timeline } from "../stage/timeline.js";
import { feetOf, middleOf } from "./ground.js";
import { pictureOf } from "./pictures.js";
import { FIGURES, isAnimal } from "./things.js";

/** @import { Box } from "../core/geometry.js" */
/** @import { Point } from "./ground.js" */
/** @import { FigureName } from "./things.js" */
/** @import { Surprise } from "./uses.js" */
/** @typedef {Point & { side: number, tilt?: number, squash?: number }} Pose where its feet are, and how it stands */

/** One step is this share of its own width. */
const STRIDE = 0.42;
/** A walker counts as so many sheep further forward. It then crosses over a pond in its way, and not under it. */
const WALKERS_LEAD = 0.6;
const SURPRISE_MS = 30_000;

/** @param {Box} box @returns {Pose} */
export const poseOf = (box) => ({ ...feetOf(box), side: box.w });

export class Figure {
  /** What it is doing. */
  timeline = new Timeline();
  /** @type {Box} */
  box = { x: 0, y: 0, w: 1, h: 1 };
  /** @type {Box | undefined} Where the saved farm has it. The six have no such place. */
  home;
  /** Whether it is in the barn, or on its way there. */
  isInside = false;
  /** @type {Figure | undefined} What it is playing with. */
  host;
  /** 1 if it looks to the right, and -1 to the left. */
  way = 1;
  /** @type {Map<string, { prop: Element, timer: number }>} */
  #props = new Map();

  /** @param {{ id: string, thing: FigureName, size: number, isYoung?: boolean }} which @param {() => void} onTap */
  constructor({ id, thing, size, isYoung }, onTap) {
    const { things, others, young } = words().farm;
    const usual = { ...things, ...others }[thing];
    this.id = id;
    this.name = thing;
    this.size = size;
    this.label = isYoung ? young(usual) : usual;
    this.isAnimal = isAnimal(thing);
    this.picture = pictureOf(thing);
    /** It turns round, and carries what the figure wears. */
    this.body = el("span", "body", this.picture);
    /** It sinks out of sight within the outline around it. */
    this.diver = el("span", "diver", this.body);
    const kind = thing === "puddle" ? "puddle" : this.isAnimal ? "movable alive" : "movable";
    this.element = toy(`thing ${kind}`, this.label, onTap, el("span", "outline", this.diver), art("zzz", "zzz"));
    if (thing !== "puddle")
      set(this.element, { "data-testid": "thing", "data-thing": thing, "aria-describedby": "how-to-play" });
    this.element.classList.toggle("flat", Boolean(FIGURES[thing].isFlat));
    this.face(this.ownWay);
  }

  /** The way that it looks in its picture. */
  get ownWay() {
    return FIGURES[this.name].faces === "left" ? -1 : 1;
  }

  get isHeld() {
    return this.element.classList.contains("pressed");
  }

  get isFree() {
    return !this.timeline.busy && !this.isHeld;
  }

  /** @param {Box} box */
  rest(box) {
    this.box = box;
    setBox(this.element, box);
    this.#setDepth(feetOf(box).y);
  }

  /** Whatever has its feet lower on the screen is drawn in front. @param {number} y */
  #setDepth(y) {
    this.element.style.setProperty("--depth", String(Math.round(y) + 1));
  }

  /** Where it is seen now, which differs from its box while it moves. @returns {Box} */
  get seen() {
    const { x, y, width, height } = this.element.getBoundingClientRect();
    const { w } = this.box;
    return { x: x + (width - w) / 2, y: y + (height - w) / 2, w, h: w };
  }

  /** Ends what it is doing, and leaves it where it is seen. */
  stop() {
    if (!this.timeline.busy) return;
    const { seen } = this;
    this.timeline.cancel();
    this.rest(seen);
  }

  /** @param {number} way to the right if above 0 */
  face(way) {
    if (!way || !this.isAnimal) return;
    this.way = Math.sign(way);
    this.body.classList.toggle("turned", this.way !== this.ownWay);
  }

  /** Turns to a point and leans toward it. Without one, it stands straight again. @param {Point} [point] */
  lookAt(point) {
    const { x, y } = middleOf(this.box);
    if (point && Math.abs(point.x - x) > this.box.w / 4) this.face(point.x - x);
    const lean = point ? (Math.atan2(point.y - y, Math.abs(point.x - x)) / Math.PI) * 30 * this.way : 0;
    this.diver.style.rotate = `${Math.round(lean)}deg`;
  }

  /** Moves through poses as a part of what it is doing. @param {Pose[]} poses @param {number} ms */
  pass(poses, ms, easing = "ease-in-out") {
    const { x, y } = feetOf(this.box);
    const frames = poses.map(({ side, tilt = 0, squash = 1, ...feet }) => {
      const scale = side / this.box.w;
      const size = `scale(${scale * (1 + (1 - squash) / 2)}, ${scale * squash})`;
      return { transform: `translate(${feet.x - x}px, ${feet.y - y}px) rotate(${tilt}deg) ${size}` };
    });
    return this.timeline.move(this.element, frames, ms, 0, easing);
  }

  /** Walks in small hops. With reduced motion it is there at once. @param {Pose} from @param {Pose} to @param {number} stepMs */
  async walk(from, to, stepMs = 300) {
    const steps = Math.min(Math.ceil(distance(from, to) / (to.side * STRIDE)), 9);
    if (Math.abs(to.x - from.x) > to.side / 5) this.face(to.x - from.x);
    if (!mayFlourish() || !steps) return;
    const poses = Array.from({ length: 2 * steps + 1 }, (_, at) => {
      const [share, isUp] = [at / (2 * steps), at % 2];
      const between = (/** @type {"x" | "y" | "side"} */ key) => from[key] + (to[key] - from[key]) * share;
      const tilt = isUp * (at % 4 === 1 ? 5 : -5);
      return { x: between("x"), y: between("y") - isUp * to.side * 0.1, side: between("side"), tilt };
    });
    const settle = () => this.#setDepth(feetOf(this.box).y);
    this.timeline.onEnd(settle);
    this.pass(poses, steps * stepMs, "linear");
    for (const { y, side } of poses.filter((_, at) => at % 2)) {
      this.#setDepth(y + (side / this.size) * WALKERS_LEAD);
      await this.timeline.wait(stepMs);
    }
    settle();
  }

  /** Goes to a new place, and then does whatever follows. @param {Box} box @param {() => Promise<unknown>} [then] */
  goTo(box, stepMs = 300, then = undefined) {
    this.stop();
    const from = poseOf(this.box);
    this.rest(box);
    this.lookAt();
    return this.timeline.play(async () => {
      await this.walk(from, poseOf(box), stepMs);
      await then?.();
    });
  }

  /** Shows a surprise, which goes away by itself. @param {Surprise} surprise */
  wear({ picture, box: [x, y, size] }) {
    this.#takeOff(picture);
    const prop = art(picture, "prop");
    Object.assign(prop.style, { left: `${x}%`, top: `${y}%`, width: `${size}%`, height: `${size}%` });
    this.picture.append(prop);
    this.#props.set(picture, { prop, timer: setTimeout(() => this.#takeOff(picture), SURPRISE_MS) });
  }

  wash() {
    for (const picture of this.#props.keys()) this.#takeOff(picture);
  }

  /** @param {string} picture */
  #takeOff(picture) {
    const { prop, timer } = this.#props.get(picture) ?? {};
    prop?.remove();
    clearTimeout(timer);
    this.#props.delete(picture);
  }

  remove() {
    this.timeline.cancel();
    this.wash();
    this.element.remove();
  }
}
