// Who stands where in the ending. Rivals have a lane each. Partners have their lanterns, one lane, and one row to stand in.

import { art, el, setBox } from "../../core/dom.js";
import { ROBOT_PICTURES } from "../../core/variants.js";
import { Lanterns } from "../../parts/lanterns.js";
import { huddle, medal, robotArt } from "../../parts/player.js";
import { and, choiceName, nameOf, shortNames, words } from "../../speech/words.js";
import { wantsCards } from "../turn.js";
import { Lane } from "./lane.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { SeatView, Snapshot } from "../../protocol.js" */
/** @import { Measures } from "./layout.js" */
/** @import { Parcel } from "./parcel.js" */
/** @typedef {import("../household.js").Household["matesOf"]} MatesOf */
/**
 * @typedef {object} Cast
 * @property {{ element: HTMLElement, lay: (box: Box, measures: Measures) => void }[]} rows from the top down
 * @property {Lane[]} lanes the rows in which animals march
 * @property {HTMLElement[]} figures each seat's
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

/** @param {SeatView} seat @param {MatesOf} matesOf @param {string} name the short one @param {boolean} isGlad @param {string | false} reward */
function figure(seat, matesOf, name, isGlad, reward) {
  const mates = matesOf(seat);
  const isRobot = seat.bot && ROBOT_PICTURES.includes(seat.picture);
  return el(
    "div",
    isRobot ? "leader of-a-robot" : "leader",
    mates.length ? huddle([seat, ...mates]) : medal(seat.picture, seat.bot ? "robot" : undefined),
    isRobot && art(robotArt(seat.picture, isGlad ? "cheering" : "groaning"), "robot"),
    reward && art(reward, "reward"),
    el("span", "name", mates.length ? "" : name),
  );
}

/** @param {Snapshot} state @param {(Parcel | undefined)[]} parcels each seat's @param {MatesOf} matesOf @returns {Cast} */
export function rivals(state, parcels, matesOf) {
  const names = shortNames(state.seats);
  const lanes = state.seats.map((seat, at) => {
    const [cards, hasWon] = [state.won[at] ?? [], state.winners.includes(at)];
    const hasLost = !hasWon && state.winners.length > 0;
    const lane = new Lane({
      leader: figure(seat, matesOf, names[at] ?? "", !hasLost, hasWon ? "crown" : !seat.bot && "heart"),
      label: `${nameOf(seat)}: ${words().cards(cards.length)}`,
      cards,
      hasWon,
      isCounted: true,
      // A winner with the shortest line still has something to show.
      hasGarden: hasWon && (!wantsCards(state) || !cards.length),
      parcel: parcels[at],
    });
    // Where nobody wants cards, a cloud hangs over each longer parade's leader, so that it does not look like the lead.
    if (hasLost && !wantsCards(state)) lane.leader.prepend(el("span", "rained-on", art("storm")));
    lane.element.dataset.picture = seat.picture;
    return lane;
  });
  const winners = winnersNames(state, matesOf);
  const verdict = winners.length ? words().wins(and(winners), winners.length) : words().noWinner;
  return { rows: lanes, lanes, figures: lanes.map(({ leader }) => leader), verdict };
}

/** @param {Snapshot} state @param {(Parcel | undefined)[]} parcels each seat's @param {MatesOf} matesOf @returns {Cast} */
export function partners(state, parcels, matesOf) {
  const [barns, filled, hasWon] = [state.barns ?? 0, state.filled ?? 0, state.winners.length > 0];
  const lanterns = new Lanterns(barns);
  lanterns.show(filled, 1);
  const lane = new Lane({
    leader: el("div", "leader", art("owl-points", "guiding")),
    label: words().together.allDry,
    // Those from the barns that were not full have kept dry too, and march along.
    cards: [...state.won, ...state.stalls].flat(),
    hasWon,
    isCounted: false,
    hasGarden: hasWon,
    parcel: undefined,
  });
  const names = shortNames(state.seats);
  const figures = state.seats.map((seat, at) => figure(seat, matesOf, names[at] ?? "", true, "heart"));
  const standing = figures.map((each, at) => el("div", "partner", each, parcels[at]?.element));
  const bench = el("div", { class: "partners", "data-glad": hasWon }, ...standing);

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
