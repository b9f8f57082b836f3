// Each player's chance of winning over the course of a game.

import { el, set } from "../core/dom.js";
import { words } from "../speech/words.js";

/** @import { Attributes } from "../core/dom.js" */
/** @import { Picture, Review } from "../protocol.js" */

/** Lines differ by their dashes, not by colour alone. */
const DASHES = ["none", "9 5", "2 5", "14 4 2 4", "5 9"];

/** @param {string} tag @param {Attributes} attributes */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  return element;
}

/** @param {Review} review @param {Picture[]} pictures @param {(step: number) => void} onPick */
export function chart({ steps }, pictures, onPick) {
  /** @param {number} step */
  const x = (step) => (100 * step) / Math.max(1, steps.length - 1);
  /** @param {number} chance */
  const y = (chance = 0) => 100 - 100 * chance;
  const svg = shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  const cursor = shape("path", { class: "cursor" });
  svg.append(shape("path", { class: "grid", d: "M0 0H100M0 50H100M0 100H100" }), cursor);
  for (const [seat, picture] of pictures.entries()) {
    const points = steps.map((step, at) => `${x(at)},${y(step.chances[seat])}`).join(" ");
    svg.append(shape("polyline", { points, "data-picture": picture, "stroke-dasharray": DASHES[seat] }));
  }
  for (const [at, step] of steps.entries()) {
    if (step.mattered) svg.append(shape("path", { class: "dot", d: `M${x(at)} ${y(step.chances[step.seat ?? 0])}h0` }));
  }
  svg.addEventListener("click", (event) => {
    const { left, width } = svg.getBoundingClientRect();
    onPick(Math.round(((event.clientX - left) / width) * (steps.length - 1)));
  });
  const scale = el("div", "scale", ...["100%", "50%", "0%"].map((text) => el("span", {}, text)));
  return {
    element: el("div", { class: "chart", role: "img", "aria-label": words().chances }, scale, svg),
    /** @param {number} step */
    pointAt: (step) => set(cursor, { d: `M${x(step)} 0V100` }),
    /** @param {number} seat */
    key(seat) {
      const sample = shape("svg", { class: "key", viewBox: "0 0 36 6", "aria-hidden": "true" });
      sample.append(
        shape("polyline", { points: "0,3 36,3", "data-picture": pictures[seat], "stroke-dasharray": DASHES[seat] }),
      );
      return sample;
    },
  };
}
