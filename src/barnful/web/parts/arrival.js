// A download in pictures: one animal after the other takes on its colours, on the way to the barn.

import { art, el, fill, set, textButton } from "../core/dom.js";
import { words } from "../speech/words.js";
import { ANIMALS } from "./card.js";

/** @import { Device, Readiness } from "../backend/types.js" */

export class Arrival {
  #animals = ANIMALS.map((animal) => el("span", {}, art(animal), art(animal)));
  element = el(
    "div",
    { class: "arrival", role: "progressbar", "aria-label": words().arriving },
    ...this.#animals,
    art("icon", "goal"),
  );

  /** @param {number} share from 0 to 1 */
  show(share) {
    set(this.element, { "aria-valuenow": Math.round(share * 100) });
    for (const [at, animal] of this.#animals.entries()) {
      const here = Math.max(0, Math.min(1, share * ANIMALS.length - at));
      animal.style.setProperty("--here", here.toFixed(2));
      animal.classList.toggle("here", here === 1);
    }
  }
}

/** The wait for Python, or why it is in vain. Call `show` with each change. @param {Device} device */
export function waitingPicture(device) {
  const arrival = new Arrival();
  const element = el("div", "waiting");
  let shown = "";
  return {
    element,
    /** @param {Readiness} readiness */
    show({ python, firstMove }) {
      arrival.show(firstMove);
      // While the next try has brought nothing yet, the reason stays.
      if (python === shown || (shown === "missing" && python === "starting" && !navigator.onLine)) return;
      shown = python;
      if (python !== "starting" && python !== "ready") {
        const again = textButton(
          words().tryAgain,
          python === "crashing" ? device.startDespiteCrashes : device.tryAgain,
        );
        fill(element, art(python === "missing" ? "offline" : "warning"), el("p", {}, words().troubles[python]), again);
      } else fill(element, arrival.element, el("p", {}, words().arriving));
    },
  };
}
