// All that is the children's, taken together: for the backup, and for when one of them goes.

import { childShelf, keepChildren, savedChild } from "./children.js";
import { earnThing, thingShelf } from "./farms.js";
import { seatingShelf } from "./seating.js";
import { skillIdsOf, skillShelf } from "./skills.js";
import { store, storedNow } from "./store.js";

/** @import { SeatView } from "../protocol.js" */
/** @import { Shelf } from "./shelf.js" */
/** @typedef {Record<string, Record<string, any>>} Household each shelf's entries, by their ids */

/** @type {[Shelf<any>, (here: any, there: any) => any][]} Each with what counts when both sides have an entry. */
const SHELVES = [
  [
    childShelf,
    (here, there) => ({ ...there, learnt: [...new Set([here.learnt, there.learnt].flat())].filter(Boolean) }),
  ],
  [thingShelf, (here, there) => (here.thing ? here : there)],
  [skillShelf, (here, there) => (here.games >= there.games ? here : there)],
  [seatingShelf, (here) => here],
];

/** @returns {Household} */
export function household() {
  keepChildren();
  /** @param {Shelf<any>} shelf */
  const entries = (shelf) =>
    shelf.ids().flatMap((id) => {
      const entry = shelf === childShelf && !shelf.isNewer(id) ? { format: 1, ...savedChild(id) } : shelf.get(id);
      return entry ? [[id, { ...entry, id: undefined, token: undefined }]] : [];
    });
  return Object.fromEntries(SHELVES.map(([shelf]) => [shelf.kind, Object.fromEntries(entries(shelf))]));
}

/** @param {any} value */
export const isHousehold = (value) => SHELVES.every(([{ kind }]) => value?.[kind]?.constructor === Object);

/** Adds what this device lacks, and takes nothing away. A damaged entry costs only itself. @param {Household} saved */
export function takeInHousehold(saved) {
  for (const [shelf, winner] of SHELVES) {
    /** @type {[string, any][]} */
    const entries = Object.entries(saved[shelf.kind] ?? {}).flatMap(([id, there]) => {
      const here = shelf.get(id);
      if (shelf.isWhole(there)) return [[id, here ? winner(here, there) : there]];
      return shelf === childShelf && !here ? [[id, {}]] : [];
    });
    shelf.putAll(entries);
  }
}

/** For a game that others have ended while she was away. @param {string} tableId @param {SeatView[]} seats */
export function rewardAbsent(tableId, seats) {
  for (const [at, id] of (seatingShelf.get(tableId)?.children ?? []).entries())
    if (id && seats[at]?.mine && savedChild(id)) earnThing(id, tableId);
}

/** The tables at which she has played with robots alone. @param {string} childId */
export const ownTables = (childId) =>
  seatingShelf.all().filter((table) => table.alone && table.children.includes(childId));

/** All of hers but the games, which are a backend's. She goes last, so that an interruption can be made good. @param {string} childId */
export function forgetChild(childId) {
  keepChildren();
  const tables = ownTables(childId).map(({ id }) => id);
  if (tables.includes(storedNow().result.id)) store({ result: { id: "", token: "", at: 0 } });
  seatingShelf.remove(tables);
  thingShelf.remove(thingShelf.ids(`${childId}.`));
  skillShelf.remove(skillIdsOf(childId));
  childShelf.remove([childId]);
}
