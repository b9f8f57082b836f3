// On which card a young animal hides. That follows from the table's id and the cards that everybody has seen, so it is
// the same after a reload, and says nothing about a hand or the pile.

import { lotOf } from "../household/young.js";

/** @import { Snapshot } from "../protocol.js" */

/** It is on one of the first so many cards of its kind, so that even a short game finds it. */
const LATEST = 3;

/**
 * Whether its card has shown. A card in a hand shows when it is played. So does one that is raced for, since nothing
 * may be in the way of a grab.
 * @param {Pick<Snapshot, "stalls" | "won" | "card" | "variant">} state
 * @param {string} kind
 * @param {string} key names the table and the child
 */
export function isFound({ stalls, won, card, variant }, kind, key) {
  const seen = [...stalls.flat(), ...won.flat(), ...(card && !variant.grabs ? [card] : [])];
  return seen.filter((each) => each.split("+").includes(kind)).length > lotOf(key) % LATEST;
}
