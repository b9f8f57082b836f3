// The last game of the evening, the games of a day, and the sleep that follows. None of this travels in a file.

import { settingOf } from "./settings.js";

/** @import { Household } from "./household.js" */

export const EVENING = "evening";

const AWAKE = {
  lastGame: false,
  /** The last game's id, once it is under way. After the animals have fallen asleep at its end, it stays. */
  lastTable: "",
  asleep: false,
  /** Whether they wake by themselves in the morning. Otherwise an adult has to wake them. */
  untilMorning: false,
  /** When the night first showed on a screen, or 0. She has half a minute from then to put the animals to bed. */
  dusk: 0,
};

export const DUSK_MS = 27_000;

/** How many games children have finished today, and when tomorrow begins. @param {Household} home @returns {{ games: number, ends: number } | undefined} */
const today = (home) => home.get(EVENING, "today");

/** Null without a limit. Animals that an adult has woken play one game more. @param {Household} home */
export function gamesLeft(home) {
  const limit = settingOf(home, "gamesADay");
  return limit ? Math.max(limit - (today(home)?.games ?? 0), 1) : null;
}

/** A game is the last if an adult has asked for that, or if it is the last of the day's. @param {Household} home */
export function bedtime(home) {
  /** @type {typeof AWAKE} */
  const saved = { ...AWAKE, ...home.get(EVENING, "bedtime") };
  const lastGame = !saved.asleep && (saved.lastGame || gamesLeft(home) === 1);
  return { ...saved, lastGame, isAskedFor: saved.lastGame };
}

/** @param {Household} home @param {Partial<typeof AWAKE>} values the others are as when awake */
export const setBedtime = (home, values) => home.set(EVENING, { bedtime: { ...AWAKE, ...values } });

/** How long the lamp may still be on. A clock that was set back does not make that longer. @param {Household} home @param {number} now */
export function duskLeft(home, now) {
  const { dusk } = bedtime(home);
  return !dusk ? DUSK_MS : now < dusk ? 0 : Math.max(0, dusk + DUSK_MS - now);
}

/** Notes that the night has begun to fall, or that she has turned the lamp off. @param {Household} home @param {boolean} isOver */
export function noteDusk(home, isOver) {
  const { asleep, dusk } = bedtime(home);
  if (!asleep || (dusk && !isOver)) return home;
  return home.set(EVENING, {
    bedtime: { ...home.get(EVENING, "bedtime"), dusk: home.moment.now - (isOver ? DUSK_MS : 0) },
  });
}

/** Fixes which game is the last, so that leaving it and beginning another gains nothing. @param {Household} home @param {string} id */
export function noteGameUnderWay(home, id) {
  const { lastGame, lastTable, isAskedFor } = bedtime(home);
  return lastGame && !lastTable ? setBedtime(home, { lastGame: isAskedFor, lastTable: id }) : home;
}

/** Forgets yesterday's games, and wakes the animals if those had tired them. @param {Household} home */
export function greetTheMorning(home) {
  if (home.moment.now < (today(home)?.ends ?? Infinity)) return home;
  const { asleep, untilMorning, isAskedFor } = bedtime(home);
  const next = home.without(EVENING, ["today"]);
  return (asleep && !untilMorning) || isAskedFor ? next : setBedtime(next, {});
}

/**
 * @param {Household} before @param {string} id a game that has just been credited
 * @param {{ isSeen: boolean, counts: boolean }} game whether its end is on the screen, and whether a child has played it
 */
export function noteGameOver(before, id, { isSeen, counts }) {
  const home = greetTheMorning(before);
  const { lastGame, lastTable, isAskedFor } = bedtime(home);
  const day = { games: (today(home)?.games ?? 0) + 1, ends: today(home)?.ends ?? home.moment.nextMorning };
  const next = counts ? home.set(EVENING, { today: day }) : home;
  const isDue = isAskedFor ? isSeen || lastTable === id : lastGame && counts;
  return isDue ? setBedtime(next, { asleep: true, lastTable: id, untilMorning: !isAskedFor }) : next;
}

/** Whether the animals sleep because this game has ended. Its result may then stay up. @param {Household} home @param {string} id */
export const sleepsAfter = (home, id) => bedtime(home).asleep && id !== "" && bedtime(home).lastTable === id;
