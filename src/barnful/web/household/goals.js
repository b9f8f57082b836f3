// How many lanterns a group has to light when it plays together. The goal moves so that they win about three in four.
// It is kept as a level: the share of the barns that the deck could fill at best.

import { clamp } from "../core/geometry.js";
import { LIMITS, VARIANTS } from "../core/variants.js";
import { GOAL_LEVELS, settingOf } from "./settings.js";
import { noteSkill, skillFor } from "./skills.js";

/** @import { Mode } from "../protocol.js" */
/** @import { Household } from "./household.js" */

const FIRST_LEVEL = 0.6;
/** A loss takes back what three wins have added, so the level rests where three games in four are won. */
const [AFTER_A_WIN, AFTER_A_LOSS] = [0.0225, -0.0675];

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
 * Moves the goal after a finished game. One that was ended early says nothing, nor one whose goal an adult has set.
 * @param {Household} home @param {string[]} ids
 * @param {{ mode: Mode, left: number, barns?: number | null, filled?: number | null }} game
 */
export function noteGoal(home, ids, { mode, left, barns, filled }) {
  const hasWon = filled === barns;
  if (!barns || !ids.length || settingOf(home, "goal") || (left > 0 && !hasWon)) return home;
  const { skill = FIRST_LEVEL, games = 0 } = skillFor(home, ids, mode) ?? {};
  const level = clamp(0, skill + (hasWon ? AFTER_A_WIN : AFTER_A_LOSS), 1);
  return noteSkill(home, ids, mode, { skill: level, games: Math.min(games + 1, LIMITS.games) });
}
