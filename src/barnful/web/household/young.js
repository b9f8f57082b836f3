// Each child's young animal: which one she has taken in, its name, and the days on which she has played since.
//
// Every day is a fact of its own, and so is every kind. Two devices or two joined children therefore add their days up,
// and no date, however wrong, takes one away.

import { isShapedLike } from "../core/shapes.js";
import { idsOf, people, personWith } from "./people.js";

/** @import { Household } from "./household.js" */
/**
 * @typedef {object} Young
 * @property {string} kind one of the game's six animals
 * @property {string} name
 * @property {boolean} isNamed whether she has picked the name. Until then it has one that stands in.
 * @property {number} days on how many she has played with it. Each brings a trick.
 * @property {number} growth from 0 on the first day to 1 on the thirtieth
 * @property {number} size its width as a share of a grown animal's
 * @property {boolean} hasShow whether she has yet to see the latest day's trick
 */

export const YOUNG = "young/";
export const KINDS = ["pony", "rabbit", "duck", "goat", "mouse", "chicken"];
/** Each name with the picture that stands for it. They are the same in every language. */
export const NAMES = new Map([
  ["Luna", "moon"],
  ["Bongo", "player-drum"],
  ["Flora", "player-flower"],
  ["Teddy", "player-teddy"],
  ["Stella", "player-star"],
  ["Finn", "player-fish"],
  ["Lolli", "player-lolly"],
  ["Pongo", "player-ball"],
  ["Rosi", "heart"],
]);
/** A name that was edited in a file has no picture, so she keeps her animal and names it again. */
const UNNAMED = { name: "Luna", isNamed: false };
export const GROWN_AFTER_DAYS = 30;
const SMALLEST = 0.6;
const ON_OFFER = 3;
const DAY = /^\d+-\d+-\d+$/;

/**
 * Whether a value can be used for a fact. A kind's says when it was taken in, and a day's whether its trick was shown.
 * @param {string} name
 * @param {any} value
 */
export function isSoundForYoung(name, value) {
  if (DAY.test(name)) return typeof value === "boolean";
  return KINDS.includes(name) && isShapedLike(value, { at: 0, isNamed: false });
}

/**
 * A number that is always the same for one text.
 * @param {string} text
 */
export function lotOf(text) {
  let lot = 0x811c9dc5;
  for (const letter of text) lot = Math.imul(lot ^ letter.charCodeAt(0), 0x01000193);
  return (lot ^ (lot >>> 15)) >>> 0;
}

/**
 * @param {Household} home
 * @param {string} personId
 */
const factsOf = (home, personId) =>
  idsOf(home, personId)
    .flatMap((id) => [...home.facts(YOUNG + id)].map(([name, { value }]) => ({ key: YOUNG + id, name, value })))
    .filter(({ name, value }) => isSoundForYoung(name, value));

/**
 * The fact of her animal. If two devices have each given her one, she keeps the one that she named first.
 * @param {ReturnType<typeof factsOf>} facts
 */
const animalAmong = (facts) =>
  facts
    .filter(({ name }) => KINDS.includes(name))
    .map((fact) => (NAMES.has(fact.value.name) ? fact : { ...fact, value: { ...fact.value, ...UNNAMED } }))
    .sort((a, b) => b.value.isNamed - a.value.isNamed || a.value.at - b.value.at || (a.name < b.name ? -1 : 1))[0];

/**
 * @param {Household} home
 * @param {string} personId
 * @returns {Young | undefined}
 */
export function youngOf(home, personId) {
  const facts = factsOf(home, personId);
  const animal = animalAmong(facts);
  if (!animal) return undefined;
  const played = facts.filter(({ name }) => DAY.test(name));
  const days = Math.max(1, new Set(played.map(({ name }) => name)).size);
  const growth = Math.min(1, (days - 1) / (GROWN_AFTER_DAYS - 1));
  const { name, isNamed } = animal.value;
  const hasShow = played.some(({ value }) => !value);
  return {
    kind: animal.name,
    name,
    isNamed,
    days,
    growth,
    size: SMALLEST + (1 - SMALLEST) * growth,
    hasShow,
  };
}

/**
 * Three of these, always the same for her. Those that another child here has come last.
 * @param {Household} home
 * @param {string} personId
 * @param {string[]} all
 * @param {"kind" | "name"} field
 */
function offer(home, personId, all, field) {
  const her = personWith(home, personId);
  const taken = people(home).flatMap((other) => (other === her ? [] : (youngOf(home, other.id)?.[field] ?? [])));
  const first = lotOf(her?.id ?? personId) % all.length;
  const turned = [...all.slice(first), ...all.slice(0, first)];
  return turned.sort((a, b) => Number(taken.includes(a)) - Number(taken.includes(b))).slice(0, ON_OFFER);
}

/**
 * @param {Household} home
 * @param {string} personId
 */
export const kindsOnOffer = (home, personId) => offer(home, personId, KINDS, "kind");

/**
 * @param {Household} home
 * @param {string} personId
 */
export const namesOnOffer = (home, personId) => offer(home, personId, [...NAMES.keys()], "name");

/**
 * Gives her a young animal, unless another tab has done so or has removed her.
 * @param {Household} home
 * @param {string} personId
 * @param {string} kind
 */
export function takeIn(home, personId, kind) {
  const her = personWith(home, personId);
  if (!her || youngOf(home, her.id)) return home;
  const animal = { at: home.moment.now, name: namesOnOffer(home, her.id)[0], isNamed: false };
  return noteDayPlayed(home.set(YOUNG + her.id, { [kind]: animal }), her.id);
}

/**
 * Names her animal. Another tab's pick is not replaced.
 * @param {Household} home
 * @param {string} personId
 * @param {string} name
 */
export function nameYoung(home, personId, name) {
  const animal = animalAmong(factsOf(home, personId));
  if (!animal || animal.value.isNamed) return home;
  return home.set(animal.key, { [animal.name]: { ...animal.value, name, isNamed: true } });
}

/**
 * Counts today, by the device's own calendar, as a day on which she has played with her animal.
 * The fact counts as changed at time 0, so that it never undoes a show that she has seen on another device.
 * @param {Household} home
 * @param {string} personId
 */
export function noteDayPlayed(home, personId) {
  const now = new Date(home.moment.now);
  const today = `${now.getFullYear()}-${now.getMonth() + 1}-${now.getDate()}`;
  const facts = factsOf(home, personId);
  const animal = animalAmong(facts);
  return !animal || facts.some(({ name }) => name === today) ? home : home.set(animal.key, { [today]: false }, 0);
}

/**
 * Notes that she has seen the latest trick.
 * @param {Household} home
 * @param {string} personId
 */
export const noteShown = (home, personId) =>
  factsOf(home, personId)
    .filter(({ value }) => value === false)
    .reduce((next, { key, name }) => next.set(key, { [name]: true }), home);
