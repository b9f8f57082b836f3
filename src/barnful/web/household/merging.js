// The part of a household that travels in a file, and taking in another one's.

import { FARM, isThingSound } from "./farms.js";
import { factsFrom, Household } from "./household.js";
import { ALIASES, CHILD, people, REMOVED, withoutAssumed } from "./people.js";
import { isSoundSetting, SETTINGS } from "./settings.js";
import { isSkillSound, SKILLS } from "./skills.js";
import { allKnownTables, isTableSound, knownTable, recordOfTable, TABLES, WATCHED } from "./tables.js";

/** @import { Fact } from "./household.js" */
/** @typedef {Record<string, Record<string, Fact>>} Travelling each record's facts, by its key */

/** @type {[start: string, isSound: (value: any, name: string) => boolean][]} The records that travel, by their keys. */
const TRAVELLING = [
  [SETTINGS, (value, name) => isSoundSetting(name, value)],
  [CHILD, () => true], // A child's facts are checked whenever they are read.
  [ALIASES, (value) => typeof value === "string"],
  [FARM, isThingSound],
  [SKILLS, isSkillSound],
  [TABLES, isTableSound],
];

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

/** The household that a file holds. A damaged fact is left out, and costs only itself. @param {Record<string, unknown>} json */
export function arrived(json) {
  const records = Object.entries(json).flatMap(([key, record]) => {
    const isSound = TRAVELLING.find(([start]) => key.startsWith(start))?.[1];
    const facts = [...factsFrom(record)].filter(([name, { value }]) => isSound?.(value, name));
    return [/** @type {const} */ ([key, new Map(facts.map(([name, fact]) => [name, forTravel(key, fact)]))])];
  });
  return new Household().with(records.map(([key, facts]) => [key, facts]));
}

/**
 * Of two versions of a fact the later one counts, and in a tie this device's. There are two exceptions: a skill
 * from more games is better whenever it was saved, and a game that either side has credited stays credited.
 * @param {string} key @param {Fact | undefined} here @param {Fact} there @returns {Fact}
 */
export function winner(key, here, there) {
  if (!here) return there;
  const lead = (key === SKILLS && there.value.games - here.value.games) || there.changed - here.changed;
  const [won, lost] = lead > 0 ? [there, here] : [here, there];
  if (!key.startsWith(TABLES)) return won === here ? here : { ...here, ...there };
  const lacks = Object.keys(lost.value).some((name) => !(name in won.value));
  return won === here && !lacks ? here : { ...here, ...won, value: { ...lost.value, ...won.value } };
}

/**
 * Takes in each of the other household's facts by a rule, and leaves untouched the records in which nothing changes.
 * @param {Household} home @param {Household} other @param {typeof winner} choose
 */
export function combine(home, other, choose) {
  /** @type {[string, Map<string, Fact>][]} */
  const changed = [];
  for (const key of other.keys()) {
    const [before, facts] = [home.facts(key), new Map(home.facts(key))];
    for (const [name, there] of other.facts(key)) facts.set(name, choose(key, before.get(name), there));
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
 * Adds what this device lacks, and takes nothing away. So a file also brings back a child who was removed.
 * @param {Household} home @param {Household} other @param {Map<string, string>} renamed
 */
export function merge(home, other, renamed = new Map()) {
  const assumed = people(other).filter(({ known }) => !known);
  const theirs = withGamesRenamed(other, renamed).with(assumed.map(({ id }) => [CHILD + id, new Map()]));
  const back = theirs.keys(CHILD).map((key) => key.slice(CHILD.length));
  const next = withoutAssumed(combine(home, theirs, winner).without(REMOVED, back));
  // A game may have ended just before the file was saved, so those that are not credited yet are asked about.
  const open = allKnownTables(theirs).filter(
    ({ id, lesson }) => !lesson && !knownTable(next, id).credited && !knownTable(home, id).children,
  );
  return open.length ? next.set(WATCHED, Object.fromEntries(open.map(({ id }) => [id, true])), 0) : next;
}
