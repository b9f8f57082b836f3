// Saved data of which there is much: one key of local storage for each entry. So two tabs never overwrite each
// other's entries, and a damaged one costs only itself.

import { isShapedLike, tellListeners } from "./store.js";

const FORMAT = 1;
/** @type {Map<string, string>} What storage would not take. It lasts until the page is closed. */
const unsaved = new Map();

/** @template T @param {() => T} use @param {T} otherwise */
function ifAllowed(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

/** @type {string[] | undefined} */
let listed;

/** A kindergarten has thousands, and drawing one screen asks many times. So they are listed once until the code pauses. */
function allKeys() {
  if (!listed) queueMicrotask(forgetKeys);
  listed ??= [...new Set([...ifAllowed(() => Object.keys(localStorage), []), ...unsaved.keys()])];
  return listed;
}

function forgetKeys() {
  listed = undefined;
}

export const isAllSaved = () => unsaved.size === 0;

/** @template {object} Entry */
export class Shelf {
  #prefix;
  #shape;

  /** @param {string} kind @param {Partial<Entry>} shape the fields that every whole entry has */
  constructor(kind, shape) {
    this.kind = kind;
    this.#prefix = `barnful.${kind}.`;
    this.#shape = shape;
  }

  /** Also those of damaged entries. */
  ids(start = "") {
    const wanted = this.#prefix + start;
    return allKeys()
      .filter((key) => key.startsWith(wanted))
      .map((key) => key.slice(this.#prefix.length));
  }

  /** Whatever is there, of any format or shape. @param {string} id @returns {any} */
  raw(id) {
    const key = this.#prefix + id;
    return ifAllowed(() => JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "null"), null);
  }

  /** @param {any} entry @returns {entry is Entry} */
  isWhole(entry) {
    return entry?.format === FORMAT && isShapedLike(entry, this.#shape);
  }

  /** A later release's entry is neither read nor overwritten. @param {string} id */
  isNewer = (id) => this.raw(id)?.format > FORMAT;

  /** @param {string} id @returns {Entry | undefined} */
  get(id) {
    const entry = this.raw(id);
    return this.isWhole(entry) ? entry : undefined;
  }

  /** @returns {(Entry & { id: string })[]} */
  all(start = "") {
    return this.ids(start).flatMap((id) => {
      const entry = this.get(id);
      return entry ? [{ ...entry, id }] : [];
    });
  }

  /** @param {string} id @param {Entry} entry */
  put(id, entry) {
    this.putAll([[id, entry]]);
  }

  /** @param {[id: string, entry: Entry][]} entries */
  putAll(entries) {
    for (const [id, entry] of entries) {
      if (this.isNewer(id)) continue;
      const [key, text] = [this.#prefix + id, JSON.stringify({ format: FORMAT, ...entry, id: undefined })];
      unsaved.set(key, text);
      ifAllowed(() => {
        localStorage.setItem(key, text);
        unsaved.delete(key);
      }, undefined);
    }
    forgetKeys();
    tellListeners();
  }

  /** @param {string[]} ids */
  remove(ids) {
    for (const key of ids.map((id) => this.#prefix + id)) {
      unsaved.delete(key);
      ifAllowed(() => localStorage.removeItem(key), undefined);
    }
    forgetKeys();
    tellListeners();
  }
}
