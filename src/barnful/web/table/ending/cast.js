// Who stands where in the ending. Rivals have a lane each. Partners have their lanterns, one lane, and one row to stand in.

import { art, el, setBox } from "../../core/dom.js";
import { robotBadge, SeatFigures } from "../../parts/figures.js";
import { Lanterns } from "../../parts/lanterns.js";
import { and, choiceName, nameOf, shortNames, words } from "../../speech/words.js";
import { Actor } from "../../stage/actor.js";
import { wantsCards } from "../turn.js";
import { Lane } from "./lane.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Snapshot } from "../../protocol.js" */
/** @import { Measures } from "./layout.js" */
/** @import { Parcel } from "./parcel.js" */
/** @typedef {import("../household.js").Household["matesOf"]} MatesOf */
/**
 * @typedef {object} Cast
 * @property {{ element: HTMLElement, lay: (box: Box, measures: Measures) => void }[]} rows from the top down
 * @property {Lane[]} lanes the rows in which animals march
 * @property {SeatFigures[]} figures each seat's
 * @property {string} verdict
 */

/**
 * Tells whether the game was finished early, before anybody had taken a card. By the rules all share such a win, but
 * there is nothing to cheer.
 * @param {Snapshot} state
 */
export const isUndecided = ({ left, scores }) => left > 0 && !scores.some(Boolean);

/** With those who have shared a winner's seat. @param {Snapshot} state @param {MatesOf} matesOf */
export const winnersNames = ({ seats, winners }, matesOf) =>
  seats.flatMap((seat, at) => (winners.includes(at) ? [nameOf(seat), ...matesOf(seat).map(choiceName)] : []));

/**
 * Each seat's figures, and the element in which they stand with their name.
 * @param {Snapshot} state
 * @param {MatesOf} matesOf
 * @param {number[]} crowned seats
 */
function playersOf(state, matesOf, crowned) {
  const names = shortNames(state.seats);
  return state.seats.map((seat, at) => {
    const [figures, mates, hasCrown] = [new SeatFigures(), matesOf(seat), crowned.includes(at)];
    figures.show(seat, mates, { badge: robotBadge(seat), hat: hasCrown ? "crown" : undefined });
    const heart = !hasCrown && !seat.bot && art("heart", "reward");
    const name = el("span", "name", mates.length ? "" : names[at]);
    return { seat, figures, element: el("div", "leader", figures.element, heart, name) };
  });
}

/** @param {Snapshot} state @param {(Parcel | undefined)[]} parcels each seat's @param {MatesOf} matesOf @returns {Cast} */
export function rivals(state, parcels, matesOf) {
  const players = playersOf(state, matesOf, state.winners);
  const lanes = players.map(({ seat, figures, element }, at) => {
    const [cards, hasWon] = [state.won[at] ?? [], state.winners.includes(at)];
    const hasLost = !hasWon && state.winners.length > 0;
    const lane = new Lane({
      leader: element,
      leading: figures.all,
      label: `${nameOf(seat)}: ${words().cards(cards.length)}`,
      cards,
      hasWon,
      isCounted: true,
      // A winner with the shortest line still has something to show.
      hasGarden: hasWon && (!wantsCards(state) || !cards.length),
      parcel: parcels[at],
    });
    // Where nobody wants cards, a cloud hangs over each longer parade's leader, so that it does not look like the lead.
    if (hasLost && !wantsCards(state)) element.prepend(el("span", "rained-on", art("storm")));
    lane.element.dataset.picture = seat.picture;
    return lane;
  });
  const winners = winnersNames(state, matesOf);
  const verdict = winners.length ? words().wins(and(winners), winners.length) : words().noWinner;
  return { rows: lanes, lanes, figures: players.map(({ figures }) => figures), verdict };
}

/** @param {Snapshot} state @param {(Parcel | undefined)[]} parcels each seat's @param {MatesOf} matesOf @returns {Cast} */
export function partners(state, parcels, matesOf) {
  const [barns, filled, hasWon] = [state.barns ?? 0, state.filled ?? 0, state.winners.length > 0];
  const lanterns = new Lanterns(barns);
  lanterns.show(filled);
  const owl = new Actor("owl");
  const lane = new Lane({
    leader: el("div", "leader", owl.element),
    leading: [owl],
    label: words().together.allDry,
    // Those from the barns that were not full have kept dry too, and march along.
    cards: [...state.won, ...state.stalls].flat(),
    hasWon,
    isCounted: false,
    hasGarden: hasWon,
    parcel: undefined,
  });
  const players = playersOf(state, matesOf, []);
  const figures = players.map((player) => player.figures);
  const bench = el(
    "div",
    "partners",
    ...players.map(({ element }, at) => el("div", "partner", element, parcels[at]?.element)),
  );

  /** @param {Box} box @param {Measures} measures */
  function layBench(box, { leader, gift }) {
    setBox(bench, box);
    bench.style.setProperty("--leader", `${Math.min(leader, box.w / figures.length / 1.4)}px`);
    bench.style.setProperty("--gift", `${Math.min(gift, box.w / figures.length - 4)}px`);
  }
  /** @param {Box} box */
  const layLanterns = (box) => setBox(lanterns.element, box, Math.min(box.h * 0.85, (box.w / barns) * 1.5));
  const rows = [{ element: lanterns.element, lay: layLanterns }, lane, { element: bench, lay: layBench }];
  const verdict = isUndecided(state) ? words().noWinner : words().together.verdict(barns - filled);
  return { rows, lanes: [lane], figures, verdict };
}
