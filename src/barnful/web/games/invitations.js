// This device's tokens at somebody else's table.

import { knownTable, noteTable, watch, watchedTables } from "../household/tables.js";
import { change, home } from "../saved/home.js";
import { newSecret } from "./secrets.js";

/** @import { Sharing } from "../backend/types.js" */

/** @type {Set<string>} */
const triedInVain = new Set();

/**
 * A table, and this device's token for it if it has a good one. A rematch has the tokens of the game before it, so any
 * recent one may fit.
 * @param {Sharing} sharing @param {string} id
 */
export async function invitation(sharing, id) {
  const own = knownTable(home(), id).token;
  const table = await sharing.invitation(id, own);
  if (table.admitted) return { table, token: own };
  for (const token of new Set(watchedTables(home()).map((known) => known.token))) {
    if (!token || token === own || triedInVain.has(id + token)) continue;
    if ((await sharing.invitation(id, token)).admitted) return { table, token };
    triedInVain.add(id + token);
  }
  return { table };
}

/** The secret is saved before it is sent, so that a lost reply or a second tap cannot orphan a seat. @param {Sharing} sharing @param {string} id @param {number} number */
export async function join(sharing, id, number) {
  // Whoever has sat there before is forgotten, or she would be introduced before the device has asked who plays.
  await change((now) =>
    watch(noteTable(now, id, { joined: true, isArriving: true, people: [] }), {
      id,
      token: knownTable(now, id).token ?? newSecret(),
    }),
  );
  return sharing.join(id, number, knownTable(home(), id).token ?? "");
}
