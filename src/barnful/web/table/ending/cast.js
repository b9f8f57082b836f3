// Who stands where in the ending. Rivals have a lane each. Partners stand by one barn, and share a lane if they have won.

import { art, el, setBox } from "../../core/dom.js";
import { animalsOn } from "../../parts/card.js";
import { nameOf, words } from "../../speech/words.js";
import { poseAt } from "../scenes/flights.js";
import { wantsCards } from "../turn.js";
import { Company } from "./company.js";
import { Lane } from "./lane.js";
import { partnersLayout, rivalsLayout } from "./layout.js";
import { Leader } from "./leader.js";
import { companyOf, outcomeOf } from "./outcome.js";
import { Refuge } from "./refuge.js";

/** @import { Snapshot } from "../../protocol.js" */
/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Board } from "../board.js" */
/** @import { Escort } from "./escort.js" */
/** @import { Origin } from "./lane.js" */
/** @import { Parcel } from "./parcel.js" */
/**
 * @typedef {object} Cast
 * @property {HTMLElement[]} elements
 * @property {Lane[]} lanes
 * @property {Leader[]} players
 * @property {string} summary what a screen reader is told of the picture
 * @property {(w: number, h: number) => ReturnType<typeof rivalsLayout>} lay lays them out, and returns the layout
 * @property {(on: Timeline) => Promise<unknown>} rejoice the animals' part of the cheering
 */

/** A parade of more animals is drawn cheaply. */
const FEW = 12;

/** @param {Snapshot} state */
const isCrowd = ({ won }) => won.flat().flatMap((card) => animalsOn(card)).length > FEW;

/**
 * @param {Board} board
 * @param {Snapshot} state
 * @param {number[]} crowned seats
 */
const playersOf = (board, { seats }, crowned) =>
  seats.map(
    (seat, at) =>
      new Leader(seat, board.now.household.matesOf(seat), crowned.includes(at), () => board.player(at).pose),
  );

/**
 * Where the cards of these seats are at the table. The paddock that goes along is the first one's.
 * @param {Board} board
 * @param {number[]} seats
 * @returns {Origin}
 */
function originOf(board, seats) {
  const { won } = board.now.state;
  return {
    paddock: board.layout.seats[seats[0] ?? 0]?.paddock ?? board.layout.pile,
    places: seats.flatMap((seat) => (won[seat] ?? []).map((_, at) => board.player(seat).paddock.poseOf(at))),
  };
}

/**
 * @param {Board} board
 * @param {Snapshot} state
 * @param {(Parcel | undefined)[]} parcels each seat's
 * @param {(Escort | undefined)[]} escorts each seat's
 * @returns {Cast}
 */
export function rivals(board, state, parcels, escorts) {
  const players = playersOf(board, state, state.winners);
  /** @param {number} stall */
  const inBarn = (stall) => poseAt(board.stall(stall).building, board.stall(stall).plot.berth);
  const lanes = players.map((leader, seat) => {
    const [cards, hasWon, friends] = [state.won[seat] ?? [], state.winners.includes(seat), companyOf(state, seat)];
    // Where the fewest win, a cloud hangs over each longer line's leader, so that she does not seem to be ahead.
    if (!hasWon && state.winners.length && !wantsCards(state)) leader.element.prepend(art("storm", "rained-on"));
    return new Lane({
      label: `${nameOf(state.seats[seat])}: ${words().cards(cards.length)}`,
      cards,
      origin: () => originOf(board, [seat]),
      isCrowd: isCrowd(state),
      hasWon,
      isFlowerBed: !wantsCards(state),
      leader,
      escorts: [escorts[seat] ?? []].flat(),
      company: friends.length ? new Company(friends, inBarn) : undefined,
      present: parcels[seat]?.element,
    });
  });
  const needs = {
    players: players.length,
    longest: Math.max(...state.scores),
    hasGifts: parcels.some(Boolean),
    letters: Math.max(...state.seats.map(({ name, named }) => (named ? [...name].length : 0))),
  };
  return {
    elements: lanes.map(({ element }) => element),
    lanes,
    players,
    summary: lanes.map(({ label }) => `${label}.`).join(" "),
    lay(w, h) {
      const layout = rivalsLayout(w, h, needs);
      for (const [at, box] of layout.lanes.entries()) lanes[at]?.lay(box, layout.measures);
      return layout;
    },
    rejoice: (on) => Promise.all(lanes.map((lane) => lane.rejoice(on))),
  };
}

/**
 * If the storm was first there is no parade. The animals stay in the barn, and the players have umbrellas.
 * @param {Board} board
 * @param {Snapshot} state
 * @param {(Parcel | undefined)[]} parcels each seat's
 * @param {(Escort | undefined)[]} escorts each seat's
 * @returns {Cast}
 */
export function partners(board, state, parcels, escorts) {
  const outcome = outcomeOf(state);
  const cards = outcome === "kept-off" ? state.won.flat() : [];
  const refuge = new Refuge(state, [...state.stalls, ...(cards.length ? [] : state.won)].flat());
  const players = playersOf(board, state, []);
  if (outcome === "rained-in") for (const { element } of players) element.prepend(art("umbrella", "umbrella"));
  const seats = players.map(({ element }, at) => el("div", "partner", element, parcels[at]?.element));
  const bench = el("div", "partners", ...seats);
  const origin = () => originOf(board, [...state.seats.keys()]);
  const parade = { label: words().together.allDry, cards, origin, isCrowd: isCrowd(state), hasWon: true };
  const young = escorts.flatMap((escort) => escort ?? []);
  if (!cards.length) for (const [at, { element }] of players.entries()) element.append(escorts[at]?.element ?? "");
  const lanes = cards.length ? [new Lane({ ...parade, escorts: young })] : [];
  const needs = {
    players: players.length,
    longest: cards.length,
    hasGifts: parcels.some(Boolean),
    escorts: young.length,
  };
  return {
    elements: [refuge.element, bench, ...lanes.map(({ element }) => element)],
    lanes,
    players,
    summary: `${words().together.lanterns(state.filled ?? 0, state.barns ?? 0)}.`,
    lay(w, h) {
      const layout = partnersLayout(w, h, needs);
      refuge.lay(layout.barn, layout.berth);
      setBox(bench, layout.bench, layout.figure);
      bench.style.setProperty("--gift", `${layout.gift}px`);
      bench.style.setProperty("--front", `${layout.bench.w / players.length - 2}px`);
      for (const [at, box] of layout.lanes.entries()) lanes[at]?.lay(box, layout.measures);
      return layout;
    },
    rejoice(on) {
      if (cards.length) for (const animal of refuge.animals) animal.feel("glad");
      const inside = refuge.animals.map((animal) => animal.perform(cards.length ? "cheer" : "snuggle", { on }));
      return Promise.all([...inside, ...lanes.map((lane) => lane.rejoice(on))]);
    },
  };
}
