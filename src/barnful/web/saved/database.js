// One IndexedDB database, with transactions that are on the disk when they resolve.

import { Refused } from "../core/refused.js";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {any} error */
function troubleOf(error) {
  if (error?.name === "QuotaExceededError") return "full";
  return error?.name === "SecurityError" || !globalThis.indexedDB ? "blocked" : "storage_lost";
}

export class Database {
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;

  /**
   * @param {string} name
   * @param {(database: IDBDatabase) => void} create makes the object stores of a new one
   * @param {number} version a higher one shuts out the tabs of earlier releases, which would misread what it holds
   */
  constructor(name, create, version = 1) {
    this.version = version;
    this.name = name;
    this.create = create;
  }

  async #connect() {
    const request = indexedDB.open(this.name, this.version);
    request.onupgradeneeded = ({ oldVersion }) => oldVersion || this.create(request.result);
    const database = await resultOf(request);
    database.onversionchange = database.onclose = () => {
      database.close();
      this.#connection = undefined;
    };
    return database;
  }

  /**
   * Safari drops a connection while the app sleeps, so a second try gets a new one.
   * @param {IDBTransactionMode} mode @returns {Promise<IDBTransaction>}
   */
  async #begin(mode, again = true) {
    try {
      this.#connection ??= this.#connect();
      const database = await this.#connection;
      return database.transaction([...database.objectStoreNames], mode, { durability: "strict" });
    } catch (error) {
      this.#connection = undefined;
      if (again) return this.#begin(mode, false);
      throw error;
    }
  }

  /**
   * Does all of the work or none of it. Any failure of the storage is thrown as a `Refused`.
   * @template T @param {IDBTransactionMode} mode @param {(transaction: IDBTransaction) => Promise<T>} work
   */
  async transact(mode, work) {
    const transaction = await this.#begin(mode).catch((error) => {
      throw new Refused(troubleOf(error));
    });
    try {
      /** @type {unknown} */
      let failure;
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error ?? failure ?? new Refused("storage_lost"));
      });
      const working = work(transaction);
      working.catch((error) => {
        failure = error;
        if (!transaction.error) transaction.abort();
      });
      await ended;
      return await working;
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      this.#connection = undefined;
      throw new Refused(troubleOf(error));
    }
  }
}
