// Takes somebody who leads a line from the table to the gate of her paddock, and from there to the line's head.

import { setBox } from "../../core/dom.js";
import { middleOf } from "../../core/geometry.js";
import { GATHER_MS, seenAt } from "./line.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Actor } from "../../stage/actor.js" */
/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Spot } from "./line.js" */

export class LineHead {
  #element;
  #home = { x: 0, y: 0, w: 1, h: 1 };
  #length = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  get width() {
    return this.#home.w;
  }

  /**
   * @param {Box} lane
   * @param {Box} box her place in the lane
   * @param {number} length of the line that she leads
   */
  lay(lane, box, length) {
    setBox(this.#element, box, box.w);
    this.#home = { ...box, x: lane.x + box.x, y: lane.y + box.y };
    this.#length = length;
  }

  get #atGate() {
    const { x, y } = middleOf(this.#home);
    return seenAt({ x: x - this.#length, y, width: this.#home.w }, this.#home);
  }

  /**
   * @param {Timeline} on
   * @param {Spot} atTable
   */
  gather(on, atTable) {
    return on.move(this.#element, [seenAt(atTable, this.#home), this.#atGate], GATHER_MS);
  }

  /**
   * @param {Timeline} on
   * @param {number} ms
   * @param {Actor[]} figures those in her element, who keep pace
   */
  march(on, ms, figures) {
    const steps = figures.map((figure) => figure.keepPace(this.#length / figure.spot.width, { on, ms }));
    return Promise.all([on.move(this.#element, [this.#atGate, { transform: "none" }], ms, 0, "linear"), ...steps]);
  }
}
