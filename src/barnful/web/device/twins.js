// A game that two devices have played on differently is kept in both versions. The second one's id ends in "-1".

import { areEqual } from "../core/shapes.js";

/** @param {string} id */
export const familyOf = (id) => id.replace(/-\d+$/, "");

/** Python and the page write the same entry with different spaces. @param {string[]} log @param {string[]} start */
const beginsWith = (log, start) =>
  start.length <= log.length &&
  start.every((entry, at) => entry === log[at] || areEqual(JSON.parse(entry), JSON.parse(log[at] ?? "")));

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
