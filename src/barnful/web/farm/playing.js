// Acts out one use of uses.js: an animal goes to a thing, plays with it, and hops off to a free place.

import { art, set, setBox } from "../core/dom.js";
import { around, clamp } from "../core/geometry.js";
import { flourish, mayFlourish } from "../core/motion.js";
import { sound } from "../speech/sounds.js";
import { poseOf } from "./figure.js";
import { isApart, middleOf } from "./ground.js";
import { FIGURES } from "./things.js";
import { SURPRISES, useOf } from "./uses.js";

/** @import { Timeline } from "../stage/timeline.js" */
/** @import { Figure, Pose } from "./figure.js" */
/** @import { Point } from "./ground.js" */
/** @import { Meadow } from "./meadow.js" */
/** @import { Beat, Surprise } from "./uses.js" */

const HOP_MS = 320;
export const PUFF_MS = 750;
const STILL_MS = 3000;
const BITE = 0.34;

/** A few small pictures fly up from a point and fade. @param {Timeline} timeline @param {Element} stage @param {string} picture @param {Point} from @param {number} side */
export function puff(timeline, stage, picture, from, side) {
  for (const way of mayFlourish() ? [-1, 0, 1] : []) {
    const speck = timeline.stage(stage, art(picture, "puff"));
    setBox(speck, around(from.x, from.y, side * 0.3));
    const [x, y] = [way * side * 0.7, -side * (way ? 0.5 : 0.8)];
    const transform = ["scale(.4)", `translate(${x * 0.7}px, ${y}px)`, `translate(${x}px, ${y * 0.8}px)`];
    speck.animate({ transform, opacity: [1, 1, 0] }, PUFF_MS).onfinish = () => speck.remove();
  }
}

export class Play {
  #guest;
  #host;
  #meadow;
  #isHeard;
  #how;
  #isOpposite;
  #way;

  /** @param {Figure} guest @param {Figure} host @param {Meadow} meadow @param {boolean} isHeard whether it makes sounds */
  constructor(guest, host, meadow, isHeard) {
    this.#guest = guest;
    this.#host = host;
    this.#meadow = meadow;
    this.#isHeard = isHeard;
    const how = useOf(guest.name, host.name);
    const [across, down] = how.place;
    const [x, half] = [host.box.x + (across * host.box.w) / 100, (guest.size * meadow.ground.sheep) / 2];
    // At the edge of the screen it takes the other side, or it would be pushed into the thing.
    this.#isOpposite = Boolean(how.use.isBeside) && (x < half || x > meadow.ground.w - half);
    how.place = [this.#isOpposite ? 100 - across : across, down];
    this.#how = how;
    this.#way = how.use.isBeside ? Math.sign(50 - how.place[0]) : host.ownWay;
  }

  /** @param {boolean} isDropped whether she has carried it there, so that it need not walk */
  start(isDropped) {
    const [guest, host, meadow, { use }] = [this.#guest, this.#host, this.#meadow, this.#how];
    const { timeline } = guest;
    guest.stop();
    host.stop();
    meadow.dismissGuests(guest);
    meadow.dismissGuests(host);
    // An animal that was on its way somewhere may have stopped behind a thing.
    if (host.isAnimal && !host.isInside) host.rest(meadow.placeFor(host, poseOf(host.box)));
    const from = poseOf(guest.box);
    guest.rest(meadow.placeFor(guest, this.#poseAt(use.beats.at(-1)), isApart));
    guest.lookAt();
    timeline.play(async () => {
      this.#engage();
      const treat = this.#dropTreat();
      const first = this.#poseAt(use.beats[0]);
      if (isDropped) await guest.pass([from, first], HOP_MS);
      else await guest.walk(from, first, 220);
      guest.face(this.#way);
      set(guest.element, { "data-with": host.name });
      timeline.mark(guest.element, "playing");
      const last = await this.#playBeats(first, treat);
      guest.element.classList.remove("playing", "asleep", "sunk");
      treat?.remove();
      const end = poseOf(guest.box);
      const top = { ...end, x: (last.x + end.x) / 2, y: Math.min(last.y, end.y) - end.side * 0.4 };
      timeline.move(guest.diver, [{ transform: "none" }], HOP_MS / 2);
      await guest.pass([{ ...last, tilt: (last.tilt ?? 0) % 360 }, top, end], HOP_MS * 1.4);
    });
    if (isDropped) set(guest.element, { "data-with": host.name });
  }

  /** The host keeps still for its guest. If either is called away, the other is free again. */
  #engage() {
    const [guest, host] = [this.#guest, this.#host];
    guest.host = host;
    host.lookAt();
    host.face(this.#isOpposite ? -host.ownWay : host.ownWay);
    host.timeline.hold(() => host.timeline.onEnd(() => guest.host === host && guest.stop()));
    guest.timeline.onEnd(() => {
      guest.host = undefined;
      set(guest.element, { "data-with": false });
      guest.element.classList.remove("asleep", "sunk");
      host.timeline.cancel();
    });
  }

  /** @param {Beat | undefined} beat @returns {Pose} */
  #poseAt(beat) {
    const { to = [0, 0], tilt = 0, squash = 1 } = beat ?? {};
    const [{ box, ownWay }, { use, place }, { ground }] = [this.#host, this.#how, this.#meadow];
    const side = Math.min(this.#guest.size * ground.sheep, box.w * use.fits);
    const x = box.x + ((place[0] + to[0] * ownWay) * box.w) / 100;
    const y = box.y + ((place[1] + to[1]) * box.h) / 100;
    return {
      x: clamp(side / 2, x, ground.w - side / 2),
      y: Math.min(y, ground.h),
      side,
      tilt: tilt * this.#way,
      squash,
    };
  }

  /** It falls before the animal has come, so that a shaken tree answers at once. */
  #dropTreat() {
    const [{ timeline }, { name, box }] = [this.#guest, this.#host];
    const picture = FIGURES[name].treat;
    if (!picture) return undefined;
    const { x, y, side } = this.#poseAt(undefined);
    const size = Math.max(box.w * 0.2, side * 0.36);
    const treat = timeline.stage(this.#meadow.element, art(picture, "treat"));
    setBox(treat, around(x + this.#way * side * 0.56, y - size / 2, size));
    const heights = [0.5, 0, 0.1, 0].map((share) => ({ transform: `translateY(${-box.h * share}px)` }));
    timeline.move(treat, heights, 700, 0, "ease-in");
    return treat;
  }

  /** Returns the last pose. @param {Pose} first @param {HTMLElement | undefined} treat */
  async #playBeats(first, treat) {
    const [guest, host, { use, pair }] = [this.#guest, this.#host, this.#how];
    const { timeline } = guest;
    const beats = mayFlourish() ? use.beats : use.beats.slice(0, 1).map((beat) => ({ ...beat, ms: STILL_MS }));
    const easing = use.isSteady ? "linear" : "ease-in-out";
    const part = host.picture.querySelector(".part");
    // A part that only answers touches, such as the ball on the slide, makes way for the animal.
    const movesPart = part && use.movesPart;
    if (part && !movesPart && !use.isBeside) timeline.mark(part, "away");
    if (use.carries) timeline.mark(host.element, "flat");
    if (beats.some((beat) => beat.sunk)) guest.element.classList.add("sunk");
    let [pose, sunk, thing, left] = [first, 0, "none", 1];
    for (const [at, beat] of beats.entries()) {
      const [next, mirrored] = [this.#poseAt(beat), this.#mirrored(beat.thing)];
      const surprise =
        pair && at >= Math.floor(beats.length / 3) ? /** @type {Surprise} */ (SURPRISES[pair]) : undefined;
      if (surprise && at === Math.floor(beats.length / 3)) this.#reveal(surprise);
      if (beat.sound && this.#isHeard) sound(beat.sound);
      const picture = beat.puff && (surprise?.puff ?? beat.puff);
      if (picture) puff(timeline, this.#meadow.element, picture, { x: next.x, y: next.y - next.side * 0.4 }, next.side);
      guest.element.classList.toggle("asleep", Boolean(beat.sleeps));
      if (beat.bites) left -= BITE;
      if (treat) treat.style.scale = String(Math.max(left, 0));
      const depths = [sunk, beat.sunk ?? 0].map((share) => ({ transform: `translateY(${share * 100}%)` }));
      if (sunk || beat.sunk) timeline.move(guest.diver, depths, beat.ms);
      const turns = [{ transform: thing }, { transform: mirrored }];
      if (thing !== mirrored) timeline.move(movesPart ? part : host.picture, turns, beat.ms, 0, easing);
      await guest.pass([pose, next], beat.ms, easing);
      [pose, sunk, thing] = [next, beat.sunk ?? 0, mirrored];
    }
    return pose;
  }

  /** The uses are written for a thing that looks to the right. @param {string | undefined} transform */
  #mirrored(transform) {
    if (!transform) return "none";
    return this.#host.ownWay > 0 ? transform : `scaleX(-1) ${transform} scaleX(-1)`;
  }

  /** @param {Surprise} surprise */
  #reveal(surprise) {
    const wearer = surprise.on === "animal" ? this.#guest : this.#host;
    wearer.wear(surprise);
    flourish(wearer.body, ["scale(1.12)"], 400);
    if (this.#isHeard) sound("shine");
    puff(
      this.#guest.timeline,
      this.#meadow.element,
      surprise.puff ?? "sparkle",
      middleOf(this.#host.box),
      this.#host.box.w,
    );
  }
}
