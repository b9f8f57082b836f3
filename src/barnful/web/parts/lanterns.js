// The goal of those who play together: a lantern for each barn to fill, and the cloud that races them to the last one.

import { art, el, set } from "../core/dom.js";
import { words } from "../speech/words.js";

export class Lanterns {
  cloud = art("storm", "chasing");

  /** @param {number} count */
  constructor(count) {
    this.all = Array.from({ length: count }, () => el("span", "barn-lamp", art("lamp-off"), art("lamp", "flame")));
    const attributes = { class: "lanterns", role: "img", "data-testid": "lanterns" };
    this.element = el("div", attributes, el("span", "rope", ...this.all), this.cloud);
  }

  /** @param {number} lit @param {number} nearness the storm's, from 0 to 1 */
  show(lit, nearness) {
    for (const [at, lantern] of this.all.entries()) set(lantern, { "data-lit": at < lit });
    set(this.element, { "aria-label": words().together.lanterns(lit, this.all.length) });
    this.element.style.setProperty("--near", nearness.toFixed(3));
  }

  /** Those that are still dark, the next one first. */
  get dark() {
    return this.all.filter((lantern) => !lantern.hasAttribute("data-lit"));
  }
}
