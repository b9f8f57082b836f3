// Removing somebody: which games go with her, and forgetting all that is hers.

import { CLIMB } from "./climb.js";
import { FARM } from "./farms.js";
import { GROUP, membersOf } from "./groups.js";
import { chosen } from "./line-up.js";
import { ALIASES, idsOf, isRobot, PERSON, personWith } from "./people.js";
import { setSettings } from "./settings.js";
import { forgetTable } from "./tables.js";
import { seatOnWagon } from "./wagon.js";
import { YOUNG } from "./young.js";

/** @import { SeatView } from "../protocol.js" */
/** @import { Household } from "./household.js" */

/**
 * Her seats at a table, and whether the game goes with her. It does if all its other people were removed before.
 * @param {Household} home
 * @param {string} personId
 * @param {SeatView[]} seats
 * @param {string[]} ids the id in each seat
 */
export function partAt(home, personId, seats, ids) {
  const herIds = idsOf(home, personId);
  // A seat keeps her id and her name while a robot plays it.
  const hers = seats.flatMap((seat, at) => (herIds.includes(ids[at] || (seat.person ?? "")) ? [at] : []));
  const stays = seats.some((seat, at) => !seat.bot && !hers.includes(at) && (!ids[at] || personWith(home, ids[at])));
  return { seats: hers, goes: hers.length > 0 && !stays };
}

/**
 * @param {Household} home
 * @param {string} personId
 * @param {string[]} tableIds her games that have been deleted
 */
export function forgetPerson(home, personId, tableIds) {
  const [person, ids] = [personWith(home, personId), idsOf(home, personId)];
  if (!person) return home;
  const others = chosen(home).filter((rider) => rider !== person);
  // If no other person rides, the robots that she has tapped go with her.
  const unseated = others.every(isRobot) ? setSettings(home, { riders: null }) : seatOnWagon(home, others);
  const groups = home.keys(GROUP).filter((key) => membersOf(key).some((id) => ids.includes(id)));
  return tableIds
    .reduce(forgetTable, chosen(home).includes(person) ? unseated : home)
    .with(
      [...groups, ...ids.flatMap((id) => [PERSON + id, FARM + id, YOUNG + id, CLIMB + id])].map((key) => [
        key,
        new Map(),
      ]),
    )
    .without(ALIASES, ids);
}
