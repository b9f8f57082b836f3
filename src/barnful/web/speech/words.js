import { Refused } from "../core/refused.js";
import { PICTURES } from "../core/variants.js";
import { setting } from "../saved/home.js";
import { de } from "./de/all.js";
import { en } from "./en/all.js";
import { explain } from "./explain.js";
import { noteName } from "./names.js";

/** @import { Mode, Picture, SeatView } from "../protocol.js" */

/** The adult's choice, or else the first of the browser's languages that we speak. */
export function language() {
  const wishes = [setting("language"), ...navigator.languages].map((wish) => wish.slice(0, 2));
  return wishes.find((wish) => wish === "de" || wish === "en") ?? "en";
}

export const words = () => (language() === "de" ? de : en);

/**
 * What a seat's player is called. Every name that is spoken comes from here or from `choiceName`, which is how the
 * voices know it for one.
 * @param {Pick<SeatView, "name" | "named" | "picture"> | undefined} seat
 */
export function nameOf(seat) {
  if (!seat) return "";
  return seat.named ? noteName(seat.name, seat.picture) : words().pictures[seat.picture];
}

/**
 * What a person is called away from a table. The second one with a picture and no name is "Star 2".
 * @param {{ name: string, picture: Picture, twin?: number }} person
 */
export function choiceName({ name, picture, twin = 0 }) {
  if (name.trim()) return noteName(name, picture);
  return twin ? `${words().pictures[picture]} ${twin + 1}` : words().pictures[picture];
}

const TOLD_APART_WITHIN = 4; // Letters that the smallest label still shows.
const SHORTEST_END = 3;

/** @param {string[]} name @param {string[]} other in letters */
const lettersInCommon = (name, other) => [...name, ""].findIndex((letter, at) => letter !== other[at]);

/**
 * Labels that are told apart where there is room for only a few letters. Of "Grandma Rosemarie" and "Grandpa Wolfgang"
 * that is the rest. Of "Maximilian" and "Maximiliane" it is, with room for seven, "Maxi…ian" and "Maxi…ane".
 * @param {Pick<SeatView, "name" | "named">[]} seats
 * @param {number} room how many letters a label shows besides an ellipsis
 */
export function shortNames(seats, room = TOLD_APART_WITHIN) {
  const names = seats.map((seat) => (seat.named ? [...seat.name] : []));
  return names.map((name) => {
    const others = names.filter((other) => other.join("") !== name.join(""));
    const shared = Math.max(0, ...others.map((other) => lettersInCommon(name, other)));
    if (name.length <= room + 1 || shared < room) return name.join("");
    const word = name.indexOf(" ", shared) + 1 || name.lastIndexOf(" ", shared) + 1;
    const lastWords = (/** @type {string[]} */ each) => each.slice(word);
    // A later word will do only if it does not begin like the other names' too.
    if (word && others.every((other) => lettersInCommon(lastWords(name), lastWords(other)) < room))
      return lastWords(name).join("");
    const end = name.slice(Math.min(shared - 1, name.length - SHORTEST_END));
    return `${name.slice(0, Math.max(1, room - end.length)).join("")}…${end.join("")}`;
  });
}

/** The picture that has this name in either language. @param {string} name */
export const pictureNamed = (name) =>
  PICTURES.find((picture) => [de, en].some(({ pictures }) => pictures[picture] === name));

/** The first words of a mode's name, for a label. @param {Mode} mode */
export const modeLabel = (mode) => words().modes[mode].split(":")[0] ?? "";

/** A bot of one's own has only the name that it was given. @param {string} who */
export const whoWords = (who) => (Object.hasOwn(words().who, who) ? words().who[who] : undefined) ?? who;

/** @type {Record<string, Intl.ListFormat>} One for each language, since making one is slow and a move needs several lists. */
const listFormats = {};

/** @param {string[]} items */
export function and(items) {
  const { locale } = words();
  listFormats[locale] ??= new Intl.ListFormat(locale);
  return listFormats[locale].format(items);
}

/** "the pony and the rabbit" @param {readonly string[]} animals */
export const animalList = (animals) => and(animals.map((animal) => words().animals[animal] ?? animal));

/** @param {string} card */
export const cardWords = (card) => animalList(card.split("+"));

/** What to tell people about a failed request. @param {unknown} error */
export function troubleWords(error) {
  if (!(error instanceof Refused)) throw error;
  return explain(words(), error);
}
