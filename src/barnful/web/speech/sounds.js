// The short sounds, by name. The names are in audio/effects.js.

import { setting } from "../saved/home.js";
import { effect, isFixed } from "./audio/effects.js";
import { bufferOf } from "./audio/mixer.js";
import { currentMixer } from "./audio/output.js";
import { RATE } from "./audio/synth.js";

/** @type {Map<string, AudioBuffer>} */
const kept = new Map();

/** @param {string} name */
function bufferFor(name) {
  if (kept.has(name)) return kept.get(name);
  const samples = effect(name);
  const buffer = samples.length ? bufferOf(samples, RATE) : undefined;
  if (buffer && isFixed(name)) kept.set(name, buffer);
  return buffer;
}

/** @param {string} name @param {number} delay seconds */
export function sound(name, delay = 0) {
  if (!setting("sounds") || currentMixer()?.context.state !== "running") return;
  function play() {
    const buffer = bufferFor(name);
    if (buffer) currentMixer()?.effect(buffer, delay);
  }
  // It is made after the next frame, so that a move does not wait for its sound. A timer alone may fire before that.
  requestAnimationFrame(() => setTimeout(play));
}
