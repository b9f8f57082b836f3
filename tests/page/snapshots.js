// Snapshots for the tests, each with only what differs from a game's first turn.

import { VARIANTS } from "../../src/barnful/web/core/variants.js";
import { Situation } from "../../src/barnful/web/table/situation.js";

export const EVERY_STALL = [1, 2, 3, 4];

const seat = (name, more) => ({ name, named: true, picture: "star", bot: null, mine: false, ...more });
export const [MIA, TOM] = ["Mia", "Tom"].map((name) => seat(name, { mine: true }));
export const [ROBOT, GUEST] = [seat("Bolt", { bot: "gentle" }), seat("Gran")];

export function snapshot(mode, fields) {
  const variant = VARIANTS[mode];
  return {
    ...{ mode, variant, seq: 1, phase: variant.hand_size ? "play" : "draw", turn: 0, card_no: 9, left: 9, pace: 1 },
    ...{ seats: [MIA, ROBOT], scores: [0, 0], stalls: [[], [], [], []], waiting_for: [], calls: [], events: [] },
    ...{ card: null, legal: [], fits: [], fills: [], anywhere: false, covered: false, lesson: null },
    ...{ hands: [], hand_sizes: [], plays: {}, takes: {}, fit_nowhere: [] },
    ...{ leaders: [], take_sizes: [1, 1, 1, 1], rows_won: [] },
    ...fields,
  };
}

/** A mouse is open. Stall 1 has one already, and it would fill stall 2. */
export function withOpenMouse(mode, fields) {
  const stalls = [["mouse"], ["pony+goat+rabbit", "duck+chicken"], [], []];
  const legal = mode === "avoid" ? [3, 4] : [2, 3, 4];
  return snapshot(mode, { phase: "place", card: "mouse", stalls, fits: [2, 3, 4], fills: [2], legal, ...fields });
}

/** The same rows, with that mouse in Mia's hand, beside two ducks. */
export function withMouseInHand(mode, fields) {
  return snapshot(mode, {
    stalls: withOpenMouse("classic").stalls,
    hands: [["duck", "mouse", "duck"], null],
    hand_sizes: [3, 3],
    plays: { duck: [1, 3, 4], mouse: [2, 3, 4] },
    takes: { duck: [], mouse: [2] },
    ...fields,
  });
}

export const situation = (state, { curtain = false, stepOf = () => 1, matesOf = () => [] } = {}) =>
  new Situation(state, { curtain, stepOf, matesOf });

export function choosing(at, ...values) {
  const now = situation(...values);
  now.openCurtain();
  now.choose(at);
  return now;
}
