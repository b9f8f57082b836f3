import { art, el } from "../core/dom.js";

export const ANIMALS = ["pony", "goat", "rabbit", "duck", "chicken", "mouse"];
/** Height over width. A card is 1em wide, so its font size sets its size. */
export const CARD_SHAPE = 1.39;

/** @param {readonly string[]} cards */
export const animalsOn = (...cards) => ANIMALS.filter((animal) => cards.some((card) => card.includes(animal)));

/** The animals that none of the cards shows. @param {readonly string[]} cards */
export const missingFrom = (...cards) => ANIMALS.filter((animal) => !cards.some((card) => card.includes(animal)));

/** @param {string | null} card null for a card's back */
export function cardElement(card, width = 0) {
  const animals = card ? animalsOn(card) : [];
  const faces = el("span", "faces", ...animals.map((animal) => art(animal)));
  const attributes = { class: card ? "card" : "card back", "data-card": card, "data-count": animals.length };
  const element = el("span", attributes, card && faces);
  element.style.setProperty("--count", String(animals.length));
  if (width) element.style.fontSize = `${width}px`;
  return element;
}

/**
 * Moves a covered card's animals into the part that still shows.
 * @param {HTMLElement} element @param {number} share of the card that shows
 */
export function peek(element, share) {
  element.classList.toggle("covered", share < 0.93);
  element.style.setProperty("--peek", share.toFixed(3));
}
