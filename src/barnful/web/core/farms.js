// What is on each child's farm. A thing is saved under the game that brought it, so no game brings two.

import { Shelf } from "./shelf.js";

/**
 * `thing` is null until she has picked it. `x` counts in widths of a meadow, and `y` runs from 0 to 1.
 * @typedef {{ at: number, thing: string | null, x: number, y: number }} Thing
 */

/** @type {Shelf<Thing>} */
export const thingShelf = new Shelf("thing", /** @type {Partial<Thing>} */ ({ at: 0, x: 0, y: 0 }));

/** The oldest first. @param {string} childId @returns {(Thing & { id: string })[]} */
export const thingsOf = (childId) =>
  thingShelf
    .all(`${childId}.`)
    .map(({ id, at, thing, x, y }) => ({
      id: id.slice(childId.length + 1),
      at,
      thing: typeof thing === "string" ? thing : null,
      x,
      y,
    }))
    .sort((a, b) => a.at - b.at);

/** Returns whether it is new. @param {string} childId @param {string} tableId */
export function earnThing(childId, tableId) {
  const isNew = !thingShelf.get(`${childId}.${tableId}`);
  if (isNew) thingShelf.put(`${childId}.${tableId}`, { at: Date.now(), thing: null, x: 0, y: 0 });
  return isNew;
}

/** @param {string} childId @param {string} id @param {Omit<Thing, "at">} place */
export function placeThing(childId, id, { thing, x, y }) {
  const earned = thingShelf.get(`${childId}.${id}`);
  if (earned) thingShelf.put(`${childId}.${id}`, { ...earned, thing, x, y });
}
