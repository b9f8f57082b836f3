// How a server's copy of a household is shown: by its people, and by when it last changed.

import { el } from "../core/dom.js";
import { and, choiceName, language } from "../speech/words.js";
import { medal } from "./player.js";

/** @import { Copy } from "../protocol.js" */

/** A kindergarten's copy is told from another by its first few people. */
const MOST_SHOWN = 8;

/** @param {Copy} copy */
export const namesIn = ({ people }) => and(people.slice(0, MOST_SHOWN).map(choiceName));

/** @param {Copy} copy */
export const timeOf = ({ saved_at }) =>
  new Date(saved_at * 1000).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

/** @param {Copy} copy */
export function copyPicture(copy) {
  const shown = copy.people.slice(0, MOST_SHOWN);
  const more = copy.people.length - shown.length;
  const people = shown.map((person) => el("span", {}, medal(person.picture), choiceName(person)));
  return el(
    "span",
    "copy",
    el("span", "copy-people", ...people, more > 0 && el("span", {}, `+${more}`)),
    el("small", {}, timeOf(copy)),
  );
}
