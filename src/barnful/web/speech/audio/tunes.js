// The theme and the lullaby. Both are our own, and are played on bars that are struck.

import { RATE } from "./synth.js";

/**
 * @typedef {[multiple: number, level: number, seconds: number][]} Instrument each overtone, and how long it rings
 * @typedef {object} Part
 * @property {Instrument} on
 * @property {number} volume
 * @property {string} notes one word a beat: a note with its octave, or a dot for none. Bar lines are for the eye.
 */

/** @type {Instrument} */
const MARIMBA = [
  [1, 1, 0.9],
  [2, 0.12, 0.5],
  [4, 0.22, 0.25],
];
/** @type {Instrument} Its overtones let a small loudspeaker suggest the low note. */
const PLUCKED = [
  [1, 1, 1],
  [2, 0.6, 0.7],
  [3, 0.3, 0.45],
  [4, 0.12, 0.3],
];
/** @type {Instrument} */
const MUSIC_BOX = [
  [1, 1, 3],
  [2, 0.14, 1.4],
  [5.4, 0.04, 0.3],
];

const SEMITONES = "c d ef g a b";
const ATTACK = 0.004 * RATE;
const LAST_RING = 3;

/** @param {Float32Array} samples @param {number} start @param {string} note @param {Part} part */
function strike(samples, start, note, { on, volume }) {
  const pitch = 440 * 2 ** (Number(note[1]) - 4 + (SEMITONES.indexOf(note[0] ?? "") - 9) / 12);
  for (const [multiple, level, seconds] of on) {
    // Each sample of a fading sine follows from the two before it, which is far quicker than calling `sin`.
    const [turn, fade] = [(2 * Math.PI * pitch * multiple) / RATE, 0.001 ** (1 / (seconds * RATE))];
    const pull = 2 * fade * Math.cos(turn);
    let before = 0;
    let now = volume * level * Math.sin(turn);
    for (let at = 0; at < seconds * RATE; at++) {
      samples[start + at] = (samples[start + at] ?? 0) + now * Math.min(1, at / ATTACK);
      const next = pull * now - fade * fade * before;
      before = now;
      now = next;
    }
  }
}

/** It pauses after each note, so that the page can go on. @param {number} beat seconds @param {Part[]} parts */
function* play(beat, parts) {
  const beatsOf = (/** @type {Part} */ part) => part.notes.split(/[\s|]+/);
  const samples = new Float32Array(
    Math.ceil((Math.max(...parts.map((part) => beatsOf(part).length)) * beat + LAST_RING) * RATE),
  );
  for (const part of parts) {
    for (const [at, note] of beatsOf(part).entries()) {
      if (note !== ".") yield strike(samples, Math.round(at * beat * RATE), note, part);
    }
  }
  return samples;
}

/** Eight skipping bars in C major. */
export const theme = () =>
  play(0.19, [
    {
      on: MARIMBA,
      volume: 0.12,
      notes: `g4 . c5 e5 . c5 | d5 . e5 c5 . g4 | a4 . c5 f5 . e5 | d5 . . g4 . .
              g4 . c5 e5 . g5 | a5 . g5 f5 . c5 | e5 . c5 d5 . b4 | c5 . . c6`,
    },
    {
      on: PLUCKED,
      volume: 0.05,
      notes: `c3 . . g3 . . | c3 . . e3 . . | f3 . . a3 . . | g3 . . b3 . .
              c3 . . e3 . . | f3 . . a3 . . | g3 . . g3 . . | c4 . . c3`,
    },
  ]);

/** Sixteen slow bars that rock, and sink to their rest. */
export const lullaby = () =>
  play(0.68, [
    {
      on: MUSIC_BOX,
      volume: 0.07,
      notes: `e5 . g5 | e5 . c5 | d5 . f5 | e5 . . | c5 . e5 | a5 . f5 | e5 . c5 | d5 . .
              e5 . g5 | a5 . e5 | f5 . d5 | e5 . c5 | a4 . c5 | e5 . c5 | d5 . b4 | c5`,
    },
    {
      on: MUSIC_BOX,
      volume: 0.035,
      notes: `c4 g4 . | a3 e4 . | b3 g4 . | c4 g4 . | a3 e4 . | f4 a4 . | c4 g4 . | g3 g4 .
              c4 g4 . | a3 e4 . | d4 a4 . | c4 g4 . | f3 f4 . | g3 e4 . | g3 f4 . | c4`,
    },
  ]);
