// The games of the device's one file, out of IndexedDB and into it.

import { Refused } from "../core/refused.js";
import { summaryIfFinished } from "./finished.js";
import { allGames, merge, undoMerge } from "./games.js";
import { tables } from "./workers.js";

/** The page gets to draw the progress after so many games. */
const BETWEEN_PAUSES = 200;
/** A sound log has five levels. One with thousands could not even be passed to a worker. */
const MOST_LEVELS = 8;

/** The entries are JSON already, so they are only joined. */
export async function exportGames() {
  return (await allGames()).map(({ id, touched, info, entries }) => {
    const head = JSON.stringify({ id, touched, over: info.phase === "over" }).slice(0, -1);
    return `${head},"log":[${entries.join(",")}]}`;
  });
}

/**
 * @param {unknown} value
 * @param {number} levels
 * @returns {boolean}
 */
const isNestedWithin = (value, levels) =>
  typeof value !== "object" ||
  value === null ||
  (levels > 0 && Object.values(value).every((part) => isNestedWithin(part, levels - 1)));

/** @param {any} game */
async function checked(game) {
  const { id, touched, over, log } = game ?? {};
  const hasHead = typeof id === "string" && /^[\w-]{1,64}$/.test(id) && Number.isFinite(touched);
  if (!hasHead || !Array.isArray(log) || !isNestedWithin(log, MOST_LEVELS)) throw new Refused("damaged_backup");
  const info = summaryIfFinished(id, log, over === true);
  const save = info
    ? { id, after: 0, entries: log.map((entry) => JSON.stringify(entry)), info, unfinished: false }
    : await tables.call("check", id, log).catch((error) => {
        throw error.code === "malformed" ? new Refused("damaged_backup") : error;
      });
  return { ...save, touched: Math.min(touched, Date.now()) };
}

/**
 * Nothing is changed until every game has been checked. The household is in another database, so no one transaction
 * can hold both. The games go first, since they can be taken out again without room to spare.
 * @type {import("../backend/types.js").Device["importGames"]}
 */
export async function importGames(games, onProgress, saveTheRest) {
  const saves = [];
  for (const game of games) {
    saves.push(await checked(game));
    onProgress(saves.length / games.length / 2);
    if (saves.length % BETWEEN_PAUSES === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  const { added, renamed } = await merge(saves, (share) => onProgress((1 + share) / 2));
  try {
    for (const { id, forgotten } of added) for (const seat of forgotten) await tables.call("forgetName", id, seat);
    await saveTheRest(renamed);
  } catch (error) {
    await undoMerge(added);
    throw error;
  }
  return added.map(({ index }) => games[index]);
}
