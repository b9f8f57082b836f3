// Finds out how this device's games stand, and credits those that have ended meanwhile.

import { backend } from "../backend/backend.js";
import { isEmpty } from "../core/tables.js";
import { catchUp } from "../household/credit.js";
import { keyOf, knownTable, stopWatching, watchedTables } from "../household/tables.js";
import { seatEarlier } from "../saved/earlier-seats.js";
import { change, home, onChange } from "../saved/home.js";

/** @import { Key } from "../backend/types.js" */
/** @import { TableInfo } from "../protocol.js" */
/** @typedef {Key & { info: TableInfo }} Unfinished */
/** @typedef {(home: import("../household/household.js").Household) => Key[]} Choice the tables to ask about */

/** One table that cannot be reached does not hide the others. If none can, that is the error. @param {Key[]} keys */
async function askAbout(keys) {
  const answers = await Promise.allSettled(keys.map(backend.info));
  const found = answers.flatMap((answer) => (answer.status === "fulfilled" && answer.value) || []);
  for (const answer of found.length ? [] : answers) if (answer.status === "rejected") throw answer.reason;
  return found;
}

/**
 * The games to go on with, the latest first. A device lists all of its own at once, but a server is asked about each.
 * @param {Choice} among
 * @returns {Promise<Unfinished[]>}
 */
export async function unfinishedGames(among = watchedTables) {
  const own = (await backend.device?.unfinished()) ?? [];
  const keys = among(home()).filter(({ id, token }) =>
    backend.device ? own.every((table) => table.id !== id) : token,
  );
  const found = await askAbout(keys);
  // A server may only be running on another database for now, so its tables stay watched when they are gone.
  const gone = backend.device ? keys.map(({ id }) => id).filter((id) => found.every((table) => table.id !== id)) : [];
  /** @type {import("../saved/store.js").Change} */
  const takeUp = (now) => {
    const tables = [...own.filter(({ id }) => !knownTable(now, id).mode), ...found];
    const seated = tables.reduce((next, { id, seats }) => seatEarlier(next, id, seats, Boolean(backend.device)), now);
    return stopWatching(catchUp(seated, tables), gone);
  };
  if (takeUp(home()).rowsSince(home()).length) {
    await change(takeUp);
    if (found.some((table) => table.next)) return unfinishedGames(among);
  }
  return [...own, ...found]
    .filter((info) => info.admitted && info.phase !== "over" && !isEmpty(info))
    .map((info) => ({ ...keyOf(home(), info.id), info }));
}

/**
 * Calls the listener with the unfinished games, now and whenever they may have changed. Returns the function that stops it.
 * @param {(games: Unfinished[]) => void} onGames @param {(error: unknown) => void} onTrouble
 * @param {Choice} among
 */
export function watchUnfinished(onGames, onTrouble, among = watchedTables) {
  const wanted = () =>
    among(home())
      .map(({ id }) => id)
      .join();
  let [asked, answered, watched] = [0, 0, wanted()];
  async function ask() {
    const number = ++asked;
    const tell = await unfinishedGames(among).then(
      (games) => () => onGames(games),
      (error) => () => onTrouble(error),
    );
    // An answer that was slow must not replace a later one.
    if (number < answered) return;
    answered = number;
    tell();
  }
  function askIfOthersAreWatched() {
    const before = watched;
    watched = wanted();
    if (watched !== before) ask();
  }
  ask();
  const stops = [backend.onTables(ask), onChange(askIfOthersAreWatched)];
  return () => {
    answered = Infinity;
    for (const stop of stops) stop();
  };
}
