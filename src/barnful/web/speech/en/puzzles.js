// What is said at the owl's tree. Only the puzzles load it.

/** @import { OfNumber } from "../grammar.js" */

export const puzzles = {
  tree: "The owl's tree",
  welcome: "Welcome to my tree! Where would you like to puzzle?",
  /** @type {(level: number, acorns: number, all: number) => string} */
  level: (level, acorns, all) => `Level ${level}: ${acorns === all ? "rosette won" : `${acorns} of ${all} acorns`}`,
  /** @type {OfNumber} */ closed: (level) => `Level ${level}: not open yet`,
  notYet: "Five acorns open the next branch.",
  /** @type {OfNumber} */ puzzle: (level) => `A puzzle of level ${level}`,
  /** @type {OfNumber} */
  goal: (barns) =>
    barns
      ? `Fill ${["one barn", "two barns", "three barns", "four barns"][barns - 1] ?? `${barns} barns`}!`
      : "This time, no barn may fill!",
  /** @type {(cards: string[]) => string} */
  queue: (cards) => (cards.length ? `Then, in this order: ${cards.join("; ")}` : "Nobody else is waiting"),
  startAgain: "Begin again",
  next: "The next puzzle",
  introduction: {
    lanterns: ["Here the lantern stays dark.", "Here the barn is full, and the lantern lights!"],
    none: ["Oh! A full barn is too crowded.", "Here there is room, and all is well!"],
  },
  missed: "A lantern is still dark. Come back, everybody, and let's try again!",
  crowded: "Oh, that barn is full. Come back, everybody, and let's try again!",
  solved: "You solved it!",
  acorn: "Here is an acorn for you.",
  withHint: "We did that one together.",
  rosette: "Five acorns! This rosette is for your barn.",
  hints: {
    back: "It can't be done from here. Take a card back.",
    fills: "This one fills the barn!",
    leads: "Go here. Look who comes later: then the barn is full!",
    spares: "Those who come later fill that barn. So this one goes here.",
    trap: "That way a barn gets full. So go here.",
    any: "Any barn that takes this one will do.",
  },
};
