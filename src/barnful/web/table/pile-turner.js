// Turns the card for a player whose pile turns itself, after a pause in which she can see whose turn it is.

import { isMyTurn } from "./turn.js";

/** @import { Snapshot } from "../protocol.js" */

/** At full pace. The pause is longer in a lesson and before the first card, where there is something to hear. */
const PAUSE_MS = 2000;
const LONGER = 2;
const LOOKS_AGAIN_MS = 500;

export class PileTurner {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {number | undefined} The `seq` at which a card is about to be turned, or has been. */
  #seq;

  /**
   * @param {(seat: number) => boolean} isWanted @param {() => boolean} isWatched whether she can see the pile now
   * @param {() => void} draw
   */
  constructor(isWanted, isWatched, draw) {
    this.isWanted = isWanted;
    this.isWatched = isWatched;
    this.draw = draw;
  }

  /** Takes every snapshot, and the same one again after the household has changed. @param {Snapshot} state */
  follow(state) {
    const isDue = state.phase === "draw" && isMyTurn(state) && !state.waiting_for.length;
    if (!isDue || !this.isWanted(state.turn ?? 0)) return this.stop();
    if (state.seq === this.#seq) return;
    this.stop();
    this.#seq = state.seq;
    const pause = PAUSE_MS * state.pace * (state.lesson || !state.card_no ? LONGER : 1);
    /** @param {boolean} wasWatched whether she could see the pile when this wait began */
    const wait = (wasWatched) => {
      const next = () => (wasWatched && this.isWatched() ? this.draw() : wait(this.isWatched()));
      this.#timer = setTimeout(next, wasWatched ? pause : LOOKS_AGAIN_MS);
    };
    wait(this.isWatched());
  }

  stop() {
    clearTimeout(this.#timer);
    this.#seq = undefined;
  }
}
