// How "Play again" differs from the game before it. That is worked out from the settings each time, and never noted.

import { goalFor } from "./goals.js";
import { CHILD, idsOf } from "./people.js";
import { optionsFor, settingOf } from "./settings.js";
import { peopleAt, playersAt } from "./tables.js";

/** @import { Mode, SeatView } from "../protocol.js" */
/** @import { Household } from "./household.js" */

/** Each seat's head start in the next game. It stays as it is unless an adult has set one. @param {Household} home @param {string} id @param {SeatView[]} seats */
export function headStartsAt(home, id, seats) {
  const children = peopleAt(home, id, seats);
  return seats.map((seat, at) => {
    const child = children[at];
    if (!child) return (seat.bot ? undefined : settingOf(home, "headStarts")[seat.picture]) ?? seat.head_start_ms;
    const wasSet = idsOf(home, child.id).some((each) => home.facts(CHILD + each).get("headStartMs")?.changed);
    return wasSet ? child.headStartMs : seat.head_start_ms;
  });
}

/** @param {Household} home @param {string} id @param {{ mode: Mode, seats: SeatView[] }} table */
export function rematchOptions(home, id, { mode, seats }) {
  const headStarts = headStartsAt(home, id, seats);
  const differ = seats.some((seat, at) => seat.head_start_ms !== headStarts[at]);
  const goal = goalFor(home, mode, playersAt(home, id, seats));
  return { ...optionsFor(home, mode), ...goal, ...(differ && { head_starts_ms: headStarts }) };
}
