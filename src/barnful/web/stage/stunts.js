// What a young animal learns, one a day and in this order. Each is a trick, and most have props that move with it.

/** @import { Feeling, Trick } from "./moves.js" */
/**
 * A picture in a stunt. Its keys are in hundredths of the figure: `x` is ahead of its middle, and `y` above the ground.
 * @typedef {object} Prop
 * @property {string} picture
 * @property {{ x?: number[], y: number[], size: number[], turn?: number[] }} keys
 * @property {boolean} [isBehind]
 * @property {boolean} [goesAlong] whether it goes ahead and up with the figure
 */
/**
 * With reduced motion a stunt shows its middle, so that moment has to tell it from all others.
 * @typedef {Trick & { props?: Prop[], sound?: string, feeling?: Feeling }} Stunt
 */

/**
 * Keys that go through these values so many times, and end on the first.
 * @param {number} times
 * @param {number[]} values
 */
const repeat = (times, ...values) => [...Array.from({ length: times }, () => values).flat(), values[0] ?? 0];

/**
 * Keys that hold a value for all but the start and the end.
 * @param {number} value
 */
const held = (value) => [0, ...Array(7).fill(value), 0];

/**
 * A prop that stays in one place.
 * @param {string} picture
 * @param {[x: number, y: number, size: number]} place
 * @param {Partial<Prop>} more
 * @returns {Prop}
 */
const standing = (picture, [x, y, size], more = {}) => ({
  picture,
  ...more,
  keys: { x: [x, x], y: [y, y], size: held(size) },
});

/**
 * Three of a picture that fan out from a point.
 * @param {string} picture
 * @param {[x: number, y: number, size: number]} from
 * @param {number} drift how far ahead the middle one goes
 * @returns {Prop[]}
 */
const fan = (picture, [x, y, size], drift) =>
  [-1, 0, 1].map((side) => ({
    picture,
    keys: {
      x: [x, x + drift / 2 + side * 15, x + drift + side * 38, x + drift + side * 50],
      y: [y, y + 20, y + 48 - 14 * Math.abs(side), y + 70],
      size: [0, size, size, size, 0],
    },
  }));

/**
 * One of three things that go round in the air, a third of a round apart.
 * @param {string} picture
 * @param {number} at
 * @returns {Prop}
 */
function juggled(picture, at) {
  const angles = Array.from({ length: 37 }, (_, step) => ((step + at * 4) / 12) * 2 * Math.PI);
  const [x, y] = [angles.map((angle) => 58 * Math.cos(angle)), angles.map((angle) => 92 + 48 * Math.sin(angle))];
  return { picture, keys: { x, y, size: held(32) } };
}

const ALONG = { goesAlong: true };
const BEHIND = { isBehind: true };

/** @satisfies {Record<string, Stunt>} */
const ALL = {
  somersault: {
    ms: 1900,
    sound: "shine",
    keys: { up: [0, 0, 62, 0, 0], spin: [0, 0, 360, 360], squash: [0, 0.2, 0.2, -0.1, 0, -0.1, 0.2, 0, 0] },
  },
  header: {
    ms: 2800,
    keys: { up: repeat(3, 0, 12), nod: repeat(3, 6, -16) },
    props: [{ picture: "player-ball", keys: { x: [12, 12], y: repeat(3, 165, 128), size: held(42), turn: [0, 720] } }],
  },
  bubbles: {
    ms: 3000,
    sound: "drip",
    feeling: "content",
    keys: { nod: held(-12), squash: [0, -0.1, 0.06, -0.1, 0.06, 0] },
    props: fan("bubble", [42, 66, 40], 26),
  },
  peekaboo: {
    ms: 3000,
    sound: "haystack",
    keys: { up: [0, 0, 0, 58, 58, 0, 0, 62, 0], squash: [0, 0.45, 0.45, 0, 0, 0.45, 0.45, 0, 0], arms: held(0.8) },
    props: [standing("thing-haystack", [0, 52, 125])],
  },
  balloon: {
    ms: 3400,
    sound: "shine",
    keys: { up: [0, 42, 50, 42, 0], tilt: [0, 8, -8, 8, 0], paws: repeat(4, 0, 30), heels: repeat(4, 0, -30) },
    props: [standing("balloon", [-26, 112, 110], { ...ALONG, ...BEHIND })],
  },
  drum: {
    ms: 2600,
    sound: "trot",
    keys: { nod: repeat(7, 0, 18), paws: repeat(7, 0, 50), arms: repeat(7, 0, 0.9), lean: repeat(7, 0, 8) },
    props: [{ picture: "player-drum", keys: { x: [52, 52], y: repeat(7, 28, 24), size: held(62) } }],
  },
  puddle: {
    ms: 2200,
    sound: "pond",
    keys: { up: [0, 46, 0, 24, 0, 0], squash: [0, -0.1, 0.22, -0.1, 0.2, 0] },
    props: [
      standing("puddle", [0, 56, 150], BEHIND),
      ...fan("drop", [-40, 0, 22], -24),
      ...fan("drop", [40, 0, 22], 24),
    ],
  },
  headstand: {
    ms: 3000,
    keys: { spin: [0, 180, 172, 188, 180, 360], up: held(16), paws: repeat(5, 0, 40), heels: repeat(5, 0, -40) },
  },
  skateboard: {
    ms: 3200,
    sound: "slide",
    keys: { ahead: [0, -60, 60, -60, 0], up: held(18), tilt: [0, -10, 10, -10, 0], arms: held(0.8) },
    props: [standing("skateboard", [0, -2, 110], { ...ALONG, ...BEHIND })],
  },
  kisses: {
    ms: 2600,
    sound: "welcome",
    keys: { peck: repeat(3, 0, 8), nod: repeat(3, 0, -14), hand: repeat(3, 0, 1) },
    props: fan("heart", [48, 66, 32], 40),
  },
  juggle: {
    ms: 3600,
    feeling: "content",
    keys: { nod: held(-16), swing: repeat(6, 0.8, -0.8), paws: repeat(6, 0, 40), up: repeat(6, 0, 5) },
    props: ["player-apple", "player-carrot", "player-strawberry"].map(juggled),
  },
  pirouette: {
    ms: 2400,
    sound: "shine",
    keys: { twirl: [0, 1440], up: held(10), arms: held(1), heels: held(-40), squash: held(-0.1) },
    props: fan("sparkle", [0, 100, 30], 0),
  },
  kite: {
    ms: 3400,
    sound: "windmill",
    keys: { nod: held(-20), lean: held(-8), ahead: [0, -14, 6, -14, 0], tail: repeat(4, 0, 1) },
    props: [
      {
        picture: "player-kite",
        keys: { x: [40, 70, 50, 80, 40], y: [50, 130, 150, 125, 50], size: held(76), turn: [0, 20, -15, 20, 0] },
      },
    ],
  },
  hoop: {
    ms: 2800,
    keys: { ahead: repeat(6, 0, 6, 0, -6), lean: repeat(6, 0, -8, 0, 8), arms: held(1) },
    props: [
      {
        picture: "hoop",
        keys: { x: repeat(6, 0, -16, 0, 16), y: [5, 30, 30, 30, 5], size: held(125), turn: repeat(6, 0, 8, 0, -8) },
      },
    ],
  },
  sing: {
    ms: 3000,
    sound: "comfort",
    keys: { nod: [0, -22, -10, -22, -10, -22, 0], tilt: repeat(2, 0, 7, 0, -7), arms: [0, 0.9, 0] },
    props: fan("note", [36, 76, 32], 20),
  },
  balance: {
    ms: 3400,
    feeling: "content",
    keys: { up: held(58), ahead: [0, 0, 26, -26, 0, 0], tilt: repeat(3, 0, 9, 0, -9), arms: held(0.9) },
    props: [
      {
        picture: "player-ball",
        isBehind: true,
        keys: { x: [0, 0, 26, -26, 0, 0], y: [32, 32], size: held(74), turn: [0, 0, 90, -90, 0, 0] },
      },
    ],
  },
  butterfly: {
    ms: 3600,
    sound: "chirp",
    feeling: "content",
    keys: { nod: [0, -20, -8, -14, -14, -22, 0], tail: repeat(6, 0, 1) },
    props: [
      {
        picture: "player-butterfly",
        keys: { x: [-70, 0, 70, 46, 46, 70, -20], y: [110, 150, 120, 90, 90, 130, 170], size: held(40) },
      },
    ],
  },
  umbrella: {
    ms: 3000,
    sound: "drip",
    keys: { ahead: repeat(2, 0, 22, 0, -22), up: repeat(8, 0, 9), heels: repeat(4, 0, -45) },
    props: [standing("umbrella", [4, 92, 105], { ...ALONG, ...BEHIND })],
  },
  boat: {
    ms: 3400,
    sound: "pond",
    keys: { up: [0, 26, 32, 26, 32, 26, 0], tilt: repeat(2, 0, 10, 0, -10), hand: repeat(5, 0, 1) },
    props: [
      { picture: "player-boat", isBehind: true, keys: { y: [62, 62], size: held(160), turn: repeat(2, 0, 7, 0, -7) } },
    ],
  },
  flower: {
    ms: 3200,
    sound: "sunflower",
    keys: { nod: [0, 22, 0, -24, -24, 0], up: [0, 0, 0, 0, 14, 0, 14, 0] },
    props: [
      { picture: "thing-sunflower", keys: { x: [80, 80], y: [0, 15, 66, 66, 66, 0], size: [0, 30, 135, 135, 135, 0] } },
    ],
  },
  rocket: {
    ms: 3000,
    sound: "rumble",
    keys: { up: [0, 30, 30, 80, 70, 30, 0], ahead: [0, -40, -40, 20, 60, 0, 0], tilt: held(-12), ears: held(-0.6) },
    props: [
      {
        picture: "player-rocket",
        goesAlong: true,
        isBehind: true,
        keys: { y: [0, 0], size: held(110), turn: [50, 50] },
      },
    ],
  },
  cake: {
    ms: 3200,
    feeling: "content",
    keys: { ahead: repeat(2, 0, 12, 0, -12), arms: held(0.8), squash: held(0.06) },
    props: [
      {
        picture: "player-cake",
        goesAlong: true,
        keys: { x: [12, 12], y: [116, 116], size: held(66), turn: repeat(2, 0, 16, 0, -16) },
      },
    ],
  },
  snore: {
    ms: 3200,
    feeling: "asleep",
    keys: { squash: [0, 0.14, 0.02, 0.14, 0.02, 0.14, 0], up: [0, 0, 0, 0, 0, 0, 0, 0, 30, 0] },
    props: fan("zzz", [10, 80, 30], 10),
  },
  rainbow: {
    ms: 3000,
    sound: "shine",
    keys: {
      ahead: [0, -80, 80, 0],
      up: [0, 0, 0, 84, 0, 0, 0],
      tilt: [0, 0, -24, 0, 24, 0, 0],
      paws: [0, 0, 50, 0, 0],
    },
    props: [standing("player-rainbow", [0, 40, 115], BEHIND)],
  },
  magic: {
    ms: 3000,
    sound: "chirp",
    keys: { hand: repeat(3, 0, 1), paws: repeat(3, 0, 45), nod: [0, 18, -20, -20, 0] },
    props: [...fan("bird", [76, 44, 38], 0), standing("gift-box", [76, 28, 60])],
  },
  roll: {
    ms: 3000,
    keys: { ahead: [0, 75, -75, 0], spin: [0, 270, -450, 0], squash: held(0.1), paws: held(40), heels: held(-40) },
  },
  bicycle: {
    ms: 3400,
    sound: "wheelbarrow",
    keys: { up: held(52), ahead: [0, -50, 50, 0], paws: repeat(8, 0, 45), heels: repeat(8, 0, -45) },
    props: [standing("player-bicycle", [0, -12, 115], { ...ALONG, ...BEHIND })],
  },
  float: {
    ms: 3600,
    sound: "drip",
    keys: { up: [0, 40, 50, 40, 0], spin: [0, -25, 25, 0], arms: held(0.7) },
    props: [standing("bubble", [0, 56, 150], ALONG)],
  },
  star: {
    ms: 3000,
    sound: "shine",
    keys: { up: [0, 0, 22, 0, 56, 0, 0, 0, 0], nod: held(-20), arms: held(1) },
    props: [
      {
        picture: "player-star",
        keys: { x: [30, 30, 44], y: [175, 175, 170, 40, 40], size: held(52), turn: [0, 0, 360] },
      },
    ],
  },
  crown: {
    ms: 3400,
    sound: "fanfare",
    keys: { nod: [0, 0, -10, 0, 20, 0], up: [0, 0, 0, 0, 0, 18, 0, 18, 0], arms: held(0.8) },
    props: [{ picture: "crown", goesAlong: true, keys: { x: [10, 10], y: [190, 104, 104, 104, 104], size: held(52) } }],
  },
};

/** @typedef {keyof typeof ALL} StuntName */
/** @type {Record<StuntName, Stunt>} */
export const STUNTS = ALL;
const ORDER = /** @type {StuntName[]} */ (Object.keys(ALL));

/**
 * The stunt of her first day, her second, and so on. When all are learnt, they take turns again.
 * @param {number} day from 1
 */
export const stuntOfDay = (day) => /** @type {StuntName} */ (ORDER[(day - 1) % ORDER.length]);

/**
 * The stunts that it knows after so many days, the newest first.
 * @param {number} days
 */
export const stuntsAfter = (days) => ORDER.slice(0, days).reverse();
