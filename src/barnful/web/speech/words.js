import { Refused } from "../core/refused.js";
import { stored } from "../core/store.js";
import { de } from "./de.js";
import { en } from "./en.js";
import { explain } from "./troubles.js";

/** @import { SeatChoice } from "../core/store.js" */
/** @import { SeatView } from "../protocol.js" */

/** The adult's choice, or else the first of the browser's languages that we speak. */
export function language() {
  const wishes = [stored().language, ...navigator.languages].map((wish) => wish.slice(0, 2));
  return wishes.find((wish) => wish === "de" || wish === "en") ?? "en";
}

export const words = () => (language() === "de" ? de : en);

/** @param {Pick<SeatView, "name" | "named" | "picture"> | undefined} seat */
export const nameOf = (seat) => (!seat ? "" : seat.named ? seat.name : words().pictures[seat.picture]);

/** @param {SeatChoice} seat */
export const choiceName = (seat) => nameOf({ ...seat, named: Boolean(seat.name.trim()) });

/** @param {string[]} items */
export const and = (items) => new Intl.ListFormat(words().locale).format(items);

/** "the pony and the rabbit" @param {readonly string[]} animals */
export const animalList = (animals) => and(animals.map((animal) => words().animals[animal] ?? animal));

/** @param {string} card */
export const cardWords = (card) => animalList(card.split("+"));

/** What to tell people about a failed request. @param {unknown} error */
export function troubleWords(error) {
  if (!(error instanceof Refused)) throw error;
  return explain(language(), error);
}
