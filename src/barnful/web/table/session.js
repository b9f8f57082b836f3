// This browser's place at one table: the latest snapshot, and the way to answer it.

import { connect } from "../core/socket.js";

/** @import { ClientMessage, Hint, Snapshot } from "../protocol.js" */

/**
 * @typedef {object} Listener
 * @property {(state: Snapshot, before: Snapshot | null) => void} onState `before` is null after a gap
 * @property {(hint: Hint) => void} onHint
 * @property {() => void} onUnsaved
 * @property {(why: "gone" | "unseated") => void} onTurnedAway
 * @property {() => void} onLost
 */
/** @template Message @typedef {Message extends { seq: number } ? Omit<Message, "seq"> : never} WithoutSeq */

export class Session {
  /** @type {Snapshot | null} */
  state = null;

  /** @param {string} id @param {string} token @param {Listener} listener */
  constructor(id, token, listener) {
    this.id = id;
    this.token = token;
    let unbroken = false;
    let refusal = "";
    this.socket = connect(id, token, {
      onLost(turnedAway) {
        unbroken = false;
        // "forbidden" alone does not mean that the seat is lost: it also refuses a hint.
        if (turnedAway && refusal === "forbidden") listener.onTurnedAway("unseated");
        else if (turnedAway && refusal === "gone") listener.onTurnedAway("gone");
        else listener.onLost();
      },
      onMessage: (message) => {
        refusal = message.type === "error" ? message.code : "";
        if (refusal === "unavailable") listener.onUnsaved();
        if (message.type === "hint" && message.seq === this.state?.seq) listener.onHint(message.hint);
        if (message.type !== "state") return;
        // In race, a placing is saved together with its empty round of grabs.
        const step = message.mode === "race" && this.state?.phase === "grab" ? 2 : 1;
        const before = unbroken && this.state && message.seq <= this.state.seq + step ? this.state : null;
        [this.state, unbroken] = [message, true];
        listener.onState(message, before);
      },
    });
  }

  /** Returns whether it could be sent. @param {WithoutSeq<ClientMessage>} command */
  command(command) {
    return this.state !== null && this.socket.send({ ...command, seq: this.state.seq });
  }
}

/** @param {Snapshot} state */
export const mover = (state) => (state.turn === null || state.phase === "wait" ? undefined : state.seats[state.turn]);

/** @param {Snapshot} state */
export const isMyTurn = (state) => Boolean(mover(state)?.mine);

/** Whether everybody is still looking, or somebody has called. @param {Snapshot} state */
export const isLooking = (state) => state.phase === "grab" && state.legal.length === 0;

/** In race, a card whose round was lost stays face down until its countdown ends. @param {Snapshot} state */
export const openCard = (state) =>
  state.countdown_ms || (state.mode === "race" && state.phase === "wait") ? null : state.card;
