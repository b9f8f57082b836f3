// The farm's sky. The weather is hers: the cloud brings the rain, and the sun ends it.

import { art, el, set, toy } from "../core/dom.js";
import { flourish } from "../core/motion.js";
import { labelSun } from "../parts/sun.js";
import { setWeather } from "../speech/music.js";
import { sound } from "../speech/sounds.js";
import { words } from "../speech/words.js";

/** @import { Ground } from "./ground.js" */

export class Sky {
  #sun = this.#button("shining", words().farm.sun, false, art("sun"));
  #cloud = this.#button("fleece", words().farm.cloud, true, art("cloud-fair", "fair"), art("cloud-rains", "wet"));
  /** What lies behind the land. */
  backdrop = el("div", "heaven", el("div", "overcast"), art("rainbow", "bow"));
  /** What lies in front of the land. */
  weather = el("div", "weather", el("div", "shower"), this.#sun, labelSun(el("span", "unseen")), this.#cloud);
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
  lay(farm, { w, berth, barn, horizon, corner }) {
    // Her name ends before the sun, where the two share a row.
    const sign = corner ? Math.max(corner, barn.x - berth * 1.55) : w;
    const sizes = { berth, "barn-left": barn.x, "barn-top": barn.y, heaven: horizon, corner, sign };
    for (const [name, size] of Object.entries(sizes)) farm.style.setProperty(`--${name}`, `${size}px`);
  }

  #draw() {
    set(this.#sun, { "data-next": this.#isRaining });
    set(this.#cloud, { "data-next": !this.#isRaining });
  }

  leave() {
    if (this.#isRaining) setWeather(null);
  }
}
