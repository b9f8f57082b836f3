// The farm under its sky. Sun, clouds and farm each answer a touch.

import { art, el } from "../core/dom.js";
import { flourish, mayFlourish } from "../core/motion.js";
import { setWeather } from "../speech/music.js";
import { sound } from "../speech/sounds.js";

/** @param {string} picture @param {string} className @param {(event: PointerEvent, picture: Element) => void} onTouch */
function plaything(picture, className, onTouch) {
  const image = art(picture);
  const element = el("div", className, image);
  element.addEventListener("pointerdown", (event) => onTouch(event, image));
  return element;
}

/** Three small pictures that leave the touched spot. @param {PointerEvent} event @param {string} picture @param {number} rise px */
function scatter({ clientX, clientY }, picture, rise) {
  for (const way of mayFlourish() ? [-1, 0, 1] : []) {
    const speck = art(picture, `speck ${picture}`);
    const at = (/** @type {number} */ share) =>
      `translate(${clientX + way * 14 + share * (way + 1.4) * Math.max(0, rise) * 0.6}px, ${clientY - rise * share * (1 + way * 0.2)}px)`;
    document.body.append(speck);
    speck.animate({ transform: [at(0), at(0.7), at(1)], opacity: [1, 1, 0] }, 1000).onfinish = () => speck.remove();
  }
}

/** `--storm` on it runs from 0, far away, to 1, overhead. */
export function scenery() {
  const sun = plaything("sun", "sun", (_, picture) => {
    sound("shine");
    flourish(picture, ["rotate(-40deg) scale(1.25)", "rotate(40deg) scale(1.25)"], 800);
  });
  /** @param {string} className */
  const cloud = (className) =>
    plaything("cloud", `cloud ${className}`, (event, picture) => {
      sound("drip");
      flourish(picture, ["scale(1.2, .8)", "scale(.92, 1.1)"], 500);
      scatter(event, "drop", -70);
    });
  const storm = plaything("storm", "storm", (event, picture) => {
    sound("thunder");
    flourish(picture, ["scale(1.2) rotate(-6deg)", "scale(1.2) rotate(6deg)", "scale(1.1) rotate(-4deg)"], 700);
    scatter(event, "drop", -90);
  });
  const farm = el("div", "farm");
  farm.addEventListener("pointerdown", (event) => {
    sound("chirp");
    scatter(event, "bird", 110);
  });
  const sky = [el("div", "gloom"), el("div", "rainbow"), cloud("one"), cloud("two"), sun];
  return el("div", "scenery", ...sky, farm, storm, el("div", "rain"));
}

/** @param {HTMLElement} element @param {number} nearness @param {boolean} hasPassed whether wind and rain die away */
export function setStorm(element, nearness, hasPassed = false) {
  if (element.isConnected) setWeather(hasPassed ? null : nearness);
  element.style.setProperty("--storm", nearness.toFixed(3));
  element.classList.toggle("raining", nearness > 0.8);
}
