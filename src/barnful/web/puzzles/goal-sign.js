// The sign in the sky that shows a puzzle's goal. A tap on it has the goal acted once more.

import { art, el, set, setBox, toy } from "../core/dom.js";
import { BERTHS } from "../parts/animals.js";
import { BARN } from "../parts/shapes.js";
import { puzzleWords } from "./words.js";

/** @import { Box } from "../core/geometry.js" */
/** @import { Lanterns } from "../parts/lanterns.js" */

/**
 * A small barn with these animals, and shadows for the others. Its font size is that of one berth.
 * It is of plain wood, so that it is not taken for the barn of the same colour on the table.
 * @param {string[]} animals
 */
export function smallBarn(animals) {
  const berths = BERTHS.map((animal) =>
    el(
      "span",
      { class: "berth", "data-animal": animal },
      animals.includes(animal) ? art(animal, "animal") : el("span", "silhouette"),
    ),
  );
  return el("span", "barn model", art("barn-1"), el("span", "berths", ...berths));
}

/** Widths in the sign's height. */
const WIDTH = { margins: 0.45, lantern: 0.62, barn: 1.15, crossedBarn: 1.9 };

export class GoalSign {
  #barn;
  #lanterns;

  /**
   * @param {Lanterns} lanterns there are none if no barn may fill
   * @param {() => void} onTap
   */
  constructor(lanterns, onTap) {
    this.barns = lanterns.all.length;
    this.#barn = smallBarn(BERTHS);
    this.#lanterns = lanterns;
    const outcome = this.barns ? lanterns.element : art("cross", "crossed");
    this.element = toy("once goal-sign", puzzleWords().goal(this.barns), onTap, this.#barn, outcome);
    if (!this.barns) lanterns.element.remove();
    set(this.element, { "data-testid": "goal", "data-barns": this.barns });
  }

  /** @param {Box} box */
  lay(box) {
    const lanterns = WIDTH.margins + WIDTH.lantern * this.barns;
    // A full barn says what lights the lanterns. It gives way where they would not fit beside it.
    this.#barn.hidden = this.barns > 0 && box.h * (lanterns + WIDTH.barn) > box.w * 1.2;
    const wanted = this.barns ? lanterns + (this.#barn.hidden ? 0 : WIDTH.barn) : WIDTH.crossedBarn;
    const w = Math.min(box.w, box.h * wanted);
    setBox(this.element, { ...box, x: box.x + (box.w - w) / 2, w }, (box.h * 0.86) / BARN.h);
    this.#lanterns.element.style.fontSize = `${box.h * 0.88}px`;
  }

  /**
   * Comes forward, with a cross on each lantern that has stayed dark.
   * @param {import("../stage/timeline.js").Timeline} timeline
   */
  showUnmet(timeline) {
    timeline.mark(this.element, "unmet");
    for (const lantern of this.#lanterns.dark) timeline.stage(lantern, art("cross", "dreamt unlit crossed"));
  }
}
