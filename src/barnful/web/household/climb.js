// How far each person has climbed the owl's tree, and the puzzles that she has under way.
//
// Every puzzle that counts is a fact of its own, so two devices or two joined children add theirs up.

import { isShapedLike } from "../core/shapes.js";
import { LIMITS } from "../core/variants.js";
import { hasFarm } from "./farms.js";
import { isNewDevice } from "./first-game.js";
import { chosenPeople } from "./line-up.js";
import { idsOf, personWith } from "./people.js";

/** @import { Attempt } from "../protocol.js" */
/** @import { Household } from "./household.js" */
/** @typedef {{ seed: number, attempt: Attempt, isHinted: boolean }} UnderWay */

export const CLIMB = "climb/";
export const LEVELS = Array.from({ length: LIMITS.puzzleLevels }, (_, at) => at + 1);
/** So many puzzles without a hint earn a level's rosette, and open the next level. */
export const TO_CLIMB = 5;

/**
 * Whether a value can be used for a fact: "solved LEVEL SEED", "open LEVEL" or "seen KIND".
 * @param {string} name
 * @param {any} value
 */
export function isSoundForClimb(name, value) {
  if (!name.startsWith("open ")) return value === true;
  if (value === null) return true;
  const { stalls, cards, placings, barns } = value?.attempt ?? {};
  const hasLists = [stalls, cards, placings].every(Array.isArray) && stalls.every(Array.isArray);
  return hasLists && Number.isInteger(barns) && isShapedLike(value, { seed: 0, isHinted: false });
}

/**
 * Her facts whose names begin so, the latest first.
 * @param {Household} home
 * @param {string} personId
 * @param {string} start
 */
const factsOf = (home, personId, start) =>
  idsOf(home, personId)
    .flatMap((id) => [...home.facts(CLIMB + id)])
    .filter(([name, { value }]) => name.startsWith(start) && isSoundForClimb(name, value))
    .sort(([, a], [, b]) => b.changed - a.changed);

/**
 * How many puzzles of a level she has solved without a hint, up to those that it needs.
 * @param {Household} home
 * @param {string} personId
 * @param {number} level
 */
export const acornsOf = (home, personId, level) =>
  Math.min(TO_CLIMB, new Set(factsOf(home, personId, `solved ${level} `).map(([name]) => name)).size);

/**
 * The levels whose rosette she has.
 * @param {Household} home
 * @param {string} personId
 */
export const rosettesOf = (home, personId) => LEVELS.filter((level) => acornsOf(home, personId, level) === TO_CLIMB);

/**
 * The highest level that is open to her.
 * @param {Household} home
 * @param {string} personId
 */
export const topLevel = (home, personId) => Math.min(LEVELS.length, Math.max(0, ...rosettesOf(home, personId)) + 1);

/**
 * @param {Household} home
 * @param {string} personId
 * @param {number} level
 * @returns {UnderWay | undefined}
 */
export const underWay = (home, personId, level) => factsOf(home, personId, `open ${level}`)[0]?.[1].value ?? undefined;

/**
 * Changes her facts, unless another tab has removed her.
 * @param {Household} home
 * @param {string} personId
 * @param {object} values
 */
function note(home, personId, values) {
  const her = personWith(home, personId);
  return her ? home.set(CLIMB + her.id, values) : home;
}

/**
 * Keeps a puzzle as it stands, or with null forgets it. A hint from another tab still counts.
 * @param {Household} home
 * @param {string} personId
 * @param {number} level
 * @param {UnderWay | null} puzzle
 */
export function keepPuzzle(home, personId, level, puzzle) {
  const before = underWay(home, personId, level);
  const isHinted = before?.seed === puzzle?.seed && before?.isHinted;
  return note(home, personId, { [`open ${level}`]: puzzle && isHinted ? { ...puzzle, isHinted } : puzzle });
}

/**
 * Ends a puzzle that she has solved. It brings an acorn if she had no hint.
 * @param {Household} home
 * @param {string} personId
 * @param {number} level
 * @param {UnderWay} puzzle
 */
export function noteSolved(home, personId, level, puzzle) {
  const { seed, isHinted } = underWay(keepPuzzle(home, personId, level, puzzle), personId, level) ?? puzzle;
  const counts = !isHinted && acornsOf(home, personId, level) < TO_CLIMB;
  return note(home, personId, { [`open ${level}`]: null, ...(counts && { [`solved ${level} ${seed}`]: true }) });
}

/**
 * Whether she has watched the introduction to a kind of puzzle.
 * @param {Household} home
 * @param {string} personId
 * @param {string} kind
 */
export const hasSeen = (home, personId, kind) => factsOf(home, personId, `seen ${kind}`).length > 0;

/**
 * @param {Household} home
 * @param {string} personId
 * @param {string} kind
 */
export const noteSeen = (home, personId, kind) => note(home, personId, { [`seen ${kind}`]: true });

/**
 * Those on the wagon who have played a game to its end. A child's first one has brought her a present.
 * @param {Household} home
 */
export const climbers = (home) =>
  chosenPeople(home).filter(
    ({ id, kind, learnt, getsPresents }) =>
      kind !== "guest" && (hasFarm(home, id) || (!getsPresents && learnt.length > 0 && !isNewDevice(home))),
  );
