// What the review says about cards in hand, and about a game that was finished early.

const en = {
  dealt: "The cards are dealt.",
  /** @type {(name: string, card: string) => string} */
  gets: (name, card) => `${name} draws ${card}.`,
  /** @type {(stall: number, card: string) => string} */
  starts: (stall, card) => `Stall ${stall} begins with ${card}.`,
  /** @type {(name: string, card: string, stall: number) => string} */
  played: (name, card, stall) => `${name} plays ${card} to stall ${stall}.`,
  /** @type {(name: string, cards: number) => string} */
  took: (name, cards) => `${name} takes ${cards === 1 ? "1 card" : `${cards} cards`}.`,
  /** @type {(card: string, stall: number, cards: number) => string} */
  advice: (card, stall, cards) =>
    `Better: ${card} to stall ${stall}, by about ${cards === 1 ? "1 card" : `${cards} cards`}.`,
  /** @type {(name: string, cards: string[]) => string} */
  holds: (name, cards) => `${name} holds: ${cards.join("; ") || "nothing"}`,
  finished: "The game is finished early. The cards won so far decide.",
  mattered: "Plays that mattered",
  noChances: "With cards in hand there are no chances of winning to show. Each play is judged by what its player knew.",
};

/** @type {Record<"en" | "de", typeof en>} */
export const review = {
  en,
  de: {
    dealt: "Die Karten sind verteilt.",
    gets: (name, card) => `${name} zieht: ${card}.`,
    starts: (stall, card) => `Die erste Karte in Stall ${stall}: ${card}.`,
    played: (name, card, stall) => `${name} legt in Stall ${stall}: ${card}.`,
    took: (name, cards) => `${name} nimmt ${cards === 1 ? "eine Karte" : `${cards} Karten`}.`,
    advice: (card, stall, cards) =>
      `Um etwa ${cards === 1 ? "eine Karte" : `${cards} Karten`} besser war in Stall ${stall}: ${card}.`,
    holds: (name, cards) => `${name} hat auf der Hand: ${cards.join("; ") || "nichts"}`,
    finished: "Das Spiel wird vorzeitig beendet. Die bisher gewonnenen Karten zählen.",
    mattered: "Züge, auf die es ankam",
    noChances: "Mit Handkarten zeigen wir keine Gewinnchancen. Bei jedem Zug zählt nur, was man da wissen konnte.",
  },
};
