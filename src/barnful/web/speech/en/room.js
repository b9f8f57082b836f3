// The pages of the grown-ups' room, and the PIN.

/** @import { OfNumber, OfText } from "../grammar.js" */

import { adults } from "./adults.js";

const TENS = ["forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

/** @type {OfNumber} From 41 to 99, without the whole tens. */
const inWords = (n) => `${TENS[Math.floor(n / 10) - 4]}-${adults.digits[(n % 10) - 1]}`;

export const room = {
  pages: {
    thisGame: "This game",
    rules: "How is it played?",
    people: "Who plays?",
    nextGame: "Which game?",
    bedtime: "How long?",
    games: "Saved games",
    device: "This device",
    realCards: "With real cards",
  },
  everybody: "Everybody",
  howMuchHelp: "How much help?",
  helpSteps: {
    1: { name: "Lights at once", does: "The stalls that take the card light up straight away." },
    2: { name: "Shadows", does: "Shadows show who is missing. Lights come after 4 seconds or a wrong tap." },
    3: { name: "No shadows", does: "Lights come after 8 seconds or a wrong tap." },
    4: { name: "Plain cards", does: "Rows of cards and no lights, as in the box." },
  },
  keepStep: "Keep this step",
  aboutSteps:
    "Otherwise help moves between “Shadows” and “No shadows” after a game, by how often the first tap is right.",
  readyForCards: "Ready for plain cards?",
  /** @type {OfText} */
  cardsAreDue: (name) => `${name} has been finding the right stalls without help. You could try “Plain cards”.`,
  hands: "For hands that need it",
  anyTouch: "Any touch counts, even a long press or a slide",
  pileTurns: "The pile turns its card by itself",
  wantsFarm: "Presents and a farm, as the children have",
  wantsLessons: "The owl explains each new game",
  visitors: "Visitors",
  aboutVisitors:
    "A visitor hops onto the wagon if there is room, and stays at the fence until you say goodbye. That also deletes the games in which nobody else here plays.",
  /** @type {OfText} */ namesHerself: (who) => `${who} chooses name and picture on their own device.`,
  /** @type {OfText} */ hasCome: (who) => `Added: ${who}`,
  sendAway: "Say goodbye",
  inAGroup: "In a kindergarten or a class",
  atTheTable: "At the table",
  minutesADay: "Minutes a day",
  noLimit: "No limit",
  aboutMinutesADay:
    "They count for everybody on this device together. When they are up, the game on the screen has at most ten minutes more.",
  asleepUntilMorning: "The animals sleep until 6 in the morning.",
  unfinished: "Unfinished games",
  noneUnfinished: "No game is waiting to be finished.",
  wakeFirst: "Unfinished games are kept, and show here again when the animals are awake.",
  music: "Music, wind and rain",
  ownVoice: "Always use Barnful's own voice",
  speakers: {
    /** @type {OfText} */ device: (name) => `This device's voice “${name}” speaks.`,
    robotic: "It sounds robotic.",
    mayBeRemote:
      "It may use the internet, so it calls everybody by their picture. If it is silent or speaks another language, " +
      "or if you want to hear the names, choose Barnful's own voice.",
    brought: "Barnful speaks with a voice of its own, which needs no internet.",
    coming: "Barnful is loading its own voice.",
    none: "No voice speaks, since this device has no English one.",
    off: "The voice is switched off.",
    install: "You can install an English voice in the device's settings, under “Spoken Content” or “Text-to-speech”.",
    notLoaded: "Barnful's own voice has not loaded. It needs the internet once.",
    notFetched:
      "The computer does not have Barnful's own voice yet. With the internet on, “./run” or “barnful site” fetches it.",
  },
  hearVoice: "Hear the voice",
  voiceSample: "Hello! A storm is coming. Will you help the animals into the barn?",
  pin: "A PIN for this room",
  withoutPin: "Any child who can read four number words gets in here. A PIN takes their place.",
  withPin: "The padlock asks for your PIN. If you forget it, a hard sum lets you in, and nothing is lost.",
  setPin: "Set a PIN",
  changePin: "Change the PIN",
  removePin: "Remove the PIN",
  newPin: "Choose four digits.",
  repeatPin: "The same four digits once more.",
  pinsDiffer: "Those were not the same.",
  enterPin: "For adults: enter the PIN.",
  wrongPin: "That is not the PIN.",
  forgotPin: "Forgotten the PIN?",
  /** @type {(one: number, other: number) => string} */
  sum: (one, other) => `What is ${inWords(one)} times ${inWords(other)}?`,
  wrongSum: "That is not right.",
  pinRemoved: "The PIN is removed, and all else is as it was. You can set a new one under “This device”.",
  erase: "Delete the last digit",
  /** @type {OfNumber} */ digitsTyped: (count) => `${count} of 4 digits`,
  /** @type {OfNumber} */ waitSeconds: (seconds) => `Try again in ${seconds} s.`,
  practises: {
    title: "What does the game practise?",
    looking: "Looking closely: which animal is already here, and which is missing?",
    counting: "Counting to six, and seeing who has more.",
    planning: "Thinking ahead: what does my card leave for the next player?",
    waiting: "Taking turns, and winning and losing together.",
    noClaim: "This is what children do while they play. No study has shown that Barnful improves any of it.",
  },
  atTheKitchenTable: {
    title: "At the kitchen table",
    layOut: "1. You need the card game 6 nimmt! Junior. Lay out the four stalls, and shuffle the animals into a pile.",
    play: "2. Take turns to turn a card over. Put it in the row of a stall that lacks its animal. Ask: “Who is still missing?”",
    take: "3. Whoever brings the sixth kind of animal takes the row. At the end, lay your cards in lines: the longest wins.",
    bridge:
      "Real cards have no shadows and no lights. “Plain cards”, under “Who plays?”, looks the same on the screen.",
  },
};
