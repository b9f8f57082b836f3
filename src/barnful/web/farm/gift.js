// The button that leads to a child's farm. It is a present while something new waits there.

import { art, fill, set, toy } from "../core/dom.js";
import { hasPresent } from "../household/farms.js";
import { home } from "../saved/home.js";
import { choiceName, words } from "../speech/words.js";
import { openFarm } from "./farm.js";

/** @import { Person } from "../household/people.js" */

/** @param {Person} child */
export function giftButton(child) {
  const element = toy("round once to-farm", "", () => openFarm(child));

  /** Returns whether something waits. @param {boolean} beckons whether the finger may point at that */
  function draw(beckons) {
    const waits = hasPresent(home(), child.id);
    const picture = waits ? "gift" : "my-farm";
    if (element.dataset.shows !== picture) fill(element, art(picture));
    const label = words()[waits ? "giftFor" : "farmOf"](choiceName(child));
    set(element, { "aria-label": label, "data-shows": picture, "data-next": waits && beckons });
    return waits;
  }
  return { element, draw };
}
