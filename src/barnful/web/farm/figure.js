// One thing or animal on the meadow. Its box is where it will come to rest, and a movement only lets it lag behind that.

import { art, el, set, setBox, toy } from "../core/dom.js";
import { distance } from "../core/geometry.js";
import { mayFlourish } from "../core/motion.js";
import { words } from "../speech/words.js";
import { actorIn } from "../stage/actor.js";
import { clock } from "../stage/clock.js";
import { Timeline } from "../stage/timeline.js";
import { feetOf } from "./ground.js";
import { pictureOf } from "./pictures.js";
import { FIGURES } from "./things.js";

/** @import { Box } from "../core/geometry.js" */
/** @import { Point } from "../core/geometry.js" */
/** @import { FigureName } from "./things.js" */
/** @import { Surprise } from "./uses.js" */
/** @import { Spot } from "../stage/actor.js" */

/** A walk that is not for pleasure takes so long for each of the walker's widths, but never longer than the second. */
const [RUN_MS, LONGEST_RUN_MS] = [420, 1800];
const SHIFT_MS = 200;
const DEPTH_EVERY_MS = 200;
/** A walker counts as so many sheep further forward. It then crosses over a pond in its way, and not under it. */
const WALKERS_LEAD = 0.6;
const SURPRISE_MS = 30_000;

/** @param {Box} box @returns {Spot} */
export const spotOf = ({ x, y, w, h }) => ({ x: x + w / 2, y: y + h / 2, width: w });

export class Figure {
  /** @type {Box} */
  box = { x: 0, y: 0, w: 1, h: 1 };
  /** @type {Box | undefined} Where the saved farm has it. The six have no such place. */
  home;
  /** Whether it is in the barn, or on its way there. */
  isInside = false;
  /** @type {Figure | undefined} What it is playing with. */
  host;
  /** @type {Map<string, { prop: Element | undefined, callOff: () => void }>} */
  #props = new Map();

  /** @param {{ id: string, thing: FigureName, size: number, isYoung?: boolean }} which @param {() => void} onTap */
  constructor({ id, thing, size, isYoung }, onTap) {
    const { things, others, young } = words().farm;
    const usual = { ...things, ...others }[thing];
    this.id = id;
    this.name = thing;
    this.size = size;
    this.label = isYoung ? young(usual) : usual;
    this.picture = pictureOf(thing);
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
    if (thing !== "puddle")
      set(this.element, { "data-testid": "thing", "data-thing": thing, "aria-describedby": "how-to-play" });
    this.element.classList.toggle("flat", Boolean(FIGURES[thing].isFlat));
    if (this.actor) this.actor.vehicle = this.element;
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

  /** Lets an animal look at a point. Without one, it looks ahead again. @param {Point} [point] */
  lookAt(point) {
    this.actor?.lookAt(point, spotOf(this.box));
  }

  /**
   * Shows an animal at another place than its own, for as long as it goes on with what it is doing.
   * @param {Box} box
   */
  setOffFrom(box) {
    this.actor?.standAt(spotOf(box));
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
    const [start, goal, { actor, timeline }] = [spotOf(from), to ?? spotOf(this.box), this];
    const run = Math.min((distance(start, goal) / goal.width) * RUN_MS, LONGEST_RUN_MS);
    if (!mayFlourish()) return actor?.standAt(to);
    let isWalking = true;
    const walked = actor?.walkTo(to, { on: timeline, ms: isStrolling && run < LONGEST_RUN_MS ? undefined : run });
    (async () => {
      while (isWalking) {
        const { y = 0, scale = 1 } = actor?.offset ?? {};
        const side = this.box.w * scale;
        this.#setDepth(spotOf(this.box).y + y + side / 2 + (side / this.size) * WALKERS_LEAD);
        await timeline.wait(DEPTH_EVERY_MS);
      }
    })();
    await walked;
    isWalking = false;
  }

  /**
   * Goes to a new place, and then does whatever follows. A thing has no legs, and is only pushed there.
   * @param {Box} box
   * @param {{ isStrolling?: boolean, afterwards?: () => Promise<unknown> }} how
   */
  goTo(box, { isStrolling = false, afterwards } = {}) {
    this.stop();
    const from = this.box;
    this.rest(box);
    const pushed = [{ transform: `translate(${from.x - box.x}px, ${from.y - box.y}px)` }, { transform: "none" }];
    return this.timeline.play(async () => {
      this.setOffFrom(from);
      await (this.actor ? this.walk(from, null, isStrolling) : this.timeline.move(this.element, pushed, SHIFT_MS));
      await afterwards?.();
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

  /** Shows a surprise, which goes away by itself. @param {Surprise} surprise */
  wear({ picture, box }) {
    this.#takeOff(picture);
    const prop = this.actor ? this.actor.putOn(picture, box) : this.#hangUp(picture, box);
    this.#props.set(picture, { prop, callOff: clock.after(SURPRISE_MS, () => this.#takeOff(picture)) });
  }

  /** @param {string} picture @param {Surprise["box"]} box */
  #hangUp(picture, [x, y, size]) {
    const prop = art(picture, "prop");
    Object.assign(prop.style, { left: `${x}%`, top: `${y}%`, width: `${size}%`, height: `${size}%` });
    this.picture.append(prop);
    return prop;
  }

  wash() {
    for (const picture of this.#props.keys()) this.#takeOff(picture);
  }

  /** @param {string} picture */
  #takeOff(picture) {
    const { prop, callOff } = this.#props.get(picture) ?? {};
    prop?.remove();
    callOff?.();
    this.#props.delete(picture);
  }

  remove() {
    this.timeline.cancel();
    this.wash();
    this.element.remove();
  }
}
