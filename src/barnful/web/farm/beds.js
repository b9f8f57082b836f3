// Who is still up at dusk, and each one's walk to its bed. The children's young animals go last.

import { art } from "../core/dom.js";
import { clock } from "../stage/clock.js";
import { feetOf, isApart } from "./ground.js";
import { isAnimal } from "./things.js";

/** @import { Figure } from "./figure.js" */
/** @import { Land } from "./land.js" */

/** So many of her own animals get a bed by the barn. Any more sleep where they are. */
const MOST_BEDS = 16;
/** While fewer than so many are up in the yard, one more comes home from further away. */
const IN_THE_YARD = 8;

export class Beds {
  /** @type {Set<string>} Those who have gone to bed. It outlasts a turned tablet, and a visit to another child's farm. */
  #sent = new Set();
  /** @type {Set<Figure>} */
  #walking = new Set();
  /** @type {Figure[]} */
  #animals = [];
  /** @type {Land | undefined} */
  #land;
  #lastLayDownAt = 0;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * Takes over a land that has just been built. Whoever was in bed before is there at once.
   * @param {Land} land
   * @param {boolean} isNight
   */
  makeOn(land, isNight) {
    this.#land = land;
    this.#gather();
    for (const animal of this.#animals.filter(({ id }) => isNight || this.#sent.has(id))) {
      this.#sent.add(animal.id);
      animal.rest(land.takeIn(animal, Infinity));
      this.#tuckIn(animal);
    }
    if (isNight) this.sendAll();
  }

  /** Looks for all who need a bed, since a present may have brought another. */
  #gather() {
    const land = this.#land;
    if (!land) return;
    const hers = land.layout.things.filter(({ thing }) => isAnimal(thing)).sort((one, other) => one.x - other.x);
    const near = hers.slice(0, MOST_BEDS).flatMap(({ id }) => land.find(id) ?? []);
    this.#animals = [...new Set([...land.animals.filter(({ home, isInside }) => !home || isInside), ...near])];
  }

  get up() {
    return this.#animals.filter(({ isInside }) => !isInside);
  }

  /** Those whose turn it is. */
  get next() {
    const grown = this.up.filter(({ isHerYoung }) => !isHerYoung);
    return grown.length ? grown : this.up;
  }

  /** The share of them that is in bed. */
  get share() {
    return this.#animals.length && 1 - this.up.length / this.#animals.length;
  }

  /** For how long all have been asleep. */
  get quietMs() {
    return this.up.length || this.#walking.size ? 0 : clock.now() - this.#lastLayDownAt;
  }

  /**
   * Lets an animal walk to its bed, unless it has to wait for the others. Returns whether it goes.
   * @param {Figure} animal
   */
  send(animal) {
    const land = this.#land;
    if (!land || animal.isHeld || (animal.isHerYoung && !this.next.includes(animal))) return false;
    this.#sent.add(animal.id);
    const bed = land.takeIn(animal, Infinity);
    const ahead = [...this.#walking].filter(({ isHerYoung }) => animal.isHerYoung && !isHerYoung);
    animal.element.classList.remove("movable");
    animal.goTo(bed, { isStrolling: true, first: () => Promise.all(ahead.map(({ timeline }) => timeline.ended())) });
    this.#walking.add(animal);
    animal.timeline.ended().then(() => this.#tuckIn(animal));
    this.#onChange();
    return true;
  }

  sendNext() {
    this.#gather();
    this.next.some((animal) => this.send(animal));
  }

  sendAll() {
    this.#gather();
    for (const animal of [...this.next, ...this.up]) if (!animal.isInside) this.send(animal);
    for (const animal of this.#land?.animals ?? []) if (!animal.isInside) animal.actor?.feel("asleep");
  }

  /** Brings one animal from further away into the yard, where she can reach it. */
  callHome() {
    this.#gather();
    const land = this.#land;
    if (!land || land.view.left) return;
    const { w, back, depth } = land.ground;
    const far = this.up.filter(({ box, isFree }) => isFree && feetOf(box).x > w);
    if (this.up.length - far.length >= IN_THE_YARD) return;
    far[0]?.goTo(land.placeFor(far[0], { x: w * 0.55, y: back + depth * 0.4 }, isApart, 1));
  }

  /** @param {Figure} animal */
  #tuckIn(animal) {
    this.#walking.delete(animal);
    this.#lastLayDownAt = clock.now();
    animal.element.classList.replace("alive", "sleeper");
    animal.element.classList.remove("movable");
    animal.actor?.feel("asleep");
    animal.element.append(art("blanket", "blanket"));
  }
}
