// What the animals do by themselves: they wander, graze, nap, greet each other, try things, and mind the weather.

import { distance, middleOf } from "../core/geometry.js";
import { mayFlourish } from "../core/motion.js";
import { clock } from "../stage/clock.js";
import { anyOf } from "../stage/life.js";
import { feetOf, isApart, isClear, roomNear } from "./ground.js";
import { Play, puff } from "./playing.js";

/** @import { Figure } from "./figure.js" */
/** @import { Point } from "../core/geometry.js" */
/** @import { Land } from "./land.js" */

const TICK_MS = 1100;
/** No animal begins anything while so many are busy, which keeps the land calm and a slow tablet smooth. */
const MOST_BUSY = 3;
/** Of what an animal begins, these shares are a game, a nap and grazing. The rest is wandering. */
const [PLAYS, NAPS, GRAZES] = [0.14, 0.1, 0.28];
const NAP_MS = 5000;
const LOOK_MS = 1500;
/** In sheep: one walk, how far hers stray from their saved place, and how near two must be to greet each other. */
const [WALK, LEASH, MEETING] = [1.3, 0.5, 1.4];
const PUDDLES = [0.25, 0.52, 0.78];
const PUDDLES_MS = 45_000;
const ONE_BY_ONE_MS = 400;
/** An animal that she has brought into the barn stays for at least so long. */
const INSIDE_MS = 15_000;

export class Life {
  isRaining = false;
  /** @type {Figure | undefined} The animal that she has tapped. It waits for her to tap where it is to go. */
  chosen;
  #land;
  #stopTicking = () => {};
  #stopWatching = () => {};
  #puddlesDryAt = 0;

  /** @param {Land} land */
  constructor(land) {
    this.#land = land;
  }

  /** A farm that nobody sees does no work at all. @param {boolean} isSeen */
  run(isSeen) {
    this.#stopTicking();
    this.#stopTicking = isSeen ? clock.after(TICK_MS, () => this.#tick()) : () => {};
    if (isSeen) return;
    this.#stopWatching();
    for (const figure of this.#land.figures) figure.timeline.cancel();
  }

  /** @param {Figure | undefined} animal */
  choose(animal) {
    this.chosen?.element.classList.remove("chosen");
    this.chosen = animal;
    animal?.element.classList.add("chosen");
  }

  /** @param {Point} finger on the screen */
  watch(finger) {
    const { animals, inView, view } = this.#land;
    if (view.isSliding) return;
    for (const animal of inView) if (animal.isFree) animal.lookAt(finger);
    this.#stopWatching();
    this.#stopWatching = clock.after(LOOK_MS, () => animals.map((animal) => animal.lookAt()));
  }

  /** @param {Point} point @param {(animal: Figure) => boolean} mayCome */
  nearestTo(point, mayCome = () => true) {
    const away = (/** @type {Figure} */ { box }) => distance(feetOf(box), point);
    return this.#land.animals
      .filter((animal) => !animal.isHeld && !animal.host && mayCome(animal))
      .sort((one, other) => away(one) - away(other))[0];
  }

  /** @param {Figure} animal */
  sendInside(animal) {
    if (animal.isHeld) return;
    const shakeDry = async () => {
      animal.actor?.feel("glad");
      if (this.isRaining) puff(this.#land.element, "drop", middleOf(animal.box), animal.box.w);
      await animal.actor?.perform(this.isRaining ? "shakeDry" : "snuggle", { on: animal.timeline });
    };
    animal.goTo(this.#land.takeIn(animal, this.isRaining ? 0 : INSIDE_MS), { afterwards: shakeDry });
    if (animal.timeline.busy) animal.feelForNow(this.isRaining && !animal.isHerYoung ? "worried" : "content");
  }

  /** @param {boolean} isRaining */
  setRain(isRaining) {
    const land = this.#land;
    this.isRaining = isRaining;
    this.choose(undefined);
    this.#dryPuddles();
    if (isRaining) this.#takeShelter(land.inView.filter(({ isAnimal }) => isAnimal));
    else this.#comeOut();
  }

  /**
   * Those in view run at once. The others follow a few at a time, so that a slow tablet keeps up.
   * @param {Figure[]} animals
   */
  #takeShelter(animals) {
    for (const animal of animals.filter(({ isInside }) => !isInside)) this.sendInside(animal);
  }

  #comeOut() {
    const land = this.#land;
    const { ground, view } = land;
    const puddles = PUDDLES.flatMap((across, at) => {
      const feet = { x: view.left + across * ground.w, y: ground.back + ground.depth * (at % 2 ? 0.7 : 0.4) };
      const box = roomNear(
        1,
        feet,
        land.figures.map((each) => each.box),
        ground,
        isApart,
      );
      return box ? [land.add({ id: `puddle-${at}`, thing: "puddle", size: 1 }, box)] : [];
    });
    this.#puddlesDryAt = clock.now() + PUDDLES_MS;
    let leaving = 0;
    const hersFirst = land.animals.sort((one, other) => Number(!one.home) - Number(!other.home));
    for (const animal of hersFirst.filter(({ isHeld }) => !isHeld)) {
      land.letOut(animal);
      const puddle = !animal.home && puddles.pop();
      const anywhere = { x: view.left + Math.random() * ground.w, y: ground.back + Math.random() * ground.depth };
      if (puddle) {
        new Play(animal, puddle, land, !puddles.length).start(false);
        continue;
      }
      const box = animal.home ? land.placeFor(animal, feetOf(animal.home)) : land.placeFor(animal, anywhere, isApart);
      // Those who live far away leave one after another, so that a slow tablet keeps up.
      const waitMs = view.shows(box) ? 0 : ++leaving * ONE_BY_ONE_MS;
      animal.goTo(box, { first: () => animal.timeline.wait(waitMs) });
    }
  }

  #dryPuddles() {
    for (const figure of this.#land.figures) if (figure.name === "puddle") this.#land.remove(figure);
  }

  #tick() {
    this.run(true);
    const land = this.#land;
    if (land.view.isSliding) return;
    const free = land.animals.filter((animal) => animal.isFree && animal !== this.chosen);
    if (this.isRaining) this.#takeShelter(free.filter(({ isInside }) => !isInside).slice(0, MOST_BUSY));
    else if (clock.now() > this.#puddlesDryAt) this.#dryPuddles();
    land.makeRoom();
    if (!mayFlourish()) return;
    /** @param {Figure} animal */
    const mayBegin = ({ isFree, box, berth, element }) =>
      isFree && land.view.shows(box) && clock.now() >= (berth?.until ?? 0) && !element.matches(":focus-visible");
    const animal = anyOf(free.filter(mayBegin));
    if (!animal || this.isRaining || land.animals.filter(({ timeline }) => timeline.busy).length >= MOST_BUSY) return;
    const luck = Math.random();
    const toy = anyOf(land.inView.filter((each) => !each.isAnimal && each.isFree));
    if (luck < PLAYS && toy) new Play(animal, toy, land, false).start(false);
    else if (luck < PLAYS + NAPS) this.#nap(animal);
    else if (luck < PLAYS + NAPS + GRAZES && !animal.isInside) this.#graze(animal);
    else this.#wander(animal);
  }

  /** @param {Figure} animal */
  #nap(animal) {
    animal.timeline.play(() => {
      animal.feelForNow("asleep");
      return animal.timeline.wait(NAP_MS);
    });
  }

  /** @param {Figure} animal */
  #graze({ actor, box }) {
    const { x, y } = feetOf(box);
    puff(this.#land.element, "blade", { x: x + (actor?.way ?? 0) * box.w * 0.45, y }, box.w * 0.6);
    actor?.perform("graze");
  }

  /** It keeps to walks on which it is not hidden halfway either. @param {Figure} animal */
  #wander(animal) {
    const land = this.#land;
    const { ground } = land;
    const [from, reach] = [feetOf(animal.home ?? animal.box), ground.sheep * (animal.home ? LEASH : WALK)];
    const angle = Math.random() * 2 * Math.PI;
    const feet = { x: from.x + Math.cos(angle) * reach, y: from.y + Math.sin(angle) * reach * 0.6 };
    const others = land.boxesBeside(animal);
    const box = roomNear(animal.size, feet, others, ground, isApart);
    if (!box) return;
    const halfway = { ...box, x: (box.x + animal.box.x) / 2, y: (box.y + animal.box.y) / 2 };
    if (!animal.isInside && (distance(feetOf(box), feet) > reach || !isClear(halfway, others))) return;
    // Nobody strolls out of the picture, unless it is on its way home from the barn.
    if (!animal.isInside && (box.x < land.view.left || box.x + box.w > land.view.left + ground.w)) return;
    land.letOut(animal);
    animal.goTo(box, { isStrolling: true, afterwards: () => this.#greetNeighbour(animal) });
  }

  /** @param {Figure} animal */
  async #greetNeighbour(animal) {
    const { ground, animals, element } = this.#land;
    const here = middleOf(animal.box);
    const other = animals.find(
      (each) => each.isFree && !each.isInside && distance(middleOf(each.box), here) < ground.sheep * MEETING,
    );
    if (!other) return;
    const there = middleOf(other.box);
    puff(element, "heart", { x: (here.x + there.x) / 2, y: (here.y + there.y) / 2 }, ground.sheep * 0.8);
    /** @param {Figure} who @param {number} way */
    async function bow(who, way) {
      who.feelForNow("glad");
      await who.actor?.turn(way, { on: who.timeline });
      await who.actor?.perform("bow", { on: who.timeline });
    }
    other.timeline.play(() => bow(other, here.x - there.x));
    await bow(animal, there.x - here.x);
  }
}
