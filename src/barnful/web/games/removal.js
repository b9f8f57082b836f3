// Removes a child together with the games that were hers alone.

import { backend } from "../backend/backend.js";
import { Refused } from "../core/refused.js";
import { idsOf } from "../household/people.js";
import { forgetPerson, isHersAlone, tablesOf } from "../household/removal.js";
import { keyOf } from "../household/tables.js";
import { change, forgetEarlier, home } from "../saved/home.js";
import { unfinishedGames } from "./unfinished.js";

/** @import { TableInfo } from "../protocol.js" */

/** Every table that may be hers, as it stands now. @param {string} childId */
async function candidates(childId) {
  const unfinished = (await unfinishedGames()).map(({ info }) => info);
  if (backend.device) return backend.device.allTables();
  const tables = new Map(unfinished.map((info) => [info.id, info]));
  for (const { id } of tablesOf(home(), childId)) {
    const info = tables.get(id) ?? (await backend.info(keyOf(home(), id)));
    if (info) tables.set(id, info);
  }
  return [...tables.values()];
}

/**
 * Her games go first. So if the server is away she stays, and the adult can try again.
 * Returns how many of her games this browser may not delete, since they were begun in another.
 * @param {string} childId
 */
export async function removePerson(childId) {
  const hers = (await candidates(childId)).filter((table) => isHersAlone(home(), childId, table));
  /** @type {TableInfo[]} */
  const kept = [];
  for (const table of hers) {
    await backend.deleteTable(keyOf(home(), table.id)).catch((error) => {
      if (!(error instanceof Refused) || !["gone", "forbidden"].includes(error.code)) throw error;
      if (error.code === "forbidden") kept.push(table);
    });
  }
  const [ids, tableIds] = [idsOf(home(), childId), hers.map(({ id }) => id)];
  await change((now) => forgetPerson(now, childId, tableIds));
  forgetEarlier(ids);
  return kept.length;
}
