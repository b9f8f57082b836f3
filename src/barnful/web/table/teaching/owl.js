// The owl: a button on a branch, who flies to the stall that she speaks of.

import { art, el, set, setBox, toy } from "../../core/dom.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Pose } from "../scenes/flights.js" */
/** @import { OwlPose } from "./steps.js" */

/** All poses are in the page from the start, so that none has to load in the middle of an act. */
const POSES = ["sits", "dozes", "points", "warns", "cheers", "watches", "hides", "flies", "glides"];
const FLIGHT_MS = 520;

export class Owl {
  branch = art("branch", "branch");
  #pictures = POSES.map((pose) => art(`owl-${pose}`, pose));
  #home = { x: 0, y: 0, w: 1, h: 1 };
  #landing = 0;

  /** @param {() => void} onTap */
  constructor(onTap) {
    this.element = toy("owl once", "", onTap, el("span", "poses", ...this.#pictures), art("hint", "lantern"));
    set(this.element, { "data-testid": "owl", "data-pose": "sits" });
  }

  /** @param {Box} box her place on the branch */
  lay(box) {
    this.#home = box;
    setBox(this.element, box);
    setBox(this.branch, { x: box.x - box.w * 0.04, y: box.y + box.h * 0.86, w: box.w * 1.2, h: box.w * 0.41 });
  }

  /** @param {Pose | null} spot null for her branch @param {OwlPose} pose @param {number} pace */
  flyTo(spot, pose, pace) {
    const [{ element }, { x, y, w, h }] = [this, this.#home];
    const [dx, dy] = spot ? [spot.x - x - w / 2, spot.y - y - h / 2].map(Math.round) : [];
    const transform = spot ? `translate(${dx}px, ${dy}px) scale(${(spot.width / w).toFixed(2)})` : "";
    set(element, { "data-pose": pose, "data-offers": false });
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
}
