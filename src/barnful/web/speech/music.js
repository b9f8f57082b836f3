// What plays in the background: a tune, or the weather. The switch `music` is for both.

import { setting } from "../saved/home.js";
import { bufferOf } from "./audio/mixer.js";
import { currentMixer, outputWatchers } from "./audio/output.js";
import { RATE } from "./audio/synth.js";
import { lullaby, theme } from "./audio/tunes.js";
import { rain, weatherAt, wind } from "./audio/weather.js";

/** @import { Mixer, Playing } from "./audio/mixer.js" */
/** @typedef {keyof typeof PIECES} Piece */

const PIECES = { theme, lullaby, wind, rain };
const SLICE_MS = 5;
const [SWELL_S, STOP_S, CLEAR_UP_S] = [1.2, 0.3, 12];

/** @type {Partial<Record<Piece, number>>} How loud each piece should be now. */
let wanted = {};
/** @type {Map<Piece, Playing & { mixer: Mixer, aim: number }>} */
const playing = new Map();
/** @type {Map<Piece, AudioBuffer | null>} It is null while it is being made. */
const buffers = new Map();
/** @type {Playing[]} The weather of a game that is over, while it dies away. */
let clearing = [];

/** @param {Piece} piece */
const isTune = (piece) => piece === "theme" || piece === "lullaby";

/** It works in slices, so that no touch waits for it. @param {Piece} piece */
async function make(piece) {
  buffers.set(piece, null);
  const steps = PIECES[piece]();
  for (let until = 0; ; ) {
    if (performance.now() > until) {
      await new Promise((resolve) => setTimeout(resolve));
      until = performance.now() + SLICE_MS;
    }
    const step = steps.next();
    if (!step.done) continue;
    buffers.set(piece, bufferOf(step.value, RATE));
    return followMusic();
  }
}

/** @param {Mixer} mixer @param {Piece} piece @param {number} aim */
function keepPlaying(mixer, piece, aim) {
  if (!buffers.has(piece)) make(piece);
  const buffer = buffers.get(piece);
  if (!buffer) return;
  const gain = isTune(piece) ? aim : 0;
  const now = playing.get(piece) ?? {
    ...mixer.play("music", buffer, { loop: !isTune(piece), gain }),
    mixer,
    aim: gain,
  };
  if (now.aim !== aim) now.level.gain.setTargetAtTime(aim, mixer.context.currentTime, SWELL_S);
  playing.set(piece, { ...now, aim });
}

/** Makes what plays agree with what is wanted, and with the switch. */
export function followMusic() {
  const mixer = setting("music") ? currentMixer() : undefined;
  for (const [piece, now] of playing) {
    if (now.mixer === mixer && wanted[piece]) continue;
    now.mixer.fadeOut(now, STOP_S);
    playing.delete(piece);
    // A tune is heard once. It does not begin again when the tab comes back.
    if (isTune(piece)) delete wanted[piece];
  }
  if (!mixer) return cutClearing();
  for (const [piece, aim] of Object.entries(wanted)) if (aim) keepPlaying(mixer, /** @type {Piece} */ (piece), aim);
}

function cutClearing() {
  for (const { level } of clearing) level.disconnect();
  clearing = [];
}

/** Ends whatever plays, and plays a tune once, as soon as the browser allows sound. @param {"theme" | "lullaby"} [tune] */
export function setTune(tune) {
  cutClearing();
  wanted = tune ? { [tune]: 1 } : {};
  followMusic();
}

/** @param {number | null} nearness of the storm, from 0 to 1, or null once it has passed */
export function setWeather(nearness) {
  wanted = nearness === null ? {} : weatherAt(Math.min(1, nearness || 0));
  if (nearness === null) {
    for (const now of playing.values()) now.mixer.fadeOut(now, CLEAR_UP_S);
    clearing.push(...playing.values());
    playing.clear();
  }
  followMusic();
}

outputWatchers.add(followMusic);
