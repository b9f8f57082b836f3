// How well the growing robot plays against each child, or each group of children, in each mode.
// Where all play together, the same fact holds the group's goal instead: see goals.js.

import { isWholeUpTo } from "../core/shapes.js";
import { LIMITS } from "../core/variants.js";
import { realId } from "./people.js";

/** @import { Growth, Mode } from "../protocol.js" */
/** @import { Household } from "./household.js" */

/** Its facts have names like "boat-1+star-2.classic". */
export const SKILLS = "skills";

/** @param {any} value */
export const isSkillSound = (value) =>
  typeof value?.skill === "number" && value.skill >= 0 && value.skill <= 1 && isWholeUpTo(value.games, LIMITS.games);

/** @param {string} name */
export const childIdsIn = (name) => name.slice(0, name.lastIndexOf(".")).split("+");

/** @param {Household} home @param {string[]} childIds */
const groupOf = (home, childIds) => [...new Set(childIds.map((id) => realId(home, id)))].sort().join("+");

/** A joined child may have several, and the one from the most games counts. @param {Household} home @param {string[]} childIds @param {Mode} mode @returns {Growth | undefined} */
function saved(home, childIds, mode) {
  const group = groupOf(home, childIds);
  return [...home.facts(SKILLS)]
    .filter(([name]) => name.endsWith(`.${mode}`) && groupOf(home, childIdsIn(name)) === group)
    .map(([, { value }]) => ({ skill: value.skill, games: value.games }))
    .sort((a, b) => b.games - a.games)[0];
}

/**
 * A new group begins where its weakest child is. Without an answer, the table begins gently.
 * @param {Household} home @param {string[]} childIds @param {Mode} mode @returns {Growth | undefined}
 */
export function skillFor(home, childIds, mode) {
  const own = saved(home, childIds, mode);
  if (own || childIds.length < 2) return own;
  const weakest = Math.min(...childIds.map((id) => saved(home, [id], mode)?.skill ?? -1));
  return weakest >= 0 ? { skill: weakest, games: 0 } : undefined;
}

/** A game that was begun long ago does not undo what later ones have taught. @param {Household} home @param {string[]} childIds @param {Mode} mode @param {Growth} grown */
export function noteSkill(home, childIds, mode, grown) {
  if (grown.games < (saved(home, childIds, mode)?.games ?? 0)) return home;
  return home.set(SKILLS, { [`${groupOf(home, childIds)}.${mode}`]: grown });
}
