// What animals do with things, as data: a few kinds of use, and the pairs that have a surprise of their own.

import { FIGURES } from "./things.js";

/** @import { FigureName } from "./things.js" */
/**
 * One movement of the animal. Whatever a beat leaves out is as at rest on the thing's place.
 * @typedef {object} Beat
 * @property {number} ms
 * @property {[number, number]} [to] how far its feet are from the place, in hundredths of the thing
 * @property {number} [tilt] in degrees, forward
 * @property {number} [squash] its height, as a share of the usual
 * @property {number} [sunk] the share of it that is out of sight below its feet
 * @property {string} [thing] a transform for the thing, or for its moving part
 * @property {string} [puff] a picture, of which a few fly up
 * @property {string} [sound]
 * @property {boolean} [bites] whether the treat gets smaller
 * @property {boolean} [sleeps]
 */
/**
 * @typedef {object} Use
 * @property {number} fits the animal's largest size, as a share of the thing's
 * @property {Beat[]} beats the first is also the picture that stands for all with reduced motion
 * @property {boolean} [isBeside] whether the animal stands on the grass, and so turns to the thing
 * @property {boolean} [carries] whether the thing leaves its place, and so must not leave its shadow there
 * @property {boolean} [movesPart] whether only the thing's moving part takes the animal along
 * @property {boolean} [isSteady] whether the beats run into each other at an even speed
 */
/**
 * A picture that appears on the animal or on the thing, and stays. Its box is in hundredths of the wearer.
 * @typedef {{ picture: string, on: "animal" | "thing", box: [x: number, y: number, size: number], puff?: string }} Surprise
 */
/** @typedef {keyof typeof USES} UseName */
/** @typedef {keyof typeof SURPRISES} Pair */

/** @param {number} count @param {Beat[]} beats @returns {Beat[]} */
const times = (count, ...beats) => Array.from({ length: count }, () => beats).flat();

/** Where something is that hangs so far below a hinge, once that has turned. @param {number} degrees @param {number} radius @returns {[number, number]} */
function turned(degrees, radius) {
  const angle = (degrees * Math.PI) / 180;
  return [-Math.sin(angle) * radius, (Math.cos(angle) - 1) * radius];
}

/** @satisfies {Record<string, Use>} */
export const USES = {
  slide: {
    fits: 0.62,
    isSteady: true,
    beats: [
      { ms: 500 },
      { ms: 350, to: [8, 0], squash: 0.85 },
      { ms: 220, to: [22, 9], tilt: 30, sound: "slide" },
      { ms: 200, to: [42, 38], tilt: 42 },
      { ms: 160, to: [66, 51], tilt: 6 },
      { ms: 200, to: [84, 36], tilt: -20, puff: "sparkle" },
      { ms: 200, to: [98, 67] },
      ...times(2, { ms: 180, to: [98, 67], squash: 0.8 }, { ms: 240, to: [98, 55] }),
    ],
  },
  swing: {
    fits: 0.56,
    movesPart: true,
    beats: [0, 18, -30, 38, -38, 28, -16, 0].map((angle) => ({
      ms: 560,
      to: turned(angle, 60),
      tilt: angle,
      thing: `rotate(${angle}deg)`,
      ...(angle > 0 && { sound: "swing" }),
    })),
  },
  whirl: {
    fits: 0.42,
    movesPart: true,
    isSteady: true,
    beats: Array.from({ length: 25 }, (_, at) => ({
      ms: 150,
      to: turned(at * 30, -23),
      tilt: at * 30,
      thing: `rotate(${at * 30}deg)`,
      ...(at % 12 === 1 && { sound: "windmill" }),
    })),
  },
  splash: {
    fits: 0.68,
    beats: [
      { ms: 400, sunk: 0.3, puff: "drop", sound: "pond" },
      ...times(2, { ms: 450, to: [-6, 0], sunk: 0.25 }, { ms: 450, to: [6, 0], sunk: 0.4, puff: "drop" }),
      { ms: 400, sunk: 0.75, sound: "drip" },
      { ms: 350, to: [0, -16], puff: "drop" },
    ],
  },
  stomp: {
    fits: 0.9,
    beats: times(4, { ms: 280, squash: 0.85, puff: "drop", sound: "drip" }, { ms: 340, to: [0, -30] }),
  },
  dig: {
    fits: 0.9,
    beats: [
      ...times(4, { ms: 260, tilt: 26, sunk: 0.2, puff: "sand", sound: "sandpit" }, { ms: 220, tilt: 6, sunk: 0.2 }),
      { ms: 500, sunk: 0.6, puff: "sand" },
      { ms: 400, to: [0, -14] },
    ],
  },
  hide: {
    fits: 0.62,
    beats: [
      { ms: 500, sunk: 0.3 },
      ...times(
        2,
        { ms: 350, sunk: 1 },
        { ms: 250, sunk: 1, thing: "rotate(4deg)" },
        { ms: 250, sunk: 1, thing: "rotate(-4deg)" },
        { ms: 250, sunk: 0.1, sound: "welcome", puff: "sparkle" },
        { ms: 500, sunk: 0.2 },
      ),
    ],
  },
  eat: {
    fits: 1,
    isBeside: true,
    beats: [
      ...times(3, { ms: 420, tilt: 24, sound: "munch" }, { ms: 380, squash: 0.92, bites: true }),
      { ms: 500, to: [0, -8], puff: "heart" },
    ],
  },
  sniff: {
    fits: 1.3,
    isBeside: true,
    beats: [
      ...times(2, { ms: 420, tilt: 14 }, { ms: 260, tilt: 6, squash: 1.06 }),
      { ms: 700, tilt: -18, squash: 1.14, sound: "sneeze" },
      { ms: 130, tilt: 22, squash: 0.8, puff: "petal", thing: "skewX(-18deg)" },
      { ms: 600 },
    ],
  },
  bounce: {
    fits: 1.1,
    beats: times(
      4,
      { ms: 300, to: [0, 8], squash: 0.8, thing: "scale(1.06, .88)", sound: "placed" },
      { ms: 400, to: [0, -42], squash: 1.1 },
    ),
  },
  ride: {
    fits: 0.68,
    carries: true,
    isSteady: true,
    beats: [0, 12, 24, 36, 24, 12, 0].map((x, at) => ({
      ms: 460,
      to: [x, at % 2 ? -5 : 0],
      ...(at % 3 === 1 && { sound: "trot" }),
    })),
  },
  roll: {
    fits: 0.9,
    carries: true,
    beats: [0, 12, 24, 36, 24, 12, 0].map((x, at) => ({
      ms: 460,
      to: [x, 0],
      sunk: at % 2 ? 0.25 : 0.38,
      thing: `translateX(${x}%)`,
      ...(at % 3 === 1 && { sound: "wheelbarrow" }),
    })),
  },
  dance: {
    fits: 1.3,
    isBeside: true,
    beats: times(
      4,
      { ms: 340, to: [-5, -8], tilt: -14, thing: "rotate(-9deg)", puff: "note" },
      { ms: 340, to: [5, 0], tilt: 14, thing: "rotate(9deg)", sound: "turn" },
    ),
  },
  greet: {
    fits: 1.5,
    isBeside: true,
    beats: [
      ...times(2, { ms: 500, tilt: 14, puff: "heart", thing: "scale(1.05, .95)" }, { ms: 400 }),
      { ms: 300, to: [0, -22], thing: "translateY(-22%)", sound: "welcome" },
      { ms: 300 },
    ],
  },
  doze: {
    fits: 1.3,
    isBeside: true,
    beats: times(3, { ms: 800, squash: 0.86, sleeps: true }, { ms: 800, squash: 0.94, sleeps: true }),
  },
};

/** By the names of the animal and the thing. @satisfies {Record<string, Surprise>} */
export const SURPRISES = {
  "pig pond": { picture: "mud", on: "thing", box: [0, 0, 100], puff: "splat" },
  "duck pond": { picture: "ducklings", on: "thing", box: [14, 34, 60] },
  "pony pond": { picture: "rainbow", on: "thing", box: [8, -6, 84] },
  "frog well": { picture: "crown", on: "animal", box: [28, -16, 44] },
  "chicken haystack": { picture: "chick", on: "thing", box: [28, 58, 44] },
  "dog sandpit": { picture: "bone", on: "animal", box: [24, 22, 52] },
  "mouse sandpit": { picture: "chest", on: "thing", box: [-4, 44, 46], puff: "sparkle" },
  "rabbit sandpit": { picture: "player-carrot", on: "animal", box: [22, 46, 52] },
  "goat scarecrow": { picture: "hat", on: "animal", box: [38, -14, 54] },
  "pony tulips": { picture: "wreath", on: "animal", box: [6, -12, 52] },
  "cow sunflower": { picture: "player-butterfly", on: "animal", box: [48, -18, 42] },
  "mouse pumpkin": { picture: "coach", on: "thing", box: [0, 6, 100], puff: "sparkle" },
  "cat birdhouse": { picture: "bird", on: "animal", box: [26, -22, 46], puff: "bird" },
  "tortoise slide": { picture: "player-rocket", on: "animal", box: [8, -4, 56], puff: "sparkle" },
  "squirrel tree": { picture: "acorns", on: "thing", box: [8, 68, 34] },
  "sheep windmill": { picture: "cloud", on: "thing", box: [44, -26, 56], puff: "cloud" },
  "alpaca tent": { picture: "balloon", on: "animal", box: [0, -4, 56] },
  "duck swing": { picture: "player-kite", on: "animal", box: [52, -26, 62] },
};

/** What this animal does with that thing. Nobody rides on an animal that is smaller. @param {FigureName} animal @param {FigureName} thing */
export function useOf(animal, thing) {
  const { use, place, size, faces } = FIGURES[thing];
  const isTooHeavy = use === "ride" && FIGURES[animal].size > size;
  /** @type {UseName} */
  const name = isTooHeavy ? "greet" : use;
  const pair = /** @type {Pair} */ (`${animal} ${thing}`);
  return {
    name,
    use: /** @type {Use} */ (USES[name]),
    place: /** @type {[number, number]} */ (isTooHeavy ? [faces === "left" ? -26 : 126, 100] : place),
    pair: Object.hasOwn(SURPRISES, pair) ? pair : undefined,
  };
}
