// The animals of a row that has been taken walk into their player's paddock, card by card.

import { distance } from "../../core/geometry.js";
import { huddleOf } from "../../parts/huddle.js";
import { sound } from "../../speech/sounds.js";
import { cornersBetween } from "../layout/route.js";
import { wantsCards } from "../turn.js";
import { stepOut } from "./cards.js";
import { reactAsRivals } from "./reactions.js";

/** @import { Stall } from "../../parts/stall.js" */
/** @import { Spot } from "../../stage/actor.js" */
/** @import { Board } from "../board.js" */

const WALK_MS = 1900;
const BETWEEN_CARDS_MS = 190;
/** However long the row is, its last card sets out within this time. */
const ALL_OUT_MS = 1100;

/** Each card that arrives has the next note of the count, up to this one. */
const LAST_NOTE = 5;

export const HOMECOMING_MS = ALL_OUT_MS + WALK_MS;

/**
 * Lets them walk in the player's own time, so that the next card in their stall does not cut the walk short.
 * Resolves when all have arrived, or the walk is cancelled.
 * @param {Board} board
 * @param {Stall} stall
 * @param {number} seat
 * @param {readonly string[]} cards the last ones that she has taken
 * @param {(animal: string, at: number) => Spot} startOf where an animal of the card at this place in the row stands
 * @param {number} pace
 */
export function walkHome(board, stall, seat, cards, startOf, pace) {
  const { paddock, arrivals: on } = board.player(seat);
  const { plots, seats } = board.layout;
  const edge = seats[seat]?.edge ?? "bottom";
  const apart = Math.min(BETWEEN_CARDS_MS, ALL_OUT_MS / cards.length);
  on.pace = pace;
  on.play(async () => {
    const first = paddock.count - cards.length;
    const walks = cards.map(async (card, at) => {
      const arrive = paddock.owe(1);
      on.onEnd(arrive);
      const walkers = huddleOf(card).map((member) => ({
        member,
        actor: stepOut(on, board.stage, member.animal, startOf(member.animal, at), { isExtra: true }),
      }));
      // The first to leave stand in front of those who wait in the same berth.
      for (const { actor } of walkers) actor.element.style.zIndex = String(-at);
      await on.wait(at * apart);
      for (const { actor } of walkers) actor.feel(wantsCards(board.now.state) ? "glad" : "content");
      const place = paddock.poseOf(first + at);
      const start = startOf(walkers[0]?.member.animal ?? "", at);
      const width = (start.width + place.width) / 2;
      const corners = cornersBetween(start, stall.plot, plots, place, edge).map((corner) => ({ ...corner, width }));
      for (const { to, ms } of legsOf([start, ...corners, place]))
        await Promise.all(walkers.map(({ actor, member }) => actor.walkTo(spotIn(to, member), { on, ms })));
      for (const { actor } of walkers) actor.element.remove();
      arrive();
      sound(`count${Math.min(at, LAST_NOTE)}`);
    });
    await Promise.all(walks);
    reactAsRivals(board, seat);
  });
  return on.ended();
}

/**
 * Shares the walk's time out among its legs by their lengths.
 * @param {Spot[]} spots
 */
function legsOf(spots) {
  const legs = spots.slice(1).map((to, at) => ({ to, length: distance(spots[at] ?? to, to) }));
  const whole = legs.reduce((sum, { length }) => sum + length, 0);
  return legs.map(({ to, length }) => ({ to, ms: (WALK_MS * length) / whole }));
}

/**
 * Where one of a card's animals stands, when the card's place is at this spot.
 * @param {Spot} place
 * @param {import("../../parts/huddle.js").Member} member
 * @returns {Spot}
 */
function spotIn({ x, y, width }, member) {
  const fromMiddle = (member.size - 1) / 2;
  return {
    x: x + (member.x + fromMiddle) * width,
    y: y + (member.y + fromMiddle) * width,
    width: member.size * width,
  };
}
