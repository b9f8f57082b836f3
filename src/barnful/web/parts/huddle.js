// The animals of one card stand so close together that they take one place, in a paddock and in the parade.

import { animalsOn } from "./card.js";

/**
 * Where one animal stands in its card's place. `x` and `y` are its top left corner, and all three are shares of the place.
 * @typedef {{ animal: string, x: number, y: number, size: number }} Member
 */

/**
 * A card's animals, from the one at the back to the one in front.
 * @param {string} card
 * @returns {Member[]}
 */
export function huddleOf(card) {
  const animals = animalsOn(card);
  if (animals.length === 1) return animals.map((animal) => ({ animal, x: 0, y: 0, size: 1 }));
  const size = Math.max(0.5, 0.92 - 0.1 * animals.length);
  const room = 1 - size;
  return animals.map((animal, at) => {
    const isOddOneOut = at === 0 && animals.length % 2 === 1;
    const x = isOddOneOut ? room / 2 : (at % 2) * room;
    const y =
      animals.length === 2 ? room * (0.35 + 0.65 * at) : (room * Math.ceil(at / 2)) / Math.floor(animals.length / 2);
    return { animal, x, y, size };
  });
}
