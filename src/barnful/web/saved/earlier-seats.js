// The earlier releases' tables have no ids in their seats, and the household noted only those who lived here.
// Their other seats are matched by picture and name, once, when such a table is first seen again.

import { isAlone } from "../core/tables.js";
import { people } from "../household/people.js";
import { idsAt, lookOf } from "../household/seats.js";
import { knownTable, noteTable } from "../household/tables.js";

/** @import { Household } from "../household/household.js" */
/** @import { SeatView } from "../protocol.js" */

/**
 * The id in each seat, also at an earlier release's table.
 * @param {Household} home
 * @param {string} id
 * @param {SeatView[]} seats
 * @param {boolean} isOnDevice whether it is a table of the static edition, whose first release noted none at all
 */
export function idsAtAnyTable(home, id, seats, isOnDevice) {
  const { earlier = isOnDevice, mode, people: noted } = knownTable(home, id);
  const ids = idsAt(home, id, seats);
  if (!earlier || mode) return ids;
  return seats.map((seat, at) => {
    const { picture, name } = lookOf(seat);
    const kinds = !seat.mine ? ["guest"] : noted ? ["visitor", "guest"] : ["child", "grown-up", "visitor"];
    const person = people(home).find(
      (each) => kinds.includes(each.kind) && each.picture === picture && each.name.trim() === name,
    );
    return ids[at] || (!seat.bot && person?.id) || "";
  });
}

/**
 * Notes those ids, and whether the table is somebody else's. Call it before the table's seats are followed.
 * @param {Household} home
 * @param {string} id
 * @param {SeatView[]} seats
 * @param {boolean} isOnDevice
 */
export function seatEarlier(home, id, seats, isOnDevice) {
  const { earlier, mode } = knownTable(home, id);
  if (mode || !(earlier || isOnDevice)) return home;
  const joined = earlier === true && !isAlone({ seats });
  return noteTable(home, id, { people: idsAtAnyTable(home, id, seats, isOnDevice), ...(joined && { joined }) });
}
