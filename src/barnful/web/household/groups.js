// A group is a set of people who ride together, and somebody alone is a group too. Each has a record of its own.
//
// Its facts are its `mode`, the `robots` that it last played with, and for each mode a "skill MODE": see skills.js.

import { isShapedLike, isWholeUpTo } from "../core/shapes.js";
import { LIMITS } from "../core/variants.js";
import { realId } from "./people.js";
import { isMode } from "./settings.js";

/** @import { Household } from "./household.js" */

/** A record's key goes on with the members' ids, as in "group/boat-1+star-2". */
export const GROUP = "group/";
export const SKILL = "skill ";

/**
 * @param {string} name
 * @param {any} value
 */
export function isSoundForGroup(name, value) {
  if (name === "mode") return isMode(value);
  if (name === "robots") return isShapedLike(value, [""]);
  if (!name.startsWith(SKILL)) return true;
  return (
    typeof value?.skill === "number" && value.skill >= 0 && value.skill <= 1 && isWholeUpTo(value.games, LIMITS.games)
  );
}

/**
 * The key of these people's record. It is the same in whichever order they ride.
 * @param {Household} home
 * @param {string[]} ids
 */
export const groupKey = (home, ids) => GROUP + [...new Set(ids.map((id) => realId(home, id)))].sort().join("+");

/** @param {string} key */
export const membersOf = (key) => key.slice(GROUP.length).split("+").filter(Boolean);

/** @type {WeakMap<Household, Map<string, string[]>>} Drawing one screen asks many times. */
const remembered = new WeakMap();

/**
 * The keys of each group's records. A group has several if one of its members has been joined with her twin.
 * @param {Household} home
 */
function recordsByGroup(home) {
  const known = remembered.get(home);
  if (known) return known;
  /** @type {Map<string, string[]>} */
  const records = new Map();
  for (const key of home.keys(GROUP)) {
    const group = groupKey(home, membersOf(key));
    records.set(group, [...(records.get(group) ?? []), key]);
  }
  remembered.set(home, records);
  return records;
}

/**
 * The sound values of one of a group's facts, the latest first.
 * @param {Household} home
 * @param {string[]} ids
 * @param {string} name
 */
export const groupValues = (home, ids, name) =>
  (recordsByGroup(home).get(groupKey(home, ids)) ?? [])
    .flatMap((key) => home.facts(key).get(name) ?? [])
    .filter(({ value }) => isSoundForGroup(name, value))
    .sort((a, b) => b.changed - a.changed)
    .map(({ value }) => value);

/**
 * @param {Household} home
 * @param {string[]} ids
 * @param {object} values
 */
export const changeGroup = (home, ids, values) => home.set(groupKey(home, ids), values);
