// The animals of a player's cards, who leave her paddock and stand in a line. Each card has one place, as it had there.

import { el, set, setBox } from "../../core/dom.js";
import { middleOf } from "../../core/geometry.js";
import { liveAnimal } from "../../parts/animals.js";
import { huddleOf } from "../../parts/huddle.js";
import { placeIn, placeSize } from "../../parts/paddock-grid.js";
import { placeInLane } from "./layout.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Measures } from "./layout.js" */
/** @typedef {{ x: number, y: number, width: number }} Spot the middle of something on the screen, and its width */

export const GATHER_MS = 1100;
/** The animals cheer one after another down the line, within this time. */
const RIPPLE_MS = 2600;
const RIPPLE_STEP_MS = 160;
const HOP = ["none", "translateY(-35%)", "none"].map((transform) => ({ transform }));
const HOP_MS = 420;

/**
 * The keyframe that shows an element at a spot.
 * @param {Spot} spot
 * @param {Box} home where the element is laid out, on the screen
 */
export function seenAt({ x, y, width }, home) {
  const middle = middleOf(home);
  return { transform: `translate(${x - middle.x}px, ${y - middle.y}px) scale(${width / home.w})` };
}

/**
 * @param {string} card
 * @param {boolean} isExtra
 */
function marcherFor(card, isExtra) {
  const members = huddleOf(card).map(({ animal, x, y, size }) => {
    const actor = liveAnimal(animal, { isExtra });
    Object.assign(actor.element.style, { left: `${x}em`, top: `${y}em`, width: `${size}em`, height: `${size}em` });
    actor.face(1);
    return { actor, size };
  });
  const element = el("span", { class: "marcher", "data-card": card }, ...members.map(({ actor }) => actor.element));
  return {
    element,
    members,
    bed: el("span", "bed"),
    home: { x: 0, y: 0, w: 1, h: 1 },
    waiting: { x: 0, y: 0, width: 1 },
  };
}

export class Line {
  #marchers;
  #isCrowd;
  #way = { gate: 0, place: 1, step: 1 };

  /**
   * @param {readonly string[]} cards
   * @param {boolean} isCrowd whether the whole parade has so many animals that they must be cheap to draw
   */
  constructor(cards, isCrowd) {
    this.size = cards.length;
    this.#isCrowd = isCrowd;
    this.#marchers = cards.map((card) => marcherFor(card, isCrowd));
    this.beds = el("div", "beds", ...this.#marchers.map(({ bed }) => bed));
    this.element = el("div", "marchers", ...this.#marchers.map(({ element }) => element));
  }

  /**
   * @param {Box} lane
   * @param {Measures} measures
   * @param {Box} pen her paddock at the lane's start, on the screen
   */
  lay(lane, measures, pen) {
    const { start, place, step } = measures;
    const width = Math.min(place, placeSize([pen], [this.size]));
    this.#way = { gate: lane.x + start + place / 2, place, step };
    for (const [at, marcher] of this.#marchers.entries()) {
      const box = placeInLane(measures, lane.h, at);
      for (const element of [marcher.element, marcher.bed]) setBox(element, box, place);
      marcher.home = { ...box, x: lane.x + box.x, y: lane.y + box.y };
      marcher.waiting = { ...placeIn(pen, width, at), width };
    }
  }

  /**
   * Brings them from their places at the table to the lane's start.
   * @param {Timeline} on
   * @param {Spot[]} spots each card's
   */
  gather(on, spots) {
    const moves = this.#marchers.map(({ element, home, waiting }, at) =>
      on.move(element, [seenAt(spots[at] ?? waiting, home), seenAt(waiting, home)], GATHER_MS),
    );
    return Promise.all(moves);
  }

  /**
   * How long the animals of one card take to come out of the paddock.
   * @param {number} beat ms for each card
   */
  outMs = (beat) => (beat * this.#way.place) / this.#way.step;

  /**
   * Lets one card's animals out on each beat. Those with the longest way go first, so nobody overtakes.
   * @param {Timeline} on
   * @param {number} beat
   */
  march(on, beat) {
    const { gate, place, step } = this.#way;
    const walks = this.#marchers.map(async ({ element, members, home, waiting }, at) => {
      await on.wait((this.size - 1 - at) * beat);
      const ms = this.outMs(beat) + at * beat;
      const outside = { ...seenAt({ ...middleOf(home), x: gate, width: place }, home), offset: this.outMs(beat) / ms };
      const moved = on.move(element, [seenAt(waiting, home), outside, { transform: "none" }], ms, 0, "linear");
      const far = place + at * step;
      await Promise.all([moved, ...members.map(({ actor, size }) => actor.keepPace(far / place / size, { on, ms }))]);
    });
    return Promise.all(walks);
  }

  /**
   * Lays a bed for each card that has been counted.
   * @param {number} upTo
   */
  count(upTo) {
    for (const [at, { bed }] of this.#marchers.entries()) set(bed, { "data-laid": at < upTo });
  }

  /**
   * Makes them glad, one after another. A crowd hops card by card, since each moving limb would cost time.
   * @param {Timeline} on
   * @param {boolean} hasWon
   */
  rejoice(on, hasWon) {
    const apart = Math.min(RIPPLE_STEP_MS, RIPPLE_MS / this.size);
    const joys = this.#marchers.map(async ({ element, members }, at) => {
      await on.wait(at * apart);
      for (const { actor } of members) actor.feel("glad");
      if (!hasWon) return;
      if (this.#isCrowd) await on.move(element, HOP, HOP_MS, 0, "ease-in-out");
      else await Promise.all(members.map(({ actor }) => actor.perform("cheer", { on })));
    });
    return Promise.all(joys);
  }
}
