// The four steps of help, and how a player moves between the second and the third by her first taps.
//
// Three barns in four may take a card, so being right often proves little. Her misses are therefore held against
// those that guessing would have made on the same cards.

import { changePerson, NO_PROGRESS, personWith } from "./people.js";

/** @import { Household } from "./household.js" */
/** @import { Person, Progress } from "./people.js" */
/** @typedef {1 | 2 | 3 | 4} HelpStep */
/**
 * @typedef {object} Aids
 * @property {"silhouettes" | "animals" | "cards"} look how a barn shows its row
 * @property {boolean} lights whether the stalls that take the card ever light up
 * @property {number} waitMs how long she can search before they do
 * @property {boolean} sparkle whether a lit stall also shows that the card would fill it
 */
/**
 * Her first tap on a stall in one turn, with a card that some stall refuses.
 * @typedef {object} FirstTap
 * @property {HelpStep} step
 * @property {boolean} isFound whether it was right, and came before any help
 * @property {number} risk the share of the stalls that refuse the card
 */

/** @type {Record<HelpStep, Aids>} */
export const AIDS = {
  1: { look: "silhouettes", lights: true, waitMs: 0, sparkle: true },
  2: { look: "silhouettes", lights: true, waitMs: 4000, sparkle: false },
  3: { look: "animals", lights: true, waitMs: 8000, sparkle: false },
  4: { look: "cards", lights: false, waitMs: 0, sparkle: false },
};
export const HELP_STEPS = /** @type {const} */ ([1, 2, 3, 4]);
/** @type {HelpStep} */
export const LESSON_STEP = 1;

/** A trial lasts until guessing would have missed so often, which takes one or two games. */
const TRIAL = 12;
/** She is sure with at most this share of the misses of guessing, and lost with at least the other. */
const [SURE, LOST] = [0.15, 0.7];
/** The trial for a rise is so many times as long after one fall and after more, so that she does not swing to and fro. */
const AFTER_FALLS = { one: 4, more: 16 };
const SURE_TRIALS_FOR_CARDS = 3;

/**
 * @param {Person | undefined} person a seat may be nobody's of this device
 * @returns {HelpStep}
 */
export const stepOf = (person) =>
  /** @type {HelpStep} */ (person?.pinnedStep || person?.progress.step || (person?.kind === "grown-up" ? 3 : 2));

/**
 * Whether to tell an adult that she could play with the plain cards. Only an adult takes that step.
 * @param {Person} person
 */
export const isReadyForCards = (person) => stepOf(person) === 3 && person.progress.sureTrials >= SURE_TRIALS_FOR_CARDS;

/**
 * Adds first taps to her trial. Only those count that she made at her present step, if she can leave it.
 * @param {Household} home
 * @param {string} id
 * @param {FirstTap[]} taps
 */
export function noteFirstTaps(home, id, taps) {
  const person = personWith(home, id);
  const step = stepOf(person);
  const counted = taps.filter((tap) => tap.step === step);
  // At a pinned third step they still tell when the fourth is due.
  if (!person || !counted.length || (person.pinnedStep && step !== 3)) return home;
  const before = person.progress.step === step ? person.progress : { ...NO_PROGRESS, falls: person.progress.falls };
  const misses = before.misses + counted.filter(({ isFound }) => !isFound).length;
  const risk = counted.reduce((sum, tap) => sum + tap.risk, before.risk);
  return changePerson(home, id, { progress: { ...before, step, misses, risk } });
}

/**
 * Ends her trial if it has lasted long enough, and moves her by it. Call it between games.
 * @param {Household} home
 * @param {string} id
 */
export function judgeTrial(home, id) {
  const person = personWith(home, id);
  const verdict = person && person.progress.step === stepOf(person) && verdictOn(person.progress, !person.pinnedStep);
  return verdict ? changePerson(home, id, { progress: { ...person.progress, misses: 0, risk: 0, ...verdict } }) : home;
}

/**
 * What changes with the end of a trial, or nothing while it goes on.
 * @param {Progress} progress
 * @param {boolean} mayFall
 * @returns {Partial<Progress> | undefined}
 */
function verdictOn({ step, misses, risk, falls, sureTrials }, mayFall) {
  const isSure = misses <= SURE * risk;
  const trialToRise = TRIAL * (falls > 1 ? AFTER_FALLS.more : falls ? AFTER_FALLS.one : 1);
  if (step === 2) return risk < trialToRise ? undefined : { step: isSure ? 3 : 2 };
  // A child who is lost need not sit out the rest of her trial.
  if (mayFall && misses >= LOST * Math.max(risk, TRIAL)) return { step: 2, falls: falls + 1, sureTrials: 0 };
  return risk < TRIAL ? undefined : { sureTrials: isSure ? sureTrials + 1 : 0 };
}
