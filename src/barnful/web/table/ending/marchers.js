// Who marches in a player's parade: one animal for each card that she took, so that the length of the line is true.

import { animalsOn } from "../../parts/card.js";

/** Of a card's several animals, the one goes that is rarest in the parade so far. @param {readonly string[]} cards */
export function marchersOf(cards) {
  /** @type {Record<string, number>} */
  const seen = {};
  return cards.map((card) => {
    const animal = animalsOn(card).reduce((rarest, each) => ((seen[each] ?? 0) < (seen[rarest] ?? 0) ? each : rarest));
    seen[animal] = (seen[animal] ?? 0) + 1;
    return animal;
  });
}
