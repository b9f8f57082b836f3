// The six animals of the game, as figures that answer a touch.

import { Actor } from "../stage/actor.js";

/** As they stand in a barn: the small ones in the loft, and the large ones below. */
export const BERTHS = ["rabbit", "chicken", "mouse", "pony", "goat", "duck"];

/**
 * @param {string} name
 * @param {import("../stage/puppet.js").Looks} [looks]
 */
export function liveAnimal(name, looks) {
  const animal = new Actor(name, looks);
  animal.element.classList.add("animal");
  // Where a tap places the card, the animal that comes in is the answer.
  animal.element.addEventListener("pointerdown", () => animal.element.closest(".placing") || animal.answer());
  return animal;
}
