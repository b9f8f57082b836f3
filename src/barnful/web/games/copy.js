// Keeps a home server's copy of this browser's household up to date, and brings a copy back.
//
// Each update asks the server for its records' digests, and sends the records that differ. So nothing has to be
// remembered about what is still to be sent, whether the server was away, was restored, or another tab has written.

import { backend } from "../backend/backend.js";
import { Refused } from "../core/refused.js";
import {
  copiedRecord,
  copyNote,
  digestOf,
  hasNoPeople,
  isSomebodyRemoved,
  noteCopy,
  withCopy,
} from "../household/copy.js";
import { people } from "../household/people.js";
import { change, home, onChange } from "../saved/home.js";
import { newSecret } from "./secrets.js";

/** @import { Copies } from "../backend/types.js" */
/** @import { Household } from "../household/household.js" */
/** @import { CopiedRecord } from "../protocol.js" */
/** @typedef {"none" | "kept" | "behind" | "tooLarge" | "tooMany" | "public"} CopyState */

const AFTER_THE_START_MS = 2000;
const AFTER_A_CHANGE_MS = 400;
const AFTER_A_FAILURE_MS = 5000;
/** The page gets to draw after so much work. */
const SLICE_MS = 4;
/** The server saves no move while it saves a batch, so each is kept small. */
const BATCH_LETTERS = 100_000;

/** @type {CopyState} */
let state = "none";
/** Whether a game was hosted here since the last update. Only that begins a copy that the server no longer has. */
let hasHosted = false;

/** How the last update ended. */
export const copyState = () => state;

/**
 * Lists the records that the server lacks, or has in another version, or should no longer have.
 * @param {Household} now
 * @param {Map<string, string | undefined>} theirs
 */
async function differing(now, theirs) {
  const ours = new Set(now.keys());
  const keys = [...theirs.keys()].filter((key) => !ours.has(key));
  let restedAt = performance.now();
  for (const key of ours) {
    if (!theirs.has(key) || theirs.get(key) !== digestOf(now, key)) keys.push(key);
    if (performance.now() - restedAt < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    restedAt = performance.now();
  }
  return keys;
}

/**
 * Sends records in batches. Who is in the copy goes with the last one.
 * @param {Copies} copies
 * @param {string} secret
 * @param {Household} now
 * @param {string[]} keys
 * @param {boolean} begin whether the server has no copy yet
 */
async function send(copies, secret, now, keys, begin) {
  const ours = new Set(now.keys());
  /** @type {CopiedRecord[]} */
  let records = [];
  let letters = 0;
  for (const key of keys) {
    const record = ours.has(key) ? copiedRecord(now, key) : { key, text: "", digest: "", tokens: {} };
    if (letters && letters + record.text.length > BATCH_LETTERS) {
      await copies.change(secret, { records, begin });
      records = [];
      letters = 0;
    }
    records.push(record);
    letters += key.length + record.text.length;
  }
  // Half of an emoji is no text to the server.
  const shown = people(now).map(({ picture, name }) => ({ picture, name: name.replace(/\p{Cs}/gu, "") }));
  await copies.change(secret, { records, begin, people: shown });
}

/**
 * Saves the note, unless a copy with another secret has been brought back meanwhile.
 * @param {import("../household/copy.js").CopyNote} note
 */
const updateNote = (note) => change((now) => (copyNote(now)?.secret === note.secret ? noteCopy(now, note) : now));

/**
 * Deletes the copy. It is made anew as soon as that is possible.
 * @param {Copies} copies
 * @param {string} secret
 */
async function giveUp(copies, secret) {
  await copies.giveUp(secret);
  await updateNote({ secret });
}

/**
 * @param {Copies} copies
 * @returns {Promise<CopyState>}
 */
async function update(copies) {
  if (hasHosted) await change((now) => (copyNote(now) ? now : noteCopy(now, { secret: newSecret() })));
  const note = copyNote(home());
  if (!note) return "none";
  const { secret } = note;
  if (hasNoPeople(home())) return giveUp(copies, secret).then(() => "none");
  const { at_home, digests } = await copies.own(secret);
  const now = home();
  const mustShrink = isSomebodyRemoved(now);
  const isDue = hasHosted || !note.people;
  const outcome = !at_home ? "public" : digests || isDue ? await catchUp(copies, secret, now, digests) : "none";
  if (outcome !== "tooMany") hasHosted = false;
  // A copy that cannot be updated is better than none, unless it holds somebody who has been removed.
  if (mustShrink && (outcome === "public" || outcome === "tooLarge")) await giveUp(copies, secret);
  else if (outcome === "kept" || outcome === "tooLarge")
    await updateNote({ secret, people: people(now).map(({ id }) => id) });
  return outcome;
}

/**
 * @param {Copies} copies
 * @param {string} secret
 * @param {Household} now
 * @param {Record<string, string | undefined> | null} digests those of the server's copy, if it has one
 * @returns {Promise<CopyState>}
 */
async function catchUp(copies, secret, now, digests) {
  const keys = await differing(now, new Map(Object.entries(digests ?? {})));
  try {
    if (keys.length) await send(copies, secret, now, keys, !digests);
    return "kept";
  } catch (error) {
    if (error instanceof Refused && error.reason === "too_large") return "tooLarge";
    if (error instanceof Refused && error.code === "illegal") return "tooMany";
    throw error;
  }
}

/** Keeps the copy up to date for as long as the page is open. One update runs at a time. */
export function keepCopy() {
  const copies = backend.sharing?.copies;
  if (!copies) return;
  let updates = Promise.resolve();
  let timer = 0;
  let dueAt = Infinity;

  const run = async () => {
    try {
      state = await update(copies);
    } catch (error) {
      state = "behind";
      if (error instanceof Refused) updateWithin(AFTER_A_FAILURE_MS);
      else reportError(error);
    }
  };

  /** @param {number} ms */
  function updateWithin(ms) {
    if (performance.now() + ms >= dueAt) return;
    dueAt = performance.now() + ms;
    clearTimeout(timer);
    timer = setTimeout(() => {
      updates = updates.then(() => {
        dueAt = Infinity;
        return run();
      });
    }, ms);
  }

  copies.onHosting(() => {
    hasHosted = true;
    updateWithin(AFTER_A_CHANGE_MS);
  });
  onChange(() => {
    if (isSomebodyRemoved(home())) updateWithin(0);
    else if (state !== "public") updateWithin(AFTER_A_CHANGE_MS);
  });
  updateWithin(AFTER_THE_START_MS);
}

/**
 * Makes a copy this browser's household, and this browser its keeper.
 * @param {Copies} copies
 * @param {string} id
 */
export async function bringBack(copies, id) {
  const copy = await copies.bringBack(id);
  await change((now) => withCopy(now, copy));
}

/**
 * Calls the listener with the copies that this device may know of, now and every few seconds.
 * Returns the function that stops it.
 * @param {Copies} copies
 * @param {(list: import("../protocol.js").CopyList) => void} listener
 */
export function watchCopies(copies, listener, isWanted = () => true) {
  let isWatching = true;
  const stopAsking = backend.onTables(ask);
  function stop() {
    isWatching = false;
    stopAsking();
  }
  async function ask() {
    // The screens say by themselves that the server is away.
    const list = isWanted() && (await copies.list().catch(() => null));
    if (!list || !isWatching) return;
    if (!list.at_home) stop();
    listener(list);
  }
  ask();
  return stop;
}
