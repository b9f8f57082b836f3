import { Refused } from "../core/api.js";
import { stored } from "../core/store.js";
import { de } from "./de.js";
import { en } from "./en.js";

/** @import { SeatView } from "../protocol.js" */

/** The adult's choice, or else the first of the browser's languages that we speak. */
export function language() {
  const wishes = [stored().language, ...navigator.languages].map((wish) => wish.slice(0, 2));
  return wishes.find((wish) => wish === "de" || wish === "en") ?? "en";
}

export const words = () => (language() === "de" ? de : en);

/** @param {Pick<SeatView, "name" | "named" | "picture"> | undefined} seat */
export const nameOf = (seat) => (!seat ? "" : seat.named ? seat.name : words().pictures[seat.picture]);

/** "the pony and the rabbit" @param {readonly string[]} animals */
export const animalList = (animals) => words().and(animals.map((animal) => words().animals[animal] ?? animal));

/** @param {string} card */
export const cardWords = (card) => animalList(card.split("+"));

/** What to tell people about a failed request. @param {unknown} error */
export function troubleWords(error) {
  if (!(error instanceof Refused)) throw error;
  return error.status === 503 ? words().cannotSave : error.message || words().offline;
}
