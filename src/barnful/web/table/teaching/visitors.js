// The animals of the card, while they are out on the table in an act. They are only pretending, and place nothing.

import { hop, keyframe, poseAt } from "../scenes/flights.js";

/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Board } from "../board.js" */
/** @import { Pose } from "../scenes/flights.js" */

export class Visitors {
  /** @type {Map<string, { element: HTMLElement, pose: Pose, size: number }>} */
  #out = new Map();

  /** @param {Timeline} timeline @param {Board} board */
  constructor(timeline, board) {
    this.timeline = timeline;
    this.board = board;
  }

  /** Each animal hops from where it is, or from the card. @param {string[]} animals @param {(animal: string) => Pose} goalOf @param {number} ms */
  hop(animals, goalOf, ms) {
    const { timeline, board } = this;
    timeline.mark(board.yard.card, "vacated");
    const hops = animals.map(async (animal) => {
      const [before, pose] = [this.#out.get(animal), goalOf(animal)];
      const from = before?.pose ?? poseAt(board.yard.card, board.layout.card.w * (animals.length > 1 ? 0.6 : 0.9));
      before?.element.remove();
      const element = await hop(timeline, board.stage, animal, from, pose, ms);
      element.classList.add("visitor");
      this.#out.set(animal, { element, pose, size: Math.max(from.width, pose.width) });
    });
    return Promise.all(hops);
  }

  /** Everybody leans towards a spot twice, as one does to knock. @param {(animal: string) => Pose} spotOf @param {number} ms */
  bump(spotOf, ms) {
    const bumps = [...this.#out].map(([animal, { element, pose, size }]) => {
      const way = Math.sign(spotOf(animal).x - pose.x);
      const leaning = { ...pose, x: pose.x + way * pose.width * 0.16, angle: way * 16 };
      const frames = [pose, leaning, pose, leaning, pose].map((each) => keyframe(each, size));
      return this.timeline.move(element, frames, ms, 0, "linear");
    });
    return Promise.all(bumps);
  }

  /** The act is over. The card has its animals again, and those who were let in stay as a faint reminder. @param {boolean} wereLetIn */
  finish(wereLetIn) {
    this.board.yard.card.classList.remove("vacated");
    for (const { element } of this.#out.values()) wereLetIn ? element.classList.add("faint") : element.remove();
  }
}
