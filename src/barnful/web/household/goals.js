// How many lanterns a group has to light when it plays together. The goal moves so that they win about three in four.
// It is kept as a level: the share of the barns that the deck could fill at best.

import { clamp } from "../core/geometry.js";
import { LIMITS, VARIANTS } from "../core/variants.js";
import { GOAL_LEVELS, settingOf } from "./settings.js";
import { noteSkill, skillFor } from "./skills.js";

/** @import { Mode, Picture } from "../protocol.js" */
/** @import { Household } from "./household.js" */

const FIRST_LEVEL = 0.6;
/** A loss takes back what three wins have added, so the level rests where three games in four are won. */
const [AFTER_A_WIN, AFTER_A_LOSS] = [0.0225, -0.0675];

/** @param {{ id: string | undefined, picture: Picture }[]} players all but the robots. Guests are known by their pictures. */
const idsOf = (players) => players.map(({ id, picture }) => id ?? `guest-${picture}`);

/**
 * The option for these players' next table, if the mode has such a goal.
 * @param {Household} home @param {Mode} mode @param {Parameters<typeof idsOf>[0]} players @returns {{ level?: number }}
 */
export function goalFor(home, mode, players) {
  if (!VARIANTS[mode].is_shared) return {};
  const chosen = settingOf(home, "goal");
  return { level: chosen ? GOAL_LEVELS[chosen] : (skillFor(home, idsOf(players), mode)?.skill ?? FIRST_LEVEL) };
}

/**
 * Moves the goal after a finished game. One that was ended early says nothing, nor one whose goal an adult has set.
 * @param {Household} home @param {Parameters<typeof idsOf>[0]} players
 * @param {{ mode: Mode, left: number, barns?: number | null, filled?: number | null }} game
 */
export function noteGoal(home, players, { mode, left, barns, filled }) {
  const hasWon = filled === barns;
  if (!barns || settingOf(home, "goal") || (left > 0 && !hasWon)) return home;
  const { skill = FIRST_LEVEL, games = 0 } = skillFor(home, idsOf(players), mode) ?? {};
  const level = clamp(0, skill + (hasWon ? AFTER_A_WIN : AFTER_A_LOSS), 1);
  return noteSkill(home, idsOf(players), mode, { skill: level, games: Math.min(games + 1, LIMITS.games) });
}
