// What is said and shown at a table.

import { capital, inTurn } from "../grammar.js";
import { cards } from "./common.js";

/** @import { OfNumber, OfText, OfTextAndNumber } from "../grammar.js" */
/** @import { Handover } from "../../protocol.js" */

export const table = {
  skip: "Skip the lesson",
  undo: "Take it back",
  undoOf: (/** @type {string} */ name) => `Take it back for ${name}`,
  hint: "Give me a hint",
  nextGameWaits: "The next game is waiting. Tap the green button when you are ready.",
  waiting: "We are waiting for the others.",
  away: "away",
  free: "free seat",
  ready: "Get ready!",
  greeting: "Hello, the animals are waiting for us!",
  call: "Six nimmt!",
  /** @type {OfTextAndNumber} */ barnFor: (name, n) => `${name} gets ${cards(n)}.`,
  /** @type {OfText} */ neverMind: (name) => `Oh, that stall is full. Never mind, ${name}!`,
  tapPile: "Tap the pile.",
  tapStall: "Tap a stall.",
  /** @type {OfText} */ takenBack: (animals) => `Taken back: ${animals}. Choose again.`,
  /** @type {(name: string, animals: string) => string} */ tookBack: (name, animals) =>
    `${name} takes back ${animals}.`,
  wouldFill: "Careful! That would fill the stall. Try another one.",
  /** @type {OfNumber} */ pile: (left) => `Pile, ${cards(left)}`,
  /** @type {OfText} */ yourTurn: (name) => `Your turn, ${name}!`,
  /** @type {OfText} */ theirTurn: (name) => `It is ${name}'s turn.`,
  /** @type {OfTextAndNumber} */ hasLeft: (names, n) => `${names} ${n > 1 ? "have" : "has"} left the game.`,
  /** @type {OfText} */ isAway: (name) => `We are waiting for ${name}.`,
  /** @type {OfText} */ revealed: (animals) => `${capital(animals)}!`,
  /** @type {OfTextAndNumber} */ placed: (name, stall) => `${name} chose stall ${stall}.`,
  /** @type {OfTextAndNumber} */ took: (name, n) => `All six! ${name} gets ${cards(n)}.`,
  /** @type {Record<import("../../table/praise.js").Praise, OfNumber>} */
  praise: {
    filled: (turn) => inTurn(turn, "Hooray!", "Well spotted!", "Wonderful!", "You did it!", "Lovely!"),
    grabbed: (turn) => inTurn(turn, "So quick!", "Sharp eyes!", "Well spotted!"),
    dodged: (turn) => inTurn(turn, "Clever!", "Well dodged!", "Phew, good choice!"),
    found: (turn) => inTurn(turn, "You found it!", "Just the right stall!", "Well spotted!"),
  },
  nobodyNoticed: "Oh! Nobody grabbed that one.",
  /** @type {OfTextAndNumber} */ grabbed: (name, stall) => `${name} grabs stall ${stall}.`,
  /** @type {(name: string, others: string) => string} */ quicker: (name, others) =>
    `${name} was quicker than ${others}.`,
  /** @type {OfTextAndNumber} */
  alreadyThere: (animals, n) => `${capital(animals)} ${n > 1 ? "are" : "is"} in that stall already.`,
  /** @type {OfTextAndNumber} */
  stillMissing: (animals, n) => `${capital(animals)} ${n > 1 ? "are" : "is"} still missing.`,
  /** @type {OfText} */ pays: (name) => `${name} gives up one card.`,
  /** @type {OfText} */ cannotPay: (name) => `${name} has no card to give up.`,
  /** @type {(stall: number, animals: string, n: number) => string} */
  stall: (stall, animals, n) => `Stall ${stall}, ${n ? `${cards(n)}: ${animals}` : "empty"}`,
  /** @type {OfNumber} */ stallName: (stall) => `Stall ${stall}`,
  /** @type {OfNumber} */ owlPointsAt: (stall) => `The owl points at stall ${stall}.`,
  /** @type {OfText} */ lacks: (animals) => `Lacks ${animals}`,
  fits: "The card fits",
  omens: { sparkle: "The card wins this row", warning: "Careful, the card would take this row" },
  /** @type {OfText} */ canGo: (stalls) => `It fits: ${stalls}.`,

  choose: "Choose a card.",
  chooseFirst: "Choose a card first.",
  noMatch: "No last card matches. You take a whole row: choose which.",
  /** These two name no animal, since others may be listening. */
  notHere: "The card cannot go there.",
  thisOne: "Try this card, in this stall.",
  lastCardDiffers: "The last card here has none of these animals.",
  sixthNext: "The next card takes the row",
  /** @param {string} name */ passOn: (name) => `Pass it on to ${name}. ${name}, tap the curtain!`,
  /** @param {string} name */ openCurtain: (name) => `Open the curtain for ${name}`,
  /** @param {string} name */ cardsOf: (name) => `${name}'s cards`,
  /** @param {number} n */ hidden: (n) => `${cards(n)}, face down`,
  /** @param {string} name @param {string} animals */ plays: (name, animals) => `${name} plays ${animals}.`,
  /** @param {string} name */ tookSixth: (name) => `The sixth card! ${name} takes the other five.`,
  /** @param {string} name @param {number} n */
  tookRow: (name, n) => `No match! ${name} takes ${cards(n)}.`,
  /** @param {string} animals */ endsIn: (animals) => `last ${animals}`,
  seenByAnother: "somebody else has seen them",
  /** @type {Record<Handover["to"] | "here", (name: string) => string>} */
  handedOver: {
    host: (name) => `The host has taken ${name}'s seat and seen its cards.`,
    here: (name) => `This device has taken ${name}'s seat and seen its cards.`,
    device: (name) => `Another device has taken ${name}'s seat and seen its cards.`,
    bot: (name) => `A robot has taken ${name}'s seat and its cards.`,
  },

  /** @type {Record<string, (animals: string, n: number, cardCount: number) => string>} */
  reasons: {
    only: () => "It can only go here.",
    fills: (_, __, n) => `This one fills the stall. You get ${cards(n)}!`,
    shortest: (_, __, n) => `Here you get the fewest cards: ${n}.`,
    would_fill: () => "Take this one. The other one would be full.",
    leaves: () => "Take this one. Somebody else could fill the other one next.",
    nearly_full: (animals) => `Take this one. Then it lacks only ${animals}.`,
    roomy: () => "Take this one. The next card cannot fill it.",
    brings: (animals) => `This stall still needs ${animals}.`,
    any: () => "No stall needs this card, so it can go anywhere.",
    prepares: (animals) => `Put it here. Then your card with ${animals} can fill this stall.`,
    matches: () => "This card matches here, and you take nothing.",
    fifth: () => "Put it here. Whoever plays here next takes five cards.",
    would_be_sixth: () => "Put it here. In the other row it would be the sixth card.",
    cheapest: (_, __, n) => `Here you take the fewest cards: ${n}.`,
    takes: (_, __, n) => `Put it here. You take ${cards(n)}.`,
  },
  standIn: {
    absent: "is not here",
    failed: "has crashed",
    illegal: "has broken the rules",
    slow: "does not answer",
    instead: "Another robot plays in its place.",
  },
};
