// Which of this device's children sits where, at each table. A table itself knows only pictures and names.

import { children, keepChildren } from "./children.js";
import { chosenChildren } from "./line-up.js";
import { Shelf } from "./shelf.js";

/** @import { SeatView } from "../protocol.js" */
/**
 * An id for each seat, which is empty where none of them sits. With the token, a game can go when its child does.
 * @typedef {{ children: string[], alone: boolean, token?: string }} Seating
 */

/** @type {Shelf<Seating>} */
export const seatingShelf = new Shelf("table", { children: [""], alone: true });

/** @param {SeatView[]} seats */
function byPictures(seats) {
  const all = children();
  return seats.map((seat) => (seat.mine && all.find((child) => child.picture === seat.picture)?.id) || "");
}

/** @param {string} tableId @param {SeatView[]} seats */
export const childIdsAt = (tableId, seats) => seatingShelf.get(tableId)?.children ?? byPictures(seats);

/**
 * Fixes that at the first visit, since a child may change her picture. A guest's seat has the host's choice of picture,
 * so it goes to the child who is chosen here.
 * @param {{ id: string, token: string }} key @param {{ seats: SeatView[], host: boolean }} table
 */
export function noteSeating({ id, token }, { seats, host }) {
  const known = seatingShelf.get(id)?.children;
  if (known && (host || seats.every((seat, at) => !seat.mine || known[at]))) return;
  keepChildren();
  const ids = host ? byPictures(seats) : seats.map((seat) => (seat.mine && chosenChildren()[0]?.id) || "");
  const alone = host && seats.filter((seat) => !seat.bot).length === 1;
  seatingShelf.put(id, { children: ids, alone, token });
}

/** @param {string} tableId @param {string} nextId its rematch */
export function carrySeating(tableId, nextId) {
  const seating = seatingShelf.get(tableId);
  if (seating && !seatingShelf.get(nextId)) seatingShelf.put(nextId, seating);
}
