// What players with one goal have in common at the table: the lanterns on the barns.

import { art } from "../core/dom.js";
import { lanternsOnBarns } from "../parts/gables.js";
import { Lanterns } from "../parts/lanterns.js";
import { carry, poseAt } from "./scenes/flights.js";

/** @import { Barn } from "../parts/barn.js" */
/** @import { Snapshot } from "../protocol.js" */
/** @import { Timeline } from "../stage/timeline.js" */
/** @import { Board } from "./board.js" */
/** @import { Layout } from "./layout/frame.js" */

export class Team {
  #state;
  /** @type {Set<Timeline>} The scenes whose lantern is not lit yet. */
  #awaited = new Set();
  #onAllLit = () => {};

  /** @param {Snapshot} state */
  constructor(state) {
    this.#state = state;
    this.lanterns = new Lanterns(state.barns ?? 0);
    this.element = this.lanterns.element;
  }

  /** @param {Layout} layout */
  lay({ plots, goal }) {
    if (!goal) this.lanterns.hang(lanternsOnBarns(plots, this.lanterns.all.length));
  }

  /** @param {Snapshot} state */
  show(state = this.#state) {
    this.#state = state;
    this.lanterns.show((state.filled ?? 0) - this.#awaited.size);
    if (!this.#awaited.size) this.#onAllLit();
  }

  /** Resolves once no lantern is held back for a scene. */
  allLit() {
    return new Promise((resolve) => {
      this.#onAllLit = () => resolve(undefined);
      this.show();
    });
  }

  /**
   * Keeps the newest lantern dark until this scene lights it or ends.
   * @param {Timeline} timeline
   */
  holdBack(timeline) {
    this.#awaited.add(timeline);
    timeline.onEnd(() => this.#awaited.delete(timeline) && this.show());
    this.show();
  }

  /**
   * Lights the lantern that a full barn has earned.
   * @param {Timeline} timeline
   * @param {Board} board
   * @param {Barn} barn
   */
  async light(timeline, { stage }, barn) {
    const [lantern, spark] = [this.lanterns.dark[0], art("sparkle")];
    if (lantern)
      await carry(timeline, stage, spark, [poseAt(barn.building, barn.plot.berth), poseAt(lantern, 40)], 700);
    spark.remove();
    this.#awaited.delete(timeline);
    this.show();
  }
}
