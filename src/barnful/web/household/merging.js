// The part of a household that travels in a file, and taking in another one's.

import { CLIMB, isSoundForClimb } from "./climb.js";
import { FARM, isThingSound } from "./farms.js";
import { GROUP, isSoundForGroup, SKILL } from "./groups.js";
import { factsFrom, Household } from "./household.js";
import { ALIASES, isSoundForPerson, PERSON } from "./people.js";
import { isSoundSetting, SETTINGS } from "./settings.js";
import { allKnownTables, isTableSound, knownTable, recordOfTable, TABLES, WATCHED } from "./tables.js";
import { isSoundForYoung, YOUNG } from "./young.js";

/** @import { Fact } from "./household.js" */
/** @typedef {Record<string, Record<string, Fact>>} Travelling each record's facts, by its key */

/** @type {[start: string, isSound: (name: string, value: any) => boolean][]} The records that travel, by their keys. */
const TRAVELLING = [
  [SETTINGS, isSoundSetting],
  [PERSON, isSoundForPerson],
  [ALIASES, (_, value) => typeof value === "string"],
  [GROUP, isSoundForGroup],
  [FARM, (_, value) => isThingSound(value)],
  [YOUNG, isSoundForYoung],
  [CLIMB, isSoundForClimb],
  [TABLES, (_, value) => isTableSound(value)],
];

/** Two devices' clocks may differ by this much. A fact that is dated further ahead has an impossible date. */
const CLOCKS_DIFFER_MS = 5 * 60_000;
/** The time of a fact whose date is unknown. It wins over a default, whose time is 0, and over nothing else. */
const UNDATED = 1;

/** A token opens a server's table, so it stays on its device. @param {string} key @param {Fact} fact @returns {Fact} */
function forTravel(key, { value, changed }) {
  if (!key.startsWith(TABLES)) return { value, changed };
  const { token: _, ...table } = value;
  return { value: table, changed };
}

/** @param {Household} home @returns {Travelling} */
export function travelling(home) {
  const keys = TRAVELLING.flatMap(([start]) => home.keys(start));
  /** @param {string} key */
  const facts = (key) => [...home.facts(key)].map(([name, fact]) => [name, forTravel(key, fact)]);
  return Object.fromEntries(keys.map((key) => [key, Object.fromEntries(facts(key))]));
}

/**
 * A file's records as a household, still unchecked.
 * @param {Record<string, unknown>} json
 */
export const householdIn = (json) =>
  new Household().with(Object.entries(json).map(([key, record]) => [key, factsFrom(record)]));

/** Gives the test for a record's facts, or nothing if the record does not travel. @param {string} key */
const testFor = (key) => TRAVELLING.find(([start]) => key.startsWith(start))?.[1];

/** Whether a merge would leave out one of this household's facts as damaged. @param {Household} other */
export const hasDamage = (other) =>
  other.keys().some((key) => {
    const isSound = testFor(key);
    return isSound && [...other.facts(key)].some(([name, { value }]) => !isSound(name, value));
  });

/**
 * What may be taken in of another household. A damaged fact is left out, and one with an impossible date loses it.
 * @param {Household} other
 * @param {number} now
 */
function checked(other, now) {
  return new Household().with(
    other.keys().map((key) => {
      const isSound = testFor(key);
      /** @type {Map<string, Fact>} */
      const facts = new Map();
      for (const [name, { value, changed }] of other.facts(key)) {
        const isPossible = changed <= now + CLOCKS_DIFFER_MS;
        if (isSound?.(name, value)) facts.set(name, forTravel(key, { value, changed: isPossible ? changed : UNDATED }));
      }
      return [key, facts];
    }),
  );
}

/**
 * Of two versions of a fact the later one counts, and in a tie this device's. There are two exceptions: a skill
 * from more games is better whenever it was saved, and a game that either side has credited stays credited.
 * @param {string} key
 * @param {string} name
 * @param {Fact | undefined} here
 * @param {Fact} there
 * @returns {Fact}
 */
function winner(key, name, here, there) {
  if (!here) return there;
  const isSkill = key.startsWith(GROUP) && name.startsWith(SKILL);
  const lead = (isSkill && there.value.games - here.value.games) || there.changed - here.changed;
  const [won, lost] = lead > 0 ? [there, here] : [here, there];
  const lacks = key.startsWith(TABLES) && Object.keys(lost.value).some((field) => !(field in won.value));
  return lacks ? { ...won, value: { ...lost.value, ...won.value } } : won;
}

/**
 * Takes in each of the other household's facts that wins, and leaves untouched the records in which nothing changes.
 * @param {Household} home @param {Household} other
 */
export function combine(home, other) {
  /** @type {[string, Map<string, Fact>][]} */
  const changed = [];
  for (const key of other.keys()) {
    const [before, facts] = [home.facts(key), new Map(home.facts(key))];
    for (const [name, there] of other.facts(key)) facts.set(name, winner(key, name, before.get(name), there));
    if ([...facts].some(([name, fact]) => fact !== before.get(name))) changed.push([key, facts]);
  }
  return home.with(changed);
}

/**
 * Names the games as this device does. A game that went on differently on two devices is kept twice, and each device
 * calls the other's version its twin.
 * @param {Household} other @param {Map<string, string>} renamed this device's id for the other's
 */
function withGamesRenamed(other, renamed) {
  if (!renamed.size) return other;
  /** @type {Map<string, Map<string, Fact>>} */
  const records = new Map([...other.keys(FARM), ...other.keys(TABLES)].map((key) => [key, new Map()]));
  for (const key of [...records.keys()]) {
    for (const [id, fact] of other.facts(key)) {
      const name = renamed.get(id) ?? id;
      const to = key.startsWith(TABLES) ? recordOfTable(name) : key;
      records.set(to, (records.get(to) ?? new Map()).set(name, fact));
    }
  }
  return other.with(records);
}

/**
 * Adds what this device lacks, and takes nothing away. So a file also brings back somebody who was removed.
 * @param {Household} home @param {Household} other @param {Map<string, string>} renamed
 */
export function merge(home, other, renamed = new Map()) {
  const theirs = withGamesRenamed(checked(other, home.moment.now), renamed);
  const next = combine(home, theirs);
  // A game may have ended just before the file was saved, so those that are not credited yet are asked about.
  const open = allKnownTables(theirs).filter(
    ({ id, lesson }) => !lesson && !knownTable(next, id).credited && !knownTable(home, id).people,
  );
  return open.length ? next.set(WATCHED, Object.fromEntries(open.map(({ id }) => [id, true])), 0) : next;
}
