// What this device knows of each table: its token, who sits there, and whether its end has been credited.

import { areEqual, isObject, isShapedLike } from "../core/shapes.js";
import { isAlone, isEmpty } from "../core/tables.js";
import { EVENING } from "./day.js";

/** @import { Key } from "../backend/types.js" */
/** @import { Mode, TableInfo } from "../protocol.js" */
/** @import { Household } from "./household.js" */
/**
 * @typedef {object} KnownTable
 * @property {string} [token]
 * @property {string[]} [people] the id in each seat, or "" for none. This, `mode` and `bots` are noted by seats.js
 * @property {Mode} [mode]
 * @property {string} [bots]
 * @property {boolean} [joined] whether it is somebody else's table
 * @property {boolean} [isArriving] whether this device has taken a seat there, and has yet to say who plays it
 * @property {true | "with guests"} [earlier] it stems from a release whose seats held no ids, and perhaps had guests of this device
 * @property {boolean} [credited]
 * @property {boolean} [lesson]
 * @property {string[]} [learners] the ids of those for whom the lesson was opened
 * @property {string} [returnsTo] the table at which the others wait during a guest's lesson
 */

export const TABLES = "tables/";
/** The tables that may have a game to go on with. Each fact's time is that of the last visit. */
export const WATCHED = "watched";

/** So many tables without a game to go on with stay watched. At a shared one, the others may yet begin a rematch. */
const IDLE_KEPT = { shared: 12, lone: 2 };

/** Tables are spread over records by their ids, so that saving one does not rewrite thousands. @param {string} id */
export const recordOfTable = (id) => TABLES + id.slice(0, 2);

/** @param {any} value */
export const isTableSound = (value) =>
  isObject(value) && [value.people, value.learners].every((ids = []) => isShapedLike(ids, [""]));

/** @param {Household} home @param {string} id @returns {KnownTable} */
export const knownTable = (home, id) => home.get(recordOfTable(id), id) ?? {};

/** This parses every record, so it is only for rare occasions. @param {Household} home @returns {(KnownTable & { id: string })[]} */
export const allKnownTables = (home) =>
  home.keys(TABLES).flatMap((key) => [...home.facts(key)].map(([id, { value }]) => ({ ...value, id })));

/** @param {Household} home @param {string} id @param {KnownTable} values */
export function noteTable(home, id, values) {
  const before = knownTable(home, id);
  const after = { ...before, ...values };
  return areEqual(before, after) ? home : home.set(recordOfTable(id), { [id]: after });
}

/** @param {Household} home @param {string} id @returns {Key} */
export const keyOf = (home, id) => ({ id, token: knownTable(home, id).token ?? "" });

/** The latest first. @param {Household} home @returns {Key[]} */
export const watchedTables = (home) =>
  [...home.facts(WATCHED)].sort(([, a], [, b]) => b.changed - a.changed).map(([id]) => keyOf(home, id));

/** When this device last opened a watched table. @param {Household} home @param {string} id */
export const lastVisit = (home, id) => home.facts(WATCHED).get(id)?.changed;

/** @param {Household} home @param {Key} key whose table has let it in */
export const watch = (home, { id, token }) => noteTable(home, id, { token }).set(WATCHED, { [id]: true });

/** For a token that no table has accepted yet, so it replaces no other. @param {Household} home @param {Key} key */
export const keepToken = (home, key) => (knownTable(home, key.id).token ? home : watch(home, key));

/** The game that was last finished here, and when. @param {Household} home @returns {{ id: string, at: number } | undefined} */
export const lastResult = (home) => home.get(EVENING, "result");

/** @param {Household} home @param {string} id */
export const forgetResult = (home, id) => (lastResult(home)?.id === id ? home.without(EVENING, ["result"]) : home);

/** A guest keeps her token, by which the table knows her if she comes back. @param {Household} home @param {string} id */
export const leaveTable = (home, id) => stopWatching(forgetResult(home, id), [id]);

/** For a table that was deleted. @param {Household} home @param {string} id */
export const forgetTable = (home, id) => forgetResult(home, id).without(WATCHED, [id]).without(recordOfTable(id), [id]);

/** @param {Household} home @param {string[]} ids */
export const stopWatching = (home, ids) => home.without(WATCHED, ids);

/** @param {Household} home @param {TableInfo[]} tables */
export function stopWatchingTheOldest(home, tables) {
  const latestFirst = watchedTables(home).flatMap(({ id }) => tables.find((table) => table.id === id) ?? []);
  const idle = latestFirst.filter((table) => !table.admitted || table.phase === "over" || isEmpty(table));
  const lone = idle.filter(isAlone);
  const shared = idle.filter((table) => !lone.includes(table));
  const oldest = [...lone.slice(IDLE_KEPT.lone), ...shared.slice(IDLE_KEPT.shared)];
  return stopWatching(
    home,
    oldest.map(({ id }) => id),
  );
}

/**
 * Watches a rematch, which has the same people and the same token.
 * @param {Household} home
 * @param {Key} key
 * @param {string} nextId
 */
export function followRematch(home, key, nextId) {
  const { people, mode, bots, joined } = knownTable(home, key.id);
  const isNew = people && !knownTable(home, nextId).people;
  const carried = isNew ? noteTable(home, nextId, { people, mode, bots, ...(joined && { joined }) }) : home;
  return keepToken(carried, { ...key, id: nextId });
}
