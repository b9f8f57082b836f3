// Writes the players' names on their tags, so that each is as whole as there is room for and no two read alike.

import { shortNames } from "../speech/words.js";

/** @import { SeatView } from "../protocol.js" */

const FEWEST_LETTERS = 3;

/** @param {HTMLElement | undefined} tag */
const isCut = (tag) => Boolean(tag && tag.scrollWidth > tag.clientWidth);

/**
 * About how many letters a tag shows that is cut. Its ellipsis and its padding take two.
 * @param {HTMLElement} tag
 */
const lettersShown = (tag) => Math.floor(([...(tag.textContent ?? "")].length * tag.clientWidth) / tag.scrollWidth) - 2;

/**
 * Call this once the tags are laid out, since it measures them.
 * @param {(HTMLElement | undefined)[]} tags each seat's, if it has one
 * @param {Pick<SeatView, "name" | "named">[]} seats
 */
export function writeNames(tags, seats) {
  /** @param {string[]} names */
  function write(names) {
    for (const [seat, tag] of tags.entries()) if (tag) tag.textContent = names[seat] ?? "";
  }
  write(shortNames(seats, Infinity));
  const rooms = tags.filter(isCut).map((tag) => lettersShown(/** @type {HTMLElement} */ (tag)));
  // A name that was shortened in its middle differs at its end, which must then not be cut off as well.
  for (let room = Math.min(...rooms); rooms.length; room--) {
    write(shortNames(seats, Math.max(FEWEST_LETTERS, room)));
    if (room <= FEWEST_LETTERS || !tags.some((tag) => isCut(tag) && tag?.textContent?.includes("…"))) return;
  }
}
