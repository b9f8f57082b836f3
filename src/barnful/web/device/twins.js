// A game that two devices have played on differently is kept in both versions. The second one's id ends in "-1".

import { areEqual, isObject } from "../core/shapes.js";

/** @param {string} id */
export const familyOf = (id) => id.replace(/-\d+$/, "");

/**
 * The seats that an entry describes, each with its number.
 * @param {any} entry
 * @returns {[number, Record<string, any>][]}
 */
function seatsIn({ kind, seats, number, seat }) {
  if (kind === "opened") return [...seats.entries()].filter(([, each]) => isObject(each));
  return kind === "reseated" && isObject(seat) ? [[number, seat]] : [];
}

/**
 * Reads an entry without its seats' names, since forgetting a name does not make another game.
 * @param {string} text
 */
function nameless(text) {
  const entry = JSON.parse(text);
  for (const [, seat] of seatsIn(entry)) seat.name = null;
  return entry;
}

/**
 * Python and the page write the same entry with different spaces.
 * @param {string} one
 * @param {string | undefined} other
 */
const areSame = (one, other) => one === other || (other !== undefined && areEqual(nameless(one), nameless(other)));

/** @param {string[]} log @param {string[]} start */
const beginsWith = (log, start) => start.length <= log.length && start.every((entry, at) => areSame(entry, log[at]));

/**
 * The seats that a file's game still names, although this device has forgotten those names.
 * @param {string[]} log
 * @param {Map<string, string[]>} versions this device's logs of that family
 */
export function forgottenSeats(log, versions) {
  /** @type {Set<number>} */
  const forgotten = new Set();
  for (const here of versions.values()) {
    for (const [at, text] of here.entries()) {
      if (!areSame(text, log[at])) break;
      const theirs = new Map(seatsIn(JSON.parse(log[at] ?? "")));
      for (const [seat, { name }] of seatsIn(JSON.parse(text)))
        if (!name && theirs.get(seat)?.name) forgotten.add(seat);
    }
  }
  return [...forgotten];
}

/** A log without the settings and the rematch after its last move. They do not make it another game. @param {string[]} log */
function played(log) {
  let end = log.length;
  while (end > 1 && ["settings", "continued"].includes(JSON.parse(log[end - 1] ?? "").kind)) end--;
  return log.slice(0, end);
}

/**
 * Where a game from a file belongs: under which id, and how many of its entries need not be added.
 * @param {string} id @param {string[]} log @param {Map<string, string[]>} versions this device's logs of that family
 */
export function placeInFamily(id, log, versions) {
  // An early state of the game begins several versions, and belongs to the one of its own name.
  const ownFirst = [...versions].sort(([one], [other]) => Number(other === id) - Number(one === id));
  const whole = ownFirst.find(([, here]) => beginsWith(here, log));
  if (whole) return { id: whole[0], after: log.length };
  const shorter = ownFirst.filter(([, here]) => beginsWith(log, here)).sort(([, a], [, b]) => b.length - a.length)[0];
  if (shorter) return { id: shorter[0], after: shorter[1].length };
  const same = ownFirst.find(([, here]) => beginsWith(here, played(log)));
  if (same) return { id: same[0], after: log.length };
  let free = id;
  for (let twin = 1; versions.has(free); twin++) free = `${familyOf(id)}-${twin}`;
  return { id: free, after: 0 };
}
