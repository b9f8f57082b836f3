// The owl: a button on a branch, who flies to the stall that she speaks of.

import { art, el, set, setBox, toy } from "../../core/dom.js";
import { around } from "../../core/geometry.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Barn } from "../../parts/barn.js" */
/** @import { Shed } from "../../parts/shed.js" */
/** @import { OwlPose } from "./steps.js" */

/** All poses are in the page from the start, so that none has to load in the middle of an act. */
const POSES = ["sits", "dozes", "points", "warns", "cheers", "watches", "hides", "flies", "glides"];
const FLIGHT_MS = 520;

export class Owl {
  /** Her place on the branch. A tap there asks her while she is away. */
  roost = el("div", { class: "roost toy once", "aria-hidden": "true" }, art("branch", "branch"));
  #pictures = POSES.map((pose) => art(`owl-${pose}`, pose));
  #home = { x: 0, y: 0, w: 1, h: 1 };
  #landing = 0;
  #perch = el("span", "perch");

  /** @param {() => void} onTap */
  constructor(onTap) {
    this.element = toy("owl once", "", onTap, el("span", "poses", ...this.#pictures), art("hint", "lantern"));
    set(this.element, { "data-testid": "owl", "data-pose": "sits" });
    this.roost.addEventListener("click", onTap);
  }

  /** @param {Box} box her place on the branch */
  lay(box) {
    this.#home = box;
    setBox(this.element, box);
    setBox(this.roost, box);
  }

  /** @param {Barn | Shed | null} stall null for her branch @param {OwlPose} pose @param {number} pace */
  flyTo(stall, pose, pace) {
    const spot = stall?.perch;
    if (stall) this.#sitOn(stall);
    else this.#perch.remove();
    const [{ element }, { x, y, w, h }] = [this, this.#home];
    const [dx, dy] = spot ? [spot.x - x - w / 2, spot.y - y - h / 2].map(Math.round) : [];
    const transform = spot ? `translate(${dx}px, ${dy}px) scale(${(spot.width / w).toFixed(2)})` : "";
    set(element, { "data-pose": pose, "data-offers": false, "data-away": Boolean(stall) });
    if (transform === (element.dataset.at ?? "")) return;
    element.dataset.at = transform;
    Object.assign(element.style, { transform, transitionDuration: `${FLIGHT_MS * pace}ms` });
    element.classList.add("flying");
    clearTimeout(this.#landing);
    this.#landing = setTimeout(() => element.classList.remove("flying"), FLIGHT_MS * pace);
  }

  /** She wakes up and holds a light out, to show that she has a hint. */
  offerHint() {
    set(this.element, { "data-pose": "sits", "data-offers": true });
  }

  /**
   * Makes a tap on her a tap on this stall.
   * @param {Barn | Shed} stall
   */
  #sitOn({ element, plot, perch }) {
    setBox(this.#perch, around(perch.x - plot.x, perch.y - plot.y, perch.width));
    element.append(this.#perch);
  }
}
