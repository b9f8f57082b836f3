// What stands where the queue was, once a puzzle is solved: her acorns or her new rosette, and the way on.

import { art, el, set, setBox, toy } from "../core/dom.js";
import { TO_CLIMB } from "../household/climb.js";
import { acorns } from "./acorns.js";
import { puzzleWords } from "./words.js";

/** @import { PuzzleLayout } from "./layout.js" */

export class Reward {
  /**
   * @param {number} count her acorns at this level
   * @param {boolean} isNew whether this puzzle has brought the last of them
   * @param {(() => void) | undefined} goOn there is no way on once the day's time is up
   */
  constructor(count, isNew, goOn) {
    const row = acorns(count);
    if (isNew) row.children[count - 1]?.classList.add("new");
    const rosette = count === TO_CLIMB && art("rosette", isNew ? "rosette new" : "rosette");
    this.next = goOn && toy("round once green", puzzleWords().next, goOn, art("play"));
    if (this.next) set(this.next, { "data-next": true, "data-testid": "next-puzzle" });
    const title = el("h2", "unseen", puzzleWords().solved);
    this.element = el("div", { class: "reward-row", "data-testid": "result" }, title, row, rosette, this.next);
  }

  /** @param {PuzzleLayout} layout */
  lay({ queue, caption }) {
    setBox(this.element, { ...queue, x: caption.x, w: caption.w }, Math.min(queue.h * 0.62, caption.w / 5));
  }
}
