// The calls of the six animals.

import { repeated } from "./synth.js";

/** @import { Note } from "./synth.js" */

/** @type {Omit<Note, "at">} */
const QUACK = {
  length: 0.19,
  pitches: [235, 285, 265, 195],
  formants: [
    [650, 1050, 1000, 800],
    [1300, 1750, 1650, 1400],
    [2700, 2900, 2600],
  ],
  breath: [0.3, 0.1, 0.25],
  rough: 0.03,
  shape: [0, 1, 1, 0.85, 0.5, 0],
  volume: 0.55,
};

/** @type {Omit<Note, "at">} */
const CLUCK = {
  length: 0.075,
  pitches: [330, 440, 340],
  formants: [[500, 800, 600], [1100, 1400, 1000], [2600]],
  breath: [0.5, 0.1, 0.1],
  rough: 0.03,
  shape: [0, 1, 0.7, 0.3, 0],
  volume: 0.5,
};

/** @param {number} at @param {number} length @param {number[]} pitches @returns {Note[]} */
const squeak = (at, length, pitches) => [
  { at, length, pitches, wave: "sine", tremble: [48, 70], pulse: 0.25, volume: 0.16 },
  { at, length, pitches: pitches.map((pitch) => pitch * 2), wave: "sine", tremble: [48, 140], volume: 0.035 },
  { at, length, wave: "noise", formants: [pitches], volume: 0.06 },
];

/** A rabbit is all but mute, so it hops: a thump, and a spring. @param {number} at @param {number} pitch @returns {Note[]} */
const hop = (at, pitch) => [
  { at, length: 0.06, wave: "noise", mouth: [420, 200], shape: [1, 0.4, 0.1, 0], volume: 0.8 },
  {
    at: at + 0.01,
    length: 0.19,
    pitches: [pitch, pitch * 1.5, pitch * 2.9],
    formants: [
      [pitch, pitch * 1.5, pitch * 2.9],
      [500, 900, 1700],
    ],
    tremble: [28, 16],
    volume: 0.42,
  },
];

/** @type {Record<string, Note[]>} */
export const CALLS = {
  // A whinny is a squeal that falls in shudders over a second, lower voice, and ends in a snort.
  pony: [
    {
      at: 0,
      length: 0.78,
      pitches: [640, 1080, 1040, 900, 740, 590, 430],
      formants: [
        [800, 1050, 900, 650],
        [2100, 2200, 1800, 1400],
        [3200, 2700],
      ],
      tremble: [12, 75],
      pulse: 0.6,
      breath: [0.1, 0.15, 0.5],
      rough: 0.02,
      volume: 0.36,
    },
    {
      at: 0.2,
      length: 0.62,
      pitches: [390, 340, 270, 190],
      formants: [
        [720, 560],
        [1600, 1200],
      ],
      tremble: [12, 25],
      pulse: 0.8,
      rough: 0.05,
      shape: [0, 0.5, 0.9, 1, 0.6, 0],
      volume: 0.26,
    },
    {
      at: 0.84,
      length: 0.2,
      wave: "noise",
      formants: [
        [480, 380],
        [1300, 900],
      ],
      tremble: [32, 0],
      pulse: 0.9,
      volume: 0.7,
    },
  ],
  // The lips open from an "m" to an "eh", which the throat chops up.
  goat: [
    {
      at: 0,
      length: 0.72,
      pitches: [280, 350, 345, 338, 325, 285],
      formants: [
        [300, 680, 720, 720, 700, 600],
        [1200, 1900, 2000, 1950, 1900, 1700],
        [2500, 3000, 2950, 2800],
      ],
      tremble: [10, 20],
      pulse: 0.65,
      breath: [0.05, 0.15, 0.3],
      rough: 0.025,
      shape: [0, 0.6, 1, 1, 0.9, 0.85, 0.6, 0],
      volume: 0.6,
    },
  ],
  rabbit: [
    ...repeated([0, 0.09], { length: 0.055, wave: "noise", formants: [[2600, 3600], [4800]], volume: 0.16 }),
    ...hop(0.17, 180),
    ...hop(0.41, 205),
  ],
  duck: [
    { ...QUACK, at: 0 },
    { ...QUACK, at: 0.25, length: 0.22, pitches: [225, 270, 240, 175], volume: 0.5 },
  ],
  chicken: [
    ...repeated([0, 0.14, 0.28], CLUCK),
    {
      at: 0.43,
      length: 0.32,
      pitches: [440, 790, 820, 790, 740, 580],
      formants: [
        [600, 900, 850, 700],
        [1200, 1650, 1550, 1200],
        [2900, 3200, 2800],
      ],
      breath: [0.4, 0.12, 0.3],
      rough: 0.035,
      volume: 0.36,
    },
  ],
  mouse: [
    ...squeak(0, 0.08, [2500, 3300, 2900]),
    ...squeak(0.13, 0.08, [2600, 3400, 3000]),
    ...squeak(0.3, 0.15, [2400, 3400, 3600, 2800]),
  ],
};

/** The same call, as the animal might give it another time. @param {Note[]} call @param {() => number} chance @returns {Note[]} */
export function varied(call, chance) {
  const within = (/** @type {number} */ share) => 1 + share * (2 * chance() - 1);
  const [pitch, pace, size] = [within(0.07), within(0.1), within(0.04)];
  return call.map((note) => {
    const own = pitch * within(0.02);
    return {
      ...note,
      at: note.at * pace,
      length: note.length * pace,
      pitches: note.pitches?.map((each) => each * own),
      formants: note.formants?.map((curve) => curve.map((each) => each * size * Math.sqrt(own))),
      tremble: note.tremble && [note.tremble[0] * within(0.08), note.tremble[1]],
    };
  });
}
