// What is said when all play against the storm, and between guests on their own devices.

/** @import { OfNumber, OfText } from "../grammar.js" */

export const together = {
  /** @type {(lit: number, all: number) => string} */ lanterns: (lit, all) => `${lit} of ${all} lanterns are lit`,
  /** @type {(lit: number, all: number) => string} */
  lit(lit, all) {
    if (lit === all) return "The last lantern!";
    if (lit === all - 1) return "Only one lantern to go!";
    return lit === 1 ? "The first lantern is lit." : "Another lantern is lit.";
  },
  fills: "This one fills the stall, and lights a lantern!",
  /** @type {OfNumber} How many lanterns are still dark. */
  verdict: (dark) =>
    dark > 2
      ? "The storm was quicker this time."
      : dark
        ? `So close! Only ${dark > 1 ? "two lanterns" : "one lantern"} to go.`
        : "We did it! We beat the storm!",
  keptOff: "Look how they shine! The storm is turning back.",
  allDry: "All the animals have kept dry",
  stormWasFirst: "The goal was not reached.",
  lights: "All six, so a lantern is lit.",
  filledBarns: "The barns that were filled",
  goal: "Lanterns to light in “All together”",
  levels: { "": "Grows with us", easy: "Few", medium: "More", hard: "Many" },
};

export const guests = {
  takeSeat: "Come and play! Tap a seat with a green arrow.",
  whoAreYou: "Welcome! Which picture is yours? Add your name if you like.",
  offer: "Is this game new to you? The owl can show you in two minutes. The others will wait.",
  knowsIt: "I know the game",
  /** @type {OfText} */ isLearning: (name) => `The owl is showing ${name} the game.`,
  share: "Share the link",
  copy: "Copy the link",
  copied: "Copied. Paste it into a message to your guest.",
  copyByHand: "The link is marked. Copy it, and paste it into a message.",
  message: "Come and play Barnful with us!",
  needsServer:
    "This copy of Barnful runs on this device alone. To play with somebody far away, one of you needs a computer " +
    "that runs Barnful during the game and can be reached from the internet. Your guest then needs only a link. " +
    "Somebody who is handy with computers can set that up; the steps are on Barnful's page for parents.",
  send: { wave: "Wave", clap: "Clap", heart: "Send a heart" },
  /** @type {Record<"wave" | "clap" | "heart", OfText>} */
  sent: {
    wave: (name) => `${name} waves.`,
    clap: (name) => `${name} claps.`,
    heart: (name) => `${name} sends a heart.`,
  },
};
