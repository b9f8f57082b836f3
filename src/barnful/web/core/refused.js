/** @import { ErrorMessage } from "../protocol.js" */

/**
 * The protocol's codes, and what can go wrong before a table has had its say: the server is `offline`, the
 * device's storage is `full` or `blocked`, or its Python is `broken` or not yet downloaded (`missing`).
 * @typedef {ErrorMessage["code"] | "offline" | "full" | "blocked" | "broken" | "missing" | BadFile} Trouble
 * @typedef {"no_backup" | "newer_backup" | "damaged_backup"} BadFile
 */

export class Refused extends Error {
  /** @param {Trouble} code */
  constructor(code, message = "") {
    super(message);
    this.code = code;
  }
}
