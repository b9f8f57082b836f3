// Keeps the figures alive: now and then one of those in sight blinks or fidgets.

import { topLayer } from "../core/dom.js";
import { mayFlourish } from "../core/motion.js";
import { actorIn } from "./actor.js";
import { clock } from "./clock.js";
import { loadPuppet } from "./rig.js";

/** A scene cannot wait for these puppets. The others load when they are first shown. */
const NEEDED_AT_ONCE = ["pony", "goat", "rabbit", "duck", "chicken", "mouse", "owl", "figure"];
/** One small thing at a time, and nothing between them, so that an idle table lets the battery rest. */
const BLINK_EVERY_MS = 1300;
const BLINKS_FOR_A_FIDGET = 5;

/**
 * @template T
 * @param {ArrayLike<T>} items
 */
export const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

export function bringActorsToLife() {
  for (const file of NEEDED_AT_ONCE) loadPuppet(file);
  let blinks = 0;
  let callOff = () => {};
  function stir() {
    const actor = actorIn(anyOf(topLayer().querySelectorAll('.actor:not([hidden], .extra, [data-feeling="asleep"])')));
    if (actor && mayFlourish()) {
      actor.blink();
      const fidget = actor.feeling === "worried" ? "shiver" : blinks % 2 ? "twitch" : "swish";
      if (++blinks % BLINKS_FOR_A_FIDGET === 0 && !actor.isMoving && !actor.timeline.busy) actor.perform(fidget);
    }
    goOn();
  }
  // A hidden page does no work at all.
  function goOn() {
    callOff();
    if (!document.hidden) callOff = clock.after(BLINK_EVERY_MS, stir);
  }
  for (const type of ["pointerdown", "pointerup"]) addEventListener(type, () => clock.makeWay(), true);
  document.addEventListener("visibilitychange", goOn);
  goOn();
}
