// One meadow on the screen: it draws the things that stand there, and says what she did with them.

import { el, setBox, toy } from "../core/dom.js";
import { clamp } from "../core/geometry.js";
import { flourish, mayFlourish } from "../core/timeline.js";
import { words } from "../speech/words.js";
import { meadowOf, spotIn } from "./spots.js";
import { answer, THINGS, thingPicture } from "./things.js";

/** @import { ThingName } from "../speech/en/farm.js" */
/** @import { Spot } from "./spots.js" */
/** @typedef {Spot & { id: string, thing: ThingName }} Standing */
/** @typedef {{ x: number, y: number }} Point on the screen */
/**
 * @typedef {object} Actions
 * @property {(standing: Standing) => void} touched
 * @property {(standing: Standing, spot: Spot, finger: Point) => void} dragged
 * @property {(standing: Standing, across: number, down: number) => void} nudged each way -1, 0 or 1
 * @property {(point: Point) => void} grassTapped
 */

/** A sheep is as wide as this share of the side of a square with the meadow's area. */
const SHEEP_SHARE = 0.21;
const [SCALE_AT_THE_BACK, SCALE_AT_THE_FRONT] = [0.8, 1.12];
const SMALLEST_PX = 44;
/** Even the feet at the very back are on the grass. In sheep. */
const BACK_MARGIN = 0.4;
/** @type {Record<string, [number, number]>} */
const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Meadow {
  #grass = el("div", "grass toy once");
  #howToMove = el("p", { id: "how-to-move", hidden: true }, words().farm.howToMove);
  element = el("div", { class: "meadow", role: "group" }, this.#grass, this.#howToMove);
  /** @type {Map<string, { button: HTMLElement, picture: Element, standing: Standing }>} */
  #shown = new Map();
  #actions;

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    this.#grass.addEventListener("click", ({ clientX: x, clientY: y }) => actions.grassTapped({ x, y }));
  }

  /** @param {Standing[]} things those of one meadow @param {string | undefined} newcomer the id of the one that glows */
  show(things, newcomer) {
    for (const [id, { button, standing }] of this.#shown) {
      if (things.some((each) => each.id === id && each.thing === standing.thing)) continue;
      button.remove();
      this.#shown.delete(id);
    }
    const ground = this.#ground();
    for (const standing of things) {
      const entry = this.#shown.get(standing.id) ?? this.#add(standing);
      entry.standing = standing;
      setBox(entry.button, boxOf(standing, ground));
      entry.button.style.setProperty("--depth", String(1 + Math.round(standing.y * 1000)));
      entry.button.classList.toggle("newcomer", standing.id === newcomer);
    }
  }

  /** The spot at which a thing's middle is under the finger. @param {Standing} standing @param {Point} point @param {number} meadow */
  spotUnder(standing, point, meadow) {
    const ground = this.#ground();
    const { h } = boxOf(standing, ground);
    return spotOfFeet(standing.thing, point.x - ground.left, point.y - ground.top + h / 2, meadow, ground);
  }

  /** Lets a thing hop to wherever `move` puts it. @param {string} id @param {() => Promise<unknown>} move */
  async hop(id, move) {
    const from = this.#shown.get(id)?.button.getBoundingClientRect();
    await move();
    const button = this.#shown.get(id)?.button;
    if (!button || !from || !mayFlourish()) return;
    const to = button.getBoundingClientRect();
    const [x, y] = [from.left - to.left, from.top - to.top];
    const transform = [`translate(${x}px, ${y}px)`, `translate(${x / 2}px, ${y / 2 - to.height / 2}px)`, "none"];
    button.animate({ transform }, { duration: 400, easing: "ease-in-out" });
  }

  /** A thing that she has just picked shows what it can do. @param {string} id */
  welcome(id) {
    const entry = this.#shown.get(id);
    if (!entry) return;
    flourish(entry.button, ["scale(1.5)"], 600);
    answer(entry.picture, entry.standing.thing);
    entry.button.focus({ preventScroll: true });
  }

  /** @param {Standing} standing */
  #add(standing) {
    const picture = thingPicture(standing.thing);
    const touch = () => {
      answer(picture, standing.thing);
      this.#actions.touched(entry.standing);
    };
    const button = toy("thing movable", words().farm.things[standing.thing], touch, picture);
    const entry = { button, picture, standing };
    button.dataset.thing = standing.thing;
    button.setAttribute("aria-describedby", this.#howToMove.id);
    button.addEventListener("drop", (event) => {
      if (event instanceof CustomEvent) this.#drop(entry.standing, event.detail.from, event.detail);
    });
    button.addEventListener("keydown", (event) => {
      const way = ARROW_KEYS[event.key];
      if (!way || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#actions.nudged(entry.standing, ...way);
    });
    this.element.append(button);
    this.#shown.set(standing.id, entry);
    return entry;
  }

  /** @param {Standing} standing @param {Point} from @param {Point} to */
  #drop(standing, from, to) {
    const ground = this.#ground();
    const { x, y, w, h } = boxOf(standing, ground);
    const [feetX, feetY] = [x + w / 2 + to.x - from.x, y + h + to.y - from.y];
    this.#actions.dragged(standing, spotOfFeet(standing.thing, feetX, feetY, meadowOf(standing), ground), to);
  }

  /** @returns {Ground} */
  #ground() {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const sheep = Math.sqrt(width * height) * SHEEP_SHARE;
    return { left, top, width, sheep, back: sheep * BACK_MARGIN, depth: height - sheep * BACK_MARGIN };
  }
}

/** @typedef {{ left: number, top: number, width: number, sheep: number, back: number, depth: number }} Ground in px */

/** @param {ThingName} thing @param {number} y @param {Ground} ground */
function sizeAt(thing, y, { sheep }) {
  const scale = SCALE_AT_THE_BACK + (SCALE_AT_THE_FRONT - SCALE_AT_THE_BACK) * y;
  return Math.max(SMALLEST_PX, sheep * THINGS[thing].size * scale);
}

/** At either edge a thing still shows whole. @param {Standing} standing @param {Ground} ground */
function boxOf({ thing, x, y }, ground) {
  const size = sizeAt(thing, y, ground);
  return { x: (x % 1) * (ground.width - size), y: ground.back + y * ground.depth - size, w: size, h: size };
}

/** The reverse of `boxOf`. @param {ThingName} thing @param {number} feetX @param {number} feetY @param {number} meadow @param {Ground} ground */
function spotOfFeet(thing, feetX, feetY, meadow, ground) {
  const y = clamp(0, (feetY - ground.back) / ground.depth, 1);
  const size = sizeAt(thing, y, ground);
  return spotIn(meadow, (feetX - size / 2) / (ground.width - size), y);
}
