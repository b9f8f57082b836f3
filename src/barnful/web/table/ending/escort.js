// A child's young animal in the ending. It walks at the head of her parade, and gives the day's show.

import { el, refill } from "../../core/dom.js";
import { youngOf } from "../../household/young.js";
import { youngFigure } from "../../parts/young.js";
import { showNewTrick } from "../../parts/young-show.js";
import { home } from "../../saved/home.js";
import { LineHead } from "./line-head.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { YoungActor } from "../../parts/young.js" */
/** @import { Picture } from "../../protocol.js" */
/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Spot } from "./line.js" */

export class Escort {
  element = el("span", "escort");
  /** @type {YoungActor | undefined} There is none until she has taken one in. */
  #figure;
  #head = new LineHead(this.element);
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
    this.#head.lay(lane, box, length);
  }

  /** @param {Timeline} on */
  gather(on) {
    return this.#head.gather(on, { ...this.#atTable(), width: this.#head.width });
  }

  /**
   * @param {Timeline} on
   * @param {number} ms
   */
  march(on, ms) {
    return this.#head.march(on, ms, this.#figure ? [this.#figure] : []);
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
