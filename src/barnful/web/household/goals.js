// How hard each group's goal is when it plays together. The table says how it moves, and the household keeps it.

import { FIRST_LEVEL, LIMITS, VARIANTS } from "../core/variants.js";
import { GOAL_LEVELS, settingOf } from "./settings.js";
import { noteSkill, skillFor } from "./skills.js";

/** @import { Mode } from "../protocol.js" */
/** @import { Household } from "./household.js" */

/**
 * The option for this group's next table, if the mode has such a goal.
 * @param {Household} home @param {Mode} mode @param {string[]} ids @returns {{ level?: number }}
 */
export function goalFor(home, mode, ids) {
  if (!VARIANTS[mode].is_shared) return {};
  const chosen = settingOf(home, "goal");
  return { level: chosen ? GOAL_LEVELS[chosen] : (skillFor(home, ids, mode)?.skill ?? FIRST_LEVEL) };
}

/**
 * Keeps the level for the group's next game, unless an adult has set the goal.
 * @param {Household} home
 * @param {string[]} ids
 * @param {Mode} mode
 * @param {number} level
 */
export function noteLevel(home, ids, mode, level) {
  if (settingOf(home, "goal")) return home;
  const games = skillFor(home, ids, mode)?.games ?? 0;
  return noteSkill(home, ids, mode, { skill: level, games: Math.min(games + 1, LIMITS.games) });
}
