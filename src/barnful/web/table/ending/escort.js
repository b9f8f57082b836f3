// A child's young animal in the ending. It walks at the head of her parade, and gives the day's show.

import { el, refill, setBox } from "../../core/dom.js";
import { middleOf } from "../../core/geometry.js";
import { youngOf } from "../../household/young.js";
import { youngFigure } from "../../parts/young.js";
import { showNewTrick } from "../../parts/young-show.js";
import { home } from "../../saved/home.js";
import { GATHER_MS, seenAt } from "./line.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { YoungActor } from "../../parts/young.js" */
/** @import { Picture } from "../../protocol.js" */
/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Spot } from "./line.js" */

export class Escort {
  element = el("span", "escort");
  /** @type {YoungActor | undefined} There is none until she has taken one in. */
  #figure;
  #home = { x: 0, y: 0, w: 1, h: 1 };
  #length = 0;
  #childId;
  #seat;
  #atTable;

  /**
   * @param {string} childId
   * @param {{ picture: Picture }} seat
   * @param {() => Spot} atTable
   */
  constructor(childId, seat, atTable) {
    this.#childId = childId;
    this.#seat = seat;
    this.#atTable = atTable;
  }

  draw() {
    const young = youngOf(home(), this.#childId);
    refill(this.element, young?.kind, () => {
      const figure = young && youngFigure(young, this.#seat);
      figure?.face(1);
      figure?.element.addEventListener("pointerdown", () => figure.answer());
      this.#figure = figure;
      return figure?.element;
    });
  }

  /**
   * @param {Box} lane
   * @param {Box} box its place in the lane
   * @param {number} length of the line that it leads
   */
  lay(lane, box, length) {
    setBox(this.element, box, box.w);
    this.#home = { ...box, x: lane.x + box.x, y: lane.y + box.y };
    this.#length = length;
  }

  get #atGate() {
    const { x, y } = middleOf(this.#home);
    return seenAt({ x: x - this.#length, y, width: this.#home.w }, this.#home);
  }

  /** @param {Timeline} on */
  gather(on) {
    return on.move(
      this.element,
      [seenAt({ ...this.#atTable(), width: this.#home.w }, this.#home), this.#atGate],
      GATHER_MS,
    );
  }

  /**
   * @param {Timeline} on
   * @param {number} ms
   */
  march(on, ms) {
    const steps = this.#figure?.keepPace(this.#length / this.#figure.spot.width, { on, ms });
    return Promise.all([on.move(this.element, [this.#atGate, { transform: "none" }], ms, 0, "linear"), steps]);
  }

  /**
   * It is glad however the game has gone.
   * @param {Timeline} on
   */
  rejoice(on) {
    this.#figure?.feel("glad");
    return this.#figure?.perform("cheer", { on });
  }

  /** @param {Timeline} on */
  async show(on) {
    if (this.#figure) await showNewTrick(on, this.#figure, this.#childId);
  }
}
