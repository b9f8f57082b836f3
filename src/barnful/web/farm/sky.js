// The farm's sky and hills. The weather is hers: the cloud brings the rain, and the sun ends it.

import { art, boxOf, el, set, toy } from "../core/dom.js";
import { isInside } from "../core/geometry.js";
import { flourish } from "../core/motion.js";
import { setWeather } from "../speech/music.js";
import { sound } from "../speech/sounds.js";
import { words } from "../speech/words.js";
import { puff } from "./playing.js";
import { seasonOf } from "./seasons.js";

/** @import { Point } from "../core/geometry.js" */
/** @import { Ground } from "./ground.js" */

/** The trees on the hills: where each stands, and its height in berths. */
const TREES = [
  [0.05, 1.05],
  [0.15, 0.8],
  [0.84, 0.85],
  [0.95, 1.1],
];

export class Sky {
  season = seasonOf(new Date());
  #sun = this.#button("shining", words().farm.sun, false, art("sun"));
  #cloud = this.#button("fleece", words().farm.cloud, true, art("cloud-fair", "fair"), art("cloud-rains", "wet"));
  #trees = TREES.map(([across = 0, height]) => {
    const tree = art(this.season.tree, "far-tree");
    tree.style.left = `${across * 100}%`;
    tree.style.height = `${height}em`;
    return tree;
  });
  /** What lies behind the meadow. */
  backdrop = el("div", "heaven", el("div", "overcast"), art("rainbow", "bow"), el("div", "hills"), ...this.#trees);
  /** It falls behind the barn too, so that those inside stay dry. */
  rain = el("div", "weather", el("div", "shower"));
  /** What lies in front of the meadow. */
  weather = el("div", "weather", this.#sun, this.#cloud);
  #isRaining = false;
  #onChange;

  /** @param {(isRaining: boolean) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#draw();
  }

  /** @param {string} className @param {string} label @param {boolean} bringsRain @param {Element[]} pictures */
  #button(className, label, bringsRain, ...pictures) {
    const use = () => {
      sound(bringsRain ? "drip" : "shine");
      flourish(button, ["scale(1.25) rotate(-12deg)", "scale(1.25) rotate(12deg)"], 700);
      if (bringsRain === this.#isRaining) return;
      this.#isRaining = bringsRain;
      setWeather(bringsRain ? 1 : null);
      this.backdrop.classList.toggle("after-rain", !bringsRain);
      this.#draw();
      this.#onChange(bringsRain);
    };
    // She may tap them or pull them.
    const button = toy(`movable ${className}`, label, use, ...pictures);
    button.addEventListener("drop", use);
    return button;
  }

  /** @param {HTMLElement} farm @param {Ground} ground */
  lay(farm, { berth, barn, base }) {
    const sizes = { berth, "barn-left": barn.x, "barn-top": barn.y, heaven: base - berth * 0.55 };
    for (const [name, size] of Object.entries(sizes)) farm.style.setProperty(`--${name}`, `${size}px`);
  }

  /** A touch in the distance shakes the tree there, and startles its birds. @param {Point} point */
  touch(point) {
    sound("chirp");
    const tree = this.#trees.find((each) => isInside(point, boxOf(each)));
    if (!tree) return;
    flourish(tree, ["skewX(9deg)", "skewX(-9deg)", "skewX(5deg)"], 600);
    puff(this.weather, "bird", point, boxOf(tree).h * 1.3);
  }

  #draw() {
    set(this.#sun, { "data-next": this.#isRaining });
    set(this.#cloud, { "data-next": !this.#isRaining });
  }

  leave() {
    if (this.#isRaining) setWeather(null);
  }
}
