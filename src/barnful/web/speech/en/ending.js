// What is said when a game is over.

/** @import { OfNumber, OfTextAndNumber } from "../grammar.js" */

/** @type {Record<string, [one: string, several: string]>} */
const MARCHERS = {
  pony: ["a pony", "ponies"],
  goat: ["a goat", "goats"],
  rabbit: ["a rabbit", "rabbits"],
  duck: ["a duck", "ducks"],
  chicken: ["a chicken", "chickens"],
  mouse: ["a mouse", "mice"],
};

/** @type {OfTextAndNumber} */
const wins = (names, n) => `${names} ${n > 1 ? "win" : "wins"}!`;

export const ending = {
  allSafe: "Here comes the storm! Everybody is snug inside.",
  counting: "Out they come!",
  wins,
  /** @type {OfTextAndNumber} */ hooray: (names, n) => `Hooray! ${wins(names, n)}`,
  /** @type {OfTextAndNumber} */ robotWins: (names, n) => `This time ${names} ${n > 1 ? "win" : "wins"}.`,
  /** @type {OfNumber} */ sharedWin: (n) => `${n} winners!`,
  noWinner: "Nobody wins, and nobody loses.",
  wellPlayed: "Well played, everybody!",
  wasPractice: "Good practice! Now for the real game.",
  /** @type {Record<"close" | "barns" | "friends" | "allSix" | "company" | "joined", (name: string, n: number, animal: string) => string>} */
  kindly: {
    close: (name, n) => `That was so close, ${name}! Only ${n > 1 ? `${n} cards` : "one card"} apart.`,
    barns: (name, n) => `${name}, you filled ${n > 1 ? `${n} whole barns` : "a whole barn"}!`,
    friends: (name, n, animal) =>
      n > 1
        ? `Look, ${name}: you kept ${n} ${MARCHERS[animal]?.[1]} dry!`
        : `Look, ${name}: you kept ${MARCHERS[animal]?.[0]} dry!`,
    allSix: (name) => `Look, ${name}: all six kinds of animal are following you!`,
    company: (name) => `Look, ${name}: somebody from the barn has come to see you!`,
    joined: (name) => `It was lovely to play with you, ${name}!`,
  },
};
