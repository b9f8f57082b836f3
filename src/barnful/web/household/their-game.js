// Which unfinished game the green button goes on with.

import { groupKey } from "./groups.js";
import { idsIn, isLocked, lineUp, nextMode, riders, ridingGroup } from "./line-up.js";
import { isRobot, peopleWith } from "./people.js";
import { botsAt, hasStandIn, idsAt, isFarAway, peopleAt, playersAt } from "./seats.js";
import { knownTable, watchedTables } from "./tables.js";
import { chooseMode, seatOnWagon } from "./wagon.js";

/** @import { Mode, SeatView, TableInfo } from "../protocol.js" */
/** @import { Household } from "./household.js" */

/** The start page asks about so many of the riders' tables of each sort. The latest may be one without a card. */
const OF_EACH_SORT = 2;
/** It also asks about the latest tables of anybody, since those may have ended unseen. */
const OF_ANYBODY = 6;

/**
 * Whether the people whom this device knows among these ids are exactly those who ride.
 * @param {Household} home
 * @param {string[]} ids
 */
const areTheRiders = (home, ids) => groupKey(home, idsIn(peopleWith(home, ids))) === groupKey(home, ridingGroup(home));

/**
 * The few tables about which the start page asks, however many games have been abandoned.
 * @param {Household} home
 */
export function tablesToAskAbout(home) {
  const riding = new Set(ridingGroup(home));
  /** @type {Map<string, number>} */
  const counts = new Map();
  return watchedTables(home).filter(({ id }, age) => {
    const { people = [], mode, bots } = knownTable(home, id);
    const seated = peopleWith(home, people);
    // An earlier release has not noted everybody, so its tables count if nobody else is known to sit there.
    const isTheirs = seated.every(({ id }) => riding.has(id)) && (!mode || seated.length === riding.size);
    const sort = `${mode} ${bots}`;
    if (isTheirs) counts.set(sort, (counts.get(sort) ?? 0) + 1);
    return age < OF_ANYBODY || (isTheirs && (counts.get(sort) ?? 0) <= OF_EACH_SORT);
  });
}

/**
 * Whether the robots and the far seats of a table are those of the wagon.
 * @param {Household} home
 * @param {TableInfo} table
 */
function hasTheirPartners(home, { id, seats }) {
  const hasNoRobot = !riders(home).some(isRobot);
  // At somebody else's table, her host has chosen the others.
  if (knownTable(home, id).joined) return hasNoRobot;
  // Nobody can play the seat of a stranger, or of somebody who has been removed.
  const [ids, people] = [idsAt(home, id, seats), peopleAt(home, id, seats)];
  if (seats.some((seat, at) => !seat.bot && !people[at] && (ids[at] || !seat.mine))) return false;
  return botsAt(seats) ? botsAt(seats) === botsAt(lineUp(home)) : hasNoRobot;
}

/**
 * The latest unfinished game of exactly the riders, in their mode. At other people's tables, though, it is those
 * people who begin games. So one at which somebody waits comes first, and a game comes before a rematch without a card.
 * @template {{ info: TableInfo }} Game
 * @param {Household} home
 * @param {Game[]} games the latest first
 */
export function theirGame(home, games, mode = nextMode(home)) {
  /** @param {Game} game */
  const isTheirs = ({ info }) =>
    info.mode === mode && areTheRiders(home, idsAt(home, info.id, info.seats)) && hasTheirPartners(home, info);
  /** @param {Game} game */
  function rank({ info }) {
    if (!knownTable(home, info.id).joined) return 2;
    const isAwaited = info.seats.some((seat) => isFarAway(seat) && !seat.away);
    return (isAwaited ? 0 : 2) + (info.card_no ? 0 : 1);
  }
  return ridingGroup(home).length ? games.filter(isTheirs).sort((a, b) => rank(a) - rank(b))[0] : undefined;
}

/**
 * The seats of a table that nobody at the fence fills: the others at somebody else's table, those of stand-ins, and
 * those that an adult has taken over from a robot. The wagon shows them for as long as the green button leads there.
 * @param {Household} home
 * @param {TableInfo} table
 */
export function othersAt(home, { id, seats }) {
  if (knownTable(home, id).joined) return seats.filter(({ mine }) => !mine);
  const ids = idsAt(home, id, seats);
  return seats.filter((seat, at) => (seat.bot ? hasStandIn(seat) : !ids[at]));
}

/**
 * Keeps the wagon as the riders' table is when a seat changes hands, so that the green button still leads back to it.
 * @param {Household} home
 * @param {string} id
 * @param {{ mode: Mode, seats: SeatView[] }} table
 * @param {string[]} before the ids in its seats until now
 */
export function followOnWagon(home, id, { mode, seats }, before) {
  const { people, joined, lesson } = knownTable(home, id);
  if (String(people) === String(before) || joined || lesson || isLocked(home)) return home;
  if (!areTheRiders(home, before) || !playersAt(home, id, seats).some(Boolean)) return home;
  const robots = botsAt(seats) ? lineUp(home).filter(isRobot) : [];
  return chooseMode(seatOnWagon(home, [...peopleWith(home, people ?? []), ...robots]), mode);
}
