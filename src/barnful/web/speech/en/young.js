// Her young animal: the choosing, its tricks, and what is said when it turns up.

/** @type {Record<string, string>} */
const kinds = {
  pony: "the foal",
  goat: "the little goat",
  rabbit: "the bunny",
  duck: "the duckling",
  chicken: "the chick",
  mouse: "the baby mouse",
};

export const young = {
  kinds,
  title: "Three young animals in the rain",
  /** @param {string} child */
  wait: (child) => `${child}, look! Three little ones are out in the rain. Which one will you take in?`,
  othersGoHome: "Come in where it's dry! The other two run to their mums.",
  askName: "What shall we call your little one?",
  /** @param {string} name */
  isCalled: (name) => `Hello, ${name}! You live with us now.`,
  /** @param {string} name */
  greets: (name) => `${name} is so glad to see you!`,
  /** @param {string} name */
  hides: (name) => `${name} is hiding among the cards!`,
  /** @param {string} name */
  found: (name) => `There's ${name}!`,
  /** @param {string} name */
  beside: (name) => `with ${name}`,
  /** @type {(name: string, stunt: string) => string} */
  learnt: (name, stunt) => `Look what ${name} has learnt! ${name} can ${stunt}.`,
  /** @type {(name: string, stunt: string) => string} */
  shows: (name, stunt) => `${name} has a show for you! ${name} can ${stunt}.`,
  /** @type {Record<import("../../stage/stunts.js").StuntName, string>} */
  stunts: {
    somersault: "do a somersault",
    header: "head a ball",
    bubbles: "blow bubbles",
    peekaboo: "play peekaboo",
    balloon: "fly with a balloon",
    drum: "play the drum",
    puddle: "jump in puddles",
    headstand: "do a headstand",
    skateboard: "ride a skateboard",
    kisses: "blow kisses",
    juggle: "juggle",
    pirouette: "twirl like a dancer",
    kite: "fly a kite",
    hoop: "spin a hoop",
    sing: "sing a song",
    balance: "balance on a ball",
    butterfly: "call a butterfly",
    umbrella: "dance with an umbrella",
    boat: "sail a boat",
    flower: "make a sunflower grow",
    rocket: "ride a rocket",
    cake: "balance a cake",
    snore: "pretend to be asleep",
    rainbow: "jump over a rainbow",
    magic: "do magic",
    roll: "roll like a ball",
    bicycle: "ride a bike",
    float: "float in a bubble",
    star: "catch a star",
    crown: "catch a crown",
  },
};
