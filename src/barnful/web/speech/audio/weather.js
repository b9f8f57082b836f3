// Wind and rain. Each is a loop that is made once, so an idle table has nothing to work out.

import { along, Band, RATE } from "./synth.js";

const SEAM = 0.5 * RATE;
const BLOCK = 64;
const BLOCKS_AT_ONCE = 200;

/**
 * The end is blended into the start, so that the loop has no click and no dip. It pauses, so that the page can go on.
 * @param {number} seconds @param {(turn: number) => void} steer is told the angle within the loop @param {() => number} next
 */
function* loop(seconds, steer, next) {
  const samples = new Float32Array(seconds * RATE);
  for (let block = 0; block * BLOCK < samples.length + SEAM; block++) {
    steer((2 * Math.PI * block * BLOCK) / samples.length);
    for (let at = block * BLOCK; at < (block + 1) * BLOCK; at++) {
      const over = at - samples.length;
      if (over < 0) samples[at] = next();
      else if (over < SEAM)
        samples[over] = (samples[over] ?? 0) * Math.sqrt(over / SEAM) + next() * Math.sqrt(1 - over / SEAM);
    }
    if (block % BLOCKS_AT_ONCE === 0) yield;
  }
  return samples;
}

/** Gusts, which whistle higher as they grow. */
export function wind(chance = Math.random) {
  const [body, smooth, whistle] = [new Band(1.2), new Band(0.8), new Band(22)];
  let level = 0;
  /** @param {number} turn */
  function steer(turn) {
    const gust = 0.5 + 0.27 * Math.sin(2 * turn) + 0.15 * Math.sin(3 * turn + 1) + 0.08 * Math.sin(7 * turn + 2);
    body.tune(240 + 380 * gust);
    smooth.tune(240 + 380 * gust);
    whistle.tune(480 + 460 * gust);
    level = 0.1 + 0.24 * gust;
  }
  return loop(11, steer, () => {
    const noise = body.pass(2 * chance() - 1);
    return level * (smooth.pass(noise) + 2.2 * whistle.pass(noise));
  });
}

/** A soft hiss, and drops on roofs of three sizes. Its length is not the wind's, so that the two seldom repeat together. */
export function rain(chance = Math.random) {
  const [hiss, smooth] = [new Band(0.6, 2400), new Band(0.5, 2400)];
  const roofs = [900, 1700, 3100].map((centre) => ({ centre, band: new Band(14, centre) }));
  return loop(
    7,
    () => {},
    () => {
      let level = 0.035 * smooth.pass(hiss.pass(2 * chance() - 1));
      for (const { centre, band } of roofs) {
        const falls = chance() < 9 / RATE;
        if (falls) band.tune(centre * (0.75 + 0.5 * chance()));
        level += band.pass(falls ? (7000 / centre) * (0.2 + chance() ** 2) : 0);
      }
      return level;
    },
  );
}

/** How loud each is, from 0 to 1. @param {number} nearness of the storm, from 0 to 1 */
export const weatherAt = (nearness) => ({
  wind: along([0.14, 0.22, 0.36, 0.55, 0.78, 1], nearness),
  rain: along([0, 0, 0, 0.08, 0.4, 1], nearness),
});
