// A player in the ending: her figure, her name and what she has earned. Among rivals she leads her line, with its count.

import { art, el } from "../../core/dom.js";
import { robotBadge, SeatFigures } from "../../parts/figures.js";
import { LineHead } from "./line-head.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Picture, SeatView } from "../../protocol.js" */
/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Spot } from "./line.js" */

/** What she leaves below her for her name, in pixels. */
const ABOVE_NAME = 11;

export class Leader {
  figures = new SeatFigures();
  #count = el("b", "count");
  #head;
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
    this.#head = new LineHead(this.element);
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
    this.#head.lay(lane, box, length);
  }

  /**
   * Brings her from her place at the table to the gate of her paddock.
   * @param {Timeline} on
   */
  gather(on) {
    return this.#head.gather(on, this.#atTable());
  }

  /**
   * @param {Timeline} on
   * @param {number} ms
   */
  march(on, ms) {
    return this.#head.march(on, ms, this.figures.all);
  }

  /** @param {number} cards */
  count(cards) {
    this.#count.textContent = String(cards);
  }
}
