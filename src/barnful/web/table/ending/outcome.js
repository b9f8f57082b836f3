// How a game has ended, and who keeps a player without cards company. Both are read from the last snapshot.

import { animalsOn } from "../../parts/card.js";
import { isTogether } from "../turn.js";

/** @import { Snapshot } from "../../protocol.js" */
/**
 * Among rivals somebody has `won`. Partners have `kept-off` the storm, or are `rained-in`. A game is `undecided` if it
 * was finished before anybody had taken a card: by the rules all may share such a win, but there is nothing to cheer.
 * @typedef {"won" | "kept-off" | "rained-in" | "undecided"} Outcome
 */
/** @typedef {{ animal: string, stall: number }} Friend one of a kind, and a stall that it was in */

const MOST_FRIENDS = 4;

/**
 * @param {Snapshot} state
 * @returns {Outcome}
 */
export function outcomeOf(state) {
  if (state.left > 0 && !state.scores.some(Boolean)) return "undecided";
  if (!isTogether(state)) return "won";
  return state.winners.length ? "kept-off" : "rained-in";
}

/**
 * Her share of the animals that are left in the barns, if she has no cards. Where there are too few to go round, the
 * same ones visit several players.
 * @param {Snapshot} state
 * @param {number} seat
 * @returns {Friend[]}
 */
export function companyOf({ scores, stalls }, seat) {
  if (scores[seat]) return [];
  const left = animalsOn(...stalls.flat()).map((animal) => ({
    animal,
    stall: stalls.findIndex((cards) => animalsOn(...cards).includes(animal)) + 1,
  }));
  const alone = scores.flatMap((score, at) => (score ? [] : [at]));
  const shares = Math.min(alone.length, left.length);
  return left.filter((_, at) => at % shares === alone.indexOf(seat) % shares).slice(0, MOST_FRIENDS);
}
