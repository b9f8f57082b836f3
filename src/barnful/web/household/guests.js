// People who play from their own devices: what the host's device keeps of them, and what their own device does.

import { areEqual } from "../core/shapes.js";
import { changePerson, people } from "./people.js";
import { DEVICE } from "./settings.js";
import { knownTable, noteTable } from "./tables.js";
import { changeVisitor, keepVisitor, keyOfSeat, visitors } from "./wagon.js";

/** @import { SeatView } from "../protocol.js" */
/** @import { Household } from "./household.js" */

/** @param {SeatView} seat */
export const isFarAway = (seat) => !seat.mine && !seat.bot && !seat.free;

/** @param {SeatView} seat */
const lookOf = ({ picture, name, named }) => ({ picture, name: named ? name : "" });

/**
 * For the host: each guest waits at the fence from now on, under the picture and the name that she has chosen.
 * The seats are noted as they were last seen, so that a change is followed even if this device was away for it.
 * @param {Household} home @param {string} id @param {SeatView[]} seats
 */
export function rememberGuests(home, id, seats) {
  if (seats.every((seat) => seat.mine || seat.bot)) return home;
  const before = knownTable(home, id).guests ?? [];
  const guests = seats.map((seat) => ({ ...lookOf(seat), hasCome: isFarAway(seat) }));
  let next = noteTable(home, id, { guests });
  for (const [at, { hasCome, ...look }] of guests.entries()) {
    const was = before[at] ?? look;
    if (!hasCome || areEqual(before[at], guests[at])) continue;
    const far = visitors(next).filter(({ who }) => who === "device");
    const known =
      far.find(({ picture }) => picture === was.picture) ?? far.find(({ name }) => name && name === was.name);
    const hasChanged = was.picture !== look.picture || was.name !== look.name;
    if (!known) next = keepVisitor(next, { who: "device", ...look });
    else if (hasChanged) next = changeVisitor(next, keyOfSeat(known), look);
  }
  return next;
}

/** The table that this device has joined, until its player has been welcomed there. @param {Household} home @returns {{ id: string, isNew: boolean } | undefined} */
export const arrival = (home) => home.get(DEVICE, "arrival");

/**
 * For a guest who takes a seat. Somebody new goes by that seat's picture and name until she chooses her own.
 * @param {Household} home @param {string} id @param {SeatView} seat
 */
export function noteArrival(home, id, seat) {
  const assumed = people(home).find(({ known }) => !known);
  const isNew = Boolean(assumed || arrival(home)?.isNew);
  const next = home.set(DEVICE, { arrival: { id, isNew } });
  return assumed ? changePerson(next, assumed.id, lookOf(seat)) : next;
}

/** @param {Household} home */
export const noteWelcomed = (home) => home.without(DEVICE, ["arrival"]);
