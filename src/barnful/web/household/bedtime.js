// The last game of the evening, and the sleep that follows it. None of this travels in a file.

/** @import { Household } from "./household.js" */

export const EVENING = "evening";

const AWAKE = {
  lastGame: false,
  /** The last game's id, once it is under way. After the animals have fallen asleep at its end, it stays. */
  lastTable: "",
  asleep: false,
};

/** @param {Household} home @returns {typeof AWAKE} */
export const bedtime = (home) => ({ ...AWAKE, ...home.get(EVENING, "bedtime") });

/** @param {Household} home @param {Partial<typeof AWAKE>} values the others are as when awake */
export const setBedtime = (home, values) => home.set(EVENING, { bedtime: { ...AWAKE, ...values } });

/** Fixes which game is the last, so that leaving it and beginning another gains nothing. @param {Household} home @param {string} id */
export function noteGameUnderWay(home, id) {
  const { lastGame, lastTable } = bedtime(home);
  return lastGame && !lastTable ? setBedtime(home, { lastGame, lastTable: id }) : home;
}

/** Whether the animals sleep because this game has ended. Its result may then stay up. @param {Household} home @param {string} id */
export const sleepsAfter = (home, id) => bedtime(home).asleep && id !== "" && bedtime(home).lastTable === id;
