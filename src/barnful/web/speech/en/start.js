// The start page, the night, and the way to a table.

/** @import { OfText } from "../grammar.js" */

export const start = {
  welcome: "Tap the green button to play.",
  welcomeAll: "Who is coming along? Tap your picture, and then the green button.",
  atTheFence: "At the fence",
  onTheWagon: "On the wagon",
  /** @type {OfText} */ joins: (name) => `${name} is playing!`,
  /** @type {OfText} */ watches: (name) => `${name} gets off.`,
  /** @type {OfText} */ staysOn: (name) => `${name} always comes along.`,
  /** @type {Record<string, string>} */
  robotIs: { gentle: "Beep is still little.", growing: "Robi learns along with you.", strong: "Bolt is very good." },
  /** @type {(count: number) => string} */
  gamesLeft: (count) => (count === 1 ? "One more game today." : `${count} more games today.`),
  grownUps: "Grown-ups",
  playOn: "Play on",
  freshGame: "Start a fresh game",
  newPerson: "Somebody new",
  pickPicture: "Which picture do you like? Tap it.",
  handModes: "The games with cards in hand",
  pileModes: "The games with a pile",
  /** @type {OfText} */ othersWatch: (name) =>
    `First ${name} learns with the owl. Everybody watch! Then you play together.`,
  tooMany: "The wagon is full. Five can play.",
  whoseFarm: "Whose farm shall we visit?",
  farms: "The farms",
  giftWaits: "There is something new for your farm!",
  comesLast: "This is the last game for today.",
  wasLastGame: "That was the last game. The animals are sleepy.",
  goodNight: "Good night",
  sleeping: "Hush! The animals are asleep. Good night!",
  /** @type {OfText} */ farmOf: (name) => `${name}'s farm`,
  /** @type {OfText} */ giftFor: (name) => `Something new for ${name}'s farm`,
  learn: "Learn with the owl",
  lastResult: "The last result",
  pickSeat: "Which one are you? Tap your picture.",
  noSeat: "Every seat is taken. The host can hand one to this device.",
  gone: "This game is not here any more.",
  noSuchGame: "This game is not here: it was deleted, or the link is cut short.",
  unseated: "Your seat has gone to another device or a robot.",
  crowded: "This screen is too small for everybody's pads. Some can play on their own devices.",
  useDevices: "Use own devices",
  needsTablet: "This screen is too small for everybody's pads. Turn it, or play this one on a tablet.",
  arriving: "The animals are on their way.",
  tryAgain: "Try again",
  copy: {
    unknown: "",
    coming: "The copy for playing offline is on its way.",
    stored: "Plays offline.",
    altered:
      "This site's host changes Barnful's files, so it cannot be stored. Ask whoever published it to switch off “minify”.",
    stalled: "Not yet stored for playing offline. It goes on when the internet is back.",
    full: "There is no room on this device for playing offline.",
    impossible: "This browser keeps no copy for playing offline. That needs an https address, and no private window.",
  },
  /** @type {OfText} */ resume: (names) => `Go on playing: ${names}`,
};
