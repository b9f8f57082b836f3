// Takes the household over from local storage, where the earlier releases kept it.
//
// Local storage is left as it is, because a tab of the old version may still be open, and another copy of Barnful on the
// same origin may still need it. So it is read at every start, and whatever has changed in it since is taken over too.

import { isObject, parsed } from "../core/shapes.js";
import { FARM } from "../household/farms.js";
import { combine, winner } from "../household/merging.js";
import { ALIASES, CHILD, FIRST_IDS, newId, REMOVED, withoutAssumed } from "../household/people.js";
import { childIdsIn, SKILLS } from "../household/skills.js";
import { TABLES } from "../household/tables.js";
import { householdFrom, SHELVES } from "./earlier.js";

/** @import { Fact, Household } from "../household/household.js" */
/** @import { Earlier, EarlierSeat } from "./earlier.js" */
/** @typedef {{ texts: [key: string, text: string][], hash: number }} Found */

const SETTINGS_KEY = "barnful.1";
/** What local storage held when it was last read: its `hash`, and its `size` in entries. */
export const MIGRATED = "migrated";

/** FNV-1a. It only has to notice a change. @param {string} text */
export function hashOf(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** @param {Storage} storage @param {() => Promise<unknown>} pause lets the page answer a touch now and then @returns {Promise<Found>} */
export async function findEarlier(storage, pause) {
  /** @type {Found} */
  const found = { texts: [], hash: 0 };
  for (const key of Object.keys(storage).filter((each) => each.startsWith("barnful."))) {
    const text = storage.getItem(key) ?? "";
    found.hash = (found.hash + hashOf(key + text)) | 0;
    if (found.texts.push([key, text]) % 500 === 0) await pause();
  }
  return found;
}

/** @param {Household} home @param {Found} found */
export const isMigrated = (home, { texts, hash }) => !texts.length || home.get(MIGRATED, "hash") === hash;

/** @param {Found["texts"]} texts @param {(id: string) => boolean} isRemoved */
function sorted(texts, isRemoved) {
  /** @type {Earlier} */
  const earlier = { settings: {}, child: {}, thing: {}, skill: {}, table: {} };
  for (const [key, text] of texts) {
    const [entry, shelf] = [parsed(text), SHELVES.find((each) => key.startsWith(`barnful.${each}.`))];
    if (key === SETTINGS_KEY && isObject(entry)) earlier.settings = entry;
    const id = key.slice(`barnful.${shelf}.`.length);
    if (shelf && !(entry?.children ?? ownersIn(id)).some?.(isRemoved)) earlier[shelf][id] = entry;
    else if (shelf === "table" && entry.alone === false) earlier.table[id] = entry;
  }
  return earlier;
}

/** The ids in the name of a child's, a thing's or a skill's entry. @param {string} id */
const ownersIn = (id) => childIdsIn(id.includes(".") ? id : `${id}.`);

/** One change of the household, so that an interruption leaves nothing half done. @param {Household} home @param {Found} found */
export function migrate(home, found) {
  if (isMigrated(home, found)) return home;
  /** @param {string} id */
  const isRemoved = (id) => home.facts(REMOVED).has(id);
  const earlier = sorted(found.texts, isRemoved);
  let next = home;

  // The old version may since have made up an id of its own for a child to whom this one had given another.
  for (const id of Object.keys(earlier.child)) {
    const picture = id.split("-")[0] ?? "";
    const ours = next.get(FIRST_IDS, picture);
    if (!ours || isRemoved(ours) || next.facts(CHILD + id).size) continue;
    const hasPlayed = next.get(CHILD + ours, "known");
    next = (hasPlayed ? next.set(ALIASES, { [ours]: id }) : next.with([[CHILD + ours, new Map()]])).without(FIRST_IDS, [
      picture,
    ]);
  }
  /** @param {EarlierSeat} seat */
  const idFor = ({ picture }) => {
    if (!next.get(FIRST_IDS, picture)) next = next.set(FIRST_IDS, { [picture]: newId(home, picture) });
    return next.get(FIRST_IDS, picture);
  };
  const read = householdFrom(earlier, idFor);
  const gone = [...home.facts(REMOVED).keys()].flatMap((id) => [CHILD + id, FARM + id]);
  const wanted = read.with(gone.map((key) => [key, new Map()]));
  next = combine(next, wanted, (key, here, there) => takeOver(key, here, there, home.moment.now));
  return withoutAssumed(next).set(MIGRATED, { hash: found.hash, size: found.texts.length });
}

/** A fact that differs from what was last read here has been changed by an old tab, and so counts as changed now. @param {string} key @param {Fact | undefined} here @param {Fact} there @param {number} now */
function takeOver(key, here, there, now) {
  const imported = hashOf(JSON.stringify(there.value));
  if (here?.imported === imported) return here;
  const isChange = here?.imported !== undefined && (there.changed > 0 || !key.startsWith(FARM));
  const changed =
    isChange && key !== SKILLS && !key.startsWith(TABLES) ? Math.max(now, here.changed + 1) : there.changed;
  return { ...winner(key, here, { ...there, changed }), imported };
}

/**
 * Deletes what the earlier releases kept of a child who is removed, her name above all.
 * @param {Storage} storage @param {string[]} ids hers @param {string[]} pictures those under which she was only a seat
 */
export function eraseEarlier(storage, ids, pictures) {
  for (const key of Object.keys(storage)) {
    const id = key.match(/^barnful\.(?:child|thing|skill)\.(.+)/)?.[1];
    if (id && ownersIn(id).some((owner) => ids.includes(owner))) storage.removeItem(key);
  }
  const settings = parsed(storage.getItem(SETTINGS_KEY) ?? "");
  /** @type {EarlierSeat[]} */
  const seats = Array.isArray(settings?.seats) ? settings.seats : [];
  const hers = seats.filter((seat) => seat?.who === "child" && seat.name && pictures.includes(seat.picture));
  for (const seat of hers) seat.name = "";
  if (hers.length) storage.setItem(SETTINGS_KEY, JSON.stringify(settings));
}
