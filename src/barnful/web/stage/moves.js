// How figures move, as data: their gaits and their tricks. How each of them holds itself in a feeling is in its picture.

export const FEELINGS = /** @type {const} */ (["worried", "content", "glad", "unwilling", "asleep"]);
/** @typedef {(typeof FEELINGS)[number]} Feeling */

/**
 * What a movement does at one moment. Lengths are hundredths of the figure, and angles are degrees forward.
 * The limbs count in shares of how far the picture lets them be raised, so one movement fits every figure.
 * @typedef {object} Channels
 * @property {number} [tilt] the whole figure, about its feet
 * @property {number} [spin] the whole figure, about its middle
 * @property {number} [twirl] the whole figure, about its upright axis
 * @property {number} [ahead]
 * @property {number} [up]
 * @property {number} [squash] how much lower and wider it is, as a share
 * @property {number} [narrow] how much its body is foreshortened, as a share. Its head stays as it is.
 * @property {number} [lean] the body on its legs
 * @property {number} [crouch]
 * @property {number} [nod] the head
 * @property {number} [peck] how far the head is pushed forward
 * @property {number} [ears]
 * @property {number} [tail]
 * @property {number} [arms] or wings
 * @property {number} [hand] the near arm alone
 * @property {number} [swing] the two arms against each other
 * @property {number} [paws] the forelegs
 * @property {number} [heels] the other legs
 */
/** @typedef {{ [Channel in keyof Channels]?: number[] }} Keys each channel's values, evenly spread over the movement */

/**
 * @typedef {object} Gait
 * @property {number} speed in its own widths a second, when nothing hurries it
 * @property {number} stride how far one cycle of all legs takes it
 * @property {number} duty the share of a cycle for which a foot is on the ground
 * @property {number} lift how high a foot is raised
 * @property {number} spring how high the figure flies between two steps
 * @property {number} [climb] how high a flier rises on its way
 * @property {boolean} [bounds] whether all feet land at once, and it stands still while they are down
 * @property {Keys} keys what the rest of it does during one cycle
 */

/** @satisfies {Record<string, Gait>} */
export const GAITS = {
  trot: {
    speed: 1.7,
    stride: 72,
    duty: 0.36,
    lift: 6,
    spring: 6,
    keys: {
      crouch: [1, -2, 1, -2, 1],
      squash: [0.05, -0.04, 0.05, -0.04, 0.05],
      lean: [3, -3, 3, -3, 3],
      nod: [9, -9, 9, -9, 9],
      tail: [0.3, 0.9, 0.3, 0.9, 0.3],
      ears: [0, 0.6, 0, 0.6, 0],
    },
  },
  prance: {
    speed: 1.5,
    stride: 70,
    duty: 0.27,
    lift: 7,
    spring: 10,
    keys: { lean: [3, -4, 3, -4, 3], nod: [8, -10, 8, -10, 8], tail: [0, 1, 0, 1, 0], ears: [-0.5, 1, -0.5, 1, -0.5] },
  },
  hop: {
    speed: 1.7,
    stride: 80,
    duty: 0.32,
    lift: 0,
    spring: 30,
    bounds: true,
    keys: {
      squash: [0.06, 0.18, -0.06, -0.14, -0.06, -0.08, 0.06],
      tilt: [0, 0, 0, 10, 4, -8, 0],
      ears: [-0.4, -0.6, 0, -0.6, 0.3, 1, -0.4],
      arms: [0, 0, 0.2, 0.6, 0.6, 0.3, 0],
      paws: [0, 0, 0, 34, 24, 8, 0],
      heels: [0, 0, 0, -26, -12, 14, 0],
      tail: [0, 0, 0, 1, 1, 0, 0],
    },
  },
  waddle: {
    speed: 0.9,
    stride: 36,
    duty: 0.55,
    lift: 5,
    spring: 2,
    keys: {
      lean: [9, -9, 9],
      nod: [-9, 9, -9],
      tail: [1, -0.6, 1],
      arms: [0.1, 0.45, 0.1, 0.45, 0.1],
      crouch: [1, -2, 1, -2, 1],
    },
  },
  strut: {
    speed: 1.1,
    stride: 42,
    duty: 0.5,
    lift: 8,
    spring: 3,
    keys: {
      peck: [5, -3, 5, -3, 5],
      nod: [10, -6, 10, -6, 10],
      tail: [0, 0.7, 0, 0.7, 0],
      arms: [0, 0.35, 0, 0.35, 0],
      ears: [1, -0.6, 1, -0.6, 1],
    },
  },
  scurry: {
    speed: 1.8,
    stride: 58,
    duty: 0.3,
    lift: 3,
    spring: 7,
    keys: {
      lean: [22, 8, 22, 8, 22],
      squash: [0.1, -0.06, 0.1, -0.06, 0.1],
      nod: [-4, -20, -4, -20, -4],
      tail: [-0.6, 1, -0.6],
      swing: [0.8, -0.8, 0.8],
      ears: [-0.6, 0.8, -0.6, 0.8, -0.6],
    },
  },
  plod: {
    speed: 0.9,
    stride: 38,
    duty: 0.55,
    lift: 4,
    spring: 2,
    keys: {
      crouch: [1, -2, 1, -2, 1],
      lean: [3, -3, 3],
      nod: [10, -7, 10, -7, 10],
      tail: [0, 1, 0],
      ears: [-0.5, 1, -0.5],
    },
  },
  march: {
    speed: 1.2,
    stride: 50,
    duty: 0.36,
    lift: 5,
    spring: 9,
    keys: {
      lean: [8, 3, 8, 3, 8],
      nod: [1, -8, 1, -8, 1],
      squash: [0.09, -0.05, 0.09, -0.05, 0.09],
      swing: [-0.45, 0.45, -0.45],
      arms: [0.35, 0.35],
      narrow: [0.15, 0.15],
      ears: [-0.6, 1, -0.6, 1, -0.6],
    },
  },
  fly: {
    speed: 2,
    stride: 60,
    climb: 26,
    duty: 0,
    lift: 0,
    spring: 0,
    keys: {
      arms: [0.7, 0.1, 0.7],
      up: [0, 8, 0],
      squash: [0.08, -0.08, 0.08],
      tilt: [22, 12, 22],
      nod: [-16, -6, -16],
      heels: [-30, -10, -30],
      tail: [-0.5, 1, -0.5],
    },
  },
};

/**
 * A movement on the spot. With reduced motion, the limbs show its middle for all of its time.
 * @typedef {{ ms: number, keys: Keys }} Trick
 */

/** @satisfies {Record<string, Trick>} */
export const TRICKS = {
  shakeDry: {
    ms: 620,
    keys: {
      lean: [0, 8, -8, 8, -8, 7, -6, 3, 0],
      nod: [0, -16, 18, -18, 18, -14, 12, -6, 0],
      ears: [0, 1, -0.6, 1, -0.6, 1, -0.6, 0.5, 0],
      tail: [0, -0.6, 1, -0.6, 1, -0.6, 1, 0, 0],
      arms: [0, 0.6, 0.2, 0.7, 0.2, 0.7, 0.2, 0.4, 0],
    },
  },
  snuggle: {
    ms: 900,
    keys: {
      crouch: [0, 4, 3, 4, 0],
      squash: [0, 0.07, 0.05, 0.07, 0],
      lean: [0, -4, 3, -2, 0],
      nod: [0, 10, 14, 10, 0],
      tail: [0, 0.7, 0, 0.7, 0],
    },
  },
  shiver: {
    ms: 600,
    keys: {
      lean: [0, 2, -2, 2, -2, 2, -2, 2, -2, 0],
      crouch: [0, 3, 3, 3, 0],
      ears: [0, -0.4, -0.2, -0.4, 0],
      arms: [0, 0.15, 0.15, 0],
    },
  },
  refuse: {
    ms: 800,
    keys: {
      nod: [0, -16, 12, -16, 12, -12, 0],
      peck: [0, -3, 3, -3, 3, -2, 0],
      lean: [0, -4, -4, -4, 0],
      hand: [0, 0.7, 0.4, 0.7, 0.4, 0.7, 0],
    },
  },
  knock: {
    ms: 460,
    keys: {
      tilt: [0, -6, 5, -4, 5, 0],
      ahead: [0, 0, 9, 2, 9, 0],
      paws: [0, 34, 10, 34, 10, 0],
      hand: [0, 0.8, 0.4, 0.8, 0.4, 0],
      nod: [0, -8, 14, -6, 14, 0],
    },
  },
  jump: {
    ms: 380,
    keys: {
      up: [0, 0, 16, 20, 9, 0, 0],
      squash: [0, 0.12, -0.08, -0.04, -0.04, 0.1, 0],
      arms: [0, 0, 0.7, 0.9, 0.7, 0, 0],
      ears: [0, 0, -0.4, 1, 1, -0.4, 0],
      tail: [0, 1, 0],
    },
  },
  cheer: {
    ms: 1000,
    keys: {
      up: [0, 0, 20, 18, 0, 0, 20, 18, 0, 0],
      squash: [0, 0.12, -0.08, -0.02, 0.1, 0.1, -0.08, -0.02, 0.1, 0],
      arms: [0, 0.9, 0.7, 1, 0.7, 0.9, 0],
      nod: [0, -10, 6, -10, 0],
      tail: [0, 1, 0, 1, 0, 1, 0],
      paws: [0, 28, 0, 28, 0],
      heels: [0, -16, 0, -16, 0],
    },
  },
  wave: {
    ms: 1100,
    keys: { hand: [0, 1, 0.6, 1, 0.6, 1, 0], nod: [0, -8, -8, 0], lean: [0, -3, -3, 0], tail: [0, 1, 0, 1, 0] },
  },
  clap: { ms: 1100, keys: { arms: [0, -0.6, 0.3, -0.6, 0.3, -0.6, 0.3, -0.6, 0], crouch: [0, 2, 0, 2, 0, 2, 0] } },
  groan: { ms: 1200, keys: { nod: [0, 12, -12, 12, -8, 0], squash: [0, 0.08, 0.08, 0] } },
  ponder: { ms: 1400, keys: { nod: [0, -8, 10, 0], lean: [0, -3, 3, 0], ears: [0, 1, -0.6, 1, 0] } },
  bow: { ms: 1200, keys: { nod: [0, 22, 4, 22, 0], lean: [0, 6, 1, 6, 0], tail: [0, 1, 0, 1, 0, 1, 0] } },
  graze: {
    ms: 2600,
    keys: {
      nod: [0, 25, 20, 25, 20, 25, 20, 25, 0],
      lean: [0, 10, 10, 10, 10, 0],
      crouch: [0, 3, 3, 3, 0],
      tail: [0, 0.6, -0.3, 0.6, 0],
    },
  },
  call: { ms: 520, keys: { nod: [0, -14, -12, 0], ears: [0, 0.8, 0.8, 0], arms: [0, 0.3, 0.3, 0] } },
  dangle: {
    ms: 700,
    keys: { paws: [20, -20, 20], heels: [-20, 20, -20], arms: [0.5, 0.8, 0.5], tail: [0, 0.8, 0], ears: [0.5, 0.5] },
  },
  twitch: { ms: 420, keys: { ears: [0, 1, -0.3, 0.8, 0], nod: [0, -5, 0] } },
  swish: { ms: 500, keys: { tail: [0, 1, -0.5, 0.7, 0], arms: [0, 0.2, 0] } },

  rear: {
    ms: 900,
    keys: {
      tilt: [0, -24, -20, -26, 0],
      up: [0, 9, 8, 10, 0],
      paws: [0, 35, 5, 35, 5, 35, 0],
      nod: [0, -12, -12, 0],
      tail: [0, 1, 1, 0],
    },
  },
  butt: {
    ms: 800,
    keys: {
      ahead: [0, -12, -14, 20, 6, 0],
      nod: [0, 22, 25, 25, -12, 0],
      up: [0, 0, 0, 7, 0, 0],
      heels: [0, 0, 10, -30, 0, 0],
      tail: [0, 1, 1, 0],
    },
  },
  flap: {
    ms: 800,
    keys: { arms: [0, 1, 0, 1, 0, 1, 0], up: [0, 8, 12, 8, 0], tail: [0, 1, -0.6, 1, 0], heels: [0, 20, -20, 20, 0] },
  },
  peck: { ms: 800, keys: { nod: [0, 25, 4, 25, 4, 25, 0], lean: [0, 22, 10, 22, 10, 22, 0], tail: [0, 1, 1, 0] } },
  sniff: {
    ms: 800,
    keys: {
      nod: [0, -18, -12, -18, -12, -18, 0],
      squash: [0, -0.1, -0.1, 0],
      arms: [0, 0.7, 0.7, 0],
      tail: [0, 1, -0.6, 1, 0],
    },
  },
  wag: {
    ms: 1000,
    keys: { tail: [0, 1, -0.6, 1, -0.6, 1, -0.6, 1, 0], lean: [0, 14, 14, 0], nod: [0, -18, -18, 0], ears: [0, 1, 0] },
  },
  kick: {
    ms: 900,
    keys: { tilt: [0, 18, 2, 20, 0], up: [0, 7, 0, 8, 0], heels: [0, -45, 0, -45, 0], ears: [0, 1, 0] },
  },
  roll: { ms: 1000, keys: { tilt: [0, -40, 40, -30, 0], up: [0, 10, 10, 7, 0], paws: [0, 30, -20, 30, 0] } },
  showOff: {
    ms: 1300,
    keys: { tail: [0, -0.6, 1, 0.6, 1, 0], squash: [0, 0.1, -0.14, -0.14, 0], nod: [0, -14, -14, 0] },
  },
};
/** @typedef {keyof typeof TRICKS} TrickName */

/** @type {Partial<Record<string, TrickName>>} How each animal answers a touch. Anybody else cheers. */
export const OWN_TRICKS = {
  pony: "rear",
  goat: "butt",
  rabbit: "cheer",
  duck: "flap",
  chicken: "peck",
  mouse: "sniff",
  pig: "shakeDry",
  dog: "wag",
  cow: "graze",
  cat: "snuggle",
  sheep: "cheer",
  frog: "jump",
  donkey: "kick",
  hedgehog: "roll",
  squirrel: "sniff",
  alpaca: "rear",
  tortoise: "bow",
  peacock: "showOff",
};

/**
 * The channels at one moment of a movement. They ease from each key to the next.
 * @template {string} Name
 * @param {{ [Each in Name]?: number[] }} keys
 * @param {number} share from 0 to 1
 * @returns {{ [Each in Name]?: number }}
 */
export function channelsAt(keys, share) {
  /** @type {Record<string, number>} */
  const channels = {};
  for (const [name, values] of Object.entries(/** @type {Record<string, number[]>} */ (keys))) {
    const place = share * (values.length - 1);
    const at = Math.min(Math.floor(place), values.length - 2);
    const [from = 0, to = 0] = values.slice(at, at + 2);
    channels[name] = from + ((to - from) * (1 - Math.cos((place - at) * Math.PI))) / 2;
  }
  return /** @type {{ [Each in Name]?: number }} */ (channels);
}
