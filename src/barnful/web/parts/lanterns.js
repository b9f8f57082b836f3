// The goal of those who play together: a lantern for each barn to fill. They hang in a row, or on barns.

import { art, el, set, setBox } from "../core/dom.js";
import { words } from "../speech/words.js";

/** @import { Box } from "../core/geometry.js" */

export class Lanterns {
  /** @param {number} count */
  constructor(count) {
    this.all = Array.from({ length: count }, () => el("span", "barn-lamp", art("lamp-off"), art("lamp", "flame")));
    const attributes = { class: "lanterns", role: "img", "data-testid": "lanterns" };
    this.element = el("div", attributes, el("span", "rope", ...this.all));
  }

  /** @param {number} lit */
  show(lit) {
    for (const [at, lantern] of this.all.entries()) set(lantern, { "data-lit": at < lit });
    set(this.element, { "aria-label": words().together.lanterns(lit, this.all.length) });
  }

  /**
   * Takes them off their rope, and hangs each in a box of its own.
   * @param {Box[]} boxes within the element
   */
  hang(boxes) {
    this.element.classList.add("hung");
    for (const [at, lantern] of this.all.entries()) if (boxes[at]) setBox(lantern, boxes[at], boxes[at].h);
  }

  /** Those that are still dark, the next one first. */
  get dark() {
    return this.all.filter((lantern) => !lantern.hasAttribute("data-lit"));
  }
}
