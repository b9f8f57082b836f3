// One lane of the ending: a player leads her animals out of the barn, one for each card.

import { art, el, set, setBox } from "../../core/dom.js";
import { mayFlourish } from "../../core/timeline.js";
import { ROBOT_PICTURES } from "../../core/variants.js";
import { giftButton } from "../../farm/gift.js";
import { liveAnimal } from "../../parts/animals.js";
import { medal, robotArt } from "../../parts/player.js";
import { nameOf, words } from "../../speech/words.js";
import { FILE_RISE, lengthOf } from "./layout.js";
import { marchersOf } from "./marchers.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Timeline } from "../../core/timeline.js" */
/** @import { Person } from "../../household/people.js" */
/** @import { SeatView } from "../../protocol.js" */
/** @import { Measures } from "./layout.js" */

/** The first animal has its whole length to go, and each further one only a step. */
export const FIRST_OUT_MS = 600;
const GIFT_FALLS_MS = 1300;
const FLOWERS = ["thing-sunflower", "thing-tulips"];

export class Lane {
  #count = el("b", "count", "0");
  #garden = el("div", "garden");
  #balloon = art("balloon", "balloon");
  #hasGarden;
  #marchers;
  #troop;
  #parcel;
  /** How far the troop goes in all, and how much of that is after the first animal. */
  #way = { whole: 0, rest: 0 };

  /**
   * @param {{ seat: SeatView, name: string, cards: readonly string[], crowned: boolean, hasGarden: boolean, child: Person | undefined }} line
   * `name` is the short one for a label, and `child` whoever gets a present
   */
  constructor({ seat, name, cards, crowned, hasGarden, child }) {
    this.#hasGarden = hasGarden;
    this.#marchers = marchersOf(cards).map((animal) => el("span", "marcher", liveAnimal(animal)));
    this.label = `${nameOf(seat)}: ${words().cards(cards.length)}`;
    this.gift = child && giftButton(child);
    const isRobot = seat.bot && ROBOT_PICTURES.includes(seat.picture);
    this.leader = el(
      "div",
      isRobot ? "leader of-a-robot" : "leader",
      medal(seat.picture, seat.bot ? "robot" : undefined),
      isRobot && art(robotArt(seat.picture, crowned ? "cheering" : "groaning"), "robot"),
      (crowned || !seat.bot) && art(crowned ? "crown" : "heart", "reward"),
      this.#count,
      el("span", "name", name),
    );
    // The last to come out is furthest left, and each head lies over the tail ahead of it.
    this.#troop = el("div", "troop", ...this.#marchers, this.leader);
    this.#parcel = el("div", "parcel", this.#balloon, this.gift?.element);
    const line = el(
      "div",
      { class: "line", role: "img", "aria-label": this.label, "data-winner": crowned },
      this.#garden,
      el("div", "way-out", this.#troop),
      art("shelter", "shelter"),
    );
    this.element = el("div", { class: "lane", "data-picture": seat.picture }, line, this.gift && this.#parcel);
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
    this.#plant(end - start - length - front - (isStacked || !this.gift ? 0 : gift), Math.min(box.h * 0.7, box.w / 7));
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

  /** A balloon brings the present down to her, and flies off. @param {Timeline} timeline */
  async deliver(timeline) {
    if (!mayFlourish() || !timeline.pace) return;
    const height = this.#parcel.getBoundingClientRect().bottom;
    /** @param {number} share of the way from the top of the screen @param {number} angle */
    const at = (share, angle) => ({ transform: `translateY(${(share - 1) * height}px) rotate(${angle}deg)` });
    timeline.mark(this.#parcel, "carried");
    await timeline.move(this.#parcel, [at(0, -14), at(0.6, 10), at(0.9, -6), at(1, 0)], GIFT_FALLS_MS, 0, "ease-out");
    await timeline.move(this.#balloon, [at(1, 0), at(0, 16)], GIFT_FALLS_MS, 0, "ease-in");
  }
}
