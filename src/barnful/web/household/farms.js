// What is on each child's farm. A present is saved under the game that brought it, so no game can bring two.

import { isShapedLike } from "../core/shapes.js";
import { idsOf } from "./people.js";

/** @import { Household } from "./household.js" */
/**
 * `thing` is null until she has picked it. `x` counts in widths of a meadow, and `y` runs from 0 to 1.
 * @typedef {{ at: number, thing: string | null, x: number, y: number }} Thing
 */

export const FARM = "farm/";

/** @param {any} value */
export const isThingSound = (value) =>
  isShapedLike(value, { at: 0, x: 0, y: 0 }) && (value.thing === null || typeof value.thing === "string");

/** The oldest first. A thing's `id` names its record and its game. @param {Household} home @param {string} personId @returns {(Thing & { id: string })[]} */
export function thingsOf(home, personId) {
  const things = idsOf(home, personId).flatMap((owner) =>
    [...home.facts(FARM + owner)].map(([game, { value }]) => ({ ...value, id: `${owner}.${game}` })),
  );
  return things.sort((a, b) => a.at - b.at);
}

/** The names of her newest things, the newest first. It copies nothing, since every start page asks. @param {Household} home @param {string} personId @param {number} count @returns {string[]} */
export function latestThings(home, personId, count) {
  const facts = idsOf(home, personId).flatMap((owner) => [...home.facts(FARM + owner).values()]);
  const picked = facts.filter(({ value }) => value.thing).sort((a, b) => b.value.at - a.value.at);
  return picked.slice(0, count).map(({ value }) => value.thing);
}

/** @param {Household} home @param {string} personId */
export const hasFarm = (home, personId) => idsOf(home, personId).some((owner) => home.facts(FARM + owner).size > 0);

/** @param {Household} home @param {string} personId */
export const hasPresent = (home, personId) =>
  idsOf(home, personId).some((owner) => [...home.facts(FARM + owner).values()].some(({ value }) => !value.thing));

/**
 * A present counts as changed at time 0, so that it never undoes a pick that another device has made.
 * @param {Household} home @param {string} personId @param {string} gameId
 */
export function givePresent(home, personId, gameId) {
  if (home.get(FARM + personId, gameId)) return home;
  return home.set(FARM + personId, { [gameId]: { at: home.moment.now, thing: null, x: 0, y: 0 } }, 0);
}

/** Picks a thing, or moves it. Another tab's pick is not replaced. @param {Household} home @param {string} id @param {Omit<Thing, "at">} place */
export function placeThing(home, id, { thing, x, y }) {
  const [owner = "", game = ""] = id.split(".");
  const before = home.get(FARM + owner, game);
  if (!before || (before.thing && before.thing !== thing)) return home;
  return home.set(FARM + owner, { [game]: { ...before, thing, x, y } });
}
