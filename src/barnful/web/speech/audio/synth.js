// Turns notes into samples: a wave glides through some pitches, and filters shape it as a mouth would.
// It is plain arithmetic and needs no Web Audio, so every sound can be measured in Node.

/** Samples a second. */
export const RATE = 24_000;

/**
 * Each list of numbers is a curve that runs over the note's length.
 * @typedef {object} Note
 * @property {number} at seconds from the start
 * @property {number} length seconds
 * @property {number[]} [pitches] Hz
 * @property {keyof typeof WAVES} [wave]
 * @property {number[]} [mouth] the centre of one wide filter, in Hz
 * @property {number[][]} [formants] the centres of several narrow ones, which make a vowel
 * @property {[number, number]} [tremble] the vibrato's rate and depth in Hz
 * @property {number} [pulse] how far the level dips with the vibrato, from 0 to 1
 * @property {number[]} [breath] how much noise is in the wave
 * @property {number} [rough] by what share each period's pitch may stray, which makes a voice hoarse
 * @property {number} [muffled] the pitch in Hz above which it is damped, as distance or feathers would
 * @property {number[]} [shape] the level
 * @property {number} [volume]
 */

const SWELL = [0, 1, 0.9, 0.8, 0.7, 0.5, 0.3, 0];
/** Curves are read once in so many samples, which saves most of the work. */
const BLOCK = 16;
const ATTACK = 0.002 * RATE;

/** Rounds off a wave's jump, whose overtones would otherwise fold back as a whistle. @param {number} phase @param {number} step */
function rounding(phase, step) {
  if (phase < step) return -((1 - phase / step) ** 2);
  return phase > 1 - step ? (1 + (phase - 1) / step) ** 2 : 0;
}

/** @param {number} phase from 0 to 1 @param {number} step by how much it grows with each sample */
const sawtooth = (phase, step) => 2 * phase - 1 - rounding(phase, step);

/** @satisfies {Record<string, typeof sawtooth>} */
const WAVES = {
  sawtooth,
  square: (phase, step) => sawtooth((phase + 0.5) % 1, step) - sawtooth(phase, step),
  sine: (phase) => Math.sin(2 * Math.PI * phase),
  // Only its first three partials are made, since higher ones would fold back too.
  triangle(phase) {
    const sine = Math.sin(2 * Math.PI * phase);
    const square = sine * sine;
    return 0.81 * sine * (1 - (3 - 4 * square) / 9 + (5 - 20 * square + 16 * square * square) / 25);
  },
  noise: () => 0,
};

/** @param {number[]} curve @param {number} share from 0 to 1 */
export function along(curve, share) {
  const place = share * (curve.length - 1);
  const from = curve[Math.floor(place)] ?? 0;
  return from + ((curve[Math.ceil(place)] ?? from) - from) * (place % 1);
}

/** A band-pass filter that may be tuned while it runs. Its centre passes unchanged. */
export class Band {
  damping;
  gain = 0;
  scale = 0;
  band = 0;
  low = 0;

  /** @param {number} sharpness the centre divided by the width */
  constructor(sharpness, centre = 1000) {
    this.damping = 1 / sharpness;
    this.tune(centre);
  }

  /** @param {number} centre Hz */
  tune(centre) {
    this.gain = Math.tan((Math.PI * centre) / RATE);
    this.scale = 1 / (1 + this.gain * (this.gain + this.damping));
  }

  /** @param {number} level */
  pass(level) {
    const band = this.scale * (this.band + this.gain * (level - this.low));
    this.low += 2 * this.gain * band;
    this.band = 2 * band - this.band;
    return this.damping * band;
  }
}

/** @param {Float32Array} samples @param {Note} note @param {() => number} chance */
function add(samples, note, chance) {
  const { pitches = [0], wave = "sawtooth", tremble = [0, 0], pulse = 0, rough = 0, shape = SWELL } = note;
  const { breath = [wave === "noise" ? 1 : 0], volume = 0.3 } = note;
  const centres = note.formants ?? (note.mouth ? [note.mouth] : []);
  const bands = centres.map(() => new Band(note.formants ? 4 : 2));
  const [start, length, tone] = [Math.round(note.at * RATE), Math.floor(note.length * RATE), WAVES[wave]];
  const clearness = 1 - Math.exp((-2 * Math.PI * (note.muffled ?? Infinity)) / RATE);
  let [phase, stray, level, damped, dampedTwice] = [0, 1, 0, 0, 0];
  for (let block = 0; block < length; block += BLOCK) {
    const share = Math.min(1, (block + BLOCK) / length);
    const sway = Math.sin((2 * Math.PI * tremble[0] * block) / RATE);
    const step = Math.max(0, along(pitches, share) + sway * tremble[1]) / RATE;
    const aim = volume * along(shape, share) * (1 - (pulse * (1 - sway)) / 2) * Math.min(1, (block + BLOCK) / ATTACK);
    const [rise, noise] = [(aim - level) / BLOCK, along(breath, share)];
    for (let n = 0; n < bands.length; n++) bands[n]?.tune(along(centres[n] ?? [], share));
    for (let at = start + block, end = Math.min(at + BLOCK, start + length); at < end; at++) {
      phase += step * stray;
      if (phase >= 1) {
        phase -= 1;
        stray = rough ? 1 + rough * (2 * chance() - 1) : 1;
      }
      const source = tone(phase, step) + (noise && noise * (2 * chance() - 1));
      let heard = bands.length ? 0 : source;
      for (let n = 0; n < bands.length; n++) heard += bands[n]?.pass(source) ?? 0;
      damped += clearness * (heard - damped);
      dampedTwice += clearness * (damped - dampedTwice);
      level += rise;
      samples[at] = (samples[at] ?? 0) + dampedTwice * level;
    }
  }
}

/** @param {Note[]} notes @param {() => number} chance from 0 to 1 */
export function render(notes, chance) {
  const samples = new Float32Array(Math.ceil(Math.max(0, ...notes.map(({ at, length }) => at + length)) * RATE));
  for (const note of notes) add(samples, note, chance);
  return samples;
}

/** @param {number[]} times @param {Omit<Note, "at">} note @returns {Note[]} */
export const repeated = (times, note) => times.map((at) => ({ ...note, at }));

/** @param {number[]} pitches @returns {Note[]} */
export const tune = (pitches, step = 0.11) =>
  pitches.map((pitch, n) => ({ at: n * step, length: step * 2.5, pitches: [pitch], wave: "triangle", volume: 0.25 }));
