// The land on the screen: its scenery, the barn, the animals and her things. It builds only what is near the view,
// and finds each figure a free place.

import { art, el, refill, set, setBox, toy } from "../core/dom.js";
import { around, distance, isInside, middleOf } from "../core/geometry.js";
import { BERTHS } from "../parts/animals.js";
import { words } from "../speech/words.js";
import { clock } from "../stage/clock.js";
import { Figure } from "./figure.js";
import { berthAt, boxAt, feetOf, groundOf, isApart, isClear, roomNear, spotAt, widthOf } from "./ground.js";
import { Layout } from "./layout.js";
import { sceneryOf } from "./places.js";
import { SIX, SIX_NAMES } from "./things.js";
import { View } from "./view.js";

/** @import { Box, Point } from "../core/geometry.js" */
/** @import { Who } from "./figure.js" */
/** @import { Ground } from "./ground.js" */
/** @import { Standing } from "./spots.js" */
/**
 * Points are on the land.
 * @typedef {object} Actions
 * @property {(figure: Figure) => void} built
 * @property {(figure: Figure) => void} touched
 * @property {(figure: Figure, finger: Point) => void} dropped it rests where she let go of it
 * @property {(figure: Figure, across: number, down: number) => void} nudged each way -1, 0 or 1
 * @property {(point: Point) => void} grassTapped
 * @property {() => void} barnTapped
 * @property {(place: number) => void} entered the middle of the view has come to another place
 */

/** @type {Record<string, [number, number]>} */
const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Where the six are when she comes, as shares of the yard. */
const FIRST_PLACES = {
  pony: [0.74, 0.3],
  goat: [0.2, 0.25],
  rabbit: [0.4, 0.8],
  duck: [0.86, 0.85],
  chicken: [0.5, 0.2],
  mouse: [0.12, 0.9],
};
/** Things up to so many places from the view are built while the land rests, one at a time. */
const REACH = 4;
const BUILDS_EVERY_MS = 30;

export class Land {
  ground = groundOf(1, 1, 0);
  layout = new Layout(this.ground);
  scenery = el("div", "places");
  barn = toy(
    "their-barn slides",
    words().farm.barn,
    () => this.view.wasPulled || this.#actions.barnTapped(),
    art("barn-1"),
  );
  #leanTos = el("div", "lean-tos");
  element = el(
    "div",
    "land",
    this.scenery,
    this.#leanTos,
    this.barn,
    el("p", { id: "how-to-play", hidden: true }, words().farm.howToPlay),
  );
  view = new View(this.element, (by) => this.#followSlide(by));
  /** The place in the middle of the view. */
  place = 0;
  /** @type {Map<string, Figure>} */
  #figures = new Map();
  /** @type {Map<number, HTMLElement>} */
  #places = new Map();
  #stopBuilding = () => {};
  #actions;

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    set(this.barn, { "data-testid": "barn" });
    this.barn.addEventListener("focus", () => this.barn.matches(".pressed") || this.view.reveal(this.ground.barn));
    for (const type of ["keydown", "focusin"])
      this.barn.addEventListener(type, () => {
        this.view.wasPulled = false;
      });
    this.view.element.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
      if (target === this.view.element && !this.view.wasPulled) actions.grassTapped({ x: x + this.view.left, y });
    });
  }

  /**
   * Hangs a rosette on the barn's gable for each level of puzzles that she has finished.
   * @param {number[]} levels
   */
  hangRosettes(levels) {
    if (!levels.length) return;
    this.barn.append(el("span", "rosettes", ...levels.map(() => art("rosette"))));
    set(this.barn, { "aria-description": words().farm.rosettes(levels.length) });
  }

  get figures() {
    return [...this.#figures.values()];
  }

  get animals() {
    return this.figures.filter(({ isAnimal }) => isAnimal);
  }

  get inView() {
    return this.figures.filter(({ box }) => this.view.shows(box));
  }

  /**
   * Gives a figure, and builds it first if it is one of her things far away.
   * @param {string} id
   */
  find(id) {
    const thing = this.#figures.has(id) ? undefined : this.layout.find(id);
    return thing?.box ? this.#build(thing, thing.box) : this.#figures.get(id);
  }

  clear() {
    this.rest();
    for (const figure of this.figures) this.remove(figure);
  }

  /** Stops sliding and building. */
  rest() {
    this.view.stop();
    this.#stopBuilding();
  }

  /**
   * Begins afresh on a screen of another size, and looks at the same part of the land.
   * @param {Ground} ground
   * @param {Standing[]} things
   * @param {Who[]} young the children's young animals
   */
  lay(ground, things, young) {
    const left = (this.view.left / this.ground.stride) * ground.stride;
    this.view.jumpTo(0);
    this.clear();
    this.#places.clear();
    this.scenery.replaceChildren();
    [this.ground, this.layout] = [ground, new Layout(ground)];
    setBox(this.barn, ground.barn);
    this.show(things);
    /** @param {Who} who @param {number[]} shares */
    const settle = (who, [x = 0, y = 0]) => {
      const feet = { x: x * ground.w, y: ground.back + y * ground.depth };
      const animal = this.add(who, ground.barn);
      animal.rest(this.placeFor(animal, feet, isApart, 1));
    };
    for (const who of young) settle(who, [0.5, 0.6]);
    for (const name of SIX_NAMES) settle({ id: name, thing: name, size: SIX[name].size }, FIRST_PLACES[name]);
    this.view.jumpTo(left);
    this.#buildLeanTos();
  }

  /** @param {Standing[]} things all of hers, as they are saved now */
  show(things) {
    this.layout.update(things);
    this.view.measure(this.ground.w, widthOf(this.ground));
    this.element.style.width = `${widthOf(this.ground)}px`;
    for (const figure of this.figures.filter(({ home }) => home)) {
      const box = this.layout.find(figure.id)?.box;
      if (!box) this.remove(figure);
      else figure.home = box;
    }
    this.#buildNear();
    this.makeRoom();
  }

  /** @param {number} by */
  #followSlide(by) {
    for (const figure of this.#figures.values())
      if (figure.element.style.translate) figure.rest({ ...figure.box, x: figure.box.x + by });
    const place = Math.floor(spotAt({ x: this.view.middle, y: 0 }, this.ground).x);
    const isAnother = place !== this.place;
    this.place = place;
    this.#buildNear();
    if (isAnother) this.#actions.entered(place);
  }

  /** @param {number} reach */
  #placesWithin(reach) {
    const all = Array.from({ length: 2 * reach + 1 }, (_, at) => this.place + (at % 2 ? (at + 1) / 2 : -at / 2));
    return all.filter((place) => place >= 0 && place < this.ground.length);
  }

  /** Builds what is in view at once, and leaves the rest for later. */
  #buildNear() {
    for (const place of this.#placesWithin(1)) {
      this.#buildScenery(place);
      for (const thing of this.layout.at(place))
        if (!this.#figures.has(thing.id) && this.view.shows(thing.box)) this.#build(thing, thing.box);
    }
    this.#buildLater();
  }

  #buildLater() {
    this.#stopBuilding();
    if (document.hidden) return;
    this.#stopBuilding = clock.after(BUILDS_EVERY_MS, () => {
      if (this.view.isSliding || this.#buildOneMore()) this.#buildLater();
      else this.#forgetFar();
    });
  }

  /** Returns whether there was anything to build. */
  #buildOneMore() {
    return this.#placesWithin(REACH).some((place) => {
      if (this.#buildScenery(place)) return true;
      const thing = this.layout.at(place).find(({ id }) => !this.#figures.has(id));
      return thing && this.#build(thing, thing.box);
    });
  }

  #forgetFar() {
    const isFar = (/** @type {Box} */ { x }) => Math.abs(x - this.view.middle) > (REACH + 2) * this.ground.stride;
    for (const figure of this.figures) {
      const isNeeded = !figure.isFree || figure.isInside || figure.element.matches(".chosen, :focus");
      if (figure.home && isFar(figure.home) && isFar(figure.box) && !isNeeded) this.remove(figure);
    }
    for (const [place, element] of this.#places)
      if (Math.abs(place - this.place) > REACH && this.#places.delete(place)) element.remove();
  }

  /** @param {number} place */
  #buildScenery(place) {
    if (this.#places.has(place)) return false;
    const element = sceneryOf(place, this.ground);
    this.#places.set(place, element);
    this.scenery.append(element);
    return true;
  }

  /**
   * @param {Standing} thing
   * @param {Box} box
   */
  #build(thing, box) {
    return Object.assign(this.add(thing, box), { home: box });
  }

  /**
   * @param {Who} who
   * @param {Box} box
   */
  add(who, box) {
    const figure = new Figure(who, this.view, () => this.#actions.touched(figure));
    figure.rest(box);
    const { element } = figure;
    element.addEventListener("land", () => {
      if (!element.matches(".movable")) return;
      if (figure.isAnimal) figure.stop();
      figure.actor?.carry(true);
    });
    element.addEventListener("drop", (event) => {
      if (!(event instanceof CustomEvent)) return;
      const { from, x, y } = event.detail;
      figure.timeline.cancel();
      figure.rest({ ...figure.box, x: figure.box.x + x - from.x, y: figure.box.y + y - from.y });
      this.#actions.dropped(figure, { x: x + this.view.left, y });
    });
    element.addEventListener("keydown", (event) => {
      const way = ARROW_KEYS[event.key];
      if (!way || event.altKey || event.metaKey || !element.matches(".movable")) return;
      event.preventDefault();
      this.#actions.nudged(figure, ...way);
    });
    element.addEventListener("focus", () => figure.isHeld || this.view.reveal(figure.box));
    this.element.append(element);
    this.#figures.set(figure.id, figure);
    this.#actions.built(figure);
    return figure;
  }

  /** @param {Figure} figure */
  remove(figure) {
    this.#figures.delete(figure.id);
    figure.remove();
  }

  /**
   * Gives what a figure must not hide. Anybody may stand in a puddle.
   * @param {Figure} [figure]
   */
  boxesBeside(figure) {
    return this.figures.filter((each) => each !== figure && each.name !== "puddle").map(({ box }) => box);
  }

  /**
   * Gives the saved places of her other things.
   * @param {Figure} figure
   */
  homesBeside(figure) {
    return this.figures.flatMap((each) => (each !== figure && each.home) || []);
  }

  /**
   * Gives the box where an animal is to rest, as near to a point as there is room.
   * @param {Figure} animal
   * @param {Point} feet
   * @param {typeof isClear} isGood
   * @param {number} length within how many places of the land's left end
   */
  placeFor(animal, feet, isGood = isClear, length = this.ground.length) {
    const [others, { size }, ground] = [this.boxesBeside(animal), animal, { ...this.ground, length }];
    const box = roomNear(size, feet, others, ground, isGood) ?? roomNear(size, feet, others, ground);
    return box ?? boxAt(size, spotAt(feet, ground), ground);
  }

  /**
   * Gives an animal a berth, and returns its box. The six have their own, and a child's young animal has the loft.
   * @param {Figure} animal
   * @param {number} ms how long it stays at least
   */
  takeIn(animal, ms) {
    const kin = this.animals.filter(({ isHerYoung }) => isHerYoung === animal.isHerYoung);
    const taken = new Set(kin.map(({ berth }) => berth?.at));
    let at = animal.berth?.at ?? (animal.home ? BERTHS.length : animal.isHerYoung ? 0 : BERTHS.indexOf(animal.name));
    while (!animal.berth && taken.has(at)) at++;
    this.dismissGuests(animal);
    animal.stop();
    animal.berth = { at, until: clock.now() + ms };
    set(animal.element, { "data-with": "barn" });
    this.#buildLeanTos();
    return this.#berthOf(animal);
  }

  /** @param {Figure} animal */
  letOut(animal) {
    if (!animal.berth) return;
    animal.berth = undefined;
    set(animal.element, { "data-with": false });
    this.#buildLeanTos();
  }

  /** @param {Figure} animal */
  #berthOf({ berth: { at } = { at: 0, until: 0 }, isHerYoung }) {
    const { barn, berth } = this.ground;
    if (!isHerYoung) return berthAt(at, this.ground);
    const aside = Math.ceil(at / 2) * (at % 2 ? 1 : -1);
    return around(middleOf(barn).x + aside * berth, barn.y + berth * 0.4, berth);
  }

  /** Whichever animal in view hides something, is hidden or hangs in the air steps aside. */
  makeRoom() {
    for (const figure of this.figures.reverse().filter(({ isHeld, host }) => !isHeld && !host)) {
      const isOutside = figure.isAnimal && !figure.berth;
      if (isOutside && !this.view.shows(figure.box)) continue;
      const own = figure.berth ? this.#berthOf(figure) : (figure.home ?? figure.box);
      const box = isOutside ? this.placeFor(figure, feetOf(figure.box)) : own;
      if (distance(feetOf(box), feetOf(figure.box)) > 2) figure.goTo(box);
    }
  }

  /**
   * Whether a point is on the barn, or on a lean-to beside it.
   * @param {Point} point
   */
  isShelter(point) {
    const beds = this.animals.filter(({ isInside }) => isInside).map((animal) => this.#berthOf(animal));
    return [this.ground.barn, ...beds].some((box) => isInside(point, box));
  }

  /** @param {Figure} host */
  dismissGuests(host) {
    for (const guest of this.animals.filter((animal) => animal.host === host)) guest.goTo(guest.box);
  }

  /**
   * Gives what an animal has been dropped on: what is under the finger, or else under the animal.
   * @param {Figure} animal
   * @param {Point} finger
   */
  hostAt(animal, finger) {
    const others = this.inView.filter((each) => each !== animal && !each.host && !each.isInside && !each.isHeld);
    /** @param {Point} point */
    const under = (point) =>
      others
        .map((figure) => ({ figure, box: figure.seen }))
        .filter(({ box }) => isInside(point, box))
        .sort((one, other) => distance(middleOf(one.box), point) - distance(middleOf(other.box), point))[0]?.figure;
    return under(finger) ?? under(middleOf(animal.box));
  }

  /** Her own animals get a roof beside the barn for as long as they are inside, and a young one gets a dormer. */
  #buildLeanTos() {
    const { berth, barn } = this.ground;
    const inside = this.animals.filter(({ isInside }) => isInside);
    const columns = [...new Set(inside.filter(({ home }) => home).map((animal) => this.#berthOf(animal).x))].sort();
    const lofts = inside.filter(({ isHerYoung }) => isHerYoung).map((animal) => this.#berthOf(animal));
    /**
     * @param {string} picture
     * @param {Box} box
     */
    function roof(picture, box) {
      const element = art(picture, picture);
      setBox(element, box);
      return element;
    }
    refill(this.#leanTos, JSON.stringify([barn, columns, lofts]), () => [
      ...columns.map((x) =>
        roof("lean-to", { x: x - berth * 0.1, y: barn.y + berth * 0.55, w: berth * 1.2, h: berth * 2.5 }),
      ),
      ...lofts.map(({ x, y }) => roof("dormer", { x: x - berth * 0.15, y, w: berth * 1.3, h: berth })),
    ]);
  }
}
