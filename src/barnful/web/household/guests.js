// People who play from their own devices: how the host's device knows them, and who sits down on theirs.

import { isLocked } from "./line-up.js";
import { ALIASES, addPerson, changePerson, idsOf, livesHere, personWith, residents } from "./people.js";
import { isFarAway, lookOf } from "./seats.js";
import { knownTable, noteTable } from "./tables.js";
import { chooseMode, MOST_VISITORS, seatOnWagon, visitors } from "./wagon.js";

/** @import { Mode, SeatView } from "../protocol.js" */
/** @import { Household } from "./household.js" */
/** @import { Person } from "./people.js" */

/**
 * Whether this is a guest who has come. Her picture and her name are then her own device's to change.
 * @param {Household} home
 * @param {Person} person
 */
export const hasOwnDevice = (home, person) => person.kind === "guest" && idsOf(home, person.id).length > 1;

/**
 * Whether a device that the host has never met belongs to the person whose seat it has taken.
 * It does at a guest's first invitation, and whenever it has kept her picture and her name.
 * @param {Household} home
 * @param {Person} expected
 * @param {SeatView} seat
 */
function isExpected(home, expected, seat) {
  const { picture, name } = lookOf(seat);
  const hasNeverCome = expected.kind === "guest" && !hasOwnDevice(home, expected);
  return hasNeverCome || (picture === expected.picture && name === expected.name.trim());
}

/**
 * Learns the id that a guest has on her own device. It becomes an alias of the person whom she turns out to be.
 * @param {Household} home
 * @param {Person | undefined} expected
 * @param {SeatView} seat
 */
function meet(home, expected, seat) {
  const theirs = seat.person ?? "";
  if (expected && isExpected(home, expected, seat)) return home.set(ALIASES, { [theirs]: expected.id });
  if (visitors(home).length >= MOST_VISITORS) return home;
  const id = `${theirs}-guest`.slice(-64);
  return addPerson(home, id, { kind: "guest", ...lookOf(seat) }).set(ALIASES, { [theirs]: id });
}

/**
 * Lets a guest's record follow the picture and the name that her own device shows.
 * @param {Household} home
 * @param {SeatView} seat
 * @param {SeatView[]} seats
 */
function followLook(home, seat, seats) {
  const [guest, { picture, name }] = [personWith(home, seat.person), lookOf(seat)];
  if (guest?.kind !== "guest") return home;
  // While another seat has her picture, the one that she shows is only borrowed.
  const keepsPicture = seats.some((each) => each.picture === guest.picture);
  return changePerson(home, guest.id, { ...(!keepsPicture && { picture }), ...(name !== guest.name && { name }) });
}

/**
 * For the host, before the seats are noted: everybody who has come from far away waits at the fence from now on.
 * @param {Household} home
 * @param {string} id
 * @param {SeatView[]} seats
 */
export function noteGuests(home, id, seats) {
  const { people: before = [], joined } = knownTable(home, id);
  let next = home;
  for (const [at, seat] of seats.entries()) {
    if (joined || !isFarAway(seat) || !seat.person) continue;
    const hasJustCome = seat.person !== before[at];
    if (hasJustCome && !personWith(next, seat.person)) next = meet(next, personWith(next, before[at]), seat);
    // The seat of somebody who is away may still show her as she was long ago.
    if (hasJustCome || !seat.away) next = followLook(next, seat, seats);
  }
  return next;
}

/**
 * For a guest's own device: a seat that is handed on may have come with its player, who has only borrowed
 * the device. This makes her a visitor under the id in her seat, by which her host goes on knowing her.
 * @param {Household} home
 * @param {SeatView} seat
 */
export function withBorrower(home, seat) {
  const known = personWith(home, seat.person);
  if (known?.kind === "visitor") return changePerson(home, known.id, lookOf(seat));
  return known || !seat.person ? home : addPerson(home, seat.person, { kind: "visitor", ...lookOf(seat) });
}

/**
 * For a guest's own device: all who may be playing the seat that it has just taken. Before the first card, a seat
 * that does not come from the host is an invitation, and so is meant for somebody who lives here.
 * @param {Household} home
 * @param {SeatView} seat
 * @param {boolean} isUnderWay
 */
export function mayBePlaying(home, seat, isUnderWay) {
  const [own, seated] = [residents(home), personWith(withBorrower(home, seat), seat.person)];
  if (seated && livesHere(seated)) return [seated];
  return seated && (isUnderWay || seat.from_host) ? [seated, ...own] : own;
}

/**
 * For a guest's own device: this person takes the seat, and the green button leads her back to it.
 * @param {Household} home
 * @param {string} id
 * @param {{ mode: Mode, seats: SeatView[] }} table
 * @param {string} personId
 */
export function takeSeat(home, id, { mode, seats }, personId) {
  const seated = noteTable(home, id, {
    joined: true,
    isArriving: false,
    people: seats.map(({ mine }) => (mine ? personId : "")),
  });
  return isLocked(home) ? seated : chooseMode(seatOnWagon(seated, [{ id: personId }]), mode);
}
