// Removing a child: which games go with her, and forgetting all that is hers.

import { FARM } from "./farms.js";
import { chosenSeats } from "./line-up.js";
import { ALIASES, CHILD, idsOf, personWith, REMOVED, withAChild } from "./people.js";
import { setSettings, settingOf } from "./settings.js";
import { childIdsIn, SKILLS } from "./skills.js";
import { allKnownTables, forgetTable, knownTable } from "./tables.js";

/** @import { SeatView } from "../protocol.js" */
/** @import { Household } from "./household.js" */

/** The tables at which she, and no other child of this device, has sat. @param {Household} home @param {string} childId */
export function tablesOf(home, childId) {
  const ids = idsOf(home, childId);
  return allKnownTables(home).filter(({ children = [] }) => {
    const seated = children.filter(Boolean);
    return seated.length > 0 && seated.every((id) => ids.includes(id));
  });
}

/**
 * Whether she is the only person at a table as it is now, since somebody may have taken a robot's seat over.
 * A game from before the device knew her is hers if the seat has her picture and her name.
 * @param {Household} home @param {string} childId @param {{ id: string, seats: SeatView[] }} table
 */
export function isHersAlone(home, childId, { id, seats }) {
  const [child, seated] = [personWith(home, childId), knownTable(home, id).children];
  const [person, other] = seats.filter((seat) => !seat.bot);
  if (!child || !person || other) return false;
  if (!seated) return person.picture === child.picture && (person.named ? person.name : "") === child.name.trim();
  const ids = idsOf(home, childId);
  return ids.includes(seated[seats.indexOf(person)] ?? "") && seated.every((each) => !each || ids.includes(each));
}

/** @param {Household} home @param {string} childId @param {string[]} tableIds her games that have been deleted */
export function forgetPerson(home, childId, tableIds) {
  const [child, ids] = [personWith(home, childId), idsOf(home, childId)];
  if (!child) return home;
  const staying = chosenSeats(home).filter((seat) => !("child" in seat && ids.includes(seat.child)));
  let next = home;
  // If nobody else is on the wagon, the robots and the mode that she chose go with her.
  if (staying.length < chosenSeats(home).length)
    next = setSettings(
      home,
      staying.some((seat) => "child" in seat) ? { seats: staying, first: 0 } : { seats: null, tappedMode: null },
    );
  const wasInGroup = settingOf(next, "group")?.ids.some((id) => ids.includes(id));
  if (wasInGroup) next = setSettings(next, { group: null });
  const skills = [...next.facts(SKILLS).keys()].filter((name) => childIdsIn(name).some((id) => ids.includes(id)));
  next = tableIds
    .reduce(forgetTable, next)
    .with(ids.flatMap((id) => [CHILD + id, FARM + id]).map((key) => [key, new Map()]))
    .without(SKILLS, skills)
    .without(ALIASES, ids)
    .set(REMOVED, Object.fromEntries(ids.map((id) => [id, true])));
  return withAChild(next);
}
