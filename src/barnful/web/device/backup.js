// The games of the device's one file, out of IndexedDB and into it.

import { Refused } from "../core/refused.js";
import { summaryIfFinished } from "./finished.js";
import { allGames, merge } from "./games.js";
import { tables } from "./workers.js";

/** The page gets to draw the progress after so many games. */
const BETWEEN_PAUSES = 200;

/** The entries are JSON already, so they are only joined. */
export async function exportGames() {
  return (await allGames()).map(({ id, touched, info, entries }) => {
    const head = JSON.stringify({ id, touched, over: info.phase === "over" }).slice(0, -1);
    return `${head},"log":[${entries.join(",")}]}`;
  });
}

/** @param {any} game */
async function checked(game) {
  const { id, touched, over, log } = game ?? {};
  if (typeof id !== "string" || !/^[\w-]{1,64}$/.test(id) || !Number.isFinite(touched) || !Array.isArray(log)) {
    throw new Refused("damaged_backup");
  }
  const info = summaryIfFinished(id, log, over === true);
  const save = info
    ? { id, after: 0, entries: log.map((entry) => JSON.stringify(entry)), info, unfinished: false }
    : await tables.call("check", id, log).catch((error) => {
        throw error.code === "malformed" ? new Refused("damaged_backup") : error;
      });
  return { ...save, touched: Math.min(touched, Date.now()) };
}

/** Nothing is changed until every game has been checked. @param {any[]} games @param {(share: number) => void} onProgress */
export async function importGames(games, onProgress) {
  const saves = [];
  for (const game of games) {
    saves.push(await checked(game));
    onProgress(saves.length / games.length / 2);
    if (saves.length % BETWEEN_PAUSES === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  const { forgotten, ...taken } = await merge(saves, (share) => onProgress((1 + share) / 2));
  for (const { id, seat } of forgotten) await tables.call("forgetName", id, seat);
  return taken;
}
