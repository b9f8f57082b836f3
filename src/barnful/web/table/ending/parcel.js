// A child's present in the ending, and the balloon that brings it.

import { art, el } from "../../core/dom.js";
import { mayFlourish } from "../../core/motion.js";
import { giftButton } from "../../farm/gift.js";

/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Person } from "../../household/people.js" */

const FALLS_MS = 1300;

export class Parcel {
  #balloon = art("balloon", "balloon");

  /** @param {Person} child */
  constructor(child) {
    this.gift = giftButton(child);
    this.element = el("div", "parcel", this.#balloon, this.gift.element);
  }

  /** The balloon brings the present down to her, and flies off. @param {Timeline} timeline */
  async deliver(timeline) {
    if (!mayFlourish() || !timeline.pace) return;
    const height = this.element.getBoundingClientRect().bottom;
    /** @param {number} share of the way from the top of the screen @param {number} angle */
    const at = (share, angle) => ({ transform: `translateY(${(share - 1) * height}px) rotate(${angle}deg)` });
    timeline.mark(this.element, "carried");
    await timeline.move(this.element, [at(0, -14), at(0.6, 10), at(0.9, -6), at(1, 0)], FALLS_MS, 0, "ease-out");
    await timeline.move(this.#balloon, [at(1, 0), at(0, 16)], FALLS_MS, 0, "ease-in");
  }
}
