// The saved games, in IndexedDB: each table's log under (table, seq), and a summary for the start page.

import { Refused } from "../core/refused.js";
import { STORAGE_NAME } from "./place.js";

/** @import { TableInfo } from "../protocol.js" */
/** @typedef {{ id: string, after: number, entries: string[], info: TableInfo, unfinished: boolean }} Save */
/** @typedef {{ id: string, seq: number, touched: number, info: TableInfo, unfinishedAt?: number }} Summary */
/** @typedef {{ tables: IDBObjectStore, entries: IDBObjectStore }} Stores */

const VERSION = 1;
/** Names the table that has changed, to every other tab and worker. */
export const changes = new BroadcastChannel(STORAGE_NAME);
/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open(STORAGE_NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("entries");
    request.result.createObjectStore("tables", { keyPath: "id" }).createIndex("unfinished", "unfinishedAt");
  };
  const database = await resultOf(request);
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/**
 * Safari drops a connection while the app sleeps, so a second try gets a new one.
 * @param {IDBTransactionMode} mode @returns {Promise<IDBTransaction>}
 */
async function begin(mode, again = true) {
  try {
    connection ??= connect();
    return (await connection).transaction(["tables", "entries"], mode, { durability: "strict" });
  } catch (error) {
    connection = undefined;
    if (again) return begin(mode, false);
    throw error;
  }
}

/**
 * All of the work or none. It is on the disk when this resolves.
 * @template T @param {IDBTransactionMode} mode @param {(stores: Stores) => Promise<T>} work
 */
async function transact(mode, work) {
  try {
    const transaction = await begin(mode);
    /** @type {unknown} */
    let failure;
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? failure);
    });
    const working = work({ tables: transaction.objectStore("tables"), entries: transaction.objectStore("entries") });
    working.catch((error) => {
      failure = error;
      if (!transaction.error) transaction.abort();
    });
    await ended;
    return await working;
  } catch (error) {
    if (error instanceof Refused) throw error;
    connection = undefined;
    throw new Refused(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked");
  }
}

/** @param {string} id */
const logAfter = (id, seq = 0) => IDBKeyRange.bound([id, seq + 1], [id, Number.MAX_SAFE_INTEGER]);

/** @param {Stores} stores @param {Save} save @param {number} touched */
function write({ tables, entries }, { id, after, entries: added, info, unfinished }, touched) {
  for (const [at, entry] of added.entries()) entries.add(entry, [id, after + at + 1]);
  const offered = unfinished ? { unfinishedAt: touched } : {};
  tables.put({ id, seq: after + added.length, touched, info: { ...info, id }, ...offered });
}

/** Refused as `stale` if another tab was first. @param {Save[]} saves */
export async function append(saves) {
  await transact("readwrite", async (stores) => {
    for (const save of saves) {
      /** @type {Summary | undefined} */
      const table = await resultOf(stores.tables.get(save.id));
      if ((table?.seq ?? 0) !== save.after) throw new Refused(table ? "stale" : "gone");
      write(stores, save, Date.now());
    }
  });
  for (const { id } of saves) changes.postMessage(id);
}

/** The entries after `seq`. @param {string} id @returns {Promise<string[]>} */
export const readLog = (id, seq = 0) =>
  transact("readonly", async ({ tables, entries }) => {
    if (!(await resultOf(tables.count(id)))) throw new Refused("gone");
    return resultOf(entries.getAll(logAfter(id, seq)));
  });

/** The latest first. @returns {Promise<Summary[]>} */
export const unfinishedTables = () =>
  transact("readonly", async ({ tables }) => (await resultOf(tables.index("unfinished").getAll())).reverse());

/** @param {string} id */
export async function remove(id) {
  await transact("readwrite", async ({ tables, entries }) => {
    tables.delete(id);
    entries.delete(logAfter(id));
  });
  changes.postMessage(id);
}

/** @returns {Promise<{ id: string, touched: number, entries: string[] }[]>} */
export const allGames = () =>
  transact("readonly", async ({ tables, entries }) => {
    /** @type {Summary[]} */
    const summaries = await resultOf(tables.getAll());
    const logs = await Promise.all(summaries.map(({ id }) => resultOf(entries.getAll(logAfter(id)))));
    return summaries.map(({ id, touched }, at) => ({ id, touched, entries: logs[at] ?? [] }));
  });

/**
 * Adds whole games, and replaces nothing. One that was played on differently here is kept beside its twin.
 * Returns how many were new or longer.
 * @param {(Save & { touched: number })[]} games
 */
export async function merge(games) {
  const changed = await transact("readwrite", async (stores) => {
    const ids = [];
    for (const game of games) {
      for (let twin = 1, id = game.id; ; id = `${game.id.replace(/-\d+$/, "")}-${twin++}`) {
        /** @type {string[]} */
        const here = await resultOf(stores.entries.getAll(logAfter(id)));
        if (game.entries.some((entry, at) => at < here.length && entry !== here[at])) continue;
        const entries = game.entries.slice(here.length);
        if (entries.length) {
          write(stores, { ...game, id, after: here.length, entries }, game.touched);
          ids.push(id);
        }
        break;
      }
    }
    return ids;
  });
  for (const id of changed) changes.postMessage(id);
  return changed.length;
}
