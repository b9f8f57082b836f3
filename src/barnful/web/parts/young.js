// A child's young animal as a figure. It is the puppet of its kind with a larger head, and wears her colour.

import { set } from "../core/dom.js";
import { Actor } from "../stage/actor.js";

/** @import { Young } from "../household/young.js" */
/** @import { Picture } from "../protocol.js" */

const SVG = "http://www.w3.org/2000/svg";
/** @type {Record<string, { head: number, neck: string }>} How large its head is at first, and where its neckerchief sits. */
const BUILDS = {
  pony: { head: 1.3, neck: "translate(40 53) rotate(-28)" },
  goat: { head: 1.4, neck: "translate(60 58) rotate(24)" },
  rabbit: { head: 1.3, neck: "translate(47 65) scale(1.1 .85)" },
  mouse: { head: 1.25, neck: "translate(47 64) scale(1.05 .85)" },
  duck: { head: 1.4, neck: "translate(39 51) rotate(-6)" },
  chicken: { head: 1.45, neck: "translate(38 53) rotate(-6)" },
};
const NECKERCHIEF = [
  { d: "M14 0l11-6-1 8 4 6-9 0z", class: "neckerchief" },
  { d: "M-16-4q16 5 32 0l1 5Q8 12-2 17-11 10-17 1z", class: "neckerchief" },
  { d: "M-8 5h.1M-1 10h.1M6 5h.1", stroke: "#fff", "stroke-width": 3 },
];

/**
 * @param {string} tag
 * @param {import("../core/dom.js").Attributes} attributes
 * @param {Element[]} children
 */
function shape(tag, attributes, children = []) {
  const element = document.createElementNS(SVG, tag);
  set(element, attributes);
  element.append(...children);
  return element;
}

/**
 * The transform that scales about a point, which is given as "x y".
 * @param {string | null} point
 * @param {number} scale
 */
function about(point, scale) {
  const [x = 0, y = 0] = (point ?? "").split(" ").map(Number);
  return `translate(${x * (1 - scale)} ${y * (1 - scale)}) scale(${scale})`;
}

/**
 * Scales what a part holds, and leaves the part's own transform to the rig.
 * @param {Element | null} part
 * @param {number} scale
 */
function resize(part, scale) {
  part?.append(shape("g", { transform: about(part.getAttribute("data-pivot"), scale) }, [...part.children]));
}

/**
 * Makes a grown animal's picture young. What has `data-grows`, such as a horn, grows out of that point.
 * @param {Element} picture
 * @param {Pick<Young, "kind" | "growth">} young
 */
function makeYoung(picture, { kind, growth }) {
  const { head = 1, neck = "" } = BUILDS[kind] ?? {};
  const fromTo = (/** @type {number} */ first, last = 1) => first + (last - first) * growth;
  const part = (/** @type {string} */ name) => picture.querySelector(`[data-part="${name}"]`);
  for (const late of picture.querySelectorAll("[data-grows]"))
    set(late, { transform: about(late.getAttribute("data-grows"), fromTo(0.15)) });
  // A chick's yellow down fades, and its feathers show through.
  for (const coat of picture.querySelectorAll("[data-down]")) {
    const down = /** @type {Element} */ (coat.cloneNode());
    set(down, { fill: coat.getAttribute("data-down"), opacity: 1 - growth });
    coat.after(down);
  }
  const cloth = NECKERCHIEF.map((path) => shape("path", path));
  part("head")?.prepend(shape("g", { transform: neck, "stroke-width": 2 }, cloth));
  resize(part("head"), fromTo(head));
  resize(part("tail"), fromTo(0.6));
}

/**
 * An animal of this age that is nobody's yet, and so has no neckerchief. It fills its box, like any Actor.
 * @param {Pick<Young, "kind" | "growth">} young
 */
export function strayFigure(young) {
  const figure = new Actor(young.kind, { reshape: (picture) => makeYoung(picture, young) });
  figure.element.classList.add("young");
  return figure;
}

/**
 * Her young animal. It fills its box, so make that `young.size` times as wide as a grown animal's.
 * The style sheets have that share in `--size`.
 * @param {Young} young
 * @param {{ picture: Picture }} owner
 */
export function youngFigure(young, { picture }) {
  const figure = strayFigure(young);
  set(figure.element, { "data-testid": "young", "data-picture": picture });
  figure.element.style.setProperty("--size", String(young.size));
  return figure;
}
