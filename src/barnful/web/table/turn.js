// Short questions about a snapshot.

/** @import { GrabbedEvent, SeatView, Snapshot } from "../protocol.js" */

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

/** @param {Snapshot} state @param {SeatView} seat */
export const nextAfter = ({ seats }, seat) => seats[(seats.indexOf(seat) + 1) % seats.length] ?? seat;

/** How many cards a whole game reveals or plays. @param {Snapshot} state */
export const cardsInAll = (state) => state.hand_sizes.reduce((sum, size) => sum + size, state.card_no + state.left);

const TEMPOS = { slow: 1.3, normal: 1, quick: 0.6 };

/** How long scenes take at this table. @param {Snapshot} state */
export const timeScale = (state) => state.pace * TEMPOS[state.tempo];

/**
 * Those who grabbed the same stall, but later. Another device's stall is secret, so it is known only if there was one.
 * @param {GrabbedEvent} grab @param {Snapshot} before @param {Snapshot} after
 */
export function outrunBy(grab, before, after) {
  const checked = after.events.flatMap((event) => (event.type === "grabbed" ? [event.seat] : []));
  const outrun = before.calls.filter(
    ({ seat, stall }) => !checked.includes(seat) && (stall === grab.stall || (!stall && checked.length === 1)),
  );
  return after.seats.filter((_, seat) => outrun.some((call) => call.seat === seat));
}
