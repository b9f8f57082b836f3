// One lane of the ending: a player leads her animals out of the barn, one for each card.

import { art, el, set, setBox } from "../../core/dom.js";
import { liveAnimal } from "../../parts/animals.js";
import { FILE_RISE, lengthOf } from "./layout.js";
import { marchersOf } from "./marchers.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Measures } from "./layout.js" */
/** @import { Parcel } from "./parcel.js" */

/** The first animal has its whole length to go, and each further one only a step. */
export const FIRST_OUT_MS = 600;
const FLOWERS = ["thing-sunflower", "thing-tulips"];

export class Lane {
  #count = el("b", "count", "0");
  #garden = el("div", "garden");
  #hasGarden;
  #marchers;
  #troop;
  #hasParcel;
  /** How far the troop goes in all, and how much of that is after the first animal. */
  #way = { whole: 0, rest: 0 };

  /** @param {{ leader: HTMLElement, label: string, cards: readonly string[], hasWon: boolean, isCounted: boolean, hasGarden: boolean, parcel: Parcel | undefined }} line */
  constructor({ leader, label, cards, hasWon, isCounted, hasGarden, parcel }) {
    this.leader = leader;
    this.label = label;
    this.size = cards.length;
    this.#hasGarden = hasGarden;
    this.#hasParcel = Boolean(parcel);
    this.#marchers = marchersOf(cards).map((animal) => el("span", "marcher", liveAnimal(animal).element));
    if (isCounted) leader.append(this.#count);
    // The last to come out is furthest left, and each head lies over the tail ahead of it.
    this.#troop = el("div", "troop", ...this.#marchers, leader);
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
    this.#way = { whole: length, rest: length - marcher };
    setBox(this.element, box);
    set(this.element, { "data-stacked": isStacked });
    const road = marcher * (0.55 + (files - 1) * FILE_RISE) + box.h * 0.06;
    for (const [name, size] of Object.entries({ barn, start, marcher, leader, front, gift, length, road }))
      this.element.style.setProperty(`--${name}`, `${size}px`);
    for (const [at, { style }] of this.#marchers.entries()) {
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

  /** All troops keep the same pace, so the shorter ones stop first. @param {Timeline} timeline @param {number} beat ms for each animal */
  async march(timeline, beat) {
    if (!this.#marchers.length) return;
    const ms = FIRST_OUT_MS + (this.#marchers.length - 1) * beat;
    const frames = [
      { transform: `translateX(${-this.#way.whole}px)` },
      { transform: `translateX(${-this.#way.rest}px)`, offset: FIRST_OUT_MS / ms },
      { transform: "none" },
    ];
    timeline.mark(this.element, "marching");
    await timeline.move(this.#troop, frames, ms, 0, "linear");
    this.element.classList.remove("marching");
  }

  /** @param {number} upTo how many animals have come out in the longest lane */
  count(upTo) {
    this.#count.textContent = String(Math.min(upTo, this.#marchers.length));
  }
}
