// Gives each of her things its box on this screen, so that none is hidden. A place is laid out when it is first asked
// for, and a thing then keeps its box until it is moved itself.

import { boxAt, feetOf, isClear, roomNear, spotAt } from "./ground.js";
import { lengthOf, placeOf } from "./spots.js";

/** @import { Box } from "../core/geometry.js" */
/** @import { Ground } from "./ground.js" */
/** @import { Standing } from "./spots.js" */
/** @typedef {Standing & { box?: Box }} Entry */

export class Layout {
  /** @type {Map<string, Entry>} */
  #things = new Map();
  /** @type {Entry[][]} */
  #byPlace = [];
  #ground;

  /** @param {Ground} ground it is made as long as her things need */
  constructor(ground) {
    this.#ground = ground;
  }

  /** Her things, the oldest first. */
  get things() {
    return [...this.#things.values()];
  }

  /** @param {Standing[]} things as they are saved now */
  update(things) {
    const before = this.#things;
    this.#things = new Map();
    for (const thing of things) {
      const known = before.get(thing.id);
      const isSame = known?.saved.x === thing.saved.x && known.saved.y === thing.saved.y;
      this.#things.set(thing.id, isSame ? known : thing);
    }
    this.#ground.length = Math.max(this.#ground.length, lengthOf(this.things));
    this.#sort();
  }

  #sort() {
    this.#byPlace = Array.from({ length: this.#ground.length }, () => []);
    for (const thing of this.#things.values()) this.#byPlace[placeOf(thing)]?.push(thing);
  }

  /**
   * Gives the things of a place with their boxes. Each has its saved spot unless it would be hidden there.
   * @param {number} place
   */
  at(place) {
    const [things, ground] = [this.#byPlace[place] ?? [], this.#ground];
    const wishes = things.filter(({ box }) => !box).map((thing) => ({ thing, box: boxAt(thing.size, thing, ground) }));
    const near = wishes.length ? this.#byPlace.slice(Math.max(0, place - 2), place + 3).flat() : [];
    const taken = near.flatMap(({ box }) => box ?? []);
    const hidden = [];
    for (const wish of wishes.sort((one, other) => feetOf(other.box).y - feetOf(one.box).y)) {
      if (!isClear(wish.box, taken)) {
        hidden.push(wish);
        continue;
      }
      wish.thing.box = wish.box;
      taken.push(wish.box);
    }
    for (const { thing, box } of hidden) {
      thing.box = roomNear(thing.size, feetOf(box), taken, ground) ?? box;
      Object.assign(thing, spotAt(feetOf(thing.box), ground), { isShifted: true });
      taken.push(thing.box);
    }
    return /** @type {(Standing & { box: Box })[]} */ (things);
  }

  /** @param {string} id */
  find(id) {
    const thing = this.#things.get(id);
    return thing && (thing.box ? [thing] : this.at(placeOf(thing))).find((each) => each.id === id);
  }

  /**
   * Notes where she has put a thing. It is saved with the next `settle`.
   * @param {string} id
   * @param {Box} box
   */
  move(id, box) {
    Object.assign(this.#things.get(id) ?? {}, spotAt(feetOf(box), this.#ground), { box, isShifted: true });
    this.#sort();
  }

  /** Returns the things to be saved: all that stand elsewhere than they were saved, so that none jumps back later. */
  settle() {
    const shifted = this.things.filter(({ isShifted }) => isShifted);
    for (const thing of shifted) Object.assign(thing, { isShifted: false, saved: { x: thing.x, y: thing.y } });
    return shifted.map(({ id, thing, x, y }) => ({ id, thing, x, y }));
  }
}
