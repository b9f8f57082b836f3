// Who sits where at a table. A seat holds a person's id, and this device notes the ids beside the table's token.

import { personWith } from "./people.js";
import { knownTable, noteTable } from "./tables.js";

/** @import { Mode, SeatView } from "../protocol.js" */
/** @import { Household } from "./household.js" */
/** @import { Look, Person } from "./people.js" */

/** @param {SeatView} seat */
export const isFarAway = (seat) => !seat.mine && !seat.bot && !seat.free;

/**
 * Whether a seat waits for somebody who has to come by the invitation.
 * @param {SeatView} seat
 */
export const isMissing = (seat) => seat.free || (isFarAway(seat) && seat.away && !seat.learning);

/**
 * @param {SeatView} seat
 * @returns {Look}
 */
export const lookOf = ({ picture, name, named }) => ({ picture, name: named ? name : "" });

/**
 * The id in each seat, or "" for none. At somebody else's table, this device knows only whom it has seated itself.
 * @param {Household} home
 * @param {string} id
 * @param {SeatView[]} seats
 */
export function idsAt(home, id, seats) {
  const { people = [], joined } = knownTable(home, id);
  return seats.map(
    (seat, at) => (seat.bot ? "" : joined ? seat.mine && people[at] : (seat.person ?? people[at])) || "",
  );
}

/**
 * For each seat, the person who sits there, if this device knows her.
 * @param {Household} home
 * @param {string} id
 * @param {SeatView[]} seats
 */
export const peopleAt = (home, id, seats) => idsAt(home, id, seats).map((each) => personWith(home, each));

/**
 * For each seat, the person who plays it at this device.
 * @param {Household} home
 * @param {string} id
 * @param {SeatView[]} seats
 */
export const playersAt = (home, id, seats) =>
  peopleAt(home, id, seats).map((person, at) => (seats[at]?.mine ? person : undefined));

/**
 * The ids of the group at a table. There is none if somebody whom this device does not know sits there.
 * @param {Household} home
 * @param {string} id
 * @param {SeatView[]} seats
 */
export function groupAt(home, id, seats) {
  const people = peopleAt(home, id, seats).filter((_, at) => !seats[at]?.bot);
  const ids = people.flatMap((person) => person?.id ?? []);
  return ids.length === people.length ? ids : [];
}

/**
 * Whether a robot plays a person's seat for her. The seat keeps her look, so he is not one of the fence's robots.
 * @param {{ bot?: string | null, person?: string | null }} seat
 */
export const hasStandIn = ({ bot, person }) => Boolean(bot && person);

/**
 * The robots of a table as one text, which is the same in whichever order they sit.
 * @param {{ bot?: string | null, person?: string | null }[]} seats
 */
export const botsAt = (seats) =>
  seats
    .flatMap((seat) => (!hasStandIn(seat) && seat.bot) || [])
    .sort()
    .join();

/**
 * Notes who plays what at a table, so that the start page need not ask about other people's games.
 * @param {Household} home
 * @param {string} id
 * @param {{ mode: Mode, seats: SeatView[] }} table
 */
export const noteSeats = (home, id, { mode, seats }) =>
  noteTable(home, id, { people: idsAt(home, id, seats), mode, bots: botsAt(seats) });

/**
 * What the table has to be told so that a seat of this device shows its player as she is now, if anything.
 * She keeps the seat's picture while another seat has hers, and a guest without a name keeps the one that she was given.
 * @param {Person} person
 * @param {number} at her seat's number
 * @param {{ seats: SeatView[], host: boolean }} table
 */
export function introduction(person, at, { seats, host }) {
  const seat = /** @type {SeatView} */ (seats[at]);
  const shown = lookOf(seat);
  const picture = seats.some((each) => each.picture === person.picture) ? shown.picture : person.picture;
  const name = person.name.trim().normalize() || (host ? "" : shown.name);
  const isNews = picture !== shown.picture || name !== shown.name || (!host && seat.person !== person.id);
  return isNews ? { seat: at, picture, name, person: person.id } : undefined;
}

/**
 * A table's seats as they will be once it is opened here, when this device introduces its players anew.
 * @param {Household} home
 * @param {{ id: string, seats: SeatView[] }} table
 * @returns {SeatView[]}
 */
export function seatsAsOfNow(home, { id, seats }) {
  const [players, host] = [playersAt(home, id, seats), !knownTable(home, id).joined];
  return seats.map((seat, at) => {
    const news = players[at] && introduction(players[at], at, { seats, host });
    return news ? { ...seat, picture: news.picture, name: news.name, named: Boolean(news.name) } : seat;
  });
}
