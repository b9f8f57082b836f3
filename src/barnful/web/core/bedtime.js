// The last game of the evening.

import { store, stored, storedNow } from "./store.js";

/** The last game is the one that is under way, so leaving it and beginning another gains nothing. @param {string} id */
export function noteGameUnderWay(id) {
  if (stored().lastGame && !stored().lastTable) store({ lastTable: id });
}

/** @param {boolean} lastGame */
export const setLastGame = (lastGame) => store({ lastGame, lastTable: "" });

/** @param {boolean} asleep */
export const setSleep = (asleep) => store({ asleep, lastGame: false, lastTable: "" });

/** At the end of a game. */
export function fallAsleepIfDue() {
  if (storedNow().lastGame) setSleep(true);
}
