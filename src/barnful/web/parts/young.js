// A child's young animal as a figure. It is the puppet of its kind with a larger head and a coat of its own, and wears her colour.

import { art, set } from "../core/dom.js";
import { mayFlourish } from "../core/motion.js";
import { sound } from "../speech/sounds.js";
import { Actor } from "../stage/actor.js";
import { channelsAt } from "../stage/moves.js";
import { STUNTS, stuntsAfter } from "../stage/stunts.js";

/** @import { Young } from "../household/young.js" */
/** @import { Picture } from "../protocol.js" */
/** @import { StuntName } from "../stage/stunts.js" */
/** @import { Timeline } from "../stage/timeline.js" */

const SVG = "http://www.w3.org/2000/svg";
/** How far the ground is below a figure's middle, in hundredths of it. */
const GROUND = 46;
/** @type {Record<string, { head: number, neck: string }>} How large its head is at first, and where its neckerchief sits. */
const BUILDS = {
  pony: { head: 1.3, neck: "translate(40 53) rotate(-28)" },
  goat: { head: 1.4, neck: "translate(60 58) rotate(24) scale(-1 1)" },
  rabbit: { head: 1.3, neck: "translate(47 65) scale(1.1 .85)" },
  mouse: { head: 1.25, neck: "translate(47 64) scale(1.05 .85)" },
  duck: { head: 1.4, neck: "translate(39 51) rotate(-6)" },
  chicken: { head: 1.45, neck: "translate(38 53) rotate(-6)" },
};
/** @type {Record<string, Record<string, string>>} Its own colours in place of its kind's, so that she can tell it from the others. */
const COATS = {
  pony: { "#b56c3a": "#f1eee9", "#96582f": "#cfcac4", "#9f5c30": "#d9d4ce" },
  goat: { "#fffdf6": "#c99a68", "#e3d5bb": "#ab7d4e", "#ecdfc6": "#ecd2ac" },
  rabbit: { "#e6bf8f": "#fffdf6", "url(#rabbit-coat)": "#fffdf6" },
  mouse: { "#aeb0bb": "#eab567", "url(#mouse-coat)": "#eab567", "#e9e6e8": "#fff3da" },
  duck: { "#ffd83f": "#fff9dc", "#f7bd2a": "#f3e3a8", "#ffe884": "#fff" },
  chicken: { "url(#chicken-coat)": "#fffaf0", "#f58f45": "#fff", "#b8452c": "#ddd5c4" },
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
  for (const [usual, own] of Object.entries(COATS[kind] ?? {}))
    for (const patch of picture.querySelectorAll(`[fill="${usual}"]`)) set(patch, { fill: own });
  // A chick's yellow down fades, and its feathers show through.
  for (const coat of picture.querySelectorAll("[data-down]")) {
    const down = /** @type {Element} */ (coat.cloneNode());
    set(down, { fill: coat.getAttribute("data-down"), opacity: 1 - growth });
    coat.after(down);
  }
  const cloth = NECKERCHIEF.map((path) => shape("path", path));
  part("head")?.prepend(shape("g", { transform: `${neck} scale(${fromTo(1, 1.25)})`, "stroke-width": 2 }, cloth));
  resize(part("head"), fromTo(head));
  resize(part("tail"), fromTo(0.6));
}

export class YoungActor extends Actor {
  #stunts;
  #answers = 0;

  /** @param {Pick<Young, "kind" | "growth" | "days">} young */
  constructor(young) {
    super(young.kind, { reshape: (picture) => makeYoung(picture, young) });
    this.element.classList.add("young");
    this.#stunts = stuntsAfter(young.days);
  }

  /**
   * Makes it a child's: it gets a neckerchief in her colour.
   * @param {{ picture: Picture }} owner
   */
  belongTo({ picture }) {
    set(this.element, { "data-testid": "young", "data-picture": picture });
  }

  /**
   * Answers each touch with the next of the tricks that it has learnt.
   * @override
   */
  answer() {
    const name = this.#stunts[this.#answers++ % this.#stunts.length];
    if (!name) return super.answer();
    this.call();
    return this.timeline.play(() => this.doStunt(name, this.timeline));
  }

  /**
   * @param {StuntName} name
   * @param {Timeline} on
   */
  async doStunt(name, on) {
    const { ms, keys, props = [], feeling = "glad", sound: noise } = STUNTS[name];
    const [before, pictures] = [this.feeling, props.map(({ picture }) => art(picture, "stunt-prop"))];
    let isOver = false;
    const end = () => {
      if (!isOver) this.feel(before);
      isOver = true;
      for (const picture of pictures) picture.remove();
      set(this.element, { "data-trick": null });
    };
    /** @param {number} share */
    const moveProps = (share) => {
      for (const [at, prop] of props.entries()) {
        const { ahead = 0, up = 0 } = prop.goesAlong ? channelsAt(keys, share) : {};
        const { x = 0, y = 0, size = 0, turn = 0 } = channelsAt(prop.keys, share);
        const place = `translate(${x + ahead}%, ${GROUND - y - up}%) rotate(${turn}deg) scale(${size / 100})`;
        pictures[at]?.style.setProperty("transform", `scaleX(${this.way}) ${place}`);
      }
    };
    on.onEnd(end);
    for (const [at, picture] of pictures.entries())
      props[at]?.isBehind ? this.body.before(picture) : this.element.append(picture);
    set(this.element, { "data-trick": name });
    this.feel(feeling);
    if (noise) sound(noise);
    moveProps(0.5);
    await Promise.all([this.follow(keys, channelsAt(keys, 0.5), on, ms), mayFlourish() && on.wait(ms, moveProps)]);
    end();
  }
}

/**
 * Her young animal. It fills its box, so make that `young.size` times as wide as a grown animal's.
 * The style sheets have that share in `--size`.
 * @param {Young} young
 * @param {{ picture: Picture }} owner
 */
export function youngFigure(young, owner) {
  const figure = new YoungActor(young);
  figure.belongTo(owner);
  figure.element.style.setProperty("--size", String(young.size));
  return figure;
}
