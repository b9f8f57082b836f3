// Acts out one use of uses.js: an animal goes to a thing, plays with it, and hops off to a free place.

import { art, set, setBox } from "../core/dom.js";
import { around, clamp, middleOf } from "../core/geometry.js";
import { flourish, mayFlourish } from "../core/motion.js";
import { sound } from "../speech/sounds.js";
import { scatter } from "../stage/particles.js";
import { feetOf, isApart, widthOf } from "./ground.js";
import { FIGURES } from "./things.js";
import { SURPRISES, useOf } from "./uses.js";

/** @import { Figure } from "./figure.js" */
/** @import { Point } from "../core/geometry.js" */
/** @import { Land } from "./land.js" */
/** @import { Beat, Surprise } from "./uses.js" */

/** @typedef {Point & { side: number }} Place where an animal's feet are, and how large it is there */

/** @param {Place} place */
const boxAbove = ({ x, y, side }) => around(x, y - side / 2, side);

const HOP_MS = 320;
const STILL_MS = 3000;
const BITE = 0.34;

/** Three small pictures fly up from a point and fade. @param {Element} parent @param {string} picture @param {Point} from @param {number} side */
export const puff = (parent, picture, from, side) =>
  scatter(parent, [picture, picture, picture], from, { size: side * 0.3, spread: side * 0.7, rise: side * 0.8 });

export class Play {
  #guest;
  #host;
  #land;
  #isHeard;
  #how;
  #isOpposite;
  #way;

  /** @param {Figure} guest @param {Figure} host @param {Land} land @param {boolean} isHeard whether she has asked for it. Only then does it make sounds, or reveal a surprise */
  constructor(guest, host, land, isHeard) {
    this.#guest = guest;
    this.#host = host;
    this.#land = land;
    this.#isHeard = isHeard;
    const how = useOf(guest.name, host.name);
    const [across, down] = how.place;
    const [x, half] = [host.box.x + (across * host.box.w) / 100, (guest.size * land.ground.sheep) / 2];
    // At the end of the land it takes the other side, or it would be pushed into the thing.
    this.#isOpposite = Boolean(how.use.isBeside) && (x < half || x > widthOf(land.ground) - half);
    how.place = [this.#isOpposite ? 100 - across : across, down];
    this.#how = how;
    this.#way = how.use.isBeside ? Math.sign(50 - how.place[0]) : host.ownWay;
  }

  /** @param {boolean} isDropped whether she has carried it there, so that it need not walk */
  start(isDropped) {
    const [guest, host, land, { use }] = [this.#guest, this.#host, this.#land, this.#how];
    const { timeline } = guest;
    if (guest.isHeld) return;
    land.letOut(guest);
    guest.stop();
    host.stop();
    land.dismissGuests(guest);
    land.dismissGuests(host);
    // An animal that was on its way somewhere may have stopped behind a thing.
    if (host.isAnimal && !host.isInside) host.rest(land.placeFor(host, feetOf(host.box)));
    const [from, { actor }] = [land.view.nearest(guest.box), guest];
    guest.rest(land.placeFor(guest, this.#placeAt(use.beats.at(-1)), isApart));
    timeline.play(async () => {
      this.#engage();
      guest.setOffFrom(from);
      guest.feelForNow("glad");
      const treat = this.#dropTreat();
      const first = guest.spotOf(boxAbove(this.#placeAt(use.beats[0])));
      await (isDropped ? actor?.hopTo(first, { on: timeline, ms: HOP_MS }) : guest.walk(from, first, false));
      set(guest.element, { "data-with": host.name });
      timeline.mark(guest.element, "playing");
      await actor?.turn(this.#way, { on: timeline });
      await this.#playBeats(treat);
      guest.element.classList.remove("playing", "sunk");
      treat?.remove();
      actor?.feel("glad");
      await actor?.hopTo(null, { on: timeline });
    });
    if (isDropped) set(guest.element, { "data-with": host.name });
  }

  /** The host keeps still for its guest. If either is called away, the other is free again. */
  #engage() {
    const [guest, host] = [this.#guest, this.#host];
    guest.host = host;
    host.lookAt();
    host.timeline.hold(() => {
      host.timeline.onEnd(() => guest.host === host && guest.stop());
      host.setOffFrom(host.box);
      host.feelForNow("glad");
      host.actor?.turn(this.#isOpposite ? -host.ownWay : host.ownWay, { on: host.timeline });
    });
    guest.timeline.onEnd(() => {
      guest.host = undefined;
      set(guest.element, { "data-with": false });
      guest.element.classList.remove("sunk");
      host.timeline.cancel();
    });
  }

  /** @param {Beat | undefined} beat @returns {Place} */
  #placeAt(beat) {
    const { to = [0, 0] } = beat ?? {};
    const [{ box, ownWay }, { use, place }, { ground }] = [this.#host, this.#how, this.#land];
    const side = Math.min(this.#guest.size * ground.sheep, box.w * use.fits);
    const x = box.x + ((place[0] + to[0] * ownWay) * box.w) / 100;
    const y = box.y + ((place[1] + to[1]) * box.h) / 100;
    return { x: clamp(side / 2, x, widthOf(ground) - side / 2), y: Math.min(y, ground.h), side };
  }

  /**
   * How the animal holds itself. On the grass it bends its neck, and on a thing it goes along with all of its body.
   * @param {Beat} beat
   */
  #postureAt({ tilt = 0, squash = 1, sunk = 0, sleeps, to = [0, 0] }) {
    const isUp = to[1] < 0;
    const limbs = sleeps
      ? {}
      : { arms: isUp ? 0.9 : 0.3, tail: isUp ? 1 : 0, ears: isUp ? 1 : -0.3, paws: isUp ? 25 : 0 };
    const bend = this.#how.use.isBeside ? { nod: tilt, lean: tilt / 2 } : { tilt };
    return { ...limbs, ...bend, squash: 1 - squash, up: -sunk * 100 };
  }

  /** It falls before the animal has come, so that a shaken tree answers at once. */
  #dropTreat() {
    const [{ timeline }, { name, box }] = [this.#guest, this.#host];
    const picture = FIGURES[name].treat;
    if (!picture) return undefined;
    const { x, y, side } = this.#placeAt(undefined);
    const size = Math.max(box.w * 0.2, side * 0.36);
    const treat = timeline.stage(this.#land.element, art(picture, "treat"));
    setBox(treat, around(x + this.#way * side * 0.56, y - size / 2, size));
    const heights = [0.5, 0, 0.1, 0].map((share) => ({ transform: `translateY(${-box.h * share}px)` }));
    timeline.move(treat, heights, 700, 0, "ease-in");
    return treat;
  }

  /** @param {HTMLElement | undefined} treat */
  async #playBeats(treat) {
    const [guest, host, { use, pair }] = [this.#guest, this.#host, this.#how];
    const { timeline } = guest;
    const beats = mayFlourish() ? use.beats : use.beats.slice(0, 1).map((beat) => ({ ...beat, ms: STILL_MS }));
    const easing = use.isSteady ? "linear" : "ease-in-out";
    const part = host.picture.querySelector(".part");
    // A part that only answers touches, such as the ball on the slide, makes way for the animal.
    const movesPart = part && use.movesPart;
    if (part && !movesPart && !use.isBeside) timeline.mark(part, "away");
    if (use.carries && !host.actor) timeline.mark(host.element, "flat");
    if (beats.some((beat) => beat.sunk)) guest.element.classList.add("sunk");
    let [thing, left] = ["none", 1];
    for (const [at, beat] of beats.entries()) {
      const [next, mirrored] = [this.#placeAt(beat), this.#mirrored(beat.thing)];
      const surprise =
        pair && this.#isHeard && at >= Math.floor(beats.length / 3)
          ? /** @type {Surprise} */ (SURPRISES[pair])
          : undefined;
      if (surprise && at === Math.floor(beats.length / 3)) this.#reveal(surprise);
      if (beat.sound && this.#isHeard) sound(beat.sound);
      const picture = beat.puff && (surprise?.puff ?? beat.puff);
      if (picture) puff(this.#land.element, picture, { x: next.x, y: next.y - next.side * 0.4 }, next.side);
      guest.actor?.feel(beat.sleeps ? "asleep" : "glad");
      if (beat.bites) left -= BITE;
      if (treat) treat.style.scale = String(Math.max(left, 0));
      const turns = [{ transform: thing }, { transform: mirrored }];
      if (host.actor) this.#letHostJoinIn(beat);
      else if (thing !== mirrored) timeline.move(movesPart ? part : host.picture, turns, beat.ms, 0, easing);
      const timing = { on: timeline, ms: beat.ms, isSteady: use.isSteady };
      await guest.actor?.rideTo(guest.spotOf(boxAbove(next)), this.#postureAt(beat), timing);
      thing = mirrored;
    }
  }

  /**
   * An animal that is ridden walks, and any other joins in wherever a thing would move.
   * @param {Beat} beat
   */
  #letHostJoinIn({ ms, to = [0, 0], thing }) {
    const { actor, box, ownWay, timeline: on } = this.#host;
    const spot = this.#host.spotOf(box);
    if (this.#how.use.carries) actor?.walkTo({ ...spot, x: spot.x + (to[0] * ownWay * box.w) / 100 }, { on, ms });
    else if (thing) actor?.perform(to[1] < 0 ? "jump" : "bow", { on, ms });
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
    flourish(wearer.picture, ["scale(1.12)"], 400);
    sound("shine");
    puff(this.#land.element, surprise.puff ?? "sparkle", middleOf(this.#host.box), this.#host.box.w);
  }
}
