// Hosts this tab's table: it gives the Session its clock and its storage. Each change is saved, and only then shown.

import { Refused } from "../core/refused.js";
import { answerCalls, giveUp, report } from "./answering.js";
import { BUILD } from "./build.js";
import { append, forgetName, onGames, readLog, readNews } from "./games.js";
import { startPython } from "./python.js";

/** @import { Host } from "./python.js" */
/** @import { Save } from "./games.js" */
/** @typedef {{ saves: Save[], question: string | null, for_bot: boolean }} Proposal */
/** @typedef {{ id: string, line: number, seq: number, rewrites: number, failing: boolean }} Table */

const RETRY_MS = 1000;

/** @type {Host} */
let host;
let heapBytes = () => 0;
let loadPuzzles = async () => {};
/** @type {Table | undefined} */
let table;
let timer = 0;
let queue = Promise.resolve();

const now = () => performance.now() / 1000;

/** One job at a time, and only while its line is the current one. @param {number} line @param {(at: Table) => Promise<void>} job */
function inTurn(line, job, byTheClock = false) {
  queue = queue
    .then(async () => {
      const at = table;
      if (at?.line !== line) return;
      clearTimeout(timer);
      await job(at).catch((error) => explain(at, error, byTheClock));
      if (at === table && at.seq) setTimer(at);
    })
    .catch(giveUp);
}

/** @param {Table} at @param {unknown} error @param {boolean} byTheClock */
async function explain(at, error, byTheClock) {
  if (!(error instanceof Refused)) throw error;
  const { code, details } = error;
  if (code === "stale") inTurn(at.line, catchUp);
  // A robot tries again and again, and once is enough to say why it does not move.
  if (!(byTheClock && at.failing)) report({ line: at.line, message: { type: "error", code, ...details } });
  at.failing ||= ["full", "blocked", "storage_lost"].includes(code);
  if (code === "gone" || !at.seq) {
    report({ line: at.line, lost: code });
    if (at === table) table = undefined;
  }
}

/** @param {Table} at */
function setTimer(at) {
  const deadline = host("deadline");
  if (deadline === null) return;
  const wait = Math.max(Math.ceil((deadline - now()) * 1000), at.failing ? RETRY_MS : 0);
  timer = setTimeout(() => inTurn(at.line, () => carryOut(at, host("advance", now())), true), wait);
}

/** @param {Table} at @param {Proposal} proposal */
async function carryOut(at, { saves, question, for_bot }) {
  if (saves.length) {
    await append(saves, at.rewrites);
    at.failing = false;
  }
  show(at);
  if (question) report({ line: at.line, question, forBot: for_bot });
}

/** @param {Table} at */
function show(at) {
  const message = host("commit", now());
  if (!message) return;
  at.seq = message.seq;
  report({ line: at.line, message });
}

/** @param {Table} at */
async function catchUp(at) {
  const { after, entries, rewrites } = await readNews(at);
  if (!entries.length) return;
  if (after) host("follow", entries);
  else host("enter", at.id, entries, now());
  at.rewrites = rewrites;
  show(at);
}

// A loaded file names no table, since it may have changed any.
onGames((id) => table && (table.id === id || !id) && inTurn(table.line, catchUp));

answerCalls({
  async start() {
    ({ host, heapBytes, loadPuzzles } = await startPython(false, (share) => report({ share })));
  },
  heapBytes: () => heapBytes(),

  async create(wish) {
    const save = host("open", wish, BUILD.deck);
    await append([save]);
    return save.id;
  },
  record: async (id) => host("record", id, await readLog(id)),
  check: (id, log) => host("check", id, log),
  async forgetName(id, seat) {
    await forgetName(id, seat, (log) => host("forget_name", log, seat));
    if (table && table.id === id) inTurn(table.line, catchUp);
  },

  async makePuzzle(level, seed) {
    await loadPuzzles();
    for (;;) {
      const puzzle = host("seek_puzzle", level, seed);
      if (puzzle) return puzzle;
      // A move that has arrived meanwhile is answered first.
      await new Promise((resolve) => setTimeout(resolve));
    }
  },
  async askPuzzle(question, attempt) {
    await loadPuzzles();
    return host(question, attempt);
  },

  enter(line, id) {
    table = { id, line, seq: 0, rewrites: 0, failing: false };
    inTurn(line, catchUp);
  },
  send(line, request) {
    const arrived = now();
    inTurn(line, async (at) => carryOut(at, host("handle", request, arrived)));
  },
  answered(line, question, choice) {
    inTurn(line, async (at) => carryOut(at, host("answered", question, choice, now())), true);
  },
  leave(line) {
    // A move that is on its way is still made.
    inTurn(line, async (at) => {
      if (at === table) table = undefined;
    });
  },
});
