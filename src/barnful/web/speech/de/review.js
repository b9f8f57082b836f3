import { accusative } from "./cases.js";
import { cards } from "./common.js";

/** @type {typeof import("../en/review.js").review} */
export const review = {
  move: "Zug",
  previous: "Voriger Zug",
  following: "Nächster Zug",
  chances: "Die Gewinnchancen aller Spieler",
  slips: "Verpasst und falsch geschnappt",
  nothingToMark: "Es gab keine.",
  beginning: "Vor der ersten Karte.",
  nobodyGrabbed: "Niemand schnappt zu.",
  drew: (name, animals) => `${name} deckt ${accusative(animals)} auf.`,
  luck: (share) => `Dieses Spiel war zu ${share} % Kartenglück.`,
  better: (stall, points) =>
    `Mit Stall ${stall} wäre die Gewinnchance um ${points === "1" ? "einen Prozentpunkt" : `${points} Prozentpunkte`} höher gewesen.`,
  missed: (stall) => `Stall ${stall} wäre voll geworden.`,
  right: "Richtig!",
  wrong: "Falsch.",

  dealt: "Die Karten sind verteilt.",
  draws: (name, card) => `${name} zieht ${accusative(card)}.`,
  rowBegins: (stall, card) => `Die erste Karte in Stall ${stall} zeigt ${accusative(card)}.`,
  played: (name, card, stall) => `${name} legt ${accusative(card)} in Stall ${stall}.`,
  tookCards: (name, n) => `${name} nimmt ${cards(n)}.`,
  advice: (card, stall, n) =>
    `Es wäre um etwa ${cards(n)} besser gewesen, ${accusative(card)} in Stall ${stall} zu legen.`,
  holds: (name, held) =>
    held.length ? `Die Karten von ${name}: ${held.join("; ")}` : `${name} hat keine Karten auf der Hand`,
  finished: "Das Spiel wird vorzeitig beendet. Die bisher gewonnenen Karten zählen.",
  mattered: "Züge, auf die es ankam",
  playsThatMattered: "Züge, auf die es ankam",
  noChances: "Mit Handkarten zeigen wir keine Gewinnchancen. Bei jedem Zug zählt nur, was man da wissen konnte.",
};
