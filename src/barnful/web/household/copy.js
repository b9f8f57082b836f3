// The household as a home server keeps a copy of it: every record, but no token and not the copy's own secret.

import { isObject, parsed } from "../core/shapes.js";
import { factsFrom } from "./household.js";
import { people } from "./people.js";
import { DEVICE } from "./settings.js";
import { TABLES } from "./tables.js";

/** @import { BroughtBack, CopiedRecord } from "../protocol.js" */
/** @import { Facts, Household } from "./household.js" */
/**
 * @typedef {object} CopyNote
 * @property {string} secret lets this browser alone update its copy
 * @property {string[]} [people] the ids of those who are in the copy. It is missing while the copy is still to be made
 */

const NOTE = "copy";

/** @param {Household} home */
export const hasNoPeople = (home) => !people(home).length;

/**
 * A browser has this note once it has hosted a game.
 * @param {Household} home
 * @returns {CopyNote | undefined}
 */
export function copyNote(home) {
  const note = home.get(DEVICE, NOTE);
  return typeof note?.secret === "string" && Array.isArray(note.people ?? []) ? note : undefined;
}

/**
 * @param {Household} home
 * @param {CopyNote} note
 */
export const noteCopy = (home, note) =>
  JSON.stringify(note) === JSON.stringify(copyNote(home)) ? home : home.set(DEVICE, { [NOTE]: note });

/**
 * Whether somebody who is in the copy has been removed here.
 * @param {Household} home
 */
export const isSomebodyRemoved = (home) =>
  copyNote(home)?.people?.some((id) => people(home).every((person) => person.id !== id)) ?? false;

/**
 * Makes a 64-bit checksum. The browser's own digests need a secure context, which a home network is not.
 * @param {string} text
 */
function checksum(text) {
  let one = 0x811c9dc5;
  let other = text.length;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    one = Math.imul(one ^ unit, 0x01000193);
    other = Math.imul(other ^ (other >>> 15) ^ unit, 0x5bd1e995);
  }
  return [one, other].map((half) => (half >>> 0).toString(36)).join("-");
}

/**
 * Writes one record for the server. Its tokens go beside the text, so that the server can keep their hashes only.
 * @param {Household} home
 * @param {string} key
 * @returns {CopiedRecord}
 */
export function copiedRecord(home, key) {
  /** @type {Record<string, string>} */
  const tokens = {};
  const facts = new Map(home.facts(key));
  if (key === DEVICE) facts.delete(NOTE);
  for (const [id, fact] of key.startsWith(TABLES) ? facts : []) {
    if (!isObject(fact.value)) continue;
    const { token, ...value } = fact.value;
    if (typeof token === "string") tokens[id] = token;
    facts.set(id, { ...fact, value });
  }
  const text = JSON.stringify(Object.fromEntries(facts));
  return { key, text, tokens, digest: checksum(text + JSON.stringify(tokens)) };
}

/** @type {WeakMap<Facts, string>} A record that has not changed keeps its facts, and is not written out again. */
const digests = new WeakMap();

/**
 * @param {Household} home
 * @param {string} key
 */
export function digestOf(home, key) {
  const facts = home.facts(key);
  const digest = digests.get(facts) ?? copiedRecord(home, key).digest;
  digests.set(facts, digest);
  return digest;
}

/**
 * Takes a copy in, with its new tokens. Its facts win, and those that only this browser has stay.
 * @param {Household} home
 * @param {BroughtBack} copy
 */
export function withCopy(home, { secret, records }) {
  /** @type {[string, Facts][]} */
  const taken = records.map(({ key, text, tokens }) => {
    const facts = new Map([...home.facts(key), ...factsFrom(parsed(text))]);
    for (const [id, token] of Object.entries(tokens)) {
      const fact = facts.get(id);
      if (fact) facts.set(id, { ...fact, value: { ...fact.value, token } });
    }
    return [key, facts];
  });
  const next = home.with(taken);
  return noteCopy(next, { secret, people: people(next).map(({ id }) => id) });
}
