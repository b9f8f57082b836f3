import { art, el } from "../core/dom.js";

/** The farm under its sky. `--storm` on it runs from 0, far away, to 1, overhead. */
export function scenery() {
  const weather = [art("cloud", "cloud one"), art("cloud", "cloud two"), el("div", "gloom"), art("sun", "sun")];
  return el("div", "scenery", ...weather, el("div", "farm"), art("storm", "storm"), el("div", "rain"));
}

/** @param {HTMLElement} element @param {number} nearness */
export function setStorm(element, nearness) {
  element.style.setProperty("--storm", nearness.toFixed(3));
  element.classList.toggle("raining", nearness > 0.8);
}
