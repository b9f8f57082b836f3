// The short sounds by name, and how one becomes samples.

import { CALLS, varied } from "./calls.js";
import { FARM } from "./farm.js";
import { render, repeated, tune } from "./synth.js";

/** @import { Note } from "./synth.js" */

const STRUCK = [1, 0.45, 0.2, 0.09, 0.04, 0.01, 0];
const ROLLING = [0, 0.8, 1, 0.55, 0.8, 0.45, 0.5, 0.25, 0.1, 0];

/** A piece of wood rings briefly at pitches that are no harmonics. @param {number} at @param {number} pitch @param {number} volume @returns {Note[]} */
const wood = (at, pitch, volume) => [
  { at, length: 0.13, pitches: [pitch, pitch * 0.94], wave: "sine", shape: STRUCK, volume },
  { at, length: 0.08, pitches: [pitch * 2.3], wave: "sine", shape: STRUCK, volume: volume * 0.6 },
  { at, length: 0.05, pitches: [pitch * 3.9], wave: "sine", shape: STRUCK, volume: volume * 0.3 },
  { at, length: 0.03, wave: "noise", mouth: [1900], shape: STRUCK, volume },
];

/** A trumpet grows brighter as it grows louder. @param {number} at @param {number} length @param {number} pitch @returns {Note} */
const brass = (at, length, pitch, volume = 0.3) => ({
  at,
  length,
  pitches: [pitch],
  formants: [[pitch], [900, 1500, 1400, 1000]],
  tremble: [6, pitch * 0.006],
  shape: [0.3, 1, 0.9, 0.85, 0.8, 0.7, 0],
  volume,
});

/** @param {number} at @param {number} length @param {number[]} pitches @returns {Note[]} */
const hoo = (at, length, pitches) => [
  {
    at,
    length,
    pitches,
    wave: "triangle",
    muffled: 1100,
    tremble: [9, 5],
    shape: [0, 0.8, 1, 0.9, 0.5, 0],
    volume: 0.26,
  },
  { at, length, wave: "noise", formants: [pitches.map((pitch) => pitch * 2)], muffled: 1500, volume: 0.16 },
];

/** @type {Record<string, Note[]>} */
const SIGNALS = {
  chirp: repeated([0, 0.12, 0.3, 0.4], { length: 0.08, pitches: [2200, 3200, 2500], wave: "sine", volume: 0.12 }),
  drip: repeated([0, 0.16, 0.36], { length: 0.08, pitches: [600, 1500], wave: "sine", volume: 0.2 }),
  thunder: [
    { at: 0, length: 1.3, pitches: [70, 48, 62, 40, 52, 34], mouth: [260, 90], tremble: [17, 22], volume: 0.6 },
    { at: 0, length: 1.8, wave: "noise", formants: [[520, 300, 380, 160]], muffled: 1400, shape: ROLLING, volume: 1.7 },
  ],
  shine: tune([1047, 1319, 1568, 2093], 0.07),
  // The roll call climbs a scale.
  ...Object.fromEntries([392, 440, 494, 523, 587, 659].map((pitch, at) => [`count${at}`, tune([pitch], 0.07)])),
  turn: tune([587, 784]),
  placed: [{ at: 0, length: 0.09, pitches: [240, 110], wave: "sine", volume: 0.5 }],
  tick: tune([988], 0.04),
  no: tune([330, 262], 0.15),
  call: tune([784, 1047], 0.06),
  full: tune([523, 659, 784, 1047]),
  cheer: tune([523, 659, 784, 659, 784, 1047, 1319], 0.14),
  knock: [...wood(0, 290, 0.38), ...wood(0.21, 270, 0.38)],
  hoot: [...hoo(0, 0.2, [470, 540, 510]), ...hoo(0.3, 0.48, [480, 560, 540, 500, 450])],
  flap: [0.9, 1.1, 1, 0.8, 0.55].map((volume, n) => ({
    at: n * 0.125,
    length: 0.11,
    wave: "noise",
    formants: [
      [800, 320],
      [1900, 900],
    ],
    muffled: 2200,
    shape: [0, 0.4, 1, 0.35, 0.1, 0],
    volume,
  })),
  welcome: [
    { at: 0, length: 0.16, pitches: [523, 587, 784], wave: "triangle", volume: 0.26 },
    { at: 0.15, length: 0.34, pitches: [784, 1047, 1047, 1047], wave: "triangle", tremble: [8, 10], volume: 0.26 },
  ],
  // A tablet plays little under 200 Hz, so even far thunder has something above that.
  rumble: [
    {
      at: 0,
      length: 2.6,
      wave: "noise",
      formants: [
        [110, 140, 80],
        [260, 300, 180],
      ],
      muffled: 450,
      shape: ROLLING,
      volume: 1.4,
    },
  ],
  trot: [0, 0.3, 0.6, 0.9].flatMap((at) => [...wood(at, 620, 0.25), ...wood(at + 0.12, 470, 0.29)]),
  // It steps down slowly, as a lullaby does, and comes to rest on its home note.
  comfort: tune([523, 440, 392, 330, 294, 262], 0.3).map((note) => ({ ...note, volume: 0.16 })),
  fanfare: [
    ...[392, 523, 659].map((pitch, n) => brass(n * 0.15, 0.13, pitch)),
    brass(0.45, 0.27, 784),
    brass(0.75, 0.13, 659),
    ...[523, 659, 784].map((pitch) => brass(0.9, 0.75, pitch, 0.17)),
  ],
};

/** @type {Record<string, Note[]>} */
const FIXED = { ...SIGNALS, ...FARM };

export const EFFECTS = [...Object.keys(CALLS), ...Object.keys(FIXED)];

/** Whether it sounds the same every time, so that its samples can be kept. @param {string} name */
export const isFixed = (name) => Object.hasOwn(FIXED, name);

/** The samples of a sound, or none for an unknown name. @param {string} name @param {() => number} chance from 0 to 1 */
export const effect = (name, chance = Math.random) => render(FIXED[name] ?? varied(CALLS[name] ?? [], chance), chance);
