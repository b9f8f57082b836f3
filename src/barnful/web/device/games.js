// The saved games, in IndexedDB: each table's log under (table, seq), and a summary for the start page.
//
// A value of the log is one entry as JSON. From a file it is all of a game's entries, one on each line and under the
// last one's `seq`, because a browser takes minutes to store hundreds of thousands of values.

import { Refused } from "../core/refused.js";
import { Database, resultOf } from "../saved/database.js";
import { STORAGE_NAME } from "../saved/place.js";
import { familyOf, forgottenSeats, placeInFamily } from "./twins.js";

/** @import { TableInfo } from "../protocol.js" */
/** @typedef {{ id: string, after: number, entries: string[], info: TableInfo, unfinished: boolean }} Save */
/**
 * `rewrites` counts the changes to the log other than at its end, after which a tab has to read all of it again.
 * @typedef {{ id: string, seq: number, touched: number, info: TableInfo, unfinishedAt?: number, rewrites?: number }} Summary
 */
/** @typedef {{ tables: IDBObjectStore, entries: IDBObjectStore }} Stores */

const news = new BroadcastChannel(STORAGE_NAME);
const database = new Database(STORAGE_NAME, (created) => {
  created.createObjectStore("entries");
  created.createObjectStore("tables", { keyPath: "id" }).createIndex("unfinished", "unfinishedAt");
});

/** Tells of each table that another tab or worker changes. Returns the function that stops it. @param {(id: string) => void} listener */
export function onGames(listener) {
  /** @param {MessageEvent} event */
  const hear = ({ data }) => listener(data);
  news.addEventListener("message", hear);
  return () => news.removeEventListener("message", hear);
}

/** @template T @param {IDBTransactionMode} mode @param {(stores: Stores) => Promise<T>} work */
const transact = (mode, work) =>
  database.transact(mode, (transaction) =>
    work({ tables: transaction.objectStore("tables"), entries: transaction.objectStore("entries") }),
  );

/** @param {string} id */
const logAfter = (id, seq = 0) => IDBKeyRange.bound([id, seq + 1], [id, Number.MAX_SAFE_INTEGER]);

/** @param {Stores} stores @param {string} id @returns {Promise<string[]>} */
const entriesOf = async ({ entries }, id, seq = 0) =>
  (await resultOf(entries.getAll(logAfter(id, seq)))).flatMap((lines) => lines.split("\n"));

/** @param {Stores} stores @param {string} id @returns {Promise<Summary | undefined>} */
const summaryOf = ({ tables }, id) => resultOf(tables.get(id));

/** @param {Stores} stores @param {Save} save @param {number} touched */
function writeSummary({ tables }, { id, after, entries, info, unfinished }, touched, rewrites = 0) {
  const offered = unfinished ? { unfinishedAt: touched } : {};
  return tables.put({ id, seq: after + entries.length, touched, info: { ...info, id }, rewrites, ...offered });
}

/** A tab of an earlier release reads one entry from each value, so a game that can go on is always written that way. @param {Stores} stores @param {Save} save */
function writeEntries({ entries }, { id, after, entries: added, unfinished }, mayPack = false) {
  if (mayPack && !unfinished) entries.add(added.join("\n"), [id, after + added.length]);
  else for (const [at, entry] of added.entries()) entries.add(entry, [id, after + at + 1]);
}

/**
 * Replaces a whole log.
 * @param {Stores} stores
 * @param {Save} save
 * @param {number} touched
 * @param {Summary} replaced
 */
function rewrite(stores, save, touched, replaced) {
  stores.entries.delete(logAfter(save.id));
  writeEntries(stores, save, true);
  writeSummary(stores, save, touched, (replaced.rewrites ?? 0) + 1);
}

/**
 * Refused as `stale` if another tab was first.
 * @param {Save[]} saves
 * @param {number} rewrites as it was when the writer read the log that it continues
 */
export async function append(saves, rewrites = 0) {
  await transact("readwrite", async (stores) => {
    for (const save of saves) {
      const table = await summaryOf(stores, save.id);
      if ((table?.seq ?? 0) !== save.after) throw new Refused(table ? "stale" : "gone");
      if (table && (table.rewrites ?? 0) !== rewrites) throw new Refused("stale");
      writeEntries(stores, save);
      writeSummary(stores, save, Date.now(), table?.rewrites);
    }
  });
  for (const { id } of saves) news.postMessage(id);
}

/**
 * Reads the entries that are new since an earlier read, or all of them if the log has been rewritten meanwhile.
 * @param {{ id: string, seq: number, rewrites: number }} earlier
 */
export const readNews = ({ id, seq, rewrites }) =>
  transact("readonly", async (stores) => {
    const table = await summaryOf(stores, id);
    if (!table) throw new Refused("gone");
    const after = (table.rewrites ?? 0) === rewrites ? seq : 0;
    return { after, entries: await entriesOf(stores, id, after), rewrites: table.rewrites ?? 0 };
  });

/** @param {string} id */
export const readLog = async (id) => (await readNews({ id, seq: 0, rewrites: 0 })).entries;

/**
 * Takes a seat's name out of a table's log and its summary.
 * @param {string} id
 * @param {number} seat
 * @param {(log: string[]) => string[]} withoutName
 */
export async function forgetName(id, seat, withoutName) {
  await transact("readwrite", async (stores) => {
    const table = await summaryOf(stores, id);
    if (!table) throw new Refused("gone");
    if (!table.info.seats[seat]) throw new Refused("malformed", { message: "the table has no such seat" });
    const entries = withoutName(await entriesOf(stores, id));
    const seats = table.info.seats.map((each, at) => (at === seat ? { ...each, name: "", named: false } : each));
    const save = { id, after: 0, entries, info: { ...table.info, seats }, unfinished: "unfinishedAt" in table };
    rewrite(stores, save, table.touched, table);
  });
  news.postMessage(id);
}

/** Every person's seat is this device's. The first release's summaries do not say so. @param {Summary} summary @returns {TableInfo} */
const infoOf = ({ info }) => ({
  ...info,
  admitted: true,
  seats: info.seats.map((seat) => ({ ...seat, mine: !seat.bot })),
});

/** The latest first. */
export const unfinishedTables = () =>
  transact("readonly", async ({ tables }) =>
    (await resultOf(tables.index("unfinished").getAll())).reverse().map(infoOf),
  );

export const allTables = () =>
  transact("readonly", async ({ tables }) => (await resultOf(tables.getAll())).map(infoOf));

/** @param {string} id */
export const tableInfo = (id) =>
  transact("readonly", async ({ tables }) => (await resultOf(tables.getAll(id))).map(infoOf)[0] ?? null);

/** @param {string} id */
export async function remove(id) {
  await transact("readwrite", async ({ tables, entries }) => {
    tables.delete(id);
    entries.delete(logAfter(id));
  });
  news.postMessage(id);
}

/** @returns {Promise<(Summary & { entries: string[] })[]>} */
export const allGames = () =>
  transact("readonly", async (stores) => {
    /** @type {Summary[]} */
    const summaries = await resultOf(stores.tables.getAll());
    return Promise.all(
      summaries.map(async (summary) => ({ ...summary, entries: await entriesOf(stores, summary.id) })),
    );
  });

/**
 * What `merge` has written of one of its games.
 * @typedef {object} Added
 * @property {number} index the game's place among those that were given
 * @property {string} id
 * @property {number} seq the log's length afterwards
 * @property {Summary} [before] the summary of the shorter game that was here
 * @property {number[]} forgotten the seats that it names, although this device has forgotten those names
 */

/**
 * Adds whole games in one transaction, and replaces none. One that went on differently here is kept beside its twin.
 * Returns those that were new or longer, and this device's ids for those that it knows by another.
 * @param {(Save & { touched: number })[]} games
 * @param {(share: number) => void} onProgress
 */
export async function merge(games, onProgress) {
  /** @type {Map<string, string>} */
  const renamed = new Map();
  /** @type {Added[]} */
  const added = [];
  await transact("readwrite", async (stores) => {
    /** @type {Map<string, string[]>} The ids of each game's versions. */
    const families = new Map();
    /** @param {string} id */
    const enrol = (id) => families.set(familyOf(id), [...new Set([...(families.get(familyOf(id)) ?? []), id])]);
    for (const id of await resultOf(stores.tables.getAllKeys())) enrol(String(id));
    for (const [index, game] of games.entries()) {
      const versions = new Map();
      for (const id of families.get(familyOf(game.id)) ?? []) versions.set(id, await entriesOf(stores, id));
      const { id, after } = placeInFamily(game.id, game.entries, versions);
      if (id !== game.id) renamed.set(game.id, id);
      if (after < game.entries.length) {
        const save = { ...game, id, after, entries: game.entries.slice(after) };
        const before = after ? await summaryOf(stores, id) : undefined;
        writeEntries(stores, save, true);
        writeSummary(stores, save, game.touched, before?.rewrites).onsuccess = () => onProgress(index / games.length);
        enrol(id);
        added.push({ index, id, seq: game.entries.length, before, forgotten: forgottenSeats(game.entries, versions) });
      }
    }
  });
  if (added.length) news.postMessage("");
  return { added, renamed };
}

/**
 * Takes out what `merge` has added, except from a game that another tab has played on meanwhile.
 * New games go first and by themselves, since a full storage still allows a transaction that only deletes.
 * @param {Added[]} added
 */
export async function undoMerge(added) {
  const newIds = new Set(added.filter(({ before }) => !before).map(({ id }) => id));
  const lastSeqs = new Map(added.map(({ id, seq }) => [id, seq]));
  await transact("readwrite", async (stores) => {
    for (const id of newIds) {
      if ((await summaryOf(stores, id))?.seq !== lastSeqs.get(id)) continue;
      stores.tables.delete(id);
      stores.entries.delete(logAfter(id));
    }
  });
  await transact("readwrite", async (stores) => {
    for (const { id, seq, before } of [...added].reverse()) {
      const table = before && (await summaryOf(stores, id));
      if (!before || table?.seq !== seq) continue;
      const entries = (await entriesOf(stores, id)).slice(0, before.seq);
      const save = { id, after: 0, entries, info: before.info, unfinished: "unfinishedAt" in before };
      rewrite(stores, save, before.touched, table);
    }
  });
  if (added.length) news.postMessage("");
}
