// The one file that holds a device's household and its games.

import { Refused } from "../core/refused.js";
import { isObject } from "../core/shapes.js";
import { factsFrom } from "../household/household.js";
import { hasDamage, householdIn, merge, travelling } from "../household/merging.js";
import { newId, PERSON, residents } from "../household/people.js";
import { householdFrom, isSoundField, SHELVES } from "./earlier.js";
import { FIRST_NAME, hashOf, upgrade } from "./upgrade.js";

/** @import { Household } from "../household/household.js" */
/** @import { EarlierSeat } from "./earlier.js" */
/** @typedef {{ format: number, household?: any, settings?: any, children?: any, games: any[] }} Backup its games are still to be checked */

const KIND = "barnful-device";
const FORMAT = 4;
/** Browsers hold no longer text than this. It is room for about 100,000 games. */
const MOST_BYTES = 500 * 2 ** 20;
/** A decoder puts this sign where it could not read a letter. */
const UNREADABLE = "\ufffd";

/** @param {Household} home @param {string[]} games each as JSON */
export function writeBackup(home, games) {
  const head = JSON.stringify({ kind: KIND, format: FORMAT, household: travelling(home) }).slice(0, -1);
  const parts = [`${head},"games":[`, ...games.map((game, at) => `${at ? "," : ""}\n${game}`), "\n]}\n"];
  const name = `barnful-${new Date().toISOString().slice(0, 10)}.json`;
  // A name may hold that sign too, and is escaped so that the file is not taken for misread.
  const escaped = parts.map((part) => part.replaceAll(UNREADABLE, "\\ufffd"));
  const file = new File(escaped, name, { type: "application/json" });
  if (file.size > MOST_BYTES) throw new Refused("too_much_to_save");
  return file;
}

/** A FileReader heeds the byte order mark, with which an editor may have saved the file in UTF-16. @param {Blob} file @returns {Promise<string>} */
export const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Refused("no_backup"));
    reader.readAsText(file.size > MOST_BYTES ? new Blob() : file);
  });

/** @param {string} text @returns {Backup} */
export function readBackup(text) {
  if (!text.includes(KIND) || text.includes(UNREADABLE)) throw new Refused("no_backup");
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new Refused("damaged_backup");
  }
  if (backup?.kind !== KIND) throw new Refused("no_backup");
  if (backup.format > FORMAT) throw new Refused("newer_backup");
  if (!isWhole(backup)) throw new Refused("damaged_backup");
  return backup;
}

/** Format 1 has only settings, format 2 has children too, and the later ones have a household. @param {Backup} backup */
function isWhole({ format, household, settings, children: shelves, games }) {
  if (!Array.isArray(games)) return false;
  if (format === 3 || format === FORMAT) return isObject(household);
  const hasShelves = format === 1 || (format === 2 && SHELVES.every((shelf) => isObject(shelves?.[shelf])));
  return hasShelves && isObject(settings) && Object.entries(settings).every(isSoundField);
}

/** A file's household in today's shape. @param {Backup} backup of format 3 or later */
const householdOf = ({ format, household }) =>
  format === 3 ? upgrade(householdIn(household)) : householdIn(household);

/** Whether loading leaves out a damaged part of the file's household. @param {Backup} backup */
export function isPartlyDamaged(backup) {
  if (backup.format < 3) return false;
  /** @param {unknown} record */
  const isReadable = (record) => isObject(record) && Object.keys(record).length === factsFrom(record).size;
  return !Object.values(backup.household).every(isReadable) || hasDamage(householdOf(backup));
}

/** @param {Household} home @param {Backup} backup @param {Map<string, string>} [renamed] this device's ids for its games */
export function takeInBackup(home, backup, renamed) {
  const { format, settings, children: shelves } = backup;
  if (format >= 3) return merge(home, householdOf(backup), renamed);
  /** A child without an id is the one here who has, or first had, her picture and her name. @param {EarlierSeat} seat */
  const idFor = ({ picture, name }) =>
    residents(home).find((child) => {
      const hadTheName = home.get(PERSON + child.id, FIRST_NAME) === hashOf(JSON.stringify(name));
      const hasThePicture = child.picture === picture || child.id.startsWith(`${picture}-`);
      return hasThePicture && (!name || !child.name || child.name === name || hadTheName);
    })?.id ?? newId(home, picture);
  const read = householdFrom({ child: {}, thing: {}, skill: {}, table: {}, ...shelves, settings }, idFor);
  return merge(home, upgrade(read), renamed);
}
