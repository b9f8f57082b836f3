// The animals of a card: they come to life where it lies, and step out of it.

import { setBox } from "../../core/dom.js";
import { around } from "../../core/geometry.js";
import { animalsOn } from "../../parts/card.js";
import { Actor, actorIn } from "../../stage/actor.js";

/** @import { Spot } from "../../stage/actor.js" */
/** @import { Timeline } from "../../stage/timeline.js" */

const BETWEEN_CALLS_MS = 450;

/**
 * Lets actors take the place of a card's pictures until the scene ends, and returns them.
 * @param {Timeline} timeline
 * @param {HTMLElement} card
 */
export function bringToLife(timeline, card) {
  const pictures = [...card.querySelectorAll(".faces > *")];
  return animalsOn(card.dataset.card ?? "").map((animal, at) => {
    const picture = pictures[at];
    const actor = actorIn(picture) ?? new Actor(animal);
    if (actor.element === picture) return actor;
    picture?.replaceWith(actor.element);
    timeline.onEnd(() => picture && actor.element.replaceWith(picture));
    return actor;
  });
}

/**
 * Lets a card's animals call, one after another.
 * @param {Actor[]} animals
 */
export function callInTurn(animals) {
  for (const [at, animal] of animals.entries()) animal.call(at * BETWEEN_CALLS_MS);
}

/**
 * Where an animal stands on its card. They stand in a zigzag, as in pieces.css.
 * @param {Spot} card
 * @param {string} animal
 * @param {string[]} company all of the card's animals
 * @returns {Spot}
 */
export function spotOnCard({ x, y, width }, animal, company) {
  if (company.length === 1) return { x, y, width: width * 0.9 };
  const at = company.indexOf(animal);
  const size = Math.max(0.46, 0.88 - 0.12 * company.length);
  const down = (at / (company.length - 1) - 0.5) * (1.26 - size);
  return { x: x + (at % 2 ? 0.5 : -0.5) * (0.92 - size) * width, y: y + down * width, width: size * width };
}

/**
 * Stands an animal on the stage until the scene ends.
 * @param {Timeline} timeline
 * @param {Element} stage
 * @param {string} animal
 * @param {Spot} spot
 * @param {import("../../stage/puppet.js").Looks} [looks]
 */
export function stepOut(timeline, stage, animal, { x, y, width }, looks) {
  const walker = new Actor(animal, looks);
  walker.element.classList.add("walker");
  setBox(walker.element, around(x, y, width));
  timeline.stage(stage, walker.element);
  return walker;
}
