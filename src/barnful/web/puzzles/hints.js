// How the owl acts and says a puzzle's hint.

import { Parts } from "../table/teaching/scripts.js";
import { puzzleWords } from "./words.js";

/** @import { PuzzleHint } from "../protocol.js" */
/** @import { Situation } from "../table/situation.js" */
/** @import { Step } from "../table/teaching/steps.js" */

/**
 * @param {Situation} now
 * @param {PuzzleHint} hint
 * @returns {Step[]}
 */
export function hintScript(now, { reason, stall, barn, joining = [], tempting }) {
  if (!stall) return [];
  const parts = new Parts(now);
  if (!barn) return parts.enter(stall);
  /** @type {Step[]} */
  const filling = [
    { does: "follow", stall: barn, places: joining },
    { does: "count", stall: barn },
  ];
  if (reason === "fills") return [...parts.enter(stall), ...filling, { does: "promise", stall: barn }];
  if (reason === "spares") return [...filling, { does: "promise", stall: barn }, ...parts.enter(stall)];
  return [...parts.enter(tempting ?? barn), ...filling, { does: "shun", stall: barn }, ...parts.enter(stall)];
}

/** @param {PuzzleHint} hint */
export function hintWords({ reason, joining }) {
  return puzzleWords().hints[reason === "fills" && joining?.length ? "leads" : reason];
}
