// Short questions about a snapshot.

/** @import { Snapshot } from "../protocol.js" */

/** @param {Snapshot} state */
export const mover = (state) => (state.turn === null || state.phase === "wait" ? undefined : state.seats[state.turn]);

/** @param {Snapshot} state */
export const isMyTurn = (state) => Boolean(mover(state)?.mine);

/** Whether everybody is still looking, or somebody has called. @param {Snapshot} state */
export const isLooking = (state) => state.phase === "grab" && state.legal.length === 0;

/** @param {Snapshot} state */
export const openCard = (state) => (state.covered ? null : state.card);

/** Those whose absence holds the game up. @param {Snapshot} state */
export const awaited = (state) => state.seats.filter((_, seat) => state.waiting_for.includes(seat));
