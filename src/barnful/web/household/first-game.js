// Whether this device has yet to see its first game, which opens with the story, or to finish it.

import { people } from "./people.js";
import { DEVICE } from "./settings.js";

/** @import { Household } from "./household.js" */

/** A household from an earlier release, or from a file, has played if anybody has learnt a mode. @param {Household} home */
export const isFirstGame = (home) =>
  !home.get(DEVICE, "hasPlayed") && !people(home).some(({ learnt }) => learnt.length);

/** @param {Household} home */
export const noteFirstGame = (home) =>
  isFirstGame(home)
    ? home.set(DEVICE, { hasPlayed: true, hasFinished: Boolean(home.get(DEVICE, "hasFinished")) })
    : home;

/**
 * Whether no game has been played to its end here. A lesson is no game, and earlier releases did not note it.
 * @param {Household} home
 */
export const isNewDevice = (home) => !(home.get(DEVICE, "hasFinished") ?? !isFirstGame(home));

/** @param {Household} home */
export const noteFirstGameOver = (home) => (isNewDevice(home) ? home.set(DEVICE, { hasFinished: true }) : home);
