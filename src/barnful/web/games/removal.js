// Removes somebody, with the games that were hers alone and with her name in the others.

import { backend } from "../backend/backend.js";
import { Refused } from "../core/refused.js";
import { idsOf } from "../household/people.js";
import { forgetPerson, partAt } from "../household/removal.js";
import { allKnownTables, keyOf } from "../household/tables.js";
import { idsAtAnyTable } from "../saved/earlier-seats.js";
import { change, forgetEarlier, home } from "../saved/home.js";
import { unfinishedGames } from "./unfinished.js";

/**
 * Every table at which she may sit, as it stands now.
 * @param {string[]} ids hers
 */
async function candidates(ids) {
  const unfinished = (await unfinishedGames()).map(({ info }) => info);
  if (backend.device) return backend.device.allTables();
  const tables = new Map(unfinished.map((info) => [info.id, info]));
  for (const { id, people = [], learners = [] } of allKnownTables(home())) {
    if (![...people, ...learners].some((each) => ids.includes(each))) continue;
    const info = tables.get(id) ?? (await backend.info(keyOf(home(), id)));
    if (info) tables.set(id, info);
  }
  return [...tables.values()];
}

/**
 * Resolves to whether this browser was allowed to change the table. One that has gone meanwhile needs no change.
 * @param {Promise<unknown>} changing
 */
const isAllowed = (changing) =>
  changing.then(
    () => true,
    (error) => {
      if (!(error instanceof Refused) || !["gone", "forbidden"].includes(error.code)) throw error;
      return error.code === "gone";
    },
  );

/**
 * Her games are dealt with first. So if the server is away she stays, and the adult can try again.
 * Returns how many of her games this browser may not change, since they were begun in another.
 * @param {string} personId
 */
export async function removePerson(personId) {
  const ids = idsOf(home(), personId);
  /** @type {string[]} */
  const gone = [];
  let untouched = 0;
  for (const { id, seats } of await candidates(ids)) {
    const key = keyOf(home(), id);
    const part = partAt(home(), personId, seats, idsAtAnyTable(home(), id, seats, Boolean(backend.device)));
    if (part.goes) gone.push(id);
    const changes = part.goes ? [backend.deleteTable(key)] : part.seats.map((seat) => backend.forgetName(key, seat));
    if (!(await isAllowed(Promise.all(changes)))) untouched++;
  }
  await change((now) => forgetPerson(now, personId, gone));
  forgetEarlier(ids);
  return untouched;
}
