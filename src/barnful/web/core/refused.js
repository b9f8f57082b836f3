/** @import { ErrorMessage } from "../protocol.js" */

/**
 * The protocol's codes and reasons, and what can go wrong before a table has had its say: the server is `offline`,
 * the device's storage fails, or its Python is `broken`, keeps crashing the tab, or is not yet downloaded (`missing`).
 * @typedef {ErrorMessage["code"] | Reason | "offline" | BadStorage | "broken" | "crashing" | "missing" | BadFile} Trouble
 * @typedef {"full" | "blocked" | "storage_lost"} BadStorage
 * @typedef {"no_backup" | "newer_backup" | "damaged_backup" | "too_much_to_save"} BadFile
 * @typedef {NonNullable<ErrorMessage["reason"]>} Reason
 * @typedef {{ message?: string, reason?: Reason | null, move?: number | null }} Details
 */

/** Its `message` is English. `troubleWords` has the words for people. */
export class Refused extends Error {
  /** @param {Trouble} code @param {Details} details */
  constructor(code, { message = "", reason = null, move = null } = {}) {
    super(message);
    this.code = code;
    this.reason = reason;
    this.move = move;
  }

  /** As a plain value, since an error loses its fields between workers. @returns {Details} */
  get details() {
    return { message: this.message, reason: this.reason, move: this.move };
  }
}
