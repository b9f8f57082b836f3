// How well the growing robot plays against each group, in each mode.
// Where all play together, the same fact holds the group's goal instead: see goals.js.

import { VARIANTS } from "../core/variants.js";
import { changeGroup, groupValues, SKILL } from "./groups.js";

/** @import { Growth, Mode } from "../protocol.js" */
/** @import { Household } from "./household.js" */

/**
 * A group's own skill. If it has several, the one from the most games counts.
 * @param {Household} home
 * @param {string[]} ids
 * @param {Mode} mode
 * @returns {Growth | undefined}
 */
const saved = (home, ids, mode) =>
  groupValues(home, ids, SKILL + mode)
    .map(({ skill, games }) => ({ skill, games }))
    .sort((a, b) => b.games - a.games)[0];

/**
 * The skill for a group's next game. A new group begins where its weakest member is, and otherwise there is none.
 * @param {Household} home
 * @param {string[]} ids
 * @param {Mode} mode
 * @returns {Growth | undefined}
 */
export function skillFor(home, ids, mode) {
  const own = saved(home, ids, mode);
  if (own || ids.length < 2) return own;
  const weakest = Math.min(...ids.map((id) => saved(home, [id], mode)?.skill ?? -1));
  return weakest >= 0 ? { skill: weakest, games: 0 } : undefined;
}

/**
 * Her robot's skill in each mode that she has played alone against it.
 * @param {Household} home
 * @param {string} id
 */
export const robotSkills = (home, id) =>
  /** @type {Mode[]} */ (Object.keys(VARIANTS)).flatMap((mode) => {
    // Where all play together, what is kept is a goal, and says nothing of her robot.
    const grown = !VARIANTS[mode].is_shared && skillFor(home, [id], mode);
    return grown ? { mode, ...grown } : [];
  });

/**
 * Keeps a skill, unless it stems from a game that was begun long ago and would undo what later ones have taught.
 * @param {Household} home
 * @param {string[]} ids
 * @param {Mode} mode
 * @param {Growth} grown
 */
export function noteSkill(home, ids, mode, grown) {
  if (grown.games < (saved(home, ids, mode)?.games ?? 0)) return home;
  return changeGroup(home, ids, { [SKILL + mode]: grown });
}
