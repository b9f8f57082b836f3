// The sign in the sky that shows a puzzle's goal. A tap on it has the goal acted once more.

import { art, el, set, setBox, toy } from "../core/dom.js";
import { BERTHS } from "../parts/animals.js";
import { BARN } from "../parts/shapes.js";
import { puzzleWords } from "./words.js";

/** @import { Box } from "../core/geometry.js" */
/** @import { Lanterns } from "../parts/lanterns.js" */

/**
 * A small barn with these animals. Its font size is that of one berth.
 * @param {string[]} animals
 */
export function smallBarn(animals, number = 1) {
  const berths = BERTHS.map((animal) => el("span", "berth", animals.includes(animal) && art(animal, "animal")));
  return el("span", "barn model", art(`barn-${number}`), el("span", "berths", ...berths));
}

export class GoalSign {
  /**
   * @param {Lanterns} lanterns there are none if no barn may fill
   * @param {() => void} onTap
   */
  constructor(lanterns, onTap) {
    this.barns = lanterns.all.length;
    const picture = this.barns ? [lanterns.element] : [smallBarn(BERTHS), art("cross", "crossed")];
    this.element = toy("once goal-sign", puzzleWords().goal(this.barns), onTap, ...picture);
    if (!this.barns) lanterns.element.remove();
    set(this.element, { "data-testid": "goal", "data-barns": this.barns });
  }

  /** @param {Box} box */
  lay(box) {
    const w = Math.min(box.w, box.h * (this.barns ? 0.45 + 0.62 * this.barns : 1.9));
    setBox(
      this.element,
      { ...box, x: box.x + (box.w - w) / 2, w },
      this.barns ? box.h * 0.88 : (box.h * 0.86) / BARN.h,
    );
  }
}
