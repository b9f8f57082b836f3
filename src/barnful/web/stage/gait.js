// Where a walker's feet are. A foot on the ground moves back exactly as fast as the walker goes on, so it never slides.
//
// Legs are short, so somebody who has far to go in little time does not reach further. She stays longer in the air.

import { clamp } from "../core/geometry.js";
import { channelsAt } from "./moves.js";

/** @import { Channels, Gait } from "./moves.js" */
/** @typedef {{ x: number, y: number }} Point in hundredths of the figure */
/**
 * One moment of a walk.
 * @typedef {object} Step
 * @property {number} progress how much of the way lies behind it, from 0 to 1
 * @property {Channels} channels
 * @property {boolean} [isStriding] whether its legs pass each other
 * @property {(Point & { isDown: boolean })[]} [feet] how far each of the two sets of feet is from its place at rest
 */

/** No eye follows legs that go round more quickly than this. */
export const QUICKEST_CYCLE_MS = 230;
/** How far a foot can be from its place at rest, up or down the screen. */
const REACH_IN_DEPTH = 3;
/** Taking off and landing each take this share of a flight. */
const CROUCH = 0.12;

/**
 * Plans a walk, and returns the function that gives each of its moments.
 * @param {Gait} gait
 * @param {Point} way all of it, in the picture's own directions
 * @param {number} ms
 * @param {number} reach how far a foot can be before or behind its place at rest
 * @returns {(share: number) => Step}
 */
export function planWalk(gait, way, ms, reach) {
  const wanted = Math.round(Math.hypot(way.x, way.y) / gait.stride);
  const cycles = Math.max(1, Math.min(wanted, Math.floor(ms / QUICKEST_CYCLE_MS)));
  if (gait.bounds) return (share) => bounding(gait, share * cycles, cycles);
  if (gait.climb) return (share) => flying(gait, share, cycles);
  const stride = { x: way.x / cycles, y: way.y / cycles };
  const duty = Math.min(gait.duty, (2 * reach) / Math.abs(stride.x), (2 * REACH_IN_DEPTH) / Math.abs(stride.y));

  /** @param {number} phase from 0, when the foot lands, to 1 */
  function footAt(phase) {
    const isDown = phase < duty;
    const swung = isDown ? 0 : (phase - duty) / (1 - duty);
    const ahead = isDown ? duty / 2 - phase : (-duty / 2) * Math.cos(swung * Math.PI);
    return { x: stride.x * ahead, y: stride.y * ahead - gait.lift * Math.sin(swung * Math.PI), isDown };
  }

  return (share) => {
    // A walk begins and ends with one set of feet at rest.
    const phase = (share * cycles + duty / 2) % 1;
    const channels = channelsAt(gait.keys, phase);
    const inTheAir = ((phase % 0.5) - duty) / (0.5 - duty);
    if (duty < 0.5 && inTheAir > 0)
      channels.up = (channels.up ?? 0) + gait.spring * (1.5 - duty) * Math.sin(inTheAir * Math.PI);
    return { progress: share, channels, isStriding: true, feet: [footAt(phase), footAt((phase + 0.5) % 1)] };
  };
}

/**
 * A moment of somebody who moves only while she is in the air.
 * @param {Gait} gait
 * @param {number} done how many cycles lie behind her
 * @param {number} cycles
 * @returns {Step}
 */
function bounding({ duty, spring, keys }, done, cycles) {
  const phase = done % 1;
  const flown = Math.max(0, (phase - duty) / (1 - duty));
  const foot = { x: 0, y: 0, isDown: !flown };
  const channels = { ...channelsAt(keys, phase), up: spring * 4 * flown * (1 - flown) };
  return { progress: (Math.floor(done) + flown) / cycles, channels, feet: [foot, foot] };
}

/**
 * A moment of a flight. It begins and ends with a crouch, in which the figure stays where it is.
 * @param {Gait} gait
 * @param {number} share
 * @param {number} cycles
 * @returns {Step}
 */
function flying({ climb = 0, keys }, share, cycles) {
  const flown = clamp(0, (share - CROUCH) / (1 - 2 * CROUCH), 1);
  const height = Math.sqrt(Math.sin(flown * Math.PI));
  const beat = Object.entries(channelsAt(keys, (flown * cycles) % 1));
  /** @type {Channels} */
  const channels = Object.fromEntries(beat.map(([name, value]) => [name, value * height]));
  channels.up = (channels.up ?? 0) + climb * height;
  if (flown % 1 === 0) channels.squash = 0.14 * Math.sin((Math.min(share, 1 - share) / CROUCH) * Math.PI);
  return { progress: (1 - Math.cos(flown * Math.PI)) / 2, channels };
}
