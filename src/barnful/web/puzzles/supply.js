// New puzzles. One of a level is sought ahead, so that she never waits for the next.

import { backend } from "../backend/backend.js";

/** @import { UnderWay } from "../household/climb.js" */

const SEEDS = 2 ** 31;

/** @type {Map<number, Promise<UnderWay>>} */
const ahead = new Map();

/** @param {number} level */
async function make(level) {
  const seed = Math.floor(Math.random() * SEEDS);
  const { stalls, cards, barns } = await backend.puzzles.make(level, seed);
  return { seed, attempt: { stalls, cards, barns, placings: [] }, isHinted: false };
}

/**
 * Has a puzzle of this level sought, unless one is there already. If that fails, it is tried again when it is needed.
 * @param {number} level
 */
export function prepare(level) {
  if (ahead.has(level)) return;
  const coming = make(level);
  ahead.set(level, coming);
  coming.catch(() => ahead.get(level) === coming && ahead.delete(level));
}

/** @param {number} level */
export function takePuzzle(level) {
  const coming = ahead.get(level) ?? make(level);
  ahead.delete(level);
  return coming;
}
