// This browser's place at one table: the latest snapshot, and the way to answer it.

import { Refused } from "../core/refused.js";
import { backend } from "./backend.js";

/** @import { Trouble } from "../core/refused.js" */
/** @import { ClientMessage, Hint, Reaction, Snapshot } from "../protocol.js" */
/** @import { Key } from "./types.js" */

/**
 * @typedef {object} Listener
 * @property {(state: Snapshot, before: Snapshot | null) => void} onState `before` is null after a gap
 * @property {(hint: Hint) => void} onHint
 * @property {(reaction: Reaction) => void} onReaction
 * @property {(why: Trouble) => void} onUndone what was asked for did not happen, through no fault of the player's
 * @property {(why: "gone" | "unseated") => void} onTurnedAway
 * @property {(why: Trouble) => void} onLost
 */
/** @template Message @typedef {Message extends { seq: number } ? Omit<Message, "seq"> : never} WithoutSeq */
/** @typedef {WithoutSeq<ClientMessage>} Command */
/** @typedef {{ command: Command, isDone: (state: Snapshot) => boolean, tries: number, end: (why?: Refused) => void }} Wish */

const MOST_TRIES = 5;
const ANSWER_WITHIN_MS = 10_000;
const NOT_THE_PLAYERS_FAULT = [
  "unavailable",
  "full",
  "blocked",
  "storage_lost",
  "broken",
  "missing",
  "coach_busy",
  "coach_failed",
  "log_full",
];

/** @param {Snapshot} state */
const positionOf = ({ phase, turn, card_no, stalls }) => JSON.stringify([phase, turn, card_no, stalls]);

export class Visit {
  /** @type {Snapshot | null} */
  state = null;
  /** @type {Set<() => void>} Called after each snapshot. */
  watchers = new Set();
  /** While this device gives the table up, being turned away is no news. */
  isLeaving = false;
  /** @type {Wish | undefined} */
  #wish;
  #wishes = Promise.resolve();
  /** @type {{ command: Command, state: Snapshot } | undefined} The last command, and the snapshot that it answered. */
  #sent;
  /** The first snapshot that showed the cards as they lie now. A hint still holds if only a seat or a name has changed since. */
  #positionSince = Infinity;

  /** @param {Key} key @param {Listener} listener */
  constructor(key, listener) {
    this.key = key;
    let unbroken = false;
    let refusal = "";
    this.line = backend.connect(key, {
      onLost: (why, turnedAway) => {
        unbroken = false;
        this.#wish?.end(new Refused(why));
        if (turnedAway && this.isLeaving) return;
        // "forbidden" alone does not mean that the seat is lost: it also refuses a hint.
        if (turnedAway && refusal === "forbidden") listener.onTurnedAway("unseated");
        else if (turnedAway && refusal === "gone") listener.onTurnedAway("gone");
        else listener.onLost(why);
      },
      onMessage: (message) => {
        refusal = message.type === "error" ? message.code : "";
        if (message.type === "error" && this.#wish)
          return this.#refused(this.#wish, new Refused(message.code, message));
        if (message.type === "error" && NOT_THE_PLAYERS_FAULT.includes(message.reason ?? message.code)) {
          listener.onUndone(message.reason ?? message.code);
        }
        if (refusal === "stale") this.#repeatIfStillMeant();
        if (message.type === "hint" && message.seq >= this.#positionSince) listener.onHint(message.hint);
        if (message.type === "reaction") listener.onReaction(message);
        if (message.type !== "state") return;
        const before = unbroken && this.state && message.follows <= this.state.seq ? this.state : null;
        if (!before || positionOf(before) !== positionOf(message)) this.#positionSince = message.seq;
        [this.state, unbroken] = [message, true];
        listener.onState(message, before);
        if (this.#wish?.isDone(message)) this.#wish.end();
        for (const watcher of this.watchers) watcher();
      },
    });
  }

  /**
   * For a wish that holds whatever moves come between. It is done when this resolves, and otherwise it says why not.
   * @param {Command} command @param {(state: Snapshot) => boolean} isDone @returns {Promise<void>}
   */
  request(command, isDone) {
    const asked = this.#wishes.then(() => this.#ask(command, isDone));
    this.#wishes = asked.catch(() => {});
    return asked;
  }

  /** @param {Command} command @param {(state: Snapshot) => boolean} isDone @returns {Promise<void>} */
  #ask(command, isDone) {
    return new Promise((resolve, reject) => {
      if (this.state && isDone(this.state)) return resolve();
      /** @param {Refused} [why] */
      const end = (why) => {
        clearTimeout(timer);
        this.#wish = undefined;
        why ? reject(why) : resolve();
      };
      const timer = setTimeout(end, ANSWER_WITHIN_MS, new Refused("stale"));
      this.#wish = { command, isDone, tries: 1, end };
      if (!this.command(command)) end(new Refused(backend.sharing ? "offline" : "broken"));
    });
  }

  /** @param {Wish} wish @param {Refused} why */
  #refused(wish, why) {
    if (why.code !== "stale" || wish.tries++ >= MOST_TRIES || !this.command(wish.command)) wish.end(why);
  }

  /** A move still holds if only a seat or a name changed while it was on its way, and a take-back also if a robot moved. */
  #repeatIfStillMeant() {
    const [sent, now] = [this.#sent, this.state];
    if (!sent || !now || sent.state.seq === now.seq) return;
    if (sent.command.type === "undo" ? now.undo : positionOf(sent.state) === positionOf(now))
      this.command(sent.command);
  }

  /** Returns whether it could be sent. @param {Command} command */
  command(command) {
    this.#sent = this.state ? { command, state: this.state } : undefined;
    return this.state !== null && this.line.send({ ...command, seq: this.state.seq });
  }
}
