// Makes Pico's trickle of samples into pieces that the mixer can play one after the other.

/** The mixer's rate divided by Pico's. A browser would resample each piece by itself, and click at the joins. */
const UP = 3;
const TAPS = 16;
/** In samples of Pico's. The first piece is short, so that speech begins soon. */
const [FIRST_PIECE, PIECE] = [3200, 8000];
/** Pico ends a sentence with 0.65 s of silence. A pause is cut to this, so that the next one need not wait. */
const LONGEST_PAUSE = 5600;
const QUIET = 0.003;

/** For each of the new samples between two old ones, the weights of a windowed sinc. */
const WEIGHTS = Array.from({ length: UP }, (_, between) =>
  Float32Array.from({ length: TAPS }, (_, tap) => {
    const away = Math.PI * (tap - (TAPS / 2 - 1) - between / UP);
    return away ? (Math.sin(away) / away) * Math.cos(away / TAPS) ** 2 : 1;
  }),
);

/** @param {number[]} samples which begin with the last `TAPS` of the piece before */
function upsampled(samples) {
  const result = new Float32Array((samples.length - TAPS) * UP);
  for (let at = 0; at < result.length; at++) {
    const from = Math.floor(at / UP);
    const weights = WEIGHTS[at % UP] ?? [];
    let sum = 0;
    for (let tap = 0; tap < TAPS; tap++) sum += (samples[from + tap] ?? 0) * (weights[tap] ?? 0);
    result[at] = sum;
  }
  return result;
}

/** @param {Iterable<Float32Array>} trickle */
export function* pieces(trickle) {
  let [gathered, size, pause] = [Array(TAPS).fill(0), FIRST_PIECE, 0];
  for (const samples of trickle) {
    for (const level of samples) {
      pause = Math.abs(level) < QUIET ? pause + 1 : 0;
      if (pause <= LONGEST_PAUSE) gathered.push(level);
    }
    if (gathered.length < size) continue;
    yield upsampled(gathered);
    [gathered, size] = [gathered.slice(-TAPS), PIECE];
  }
  if (gathered.length > TAPS) yield upsampled(gathered);
}
