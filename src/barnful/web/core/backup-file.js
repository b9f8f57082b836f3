// The one file that holds a device's settings, children and games.

import { household, isHousehold, takeInHousehold } from "./household.js";
import { Refused } from "./refused.js";
import { areSettings, store, storedNow } from "./store.js";

/** @import { Household } from "./household.js" */
/** @typedef {{ settings: object, children?: Household, games: any[] }} Backup its games are still to be checked */

const KIND = "barnful-device";
const FORMAT = 2; // The first had no children.
const MOST_BYTES = 64 * 2 ** 20;

/** @param {object[]} games */
export function writeBackup(games) {
  const children = household();
  // Tokens are the server edition's, and must not travel. Bedtime is this evening's.
  const { tables, result, lastGame, lastTable, asleep, ...settings } = storedNow();
  const name = `barnful-${new Date().toISOString().slice(0, 10)}.json`;
  return new File([JSON.stringify({ kind: KIND, format: FORMAT, settings, children, games })], name, {
    type: "application/json",
  });
}

/** An editor may have saved it in UTF-16. @param {Blob} file */
async function parse(file) {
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

/** @param {Blob} file @returns {Promise<Backup>} */
export async function readBackup(file) {
  const backup = await parse(file);
  if (backup?.kind !== KIND) throw new Refused("no_backup");
  if (backup.format > FORMAT) throw new Refused("newer_backup");
  const isKnown = backup.format === 1 || (backup.format === FORMAT && isHousehold(backup.children));
  if (!isKnown || !areSettings(backup.settings) || !Array.isArray(backup.games)) throw new Refused("damaged_backup");
  return backup;
}

/** All of it but the games. @param {Backup} backup */
export function takeInBackup({ settings, children }) {
  if (children) takeInHousehold(children);
  const { tables, result, lastGame, lastTable, asleep } = storedNow();
  store({ ...settings, tables, result, lastGame, lastTable, asleep });
}
