// The connection to a table in this tab's worker. Like the socket, it comes back by itself.

import { Refused } from "../core/refused.js";
import { noteWorking, reloadIfLost } from "../saved/recovery.js";
import { copyWatchers, offlineCopy } from "./offline-copy.js";
import { tables, thinker } from "./workers.js";

/** @import { Key, Line, Listener } from "../backend/types.js" */
/** @import { Trouble } from "../core/refused.js" */

const RETRY_MS = 2000;
const STAND_IN_AFTER_MS = 4500;
let lines = 0;

/** @param {Key} key @param {Listener} listener @returns {Line} */
export function connect({ id }, { onMessage, onLost }) {
  /** The worker is told this number with everything, so that nothing crosses from an earlier table. 0 is none. */
  let line = 0;
  let isOpen = false;
  let timer = 0;
  let hasLackedAPart = false;

  /** A worker that has died is noticed below. @param {string} name @param {unknown[]} values */
  const tell = (name, ...values) => tables.call(name, line, ...values).catch(() => {});

  function drop() {
    clearTimeout(timer);
    if (line) tell("leave");
    [line, isOpen] = [0, false];
  }

  /** @param {Trouble} why */
  function lose(why) {
    [line, isOpen] = [0, false];
    timer = setTimeout(open, RETRY_MS);
    onLost(why, why === "gone");
  }

  /** Nobody sees a hidden tab, so its robots wait. */
  function open() {
    drop();
    if (document.hidden) return;
    line = ++lines;
    tables.onNews = receive;
    tell("enter", id);
  }

  /** @param {{ line: number, message?: any, lost?: Trouble, question?: string, forBot?: boolean }} news */
  function receive({ line: from, message, lost, question, forBot }) {
    if (from !== line) return;
    if (reloadIfLost("games", new Refused(lost ?? message?.code))) return;
    if (lost) lose(lost);
    else if (question) (forBot ? askForBot : askForHint)(question, from);
    else {
      if (isOpen && message.events?.length) noteWorking("games");
      isOpen ||= message.type === "state";
      onMessage(message);
      if (message.may_hint) thinker.start().catch(() => {});
    }
  }

  /** @param {string} question @param {number} from */
  async function askForBot(question, from) {
    const tooLate = new Promise((resolve) => setTimeout(resolve, STAND_IN_AFTER_MS, null));
    const choice = await Promise.race([thinker.call("answer", question).catch(() => null), tooLate]);
    if (from === line) tell("answered", question, choice);
  }

  /** @param {string} question @param {number} from */
  async function askForHint(question, from) {
    const message = await thinker.call("answer", question).catch((error) => {
      if (!(error instanceof Refused)) throw error;
      hasLackedAPart = error.code === "missing";
      return { type: "error", code: error.code };
    });
    if (from === line) onMessage(message);
  }

  /** Once the missing part has arrived, a fresh snapshot takes away the sign that asked for the internet. */
  function watchCopy() {
    if (!hasLackedAPart || offlineCopy.copy !== "stored") return;
    hasLackedAPart = false;
    open();
  }

  /** A worker that has run before is started again. The table's sign tells of one that does not start. */
  function watchWorker() {
    if (tables.condition === "ready") return void (line || open());
    if (tables.condition === "starting" || !line) return;
    [line, isOpen] = [0, false];
    if (tables.condition === "asleep") open();
  }

  document.addEventListener("visibilitychange", open);
  tables.watchers.add(watchWorker);
  copyWatchers.add(watchCopy);
  open();

  return {
    send(message) {
      if (isOpen) tell("send", message);
      return isOpen;
    },
    close() {
      document.removeEventListener("visibilitychange", open);
      tables.watchers.delete(watchWorker);
      copyWatchers.delete(watchCopy);
      drop();
    },
  };
}
