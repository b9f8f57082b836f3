// Words for the modes with cards in hand.

import { language, words } from "./words.js";

/** @import { Handover } from "../protocol.js" */

const en = {
  choose: "Choose a card.",
  chooseFirst: "Choose a card first.",
  noMatch: "No last card matches. You take a whole row: choose which.",
  /** These two name no animal, since others may be listening. */
  notHere: "The card cannot go there.",
  thisOne: "Try this card, in this stall.",
  lastCardDiffers: "The last card here has none of these animals.",
  sixthNext: "The next card takes the row",
  /** @param {string} name */ passOn: (name) => `Pass it on to ${name}. ${name}, tap the curtain!`,
  /** @param {string} name */ curtain: (name) => `Open the curtain for ${name}`,
  /** @param {string} name */ cardsOf: (name) => `${name}'s cards`,
  /** @param {number} n */ hidden: (n) => `${words().cards(n)}, face down`,
  /** @param {string} name @param {string} animals */ plays: (name, animals) => `${name} plays ${animals}.`,
  /** @param {string} name */ tookSixth: (name) => `The sixth card! ${name} takes the other five.`,
  /** @param {string} name @param {number} n */
  tookRow: (name, n) => `No match! ${name} takes ${words().cards(n)}.`,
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
    prepares: (animals) => `Put it here. Then your card with ${animals} can fill this stall.`,
    matches: () => "This card matches here, and you take nothing.",
    fifth: () => "Put it here. Whoever plays here next takes five cards.",
    would_be_sixth: () => "Put it here. In the other row it would be the sixth card.",
    cheapest: (_, __, n) => `Here you take the fewest cards: ${n}.`,
    takes: (_, __, n) => `Put it here. You take ${words().cards(n)}.`,
  },
};

/** @type {typeof en} */
const de = {
  choose: "Such dir eine Karte aus.",
  chooseFirst: "Such dir zuerst eine Karte aus.",
  noMatch: "Keine letzte Karte passt. Du nimmst eine ganze Reihe: Such sie dir aus.",
  notHere: "Da darf die Karte nicht hin.",
  thisOne: "Nimm diese Karte und diesen Stall.",
  lastCardDiffers: "Auf der letzten Karte hier ist keins von diesen Tieren.",
  sixthNext: "Die nächste Karte nimmt die Reihe",
  passOn: (name) => `Gib weiter an ${name}. ${name}, tippe auf den Vorhang!`,
  curtain: (name) => `Den Vorhang öffnen für ${name}`,
  cardsOf: (name) => `Die Karten von ${name}`,
  hidden: (n) => `${words().cards(n)}, verdeckt`,
  plays: (name, animals) => `${name} legt: ${animals}.`,
  tookSixth: (name) => `Die sechste Karte! ${name} nimmt die anderen fünf.`,
  tookRow: (name, n) => `Nichts passt! ${name} nimmt ${words().cards(n)}.`,
  endsIn: (animals) => `zuletzt ${animals}`,
  seenByAnother: "jemand anderes hat sie gesehen",
  handedOver: {
    host: (name) => `Das Gastgeber-Gerät hat den Platz von ${name} übernommen und die Karten gesehen.`,
    here: (name) => `Dieses Gerät hat den Platz von ${name} übernommen und die Karten gesehen.`,
    device: (name) => `Ein anderes Gerät hat den Platz von ${name} übernommen und die Karten gesehen.`,
    bot: (name) => `Ein Roboter hat den Platz und die Karten von ${name} übernommen.`,
  },
  reasons: {
    prepares: () => "Leg sie hierhin. Dann kann deine andere Karte diesen Stall voll machen.",
    matches: () => "Hier passt die Karte, und du nimmst nichts.",
    fifth: () => "Leg sie hierhin. Wer als Nächstes hier anlegt, nimmt fünf Karten.",
    would_be_sixth: () => "Leg sie hierhin. In der anderen Reihe wäre sie die sechste Karte.",
    cheapest: (_, __, n) => `Hier nimmst du am wenigsten: ${words().cards(n)}.`,
    takes: (_, __, n) => `Leg sie hierhin. Du nimmst ${words().cards(n)}.`,
  },
};

export const handWords = () => (language() === "de" ? de : en);
