// Takes over what the earlier releases stored, once: the third release's household, and before that local storage.
//
// Local storage is left as it is, because another copy of Barnful on the same origin may still need it. It is never
// read again, and only a removed person's entries are deleted.

import { isObject, parsed } from "../core/shapes.js";
import { combine } from "../household/merging.js";
import { newId } from "../household/people.js";
import { householdFrom, SHELVES } from "./earlier.js";
import { upgradeEvening } from "./earlier-evening.js";
import { upgrade } from "./upgrade.js";

/** @import { Household } from "../household/household.js" */
/** @import { Earlier, EarlierSeat } from "./earlier.js" */

const SETTINGS_KEY = "barnful.1";
/** Its fact `format` says that all this has been done. The third release left a `hash` when it had read local storage. */
const MIGRATED = "migrated";
export const FORMAT = 2;

/** @param {Household} home */
export const isMigrated = (home) => home.get(MIGRATED, "format") === FORMAT;

/** @param {Storage} storage */
function earlierIn(storage) {
  /** @type {Earlier} */
  const earlier = { settings: {}, child: {}, thing: {}, skill: {}, table: {} };
  const keys = Object.keys(storage).filter((key) => key.startsWith("barnful."));
  for (const key of keys) {
    const entry = parsed(storage.getItem(key) ?? "");
    const shelf = SHELVES.find((each) => key.startsWith(`barnful.${each}.`));
    if (key === SETTINGS_KEY && isObject(entry)) earlier.settings = entry;
    if (shelf) earlier[shelf][key.slice(`barnful.${shelf}.`.length)] = entry;
  }
  return keys.length ? earlier : undefined;
}

/**
 * All of the migration as one change of the household, so that an interruption leaves nothing half done.
 * @param {Household} home
 * @param {Storage | undefined} storage
 */
export function migrate(home, storage) {
  if (isMigrated(home)) return home;
  const earlier = storage && !home.facts(MIGRATED).has("hash") && earlierIn(storage);
  const read = earlier && householdFrom(earlier, ({ picture }) => newId(home, picture));
  return upgradeEvening(read ? combine(upgrade(home), upgrade(read)) : upgrade(home)).set(MIGRATED, { format: FORMAT });
}

/**
 * Deletes what local storage holds of somebody who is removed, her name above all.
 * @param {Storage} storage
 * @param {string[]} ids hers
 */
export function eraseEarlier(storage, ids) {
  for (const key of Object.keys(storage)) {
    const owners = key.match(/^barnful\.(?:child|thing|skill)\.([^.]+)/)?.[1]?.split("+");
    if (owners?.some((owner) => ids.includes(owner))) storage.removeItem(key);
  }
  const settings = parsed(storage.getItem(SETTINGS_KEY) ?? "");
  /** @type {EarlierSeat[]} */
  const seats = [settings?.seats, settings?.together?.seats].flatMap((list) => (Array.isArray(list) ? list : []));
  // A seat without an id was given one that begins with its picture.
  const hers = seats.filter((seat) =>
    ids.some((id) => seat?.name && (seat.child ? id === seat.child : id.startsWith(`${seat.picture}-`))),
  );
  for (const seat of hers) seat.name = "";
  if (hers.length) storage.setItem(SETTINGS_KEY, JSON.stringify(settings));
}
