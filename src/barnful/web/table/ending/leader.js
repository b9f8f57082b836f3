// A player in the ending: her figure, her name and what she has earned. Among rivals she leads her line, with its count.

import { art, el, setBox } from "../../core/dom.js";
import { middleOf } from "../../core/geometry.js";
import { robotBadge, SeatFigures } from "../../parts/figures.js";
import { GATHER_MS, seenAt } from "./line.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Picture, SeatView } from "../../protocol.js" */
/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Spot } from "./line.js" */

/** What she leaves below her for her name, in pixels. */
const ABOVE_NAME = 11;

export class Leader {
  figures = new SeatFigures();
  #count = el("b", "count");
  #home = { x: 0, y: 0, w: 1, h: 1 };
  #length = 0;
  #atTable;

  /**
   * @param {SeatView} seat
   * @param {{ picture: Picture }[]} mates those who have shared her seat
   * @param {boolean} hasCrown
   * @param {() => Spot} atTable
   */
  constructor(seat, mates, hasCrown, atTable) {
    this.#atTable = atTable;
    this.figures.show(seat, mates, { badge: robotBadge(seat), hat: hasCrown ? "crown" : undefined });
    this.nameTag = mates.length ? undefined : el("span", "name");
    const heart = !hasCrown && !seat.bot && art("heart", "reward");
    this.element = el("div", "leader", this.figures.element, heart, this.nameTag, this.#count);
  }

  /**
   * Stands her at the head of her line.
   * @param {Box} lane
   * @param {number} start where the line begins
   * @param {number} length
   * @param {number} size
   */
  lay(lane, start, length, size) {
    const box = { x: start + length, y: lane.h - ABOVE_NAME - size, w: size, h: size };
    setBox(this.element, box, size);
    this.#home = { ...box, x: lane.x + box.x, y: lane.y + box.y };
    this.#length = length;
  }

  get #atGate() {
    const { x, y } = middleOf(this.#home);
    return seenAt({ x: x - this.#length, y, width: this.#home.w }, this.#home);
  }

  /**
   * Brings her from her place at the table to the gate of her paddock.
   * @param {Timeline} on
   */
  gather(on) {
    return on.move(this.element, [seenAt(this.#atTable(), this.#home), this.#atGate], GATHER_MS);
  }

  /**
   * @param {Timeline} on
   * @param {number} ms
   */
  march(on, ms) {
    const steps = this.figures.all.map((figure) => figure.keepPace(this.#length / figure.spot.width, { on, ms }));
    return Promise.all([on.move(this.element, [this.#atGate, { transform: "none" }], ms, 0, "linear"), ...steps]);
  }

  /** @param {number} cards */
  count(cards) {
    this.#count.textContent = String(cards);
  }
}
