// Everything on this device as one file, and back.

import { household, isHousehold, takeInHousehold } from "../core/household.js";
import { Refused } from "../core/refused.js";
import { areSettings, store, storedNow } from "../core/store.js";
import { allGames, merge } from "./games.js";
import { tables } from "./workers.js";

const KIND = "barnful-device";
const FORMAT = 2; // The first had no children.
const MOST_BYTES = 64 * 2 ** 20;

export async function saveDevice() {
  const children = household();
  // Tokens are the server edition's, and must not travel. Bedtime is this evening's.
  const { tables: _tables, result: _result, lastGame: _lastGame, asleep: _asleep, ...settings } = storedNow();
  const games = (await allGames()).map(({ id, touched, entries }) => ({
    id,
    touched,
    log: entries.map((entry) => JSON.parse(entry)),
  }));
  const name = `barnful-${new Date().toISOString().slice(0, 10)}.json`;
  return new File([JSON.stringify({ kind: KIND, format: FORMAT, settings, children, games })], name, {
    type: "application/json",
  });
}

/** An editor may have saved it in UTF-16. @param {Blob} file */
async function read(file) {
  try {
    const bytes = new Uint8Array(file.size > MOST_BYTES ? [] : await file.arrayBuffer());
    const encoding =
      bytes[0] === 0xff || bytes[1] === 0 ? "utf-16le" : bytes[0] === 0xfe || bytes[0] === 0 ? "utf-16be" : "utf-8";
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes(KIND) ? JSON.parse(text) : null;
  } catch (error) {
    throw new Refused(error instanceof SyntaxError ? "damaged_backup" : "no_backup");
  }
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
  const backup = await read(file);
  if (backup?.kind !== KIND) throw new Refused("no_backup");
  if (backup.format > FORMAT) throw new Refused("newer_backup");
  const isKnown = backup.format === 1 || (backup.format === FORMAT && isHousehold(backup.children));
  if (!isKnown || !areSettings(backup.settings) || !Array.isArray(backup.games)) {
    throw new Refused("damaged_backup");
  }
  const games = [];
  for (const game of backup.games) games.push(await checked(game));
  const count = await merge(games);
  if (backup.children) takeInHousehold(backup.children);
  const { tables: known, result, lastGame, asleep } = storedNow();
  store({ ...backup.settings, tables: known, result, lastGame, asleep });
  return count;
}
