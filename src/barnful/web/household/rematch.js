// How "Play again" differs from the game before it. That is worked out from the settings each time, and never noted.

import { goalFor } from "./goals.js";
import { groupAt, peopleAt } from "./seats.js";
import { optionsFor } from "./settings.js";

/** @import { Mode, SeatView } from "../protocol.js" */
/** @import { Household } from "./household.js" */

/**
 * Each known person brings her own head start, and the other seats keep theirs.
 * @param {Household} home
 * @param {string} id
 * @param {{ mode: Mode, seats: SeatView[] }} table
 */
export function rematchOptions(home, id, { mode, seats }) {
  const people = peopleAt(home, id, seats);
  const headStarts = seats.map((seat, at) => people[at]?.headStartMs ?? seat.head_start_ms);
  const differ = seats.some((seat, at) => seat.head_start_ms !== headStarts[at]);
  const goal = goalFor(home, mode, groupAt(home, id, seats));
  return { ...optionsFor(home, mode), ...goal, ...(differ && { head_starts_ms: headStarts }) };
}
