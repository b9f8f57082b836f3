// Short questions about a snapshot.

import { animalsOn } from "../parts/card.js";

/** @import { GrabbedEvent, PlacedEvent, Snapshot } from "../protocol.js" */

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

/** Whether taking a row is good. @param {Snapshot} state */
export const wantsCards = (state) => state.variant.goal !== "fewest";

/** The lesson's topic that says who wins. @param {Snapshot} state */
export const goalTopic = (state) => state.variant.goal;

/** Whether all win or none does. @param {Snapshot} state */
export const isTogether = (state) => Boolean(state.barns);

/** The seats that are ahead. While all are level, none is. @param {Snapshot} state */
export function leaders(state) {
  if (isTogether(state)) return [];
  const best = wantsCards(state) ? Math.max(...state.scores) : Math.min(...state.scores);
  const seats = state.scores.flatMap((score, seat) => (score === best ? [seat] : []));
  return seats.length < state.scores.length ? seats : [];
}

/** How many cards a whole game reveals or plays. @param {Snapshot} state */
export const cardsInAll = (state) => state.hand_sizes.reduce((sum, size) => sum + size, state.card_no + state.left);

/**
 * How near the storm is, from 0 to 1.
 * @param {Snapshot} state
 */
export const stormNearness = (state) => state.card_no / cardsInAll(state);

/** The factor for the length of a scene at this table. @param {Snapshot} state */
export const timeScale = (state) => state.pace * TEMPOS[state.tempo];

/**
 * Whether a shed's row was taken by its sixth card, and not by a card that matched nothing. No event tells which,
 * so the two cards are compared here, only to choose the words and the picture.
 * @param {PlacedEvent} event @param {Snapshot} before
 */
export const wasSixth = ({ stall, card }, before) =>
  animalsOn(card).some((animal) => before.stalls[stall - 1]?.at(-1)?.includes(animal));

/**
 * Those who grabbed the same stall, but later. A snapshot does not name the stall that another device has called,
 * so such a caller counts only if a single stall was grabbed.
 * @param {GrabbedEvent} grab @param {Snapshot} before @param {Snapshot} after
 */
export function outrunBy(grab, before, after) {
  const checked = after.events.flatMap((event) => (event.type === "grabbed" ? [event.seat] : []));
  const outrun = before.calls.filter(
    ({ seat, stall }) => !checked.includes(seat) && (stall === grab.stall || (!stall && checked.length === 1)),
  );
  return after.seats.filter((_, seat) => outrun.some((call) => call.seat === seat));
}
