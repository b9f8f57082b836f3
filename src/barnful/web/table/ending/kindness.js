// One true, kind thing about the game of somebody who has lost. Each is read from the last snapshot, and most can be
// checked by looking at her parade.

import { ANIMALS, animalsOn } from "../../parts/card.js";
import { wantsCards } from "../turn.js";
import { companyOf } from "./outcome.js";

/** @import { Snapshot } from "../../protocol.js" */
/**
 * `n` counts cards for `close`, barns for `barns`, and marchers of one `animal` for `friends`.
 * @typedef {{ kind: "close" | "barns" | "friends" | "allSix" | "company" | "joined", n?: number, animal?: string }} Kindness
 */

/** A game was close if so many cards, or fewer, would have made her a winner. */
const CLOSE = 2;
/** So many of one animal are worth a mention even if there is other praise. */
const A_CROWD = 3;

/** All that could be said. It is never empty. @param {Snapshot} state @param {number} seat @returns {Kindness[]} */
export function kindThings(state, seat) {
  const { scores, winners } = state;
  const cards = state.won[seat] ?? [];
  const gap = Math.abs(cards.length - (scores[winners[0] ?? seat] ?? 0));
  if (cards.length && gap && gap <= CLOSE) return [{ kind: "close", n: gap }];
  if (!cards.length) return [{ kind: companyOf(state, seat).length ? "company" : "joined" }];

  const marchers = cards.flatMap((card) => animalsOn(card));
  const counts = ANIMALS.map((animal) => marchers.filter((each) => each === animal).length);
  const n = Math.max(...counts);
  /** @type {Kindness} */
  const friends = { kind: "friends", n, animal: ANIMALS[counts.indexOf(n)] ?? "" };
  // Where the fewest win, a full barn is no feat.
  const barns = wantsCards(state) ? state.rows_won[seat] : 0;
  /** @type {Kindness[]} */
  const things = [];
  if (barns) things.push({ kind: "barns", n: barns });
  if (counts.every(Boolean)) things.push({ kind: "allSix" });
  return n >= A_CROWD || !things.length ? [...things, friends] : things;
}

/** The choice differs between neighbours and between games, and a reload repeats it. @param {Snapshot} state @param {number} seat */
export function kindThing(state, seat) {
  const things = kindThings(state, seat);
  const luck = state.scores.reduce((sum, score) => sum + score, seat);
  return /** @type {Kindness} */ (things[luck % things.length]);
}
