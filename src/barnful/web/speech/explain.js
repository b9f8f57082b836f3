// Chooses the words for an error. Its `reason` is more exact than its `code`, and goes first.

/** @import { Refused } from "../core/refused.js" */
/** @import { en } from "./en/all.js" */

/** Here the English message says where in the record the slip is, which is worth more than the sentence. */
const LOCATED = ["bad_json", "bad_record", "bad_move", "illegal_move"];

/** @param {typeof en} words @param {Pick<Refused, "code" | "reason" | "move" | "message">} error */
export function explain({ locale, troubles }, { code, reason, move, message }) {
  if (locale.startsWith("en") && message && reason && LOCATED.includes(reason)) return message;
  // A newer server may know troubles that this page does not.
  return ((reason && troubles[reason]) || troubles[code] || troubles.unknown).replace("{move}", String(move));
}
