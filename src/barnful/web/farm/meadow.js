// One meadow on the screen: the barn, the six, and her things that stand there. It finds each of them a free place.

import { art, el, refill, setBox } from "../core/dom.js";
import { distance, isInside } from "../core/geometry.js";
import { BERTHS } from "../parts/animals.js";
import { words } from "../speech/words.js";
import { Figure } from "./figure.js";
import { berthAt, feetOf, groundOf, isApart, isClear, middleOf, roomNear } from "./ground.js";
import { SIX, SIX_NAMES } from "./things.js";

/** @import { Box } from "../core/geometry.js" */
/** @import { Point } from "../core/geometry.js" */
/** @import { Ground } from "./ground.js" */
/** @import { FigureName } from "./things.js" */
/** @typedef {{ id: string, thing: FigureName, size: number, isYoung?: boolean, box: Box }} Standing */
/**
 * @typedef {object} Actions
 * @property {(figure: Figure) => void} touched
 * @property {(figure: Figure, finger: Point) => void} dropped it rests where she let go of it
 * @property {(figure: Figure, across: number, down: number) => void} nudged each way -1, 0 or 1
 * @property {(point: Point) => void} grassTapped
 */

/** @type {Record<string, [number, number]>} */
const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Where the six are when she comes, as shares of the meadow. */
const FIRST_PLACES = {
  pony: [0.74, 0.3],
  goat: [0.2, 0.25],
  rabbit: [0.4, 0.8],
  duck: [0.86, 0.85],
  chicken: [0.5, 0.2],
  mouse: [0.12, 0.9],
};

export class Meadow {
  ground = groundOf(1, 1, 0);
  #grass = el("div", "grass toy once");
  #barn = art("barn-1", "their-barn");
  #leanTos = el("div", "lean-tos");
  element = el(
    "div",
    { class: "meadow", role: "group" },
    this.#grass,
    this.#leanTos,
    this.#barn,
    el("p", { id: "how-to-play", hidden: true }, words().farm.howToPlay),
  );
  /** @type {Map<string, Figure>} */
  #figures = new Map();
  #actions;

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    this.#grass.addEventListener("click", ({ clientX: x, clientY: y }) => actions.grassTapped({ x, y }));
  }

  get figures() {
    return [...this.#figures.values()];
  }

  get animals() {
    return this.figures.filter(({ isAnimal }) => isAnimal);
  }

  /** @param {string} id */
  find = (id) => this.#figures.get(id);

  /** Begins afresh, on another meadow or another screen. @param {Ground} ground */
  clear(ground) {
    for (const figure of this.figures) this.remove(figure);
    this.ground = ground;
    setBox(this.#barn, ground.barn);
  }

  /** @param {Standing[]} things hers on this meadow */
  show(things) {
    for (const figure of this.figures)
      if (figure.home && things.every(({ id }) => id !== figure.id)) this.remove(figure);
    for (const standing of things) {
      const figure = this.find(standing.id) ?? this.add(standing);
      // An animal strays from its saved place anyway, and finds back by itself.
      if (!figure.isAnimal && distance(feetOf(figure.box), feetOf(standing.box)) > 1) {
        figure.timeline.cancel();
        figure.rest(standing.box);
      }
      figure.home = standing.box;
    }
    for (const name of SIX_NAMES.filter((each) => !this.find(each))) {
      const [[x = 0, y = 0], { w, back, depth }] = [FIRST_PLACES[name], this.ground];
      const figure = this.add({ id: name, thing: name, size: SIX[name].size, box: this.ground.barn });
      figure.rest(this.placeFor(figure, { x: x * w, y: back + y * depth }, isApart));
    }
    this.#buildLeanTos();
    this.makeRoom();
  }

  /** @param {Standing} standing */
  add(standing) {
    const figure = new Figure(standing, () => this.#actions.touched(figure));
    figure.rest(standing.box);
    const { element } = figure;
    element.addEventListener("land", () => {
      if (figure.isAnimal) figure.stop();
      figure.actor?.carry(true);
    });
    element.addEventListener("drop", (event) => {
      if (!(event instanceof CustomEvent)) return;
      const { from, x, y } = event.detail;
      figure.timeline.cancel();
      figure.rest({ ...figure.box, x: figure.box.x + x - from.x, y: figure.box.y + y - from.y });
      this.#actions.dropped(figure, { x, y });
    });
    element.addEventListener("keydown", (event) => {
      const way = ARROW_KEYS[event.key];
      if (!way || event.altKey || event.metaKey || figure.name === "puddle") return;
      event.preventDefault();
      this.#actions.nudged(figure, ...way);
    });
    this.element.append(element);
    this.#figures.set(figure.id, figure);
    return figure;
  }

  /** @param {Figure} figure */
  remove(figure) {
    this.#figures.delete(figure.id);
    figure.remove();
  }

  /** What a figure must not hide. Anybody may stand in a puddle. @param {Figure} [figure] */
  boxesBeside(figure) {
    return this.figures.filter((each) => each !== figure && each.name !== "puddle").map(({ box }) => box);
  }

  /** The saved places of her other things. @param {Figure} figure */
  homesBeside(figure) {
    return this.figures.flatMap((each) => (each !== figure && each.home) || []);
  }

  /**
   * Where an animal is to rest, as near to a point as there is room. On a meadow with no room left, that is the barn.
   * @param {Figure} animal @param {Point} feet
   */
  placeFor(animal, feet, isGood = isClear) {
    const others = this.boxesBeside(animal);
    const box =
      roomNear(animal.size, feet, others, this.ground, isGood) ?? roomNear(animal.size, feet, others, this.ground);
    animal.isInside = !box && !animal.home;
    return box ?? animal.home ?? this.berthOf(animal);
  }

  /** @param {Figure} animal */
  berthOf(animal) {
    const hers = this.animals.filter(({ home }) => home);
    return berthAt(animal.home ? BERTHS.length + hers.indexOf(animal) : BERTHS.indexOf(animal.name), this.ground);
  }

  /** Whichever animal hides something, is hidden or hangs in the air steps aside. */
  makeRoom() {
    for (const animal of this.animals.reverse()) {
      if (
        animal.isHeld ||
        animal.host ||
        (animal.isInside && animal.box.w === this.ground.berth && distance(animal.box, this.berthOf(animal)) < 1)
      )
        continue;
      const box = this.placeFor(animal, feetOf(animal.box));
      if (distance(feetOf(box), feetOf(animal.box)) > 2) animal.goTo(box);
    }
  }

  /** @param {Figure} host */
  dismissGuests(host) {
    for (const guest of this.animals.filter((animal) => animal.host === host)) guest.goTo(guest.box);
  }

  /** What an animal has been dropped on: what is under the finger, or else under the animal. @param {Figure} animal @param {Point} finger */
  hostAt(animal, finger) {
    const others = this.figures.filter((each) => each !== animal && !each.host && !each.isInside && !each.isHeld);
    /** @param {Point} point */
    const under = (point) =>
      others
        .map((figure) => ({ figure, box: figure.seen }))
        .filter(({ box }) => isInside(point, box))
        .sort((one, other) => distance(middleOf(one.box), point) - distance(middleOf(other.box), point))[0]?.figure;
    return under(finger) ?? under(middleOf(animal.box));
  }

  /** Her own animals get a roof beside the barn, which shows while it rains. */
  #buildLeanTos() {
    const { berth, barn } = this.ground;
    const columns = [...new Set(this.animals.filter(({ home }) => home).map((animal) => this.berthOf(animal).x))];
    refill(this.#leanTos, `${berth} ${barn.y} ${columns}`, () =>
      columns.map((x) => {
        const column = art("lean-to");
        setBox(column, { x: x - berth * 0.1, y: barn.y + berth * 0.55, w: berth * 1.2, h: berth * 2.5 });
        return column;
      }),
    );
  }
}
