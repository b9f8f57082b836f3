// What a present holds. It follows from the things that she has, so no reload and no other tab can change it.

import { isAnimal, THING_NAMES } from "./things.js";

const CHOICES = 3;

/**
 * Up to three of the things that she has the fewest of: first those that she lacks, and after all thirty a second of each.
 * Of those the animals come first, since a second animal is a young one, and so still something new.
 * Every present moves on past the two that she left, and the list is a ring, so those come again.
 * @param {(string | null)[]} owned @param {string} childId where the ring begins, so that siblings get different things
 */
export function choicesFor(owned, childId) {
  const counts = THING_NAMES.map((name) => owned.filter((each) => each === name).length);
  const start = [...childId].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) * CHOICES;
  const ring = THING_NAMES.map((_, at) => (start + at) % THING_NAMES.length);
  const fewest = Math.min(...counts);
  const due = ring.filter((at) => counts[at] === fewest).flatMap((at) => THING_NAMES[at] ?? []);
  const rarest = fewest && due.some(isAnimal) ? due.filter(isAnimal) : due;
  const first = ((THING_NAMES.length - rarest.length) * (CHOICES - 1)) % rarest.length;
  return [...rarest.slice(first), ...rarest.slice(0, first)].slice(0, CHOICES);
}
