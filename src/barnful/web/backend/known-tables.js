// The tokens that this browser keeps for a server's tables.

import { store, storedNow } from "../core/store.js";
import { isAlone, isEmpty } from "../core/tables.js";

/** @import { Key, Unfinished } from "./types.js" */

/** Of the tables that the start page does not offer: the others may yet begin a rematch at these. */
const SHARED_KEPT = 12;
/** Another tab may still be at these. */
const LONE_KEPT = 2;

/** Read afresh each time, since another tab may have opened a table. */
export const knownTables = () => storedNow().tables;

/** @param {string} id */
export const tokenFor = (id) => knownTables().find((table) => table.id === id)?.token;

/** @param {Key} key @param {boolean} proven whether the table has let it in. If not, it replaces no other token. */
export function remember({ id, token }, proven = true) {
  if (proven || !tokenFor(id)) store({ tables: [{ id, token }, ...knownTables().filter((table) => table.id !== id)] });
}

/** @param {Key} key */
export function forget({ id, token }) {
  store({ tables: knownTables().filter((table) => table.id !== id || table.token !== token) });
}

/** The same token holds at the rematch. @param {Key} key @param {string} next */
export function follow(key, next) {
  remember({ ...key, id: next }, false);
  forget(key);
}

/** It is kept before it is sent, so that a lost reply or a second tap cannot orphan a seat. @param {string} id */
export function secretFor(id) {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  const token =
    tokenFor(id) ??
    btoa(String.fromCharCode(...bytes))
      .replaceAll("+", "-")
      .replaceAll("/", "_");
  remember({ id, token });
  return token;
}

/** @param {Unfinished[]} tables the latest first */
export function forgetTheOldest(tables) {
  const idle = tables.filter(({ info }) => !info.admitted || info.phase === "over" || isEmpty(info));
  const lone = idle.filter(({ info }) => isAlone(info));
  const shared = idle.filter((table) => !lone.includes(table));
  for (const table of [...lone.slice(LONE_KEPT), ...shared.slice(SHARED_KEPT)]) forget(table);
}
