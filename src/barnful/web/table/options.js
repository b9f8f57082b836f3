// What the player on turn can do, as one list. A snapshot tells it in one set of fields for an open card and in
// another for a hand, and only this file reads either.

import { STALLS } from "../parts/shapes.js";

/** @import { Snapshot } from "../protocol.js" */
/**
 * One card in one stall.
 * @typedef {object} Option
 * @property {string} card
 * @property {number} stall
 * @property {boolean} fits whether the row accepts the card
 * @property {boolean} anywhere whether it does so only because the card fits nowhere
 * @property {boolean} takes whether the player would take the row
 * @property {"nothing_new" | "no_match" | "would_fill" | null} against why the table would refuse it
 */

/** The card that has been revealed, unless it is covered for a countdown. @param {Snapshot} state */
export const openCard = (state) => (state.covered ? null : state.card);

/** Whether placing has to wait, because everybody is still looking or somebody has called. @param {Snapshot} state */
export const isLooking = (state) => state.phase === "grab" && state.legal.length === 0;

/** Whether no stall needs the open card, so that it may go to any. @param {Snapshot} state */
export const goesAnywhere = (state) => state.anywhere;

/** Four options for the open card, or for each different card in the hand on turn if it is ours. @param {Snapshot} state */
export function optionsOf(state) {
  const unfit = state.variant.matches ? "no_match" : "nothing_new";
  /** @type {(card: string, fits: number[], legal: number[], takes: number[], anywhere: boolean) => Option[]} */
  const optionsFor = (card, fits, legal, takes, anywhere) =>
    STALLS.map((stall) => ({
      card,
      stall,
      fits: fits.includes(stall),
      anywhere,
      takes: takes.includes(stall),
      against: legal.includes(stall) ? null : fits.includes(stall) ? "would_fill" : unfit,
    }));
  const open = openCard(state);
  if (open)
    return optionsFor(open, state.fits, isLooking(state) ? state.fits : state.legal, state.fills, state.anywhere);
  return Object.entries(state.plays).flatMap(([card, legal]) =>
    optionsFor(card, legal, legal, state.takes[card] ?? [], state.fit_nowhere.includes(card)),
  );
}
