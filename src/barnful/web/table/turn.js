// Short questions about a snapshot.

/** @import { Snapshot } from "../protocol.js" */

const TEMPOS = { slow: 1.3, normal: 1, quick: 0.6 };

/** @param {Snapshot} state */
export const mover = (state) => (state.turn === null || state.phase === "wait" ? undefined : state.seats[state.turn]);

/** @param {Snapshot} state */
export const isMyTurn = (state) => Boolean(mover(state)?.mine);

/** Those whose absence holds the game up. @param {Snapshot} state */
export const awaited = (state) => state.seats.filter((_, seat) => state.waiting_for.includes(seat));

/** The seat whose move can be taken back: the last one on this screen before the seat on turn. @param {Snapshot} state */
export function lastPlacer({ seats, turn, undo }) {
  if (!undo || turn === null) return undefined;
  return seats.map((_, back) => (turn + seats.length - 1 - back) % seats.length).find((seat) => seats[seat]?.mine);
}

/** The seat whose hand is shown large: the only one on this device, or else the one on turn. @param {Snapshot} state */
export function holderOf({ seats, turn }) {
  const isAlone = turn !== null && seats.filter((seat) => seat.mine).length === 1;
  return isAlone ? seats.findIndex((seat) => seat.mine) : turn;
}

/** Whether taking a row is good. In some puzzles no barn may fill. @param {Snapshot} state */
export const wantsCards = (state) => state.variant.goal !== "fewest" && state.barns !== 0;

/** The lesson's topic that says who wins. @param {Snapshot} state */
export const goalTopic = (state) => state.variant.goal;

/** Whether all win or none does. @param {Snapshot} state */
export const isTogether = (state) => state.variant.is_shared;

/** How many cards a whole game reveals or plays. @param {Snapshot} state */
export const cardsInAll = (state) => state.hand_sizes.reduce((sum, size) => sum + size, state.card_no + state.left);

/**
 * How near the storm is, from 0 to 1. A puzzle sets its own weather.
 * @param {Snapshot & { storm?: number }} state
 */
export const stormNearness = (state) => state.storm ?? state.card_no / cardsInAll(state);

/** The factor for the length of a scene at this table. @param {Snapshot} state */
export const timeScale = (state) => state.pace * TEMPOS[state.tempo];
