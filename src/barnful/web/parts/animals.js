// Animals that are alive: they blink and fidget now and then, and each answers a touch in its own way.

import { art, el } from "../core/dom.js";
import { flourish, mayFlourish } from "../core/timeline.js";
import { sound } from "../speech/sounds.js";

/** As they stand in a barn: the small ones in the loft, and the large ones below. */
export const BERTHS = ["rabbit", "chicken", "mouse", "pony", "goat", "duck"];

/** @param {string[]} frames @param {number} times */
const repeated = (frames, times) => Array.from({ length: times }, () => frames).flat();

/** @type {Record<string, string[]>} */
const ANTICS = {
  pony: ["translate(6%, -12%) rotate(24deg)", "translate(6%, -10%) rotate(14deg)", "translate(6%, -12%) rotate(24deg)"],
  goat: ["translateX(-14%) rotate(-8deg)", "translateX(20%) rotate(18deg)", "translateX(-4%)"],
  rabbit: repeated(["scale(1.1, .84)", "translateY(-32%) scale(.94, 1.08)"], 2),
  duck: repeated(["translateX(-7%) rotate(-13deg)", "translateX(7%) rotate(13deg)"], 2),
  chicken: repeated(["translate(-5%, 3%) rotate(-32deg)", "rotate(-6deg)"], 3),
  mouse: [
    "translateX(-16%) scale(.9)",
    "translateX(-16%) scale(-.9, .9)",
    "translateX(16%) scaleX(-1)",
    "translateX(16%)",
  ],
};
const ANTIC_MS = 800;
const FIDGETS = [["rotate(-5deg)", "rotate(3deg)"], ["translateY(-7%)"], ["scale(1.05, .94)"]];
const FIDGET_MS = 400;
const BLINK_MS = 160;
// One small thing at a time, and nothing between them, so that an idle table lets the battery rest.
const BLINK_EVERY_MS = 1300;
const BLINKS_FOR_A_FIDGET = 4;

/** @param {string} name */
export const liveAnimal = (name) =>
  el("span", { class: "animal", "data-animal": name }, art(name), art(`blink-${name}`, "lids"));

/** @param {Element} animal */
export function antic(animal) {
  const name = animal.getAttribute("data-animal") ?? "";
  sound(name);
  flourish(animal, ANTICS[name] ?? [], ANTIC_MS);
}

/** @template T @param {ArrayLike<T>} items */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

export function bringAnimalsToLife() {
  let blinks = 0;
  setInterval(() => {
    if (document.hidden || !mayFlourish() || document.querySelector("dialog")) return;
    const animal = anyOf(document.querySelectorAll(".animal:not([hidden])"));
    if (!animal) return;
    animal.classList.add("blinking");
    setTimeout(() => animal.classList.remove("blinking"), BLINK_MS);
    if (++blinks % BLINKS_FOR_A_FIDGET === 0) flourish(animal, anyOf(FIDGETS) ?? [], FIDGET_MS);
  }, BLINK_EVERY_MS);
  addEventListener("pointerdown", ({ target }) => {
    // Where a tap places the card, the animal that comes in is the answer.
    const animal = target instanceof Element && !target.closest(".placing") && target.closest(".animal");
    if (animal) antic(animal);
  });
}
