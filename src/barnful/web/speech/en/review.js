// The review of a game.

/** @import { OfNumber } from "../grammar.js" */

export const review = {
  move: "Move",
  previous: "Previous move",
  following: "Next move",
  chances: "Each player's chance of winning",
  slips: "Missed and false grabs",
  nothingToMark: "There were none.",
  beginning: "Before the first card.",
  nobodyGrabbed: "Nobody grabs.",
  /** @type {(name: string, animals: string) => string} */ drew: (name, animals) => `${name} reveals ${animals}.`,
  /** @type {OfNumber} */ luck: (share) => `${share}% of this game was the luck of the draw.`,
  /** @type {(stall: number, points: string) => string} */
  better: (stall, points) =>
    `Stall ${stall} was better, by ${points} ${points === "1" ? "point" : "points"} of winning chance.`,
  /** @type {OfNumber} */ missed: (stall) => `Stall ${stall} would have been full.`,
  right: "Right!",
  wrong: "Wrong.",

  dealt: "The cards are dealt.",
  /** @type {(name: string, card: string) => string} */
  draws: (name, card) => `${name} draws ${card}.`,
  /** @type {(stall: number, card: string) => string} */
  rowBegins: (stall, card) => `Stall ${stall} begins with ${card}.`,
  /** @type {(name: string, card: string, stall: number) => string} */
  played: (name, card, stall) => `${name} plays ${card} to stall ${stall}.`,
  /** @type {(name: string, cards: number) => string} */
  tookCards: (name, cards) => `${name} takes ${cards === 1 ? "1 card" : `${cards} cards`}.`,
  /** @type {(card: string, stall: number, cards: number) => string} */
  advice: (card, stall, cards) =>
    `Better: ${card} to stall ${stall}, by about ${cards === 1 ? "1 card" : `${cards} cards`}.`,
  /** @type {(name: string, cards: string[]) => string} */
  holds: (name, cards) => `${name} holds: ${cards.join("; ") || "nothing"}`,
  finished: "The game is finished early. The cards won so far decide.",
  mattered: "Placings that mattered",
  playsThatMattered: "Plays that mattered",
  noChances: "With cards in hand there are no chances of winning to show. Each play is judged by what its player knew.",
};
