// The household is all that a device remembers besides the games' logs: settings, people, farms and who sat where.
// It is one immutable value. The other files in this folder are pure functions over it, and saved/store.js keeps it.
//
// It consists of records, and a record of facts. A record is saved in one piece. A fact knows when it last changed,
// so that the later one can win when two devices swap files.

import { isObject, parsed } from "../core/shapes.js";

/**
 * @typedef {{ value: any, changed: number }} Fact
 * @typedef {ReadonlyMap<string, Fact>} Facts
 */
/** @typedef {{ key: string, text: string }} Row A record as it is saved. The text of a deleted one is empty. */
/**
 * The time of a change, how far the local time is ahead of UTC, and random letters for the change's ids.
 * @typedef {{ now: number, zoneMs: number, luck: string }} Moment
 */

/** @type {Facts} */
const NO_FACTS = new Map();

export class Household {
  /** @type {ReadonlyMap<string, { text?: string, facts?: Facts }>} */
  #records;

  /** @param {ReadonlyMap<string, { text?: string, facts?: Facts }>} records @param {Moment} moment */
  constructor(records = new Map(), moment = { now: 0, zoneMs: 0, luck: "" }) {
    this.#records = records;
    this.moment = moment;
  }

  /** @param {Moment} moment */
  at(moment) {
    return new Household(this.#records, moment);
  }

  keys(prefix = "") {
    return [...this.#records.keys()].filter((key) => key.startsWith(prefix));
  }

  /** A record is parsed at its first use, since a kindergarten has megabytes that no screen needs. @param {string} key */
  facts(key) {
    const record = this.#records.get(key);
    if (!record) return NO_FACTS;
    record.facts ??= factsFrom(parsed(record.text ?? ""));
    return record.facts;
  }

  /** @param {string} key @param {string} name */
  get(key, name) {
    return this.facts(key).get(name)?.value;
  }

  /** Replaces whole records. One without facts is deleted. @param {Iterable<[string, Facts]>} changed */
  with(changed) {
    const records = new Map(this.#records);
    for (const [key, facts] of changed) facts.size ? records.set(key, { facts }) : records.delete(key);
    return new Household(records, this.moment);
  }

  /** Changes facts now. Each counts as later than before, also if the clock was set back. @param {string} key @param {object} values */
  set(key, values, now = this.moment.now) {
    const facts = new Map(this.facts(key));
    for (const [name, value] of Object.entries(values)) {
      const before = facts.get(name);
      facts.set(name, { value, changed: Math.max(now, before ? before.changed + 1 : 0) });
    }
    return this.with([[key, facts]]);
  }

  /** @param {string} key @param {string[]} names */
  without(key, names) {
    const facts = new Map(this.facts(key));
    return names.filter((name) => facts.delete(name)).length ? this.with([[key, facts]]) : this;
  }

  /** What has to be saved to get from an earlier household to this one. @param {Household} before @returns {Row[]} */
  rowsSince(before) {
    const keys = new Set([...this.#records.keys(), ...before.#records.keys()]);
    return [...keys]
      .filter((key) => this.#records.get(key) !== before.#records.get(key))
      .map((key) => ({ key, text: this.#records.has(key) ? JSON.stringify(Object.fromEntries(this.facts(key))) : "" }));
  }

  /** @param {Row[]} rows */
  withRows(rows) {
    if (!rows.length) return this;
    const records = new Map(this.#records);
    for (const { key, text } of rows) text ? records.set(key, { text }) : records.delete(key);
    return new Household(records, this.moment);
  }
}

/** Reads a record's JSON, and leaves out whatever is no fact. @param {unknown} json @returns {Facts} */
export function factsFrom(json) {
  const entries = Object.entries(isObject(json) ? json : {});
  return new Map(entries.filter(([, fact]) => isObject(fact) && Number.isFinite(fact.changed)));
}
