// What this device knows of each table: its token, which child sits where, and whether its end has been credited.
// A table itself knows only pictures and names.

import { areEqual, isShapedLike } from "../core/shapes.js";
import { isAlone, isEmpty } from "../core/tables.js";
import { EVENING } from "./bedtime.js";
import { chosenPeople } from "./line-up.js";
import { changePerson, people, personWith } from "./people.js";

/** @import { Key } from "../backend/types.js" */
/** @import { SeatView, TableInfo } from "../protocol.js" */
/** @import { Household } from "./household.js" */
/**
 * `children` has an id for each seat, which is empty where none of them sits. It is missing until the first visit.
 * `guests` are the seats as the host last saw them. A guest's lesson `returnsTo` the table where the others wait.
 * @typedef {{ picture: SeatView["picture"], name: string, hasCome: boolean }} SeenSeat
 * @typedef {{ token?: string, children?: string[], lesson?: boolean, credited?: boolean, guests?: SeenSeat[], returnsTo?: string }} KnownTable
 */

export const TABLES = "tables/";
/** The tables about which the start page asks the backend. Each fact's time is that of the last visit. */
export const WATCHED = "watched";

/** So many tables without a game to go on with stay watched. At a shared one, the others may yet begin a rematch. */
const IDLE_KEPT = { shared: 12, lone: 2 };

/** Tables are spread over records by their ids, so that saving one does not rewrite thousands. @param {string} id */
export const recordOfTable = (id) => TABLES + id.slice(0, 2);

/** @param {any} value */
export const isTableSound = (value) => isShapedLike(value, value?.children ? { children: [""] } : {});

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

/** @param {Household} home @param {SeatView[]} seats */
const byPictures = (home, seats) =>
  seats.map((seat) => (seat.mine && people(home).find((child) => child.picture === seat.picture)?.id) || "");

/** For each seat, the child who plays it at this device, if any. @param {Household} home @param {string} id @param {SeatView[]} seats */
export function peopleAt(home, id, seats) {
  const ids = knownTable(home, id).children ?? byPictures(home, seats);
  return seats.map((seat, at) => (seat.mine && ids[at] ? personWith(home, ids[at]) : undefined));
}

/** All but the robots, each with her id if she lives here. @param {Household} home @param {string} id @param {SeatView[]} seats */
export function playersAt(home, id, seats) {
  const here = peopleAt(home, id, seats);
  return seats.flatMap(({ bot, picture }, at) => (bot ? [] : { picture, id: here[at]?.id }));
}

/**
 * Fixes who sits where at the first visit, since a child may change her picture later. At somebody else's table the
 * host has chosen the pictures, so the seat goes to the child who is chosen here.
 * @param {Household} home @param {string} id @param {{ seats: SeatView[], host: boolean, lesson?: object | null }} table
 */
export function sitDown(home, id, { seats, host, lesson }) {
  const before = knownTable(home, id).children;
  if (before && (host || seats.every((seat, at) => !seat.mine || before[at]))) return home;
  const ids = host
    ? byPictures(home, seats)
    : seats.map((seat) => (seat.mine && (chosenPeople(home)[0] ?? people(home)[0])?.id) || "");
  const assumed = people(home).find((child) => !child.known && ids.includes(child.id));
  const seated = noteTable(home, id, { children: ids, ...(lesson && { lesson: true }) });
  return assumed ? changePerson(seated, assumed.id, {}) : seated;
}

/** A rematch has the same players and the same token. @param {Household} home @param {Key} key @param {string} nextId */
export function followRematch(home, key, nextId) {
  const { children: ids } = knownTable(home, key.id);
  const carried = ids && !knownTable(home, nextId).children ? noteTable(home, nextId, { children: ids }) : home;
  return keepToken(carried, { ...key, id: nextId });
}
