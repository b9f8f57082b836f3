// Writes the players' names on their tags, so that each is as whole as there is room for and no two read alike.

import { shortNames } from "../speech/words.js";

/** @import { SeatView } from "../protocol.js" */

const FEWEST_LETTERS = 3;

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
  const rooms = tags.map((tag) => {
    if (!tag || tag.scrollWidth <= tag.clientWidth) return Infinity;
    // The ellipsis and the tag's padding take about two letters.
    return Math.floor(([...(tag.textContent ?? "")].length * tag.clientWidth) / tag.scrollWidth) - 2;
  });
  write(shortNames(seats, Math.max(FEWEST_LETTERS, Math.min(...rooms))));
}
