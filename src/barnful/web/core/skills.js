// How well the growing robot plays against each child, or each group of children, in each mode.

import { Shelf } from "./shelf.js";
import { isTime } from "./store.js";
import { LIMITS } from "./variants.js";

/** @import { Growth, Mode } from "../protocol.js" */

/** @type {Shelf<Growth>} */
export const skillShelf = new Shelf("skill", { skill: 0, games: 0 });

/** @param {string[]} childIds @param {Mode} mode */
const keyOf = (childIds, mode) => `${[...childIds].sort().join("+")}.${mode}`;

/** @param {string[]} childIds @param {Mode} mode @returns {Growth | undefined} */
function saved(childIds, mode) {
  const { skill = -1, games = -1 } = skillShelf.get(keyOf(childIds, mode)) ?? {};
  return skill >= 0 && skill <= 1 && isTime(games, LIMITS.games) ? { skill, games } : undefined;
}

/**
 * A new group begins where its weakest child is. Without an answer the table begins gently.
 * @param {string[]} childIds @param {Mode} mode @returns {Growth | undefined}
 */
export function skillFor(childIds, mode) {
  const own = saved(childIds, mode);
  const each = childIds.map((id) => saved([id], mode)?.skill ?? -1);
  return own ?? (each.length && Math.min(...each) >= 0 ? { skill: Math.min(...each), games: 0 } : undefined);
}

/** A game that was begun long ago does not undo what later ones have taught. @param {string[]} childIds @param {Mode} mode @param {Growth} grown */
export function noteSkill(childIds, mode, grown) {
  if (grown.games >= (saved(childIds, mode)?.games ?? 0)) skillShelf.put(keyOf(childIds, mode), grown);
}

/** @param {string} childId */
export const skillIdsOf = (childId) => skillShelf.ids().filter((id) => id.split(/[+.]/).includes(childId));
