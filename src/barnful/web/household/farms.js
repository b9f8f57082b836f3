// What is on each child's farm. A present is saved under the game that brought it, so no game can bring two.

import { isShapedLike } from "../core/shapes.js";
import { chosenPeople } from "./line-up.js";
import { idsOf } from "./people.js";

/** @import { Household } from "./household.js" */
/**
 * `thing` is null until she has picked it. `x` counts in places of the land, and `y` runs from 0 to 1.
 * `found` names the animals that have found their surprise at this thing.
 * @typedef {{ at: number, thing: string | null, x: number, y: number, found?: string[] }} Thing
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

/** @param {Household} home @param {string} personId */
export const hasFarm = (home, personId) => idsOf(home, personId).some((owner) => home.facts(FARM + owner).size > 0);

/**
 * Gives those on the wagon who have a farm.
 * @param {Household} home
 */
export const farmers = (home) => chosenPeople(home).filter(({ id, getsPresents }) => getsPresents || hasFarm(home, id));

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

/**
 * Picks things, or moves them. Another tab's pick is not replaced.
 * @param {Household} home
 * @param {{ id: string, thing: string, x: number, y: number }[]} things
 */
export function placeThings(home, things) {
  /** @type {Map<string, Record<string, Thing>>} */
  const changes = new Map();
  for (const { id, thing, x, y } of things) {
    const [owner = "", game = ""] = id.split(".");
    const before = home.get(FARM + owner, game);
    if (!before || (before.thing && before.thing !== thing)) continue;
    changes.set(owner, Object.assign(changes.get(owner) ?? {}, { [game]: { ...before, thing, x, y } }));
  }
  return [...changes].reduce((now, [owner, values]) => now.set(FARM + owner, values), home);
}

/**
 * @param {Household} home
 * @param {string} id
 * @param {{ thing: string, x: number, y: number }} place
 */
export const placeThing = (home, id, place) => placeThings(home, [{ id, ...place }]);

/**
 * Names the animals that have found their surprise at a thing. A damaged list counts as empty.
 * @param {Thing} thing
 */
export const findersAt = ({ found }) => (Array.isArray(found) ? found.filter((name) => typeof name === "string") : []);

/**
 * Notes that an animal has found its surprise at one of her things.
 * @param {Household} home
 * @param {string} id
 * @param {string} animal
 */
export function noteFound(home, id, animal) {
  const [owner = "", game = ""] = id.split(".");
  const before = home.get(FARM + owner, game);
  if (!before || findersAt(before).includes(animal)) return home;
  return home.set(FARM + owner, { [game]: { ...before, found: [...findersAt(before), animal] } });
}
