/** @type {typeof import("../en/review.js").review} */
export const review = {
  move: "Zug",
  previous: "Voriger Zug",
  following: "Nächster Zug",
  chances: "Die Gewinnchancen aller",
  slips: "Verpasst und falsch geschnappt",
  nothingToMark: "Es gab keine.",
  beginning: "Vor der ersten Karte.",
  nobodyGrabbed: "Niemand schnappt zu.",
  drew: (name, animals) => `${name} deckt auf: ${animals}.`,
  luck: (share) => `${share} % dieses Spiels waren Kartenglück.`,
  better: (stall, points) => `Stall ${stall} war besser, um ${points} Punkte Gewinnchance.`,
  missed: (stall) => `Stall ${stall} wäre voll geworden.`,
  right: "Richtig!",
  wrong: "Falsch.",

  dealt: "Die Karten sind verteilt.",
  draws: (name, card) => `${name} zieht: ${card}.`,
  rowBegins: (stall, card) => `Die erste Karte in Stall ${stall}: ${card}.`,
  played: (name, card, stall) => `${name} legt in Stall ${stall}: ${card}.`,
  tookCards: (name, cards) => `${name} nimmt ${cards === 1 ? "eine Karte" : `${cards} Karten`}.`,
  advice: (card, stall, cards) =>
    `Um etwa ${cards === 1 ? "eine Karte" : `${cards} Karten`} besser war in Stall ${stall}: ${card}.`,
  holds: (name, cards) => `${name} hat auf der Hand: ${cards.join("; ") || "nichts"}`,
  finished: "Das Spiel wird vorzeitig beendet. Die bisher gewonnenen Karten zählen.",
  mattered: "Züge, auf die es ankam",
  noChances: "Mit Handkarten zeigen wir keine Gewinnchancen. Bei jedem Zug zählt nur, was man da wissen konnte.",
};
