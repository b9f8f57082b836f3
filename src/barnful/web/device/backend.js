// The backend of the static edition: Python in two workers, and the games in IndexedDB.

import { loadDevice, saveDevice } from "./backup.js";
import { remove, unfinishedTables } from "./games.js";
import { connect } from "./line.js";
import { copyWatchers, isOutdated, nudgeCopy, offlineCopy } from "./offline-copy.js";
import { tables, thinker } from "./workers.js";

/** @import { Backend, Readiness } from "../backend/types.js" */

const TOKEN = "device";
const RETRY_MS = 4000;
let persistent = false;

/** @param {Promise<boolean> | undefined} answer */
function notePersistence(answer) {
  answer?.then(
    (granted) => {
      persistent = granted;
    },
    () => {},
  );
}

/** @returns {Readiness} */
function readiness() {
  const { condition, share } = tables;
  const python = condition === "asleep" ? "starting" : condition;
  return { ...offlineCopy, firstMove: Math.max(offlineCopy.firstMove, share), python, persistent };
}

const startPython = () => void tables.start().catch(() => {});

/** @param {string} id */
async function record(id) {
  const { name, text } = await tables.call("record", id);
  return new File([text], name, { type: "application/json" });
}

/** @type {Backend} */
export const backend = {
  // A file server has one page, so the table is in the fragment.
  addressOf: (id) => location.pathname + (id ? `#/t/${id}` : ""),
  addressed() {
    const id = location.hash.match(/^#\/t\/([\w-]+)$/)?.[1];
    return id ? { id, token: TOKEN } : null;
  },
  // The saved games themselves are the list.
  remember() {},
  forget() {},
  unfinished: async () => (await unfinishedTables()).map(({ id, info }) => ({ id, token: TOKEN, info })),

  async createTable(table) {
    const id = await tables.call("create", table);
    if (!persistent) notePersistence(navigator.storage?.persist?.());
    return { id, token: TOKEN };
  },
  deleteTable: ({ id }) => remove(id),
  connect,
  record,
  reviewTable: async (id) => thinker.call("review", await record(id)),
  reviewFile: (file) => thinker.call("review", file),

  device: {
    watch(listener) {
      const tell = () => listener(readiness());
      for (const watchers of [copyWatchers, tables.watchers]) watchers.add(tell);
      tell();
      return () => {
        for (const watchers of [copyWatchers, tables.watchers]) watchers.delete(tell);
      };
    },
    tryAgain() {
      nudgeCopy();
      startPython();
    },
    save: saveDevice,
    async load(file) {
      const count = await loadDevice(file);
      notePersistence(navigator.storage?.persist?.());
      return count;
    },
    licences: new URL("../licences.txt", import.meta.url).href,
  },
};

tables.watchers.add(async () => {
  if (tables.condition !== "missing") return;
  // Nothing can be played without Python, so a reload interrupts nothing.
  if (await isOutdated()) location.reload();
  else setTimeout(startPython, RETRY_MS);
});
notePersistence(navigator.storage?.persisted?.());
// Not before the first picture: on a small tablet the two would share a core.
requestAnimationFrame(() => setTimeout(startPython));
