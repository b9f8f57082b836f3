// Keeps the household in IndexedDB. A change is on the disk before anybody is told of it, and then every tab is.

import { Refused } from "../core/refused.js";
import { Household } from "../household/household.js";
import { Database, resultOf } from "./database.js";
import { FORMAT } from "./migration.js";

/** @import { Row } from "../household/household.js" */
/** @typedef {(home: Household) => Household} Change */

const RECORDS = "records";

export function moment() {
  const now = Date.now();
  const luck = Array.from(crypto.getRandomValues(new Uint32Array(2)), (number) => number.toString(36)).join("");
  return { now, zoneMs: -new Date(now).getTimezoneOffset() * 60_000, luck };
}

export class Store {
  /** What the page shows. */
  home = new Household();
  /** False where the browser forbids storage. The household then lasts until the page is closed. */
  isKept = true;

  #database;
  #channel;
  /** What is on the disk as far as this tab knows, and the number of the last change that it has seen there. */
  #saved = { home: this.home, revision: 0 };
  /** @type {Change | undefined} A change that has to be shown although it could not be saved. Each later one tries again. */
  #owed;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** @param {string} name */
  constructor(name) {
    /** @param {IDBDatabase} database */
    const create = (database) =>
      database.createObjectStore(RECORDS, { keyPath: "key" }).createIndex("revision", "revision");
    this.#database = new Database(name, create, FORMAT);
    this.#channel = new BroadcastChannel(name);
    this.#channel.onmessage = () => this.refresh().catch(() => {});
  }

  /** For any change, by any tab. Returns the function that stops listening. @param {() => void} listener */
  onChange(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Takes up what other tabs have saved. */
  refresh() {
    return this.#inTurn(async () => {
      if (this.isKept) this.#show(await this.#database.transact("readonly", (transaction) => this.#read(transaction)));
    });
  }

  /**
   * Applies a pure function to the household as it is on the disk, in one transaction, so that two tabs never undo
   * each other. If that fails, it throws a `Refused` and nothing has changed.
   * @param {Change} change
   */
  change(change) {
    return this.#inTurn(async () => {
      if (!this.isKept) return this.#show({ home: change(this.home.at(moment())), revision: 0 });
      let hasWritten = false;
      const saved = await this.#database.transact("readwrite", async (transaction) => {
        const { home: before, revision } = await this.#read(transaction);
        const home = change(this.#owed?.(before) ?? before.at(moment()));
        const rows = home.rowsSince(before);
        for (const row of rows) transaction.objectStore(RECORDS).put({ ...row, revision: revision + 1 });
        // The transaction is left to commit by itself, since WebKit before March 2024 can crash on `commit()`.
        hasWritten = rows.length > 0;
        return hasWritten ? { home, revision: revision + 1 } : { home: before, revision };
      });
      this.#owed = undefined;
      if (hasWritten) this.#channel.postMessage(saved.revision);
      this.#show(saved);
    });
  }

  /** For what the page cannot start without: with the storage full it is shown all the same. @param {Change} change */
  async changeOrOwe(change) {
    await this.change(change).catch((error) => {
      if (!(error instanceof Refused)) throw error;
      const [earlier, when] = [this.#owed, moment()];
      this.#owed = (home) => change(earlier?.(home) ?? home.at(when)).at(moment());
      this.#show(this.#saved, true);
    });
  }

  settled() {
    return this.#queue;
  }

  close() {
    this.#channel.close();
  }

  /** @param {() => Promise<void>} job */
  #inTurn(job) {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Reads only the records that have changed since this tab last looked. @param {IDBTransaction} transaction */
  async #read(transaction) {
    const { home, revision } = this.#saved;
    const index = transaction.objectStore(RECORDS).index("revision");
    /** @type {(Row & { revision: number })[]} */
    const rows = await resultOf(index.getAll(IDBKeyRange.lowerBound(revision, true)));
    return { home: home.withRows(rows), revision: rows.at(-1)?.revision ?? revision };
  }

  /** @param {{ home: Household, revision: number }} saved */
  #show(saved, isNews = saved.home !== this.#saved.home) {
    this.#saved = saved;
    if (!isNews) return;
    this.home = this.#owed?.(saved.home) ?? saved.home;
    for (const listener of [...this.#listeners]) if (this.#listeners.has(listener)) listener();
  }
}
