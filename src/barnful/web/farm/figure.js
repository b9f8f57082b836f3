// One thing or animal on the land. Its box is where it will come to rest, and a movement only lets it lag behind that.

import { art, el, set, setBox, toy } from "../core/dom.js";
import { distance } from "../core/geometry.js";
import { mayFlourish } from "../core/motion.js";
import { words } from "../speech/words.js";
import { actorIn } from "../stage/actor.js";
import { loadPuppet } from "../stage/rig.js";
import { Timeline } from "../stage/timeline.js";
import { feetOf } from "./ground.js";
import { fileOf, pictureOf } from "./pictures.js";
import { FIGURES } from "./things.js";

/** @import { Box } from "../core/geometry.js" */
/** @import { Point } from "../core/geometry.js" */
/** @import { FigureName } from "./things.js" */
/** @import { Surprise } from "./uses.js" */
/** @import { Actor, Spot } from "../stage/actor.js" */
/** @import { View } from "./view.js" */
/**
 * Who a figure is. A child's young animal brings its `own` Actor and name.
 * @typedef {{ id: string, thing: FigureName, size: number, isYoung?: boolean, own?: { actor: Actor, label: string } }} Who
 */

/** A walk that is not for pleasure takes so long for each of the walker's widths, but never longer than the second. */
const [RUN_MS, LONGEST_RUN_MS] = [420, 1800];
const SHIFT_MS = 200;
const DEPTH_EVERY_MS = 200;
/** A walker counts as so many sheep further forward. It then crosses over a pond in its way, and not under it. */
const WALKERS_LEAD = 0.6;

export class Figure {
  /** @type {Box} */
  box = { x: 0, y: 0, w: 1, h: 1 };
  /** @type {Box | undefined} Where the saved farm has it. The six and a child's young animal have no such place. */
  home;
  /** @type {{ at: number, until: number } | undefined} Its berth while it is in the barn or on its way, and how long it stays. */
  berth;
  /** @type {Figure | undefined} What it is playing with. */
  host;
  /** @type {Set<string>} */
  #worn = new Set();
  #view;

  /**
   * @param {Who} who
   * @param {View} view
   * @param {() => void} onTap
   */
  constructor({ id, thing, size, isYoung, own }, view, onTap) {
    this.#view = view;
    this.isHerYoung = Boolean(own);
    const { things, others, young } = words().farm;
    const usual = { ...things, ...others }[thing];
    this.id = id;
    this.name = thing;
    this.size = size;
    this.label = own?.label ?? (isYoung ? young(usual) : usual);
    this.picture = own?.actor.element ?? pictureOf(thing);
    this.picture.classList.add("figure");
    /** Only an animal has one. */
    this.actor = actorIn(this.picture);
    this.isAnimal = Boolean(this.actor);
    /** What it is doing. */
    this.timeline = this.actor?.timeline ?? new Timeline();
    const kind = thing === "puddle" ? "puddle" : this.isAnimal ? "movable alive" : "movable";
    this.element = toy(
      `thing ${kind}`,
      this.label,
      onTap,
      el("span", "outline", this.picture, this.actor && art("zzz", "zzz")),
    );
    if (thing !== "puddle") set(this.element, { "aria-describedby": "how-to-play" });
    if (thing !== "puddle" && !own) set(this.element, { "data-testid": "thing", "data-thing": thing });
    this.element.classList.toggle("flat", Boolean(FIGURES[thing].isFlat));
    if (this.actor) this.actor.vehicle = this.element;
  }

  /** The way that it looks in its picture. */
  get ownWay() {
    return FIGURES[this.name].faces === "left" ? -1 : 1;
  }

  get isInside() {
    return Boolean(this.berth);
  }

  /**
   * Gives a box of the land as a spot on the screen, which is what an Actor goes by.
   * @param {Box} box
   * @returns {Spot}
   */
  spotOf({ x, y, w, h }) {
    return { x: x + w / 2 - this.#view.left, y: y + h / 2, width: w };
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
    return { x: x + this.#view.left + (width - w) / 2, y: y + (height - w) / 2, w, h: w };
  }

  /** Ends what it is doing, and leaves it where it is seen. */
  stop() {
    if (!this.timeline.busy) return;
    const { seen } = this;
    this.timeline.cancel();
    this.rest(seen);
  }

  /** Lets an animal look at a point of the screen. Without one, it looks ahead again. @param {Point} [point] */
  lookAt(point) {
    this.actor?.lookAt(point, this.spotOf(this.box));
  }

  /**
   * Shows an animal at another place than its own, for as long as it goes on with what it is doing.
   * @param {Box} box
   */
  setOffFrom(box) {
    this.actor?.standAt(this.spotOf(box));
    this.timeline.onEnd(() => {
      this.actor?.standAt(null);
      this.#setDepth(feetOf(this.box).y);
    });
  }

  /**
   * Lets an animal walk, as a part of what it is doing.
   * @param {Box} from
   * @param {Spot | null} to null for its own place
   * @param {boolean} isStrolling
   */
  async walk(from, to, isStrolling) {
    const [start, goal, { actor, timeline }] = [this.spotOf(from), to ?? this.spotOf(this.box), this];
    const run = Math.min((distance(start, goal) / goal.width) * RUN_MS, LONGEST_RUN_MS);
    if (!mayFlourish()) return actor?.standAt(to);
    let isWalking = true;
    const walked = actor?.walkTo(to, { on: timeline, ms: isStrolling && run < LONGEST_RUN_MS ? undefined : run });
    (async () => {
      while (isWalking) {
        const { y = 0, scale = 1 } = actor?.offset ?? {};
        const side = this.box.w * scale;
        this.#setDepth(this.spotOf(this.box).y + y + side / 2 + (side / this.size) * WALKERS_LEAD);
        await timeline.wait(DEPTH_EVERY_MS);
      }
    })();
    await walked;
    isWalking = false;
  }

  /**
   * Goes to a new place, and then does whatever follows. A thing has no legs, and is only pushed there.
   * Only the part of the way that is in view takes time. Whatever she holds stays under her finger.
   * @param {Box} box
   * @param {{ isStrolling?: boolean, first?: () => Promise<unknown>, afterwards?: () => Promise<unknown> }} how
   */
  goTo(box, { isStrolling = false, first, afterwards } = {}) {
    if (this.isHeld) return;
    this.stop();
    const [from, to] = [this.#view.nearest(this.box), this.#view.nearest(box)];
    const isUnseen = from !== this.box && to !== box && from.x < this.#view.left === to.x < this.#view.left;
    this.rest(box);
    if (isUnseen) return;
    const pushed = [{ transform: `translate(${from.x - box.x}px, ${from.y - box.y}px)` }, { transform: "none" }];
    this.timeline.play(async () => {
      this.setOffFrom(from);
      if (first) await this.timeline.until(first());
      const goal = to === box ? null : this.spotOf(to);
      await (this.actor ? this.walk(from, goal, isStrolling) : this.timeline.move(this.element, pushed, SHIFT_MS));
      if (!goal) await afterwards?.();
    });
  }

  /**
   * Gives an animal a feeling for as long as it goes on with what it is doing.
   * @param {import("../stage/moves.js").Feeling} feeling
   */
  feelForNow(feeling) {
    this.actor?.feel(feeling);
    this.timeline.onEnd(() => this.actor?.feel("content"));
  }

  /**
   * Shows a surprise from now on.
   * @param {Surprise} surprise
   */
  async wear({ picture, box }) {
    if (this.#worn.has(picture)) return;
    this.#worn.add(picture);
    if (!this.actor) return this.#hangUp(picture, box);
    await loadPuppet(fileOf(this.name));
    this.actor.putOn(picture, box);
  }

  /** @param {string} picture @param {Surprise["box"]} box */
  #hangUp(picture, [x, y, size]) {
    const prop = art(picture, "prop");
    Object.assign(prop.style, { left: `${x}%`, top: `${y}%`, width: `${size}%`, height: `${size}%` });
    this.picture.append(prop);
  }

  remove() {
    this.timeline.cancel();
    this.element.remove();
  }
}
