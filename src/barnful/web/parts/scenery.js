// The farm under its sky. Sun, clouds and farm each answer a touch.

import { art, el } from "../core/dom.js";
import { flourish } from "../core/motion.js";
import { setWeather } from "../speech/music.js";
import { sound } from "../speech/sounds.js";
import { tell } from "../speech/voice.js";
import { scatter } from "../stage/particles.js";
import { labelSun, sunWords } from "./sun.js";

/** @param {string} picture @param {string} className @param {(event: PointerEvent, picture: Element) => void} onTouch */
function plaything(picture, className, onTouch) {
  const image = art(picture);
  const element = el("div", className, image);
  element.addEventListener("pointerdown", (event) => onTouch(event, image));
  return element;
}

/**
 * Lets three small pictures leave the touched spot.
 * @param {PointerEvent} event
 * @param {"drop" | "bird"} picture
 */
function startle({ clientX: x, clientY: y }, picture) {
  const flight = picture === "drop" ? { size: 18, spread: 24, rise: -80 } : { size: 34, spread: 80, rise: 110 };
  scatter(document.body, [picture, picture, picture], { x, y }, flight);
}

/** `--storm` on it runs from 0, far away, to 1, overhead. */
export function scenery() {
  const sun = plaything("sun", "sun", (_, picture) => {
    sound("shine");
    if (sunWords()) tell(sunWords());
    flourish(picture, ["rotate(-40deg) scale(1.25)", "rotate(40deg) scale(1.25)"], 800);
  });
  /** @param {string} className */
  const cloud = (className) =>
    plaything("cloud", `cloud ${className}`, (event, picture) => {
      sound("drip");
      flourish(picture, ["scale(1.2, .8)", "scale(.92, 1.1)"], 500);
      startle(event, "drop");
    });
  const storm = plaything("storm", "storm", (event, picture) => {
    sound("thunder");
    flourish(picture, ["scale(1.2) rotate(-6deg)", "scale(1.2) rotate(6deg)", "scale(1.1) rotate(-4deg)"], 700);
    startle(event, "drop");
  });
  const farm = el("div", "farm");
  farm.addEventListener("pointerdown", (event) => {
    sound("chirp");
    startle(event, "bird");
  });
  const sky = [el("div", "gloom"), el("div", "rainbow"), cloud("one"), cloud("two"), labelSun(sun)];
  return el("div", "scenery", ...sky, farm, storm, el("div", "rain"));
}

/** @param {HTMLElement} element @param {number} nearness @param {boolean} hasPassed whether wind and rain die away */
export function setStorm(element, nearness, hasPassed = false) {
  if (element.isConnected) setWeather(hasPassed ? null : nearness);
  element.style.setProperty("--storm", nearness.toFixed(3));
  element.classList.toggle("raining", nearness > 0.8);
}
