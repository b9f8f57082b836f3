// One lane of the ending: a player leads her animals out of the barn, one for each card.

import { art, el, set, setBox } from "../../core/dom.js";
import { liveAnimal } from "../../parts/animals.js";
import { FILE_RISE, lengthOf } from "./layout.js";
import { marchersOf } from "./marchers.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Actor } from "../../stage/actor.js" */
/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Measures } from "./layout.js" */
/** @import { Parcel } from "./parcel.js" */

/** The animals cheer one after another down the line, within this time. */
const RIPPLE_MS = 2600;
const RIPPLE_STEP_MS = 160;
/** Up to so many cheer at length. In a longer line each jumps once, so that few move at a time. */
const FEW = 12;
const FLOWERS = ["thing-sunflower", "thing-tulips"];

export class Lane {
  #count = el("b", "count", "0");
  #garden = el("div", "garden");
  /** The leader and her animals, who move as one. */
  #troop = el("div", "troop");
  #hasGarden;
  #marchers;
  #leader;
  #leading;
  #hasWon;
  #hasParcel;
  /** The parade's length, an animal's size, and the step from one to the next, in pixels. */
  #way = { length: 0, marcher: 1, step: 1 };

  /**
   * @param {object} line
   * @param {HTMLElement} line.leader
   * @param {Actor[]} line.leading the figures in `leader`
   * @param {string} line.label
   * @param {readonly string[]} line.cards
   * @param {boolean} line.hasWon
   * @param {boolean} line.isCounted
   * @param {boolean} line.hasGarden
   * @param {Parcel | undefined} line.parcel
   */
  constructor({ leader, leading, label, cards, hasWon, isCounted, hasGarden, parcel }) {
    this.label = label;
    this.size = cards.length;
    this.#leader = leader;
    this.#leading = leading;
    this.#hasWon = hasWon;
    this.#hasGarden = hasGarden;
    this.#hasParcel = Boolean(parcel);
    this.#marchers = marchersOf(cards).map((animal) => liveAnimal(animal, { isExtra: true }));
    for (const marcher of this.#marchers) {
      marcher.element.classList.add("marcher");
      marcher.face(1);
    }
    // The last to come out is furthest left, and each head lies over the tail ahead of it.
    this.#troop.append(...this.#marchers.map(({ element }) => element), leader);
    if (isCounted) leader.append(this.#count);
    const line = el(
      "div",
      { class: "line", role: "img", "aria-label": this.label, "data-winner": hasWon },
      this.#garden,
      el("div", "way-out", this.#troop),
      art("shelter", "shelter"),
    );
    this.element = el("div", "lane", line, parcel?.element);
  }

  /** @param {Box} box @param {Measures} measures */
  lay(box, measures) {
    const { barn, start, end, marcher, step, files, leader, front, gift, isStacked } = measures;
    const length = lengthOf(measures, this.#marchers.length);
    this.#way = { length, marcher, step };
    setBox(this.element, box);
    set(this.element, { "data-stacked": isStacked });
    const road = marcher * (0.55 + (files - 1) * FILE_RISE) + box.h * 0.06;
    for (const [name, size] of Object.entries({ barn, start, marcher, leader, front, gift, length, road }))
      this.element.style.setProperty(`--${name}`, `${size}px`);
    for (const [at, { element }] of this.#marchers.entries()) {
      const { style } = element;
      const file = at % files;
      style.left = `${length - marcher - at * step}px`;
      style.bottom = `${box.h * 0.1 + file * marcher * FILE_RISE}px`;
      style.zIndex = String(files - file);
    }
    this.#plant(
      end - start - length - front - (isStacked || !this.#hasParcel ? 0 : gift),
      Math.min(box.h * 0.7, box.w / 7),
    );
  }

  /** Flowers fill what the parade leaves free. @param {number} room @param {number} size */
  #plant(room, size) {
    const count = this.#hasGarden ? Math.max(0, Math.floor(room / size)) : 0;
    Object.assign(this.#garden.style, { width: `${room}px`, fontSize: `${size}px` });
    if (count === this.#garden.childElementCount) return;
    this.#garden.replaceChildren(...Array.from({ length: count }, (_, at) => art(FLOWERS[at % FLOWERS.length] ?? "")));
  }

  /**
   * How long the first animal takes to come out. It has its whole length to go, and each further one only a step.
   * @param {number} beat ms for each animal
   */
  firstOutMs = (beat) => (beat * this.#way.marcher) / this.#way.step;

  /**
   * Lets them walk out of the barn. All lanes keep the same pace, so the shorter ones stop first.
   * @param {Timeline} on
   * @param {number} beat ms for each animal
   */
  async march(on, beat) {
    if (!this.size) return;
    const { length, marcher: width, step } = this.#way;
    const msFor = (/** @type {number} */ far) => (far * beat) / step;
    this.#leader.classList.add("out");
    const led = this.#leading.map((figure) => figure.keepPace(length / figure.spot.width, { on, ms: msFor(length) }));
    const way = [{ transform: `translateX(${-length}px)` }, { transform: "none" }];
    const moved = on.move(this.#troop, way, msFor(length), 0, "linear");
    // An animal that is still in the barn is not drawn.
    const walks = this.#marchers.map(async (marcher, at) => {
      await on.wait(at * beat);
      const far = length - at * step;
      marcher.element.classList.add("out");
      await marcher.keepPace(far / width, { on, ms: msFor(far) });
    });
    await Promise.all([moved, ...led, ...walks]);
  }

  /**
   * Makes everybody in it glad, since all have kept dry. A winner's animals jump for joy as well.
   * @param {Timeline} on
   */
  rejoice(on) {
    for (const figure of this.#leading) figure.feel("glad");
    const apart = Math.min(RIPPLE_STEP_MS, RIPPLE_MS / this.size);
    const joys = this.#marchers.map(async (marcher, at) => {
      await on.wait(at * apart);
      marcher.feel("glad");
      if (this.#hasWon) await marcher.perform(this.size > FEW ? "jump" : "cheer", { on });
    });
    return Promise.all(joys);
  }

  /** @param {number} upTo how many animals have come out in the longest lane */
  count(upTo) {
    this.#count.textContent = String(Math.min(upTo, this.#marchers.length));
  }
}
