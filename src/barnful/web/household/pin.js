// The optional PIN, and the waits that slow guessing down. They are saved, so that a reload does not end a wait.
// The PIN keeps children out and is no secret from whoever can read the browser's storage.

import { isShapedLike } from "../core/shapes.js";
import { DEVICE } from "./settings.js";

/** @import { Household } from "./household.js" */
/** @typedef {keyof typeof WAITS} Question The PIN itself, or the sum that stands in for a forgotten one. */

export const PIN_LENGTH = 4;

/** The seconds to wait after each wrong answer in a row. They stay short, since a child's guesses hold the adult up too. */
const WAITS = { pin: [0, 0, 30, 60, 120, 300], sum: [60, 120, 300] };

/** A damaged PIN is none, or nobody could enter it. @param {Household} home @returns {string | undefined} */
export function pinOf(home) {
  const pin = home.get(DEVICE, "pin");
  return typeof pin === "string" && pin.length === PIN_LENGTH && /^\d+$/.test(pin) ? pin : undefined;
}

/** @param {Household} home */
export const forgiveGuesses = (home) => home.without(DEVICE, ["wrong pin", "wrong sum"]);

/** @param {Household} home @param {string | null} pin null removes it */
export const setPin = (home, pin) => forgiveGuesses(pin ? home.set(DEVICE, { pin }) : home.without(DEVICE, ["pin"]));

/** @param {Household} home @param {Question} question @returns {{ count: number, at: number }} */
function wrongAnswers(home, question) {
  const [saved, none] = [home.get(DEVICE, `wrong ${question}`), { count: 0, at: 0 }];
  return isShapedLike(saved, none) ? saved : none;
}

/** @param {Household} home @param {Question} question */
export const noteWrongAnswer = (home, question) =>
  home.set(DEVICE, { [`wrong ${question}`]: { count: wrongAnswers(home, question).count + 1, at: home.moment.now } });

/** Seconds until the next answer counts. A clock that was set far back ends the wait. @param {Household} home @param {Question} question @param {number} now */
export function secondsToWait(home, question, now) {
  const { count, at } = wrongAnswers(home, question);
  const wait = WAITS[question][Math.min(count, WAITS[question].length) - 1] ?? 0;
  return Math.max(0, Math.ceil(wait - Math.abs(now - at) / 1000));
}
