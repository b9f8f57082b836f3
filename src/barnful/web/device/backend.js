// The backend of the static edition: Python in two workers, and the games in IndexedDB.

import { reloadIfLost } from "../saved/recovery.js";
import { exportGames, importGames } from "./backup.js";
import { forgetCrashes } from "./crashes.js";
import { allTables, onGames, remove, tableInfo, unfinishedTables } from "./games.js";
import { connect } from "./line.js";
import { copyWatchers, copyWithVoice, isOutdated, keepVoice, nudgeCopy, offlineCopy } from "./offline-copy.js";
import { voiceFiles } from "./voices.js";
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
  return {
    copy: copyWithVoice(),
    whole: offlineCopy.whole,
    firstMove: Math.max(offlineCopy.firstMove, share),
    python,
    persistent,
  };
}

const startPython = () => void tables.start().catch(() => {});

/** @param {unknown} error @returns {never} */
function mendStorage(error) {
  reloadIfLost("games", error);
  throw error;
}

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
  info: ({ id }) => tableInfo(id).catch(mendStorage),
  onTables: onGames,

  async createTable(table) {
    const id = await tables.call("create", table).catch(mendStorage);
    if (!persistent) notePersistence(navigator.storage?.persist?.());
    return { id, token: TOKEN };
  },
  deleteTable: ({ id }) => remove(id).catch(mendStorage),
  forgetName: ({ id }, seat) => tables.call("forgetName", id, seat).catch(mendStorage),
  connect,
  record,
  reviewTable: async (id) => thinker.call("review", await record(id)),
  reviewFile: (file) => thinker.call("review", file),
  voiceFiles,
  puzzles: {
    make: (level, seed) => tables.call("makePuzzle", level, seed),
    position: (attempt) => tables.call("askPuzzle", "puzzle_position", attempt),
    hint: (attempt) => tables.call("askPuzzle", "puzzle_hint", attempt),
  },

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
    keepVoice,
    startDespiteCrashes() {
      forgetCrashes();
      startPython();
    },
    unfinished: () => unfinishedTables().catch(mendStorage),
    allTables,
    exportGames: () => exportGames().catch(mendStorage),
    async importGames(games, onProgress, saveTheRest) {
      const taken = await importGames(games, onProgress, saveTheRest).catch(mendStorage);
      notePersistence(navigator.storage?.persist?.());
      return taken;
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
