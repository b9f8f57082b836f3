// The games of the device's one file, out of IndexedDB and into it.

import { readBackup, takeInBackup, writeBackup } from "../core/backup-file.js";
import { Refused } from "../core/refused.js";
import { allGames, merge } from "./games.js";
import { tables } from "./workers.js";

export async function saveDevice() {
  const games = await allGames();
  return writeBackup(
    games.map(({ id, touched, entries }) => ({ id, touched, log: entries.map((entry) => JSON.parse(entry)) })),
  );
}

/** @param {any} game */
async function checked(game) {
  const { id, touched, log } = game ?? {};
  if (typeof id !== "string" || !/^[\w-]{1,64}$/.test(id) || !Number.isFinite(touched) || !Array.isArray(log)) {
    throw new Refused("damaged_backup");
  }
  const save = await tables.call("check", id, log).catch((error) => {
    throw error.code === "malformed" ? new Refused("damaged_backup") : error;
  });
  return { ...save, touched: Math.min(touched, Date.now()) };
}

/** Nothing is changed until every game in the file has been replayed. @param {Blob} file */
export async function loadDevice(file) {
  const backup = await readBackup(file);
  const games = [];
  for (const game of backup.games) games.push(await checked(game));
  const count = await merge(games);
  takeInBackup(backup);
  return count;
}
