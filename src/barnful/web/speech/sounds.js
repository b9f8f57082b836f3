// Every sound is made here: a wave that glides through some pitches, shaped by a filter like a mouth.

import { stored } from "../core/store.js";

/**
 * @typedef {object} Note
 * @property {number} at seconds from the start
 * @property {number} length seconds
 * @property {number[]} pitches Hz
 * @property {OscillatorType} [wave]
 * @property {number[]} [mouth] the filter's centre in Hz, gliding like the pitch
 * @property {[number, number]} [tremble] the vibrato's rate and depth in Hz
 * @property {number} [volume]
 */

/** @param {number[]} times @param {Omit<Note, "at">} note @returns {Note[]} */
const repeated = (times, note) => times.map((at) => ({ ...note, at }));

/** @param {number[]} pitches @returns {Note[]} */
const tune = (pitches, step = 0.11) =>
  pitches.map((pitch, n) => ({ at: n * step, length: step * 2.5, pitches: [pitch, pitch], wave: "triangle" }));

/** @type {Record<string, Note[]>} */
const SOUNDS = {
  pony: [{ at: 0, length: 0.8, pitches: [620, 1050, 900, 640, 380], mouth: [1900, 1100], tremble: [12, 90] }],
  goat: [{ at: 0, length: 0.65, pitches: [290, 345, 335, 300], mouth: [600, 1900, 1700], tremble: [9, 32] }],
  rabbit: repeated([0, 0.22], { length: 0.18, pitches: [170, 260, 560], wave: "sine", volume: 0.5 }),
  duck: repeated([0, 0.24], { length: 0.18, pitches: [270, 250, 190], mouth: [800, 1500, 1000], volume: 0.6 }),
  chicken: [
    ...repeated([0, 0.14, 0.28], { length: 0.07, pitches: [430, 340], mouth: [900, 700], wave: "square" }),
    { at: 0.44, length: 0.28, pitches: [480, 820, 760, 600], mouth: [1000, 1600] },
  ],
  mouse: repeated([0, 0.13, 0.3], { length: 0.09, pitches: [2600, 3500, 3000], wave: "sine", volume: 0.14 }),
  chirp: repeated([0, 0.12, 0.3, 0.4], { length: 0.08, pitches: [2200, 3200, 2500], wave: "sine", volume: 0.12 }),
  drip: repeated([0, 0.16, 0.36], { length: 0.08, pitches: [600, 1500], wave: "sine", volume: 0.2 }),
  thunder: [
    { at: 0, length: 1.3, pitches: [70, 48, 62, 40, 52, 34], mouth: [260, 90], tremble: [17, 22], volume: 0.9 },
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
};

/** @type {AudioContext | undefined} */
let context;

export function wakeSounds() {
  if (!stored().sounds || !globalThis.AudioContext) return;
  // Otherwise the silent switch of an iPhone or iPad mutes the sounds.
  const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
  if (audioSession) audioSession.type = "playback";
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

/** @param {string} name */
export function sound(name, delay = 0) {
  if (context?.state === "running" && stored().sounds) synthesise(context, name, context.currentTime + delay);
}

/** @param {BaseAudioContext} audio @param {string} name @param {number} start */
export function synthesise(audio, name, start) {
  for (const { at, length, pitches, wave = "sawtooth", mouth, tremble, volume = 0.3 } of SOUNDS[name] ?? []) {
    const [from, to] = [start + at, start + at + length];
    const source = new OscillatorNode(audio, { type: wave });
    const filter = new BiquadFilterNode(audio, { type: mouth ? "bandpass" : "allpass", Q: 2 });
    const envelope = new GainNode(audio, { gain: 0 });
    source.frequency.setValueCurveAtTime(pitches, from, length);
    if (mouth) filter.frequency.setValueCurveAtTime(mouth, from, length);
    envelope.gain.setValueCurveAtTime(
      [0, 1, 0.9, 0.8, 0.7, 0.5, 0.3, 0].map((level) => level * volume),
      from,
      length,
    );
    if (tremble) {
      const vibrato = new OscillatorNode(audio, { frequency: tremble[0] });
      vibrato.connect(new GainNode(audio, { gain: tremble[1] })).connect(source.frequency);
      vibrato.start(from);
      vibrato.stop(to);
    }
    source.connect(filter).connect(envelope).connect(audio.destination);
    source.start(from);
    source.stop(to);
  }
}
