// Keeps the mixer on an AudioContext that works. After a screen lock, an old one can stay interrupted, or say that it
// runs and be silent. So a context is never mended: it is closed, and a new one takes its place.

import { MIX_RATE, Mixer } from "./mixer.js";

/** A running context whose clock stands still for this long is dead. */
const STANDSTILL_MS = 1000;
/** A longer buffer wakes the processor less often, and most of what steady rain costs is that waking. */
const LATENCY_S = 0.05;

/** @type {{ context: AudioContext, mixer: Mixer, hasRun: boolean } | undefined} */
let output;
let clockTimer = 0;
/** @type {Set<string>} */
const speakers = new Set();

/** @type {Set<() => void>} Called when the mixer is a new one or is gone. What the old one played has ended. */
export const outputWatchers = new Set();

/** @type {Set<() => void>} Called when a voice begins or ends. */
export const speakingWatchers = new Set();

export const isAnyVoiceSpeaking = () => speakers.size > 0;

export const currentMixer = () => output?.mixer;

/** The mixer, unless the page is hidden or the browser has no Web Audio. It may be silent until the next touch. */
export function openOutput() {
  if (output || document.hidden || !globalThis.AudioContext) return output?.mixer;
  // Otherwise the silent switch of an iPhone or iPad mutes everything.
  const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
  if (audioSession) audioSession.type = "playback";
  const context = new AudioContext({ sampleRate: MIX_RATE, latencyHint: LATENCY_S });
  const opened = { context, mixer: new Mixer(context), hasRun: context.state === "running" };
  context.addEventListener("statechange", () => {
    opened.hasRun ||= context.state === "running";
  });
  output = opened;
  opened.mixer.duck(isAnyVoiceSpeaking());
  for (const watcher of outputWatchers) watcher();
  return opened.mixer;
}

export function closeOutput() {
  if (!output) return;
  output.context.close().catch(() => {});
  output = undefined;
  clearTimeout(clockTimer);
  clockTimer = 0;
  for (const watcher of outputWatchers) watcher();
}

/** For a touch, since phones start a context only from inside one. */
export function wakeOutput() {
  if (output && output.context.state !== "running" && (output.hasRun || output.context.state !== "suspended"))
    closeOutput();
  openOutput();
  if (output?.context.state === "running") watchClock(output.context);
  else output?.context.resume().catch(() => {});
}

/** @param {AudioContext} context */
function watchClock(context) {
  const before = context.currentTime;
  clockTimer ||= setTimeout(() => {
    clockTimer = 0;
    if (context.currentTime > before) return;
    closeOutput();
    openOutput();
  }, STANDSTILL_MS);
}

/** Everything else is ducked for as long as any voice speaks. @param {"device" | "brought"} voice @param {boolean} isSpeaking */
export function noteSpeaking(voice, isSpeaking) {
  isSpeaking ? speakers.add(voice) : speakers.delete(voice);
  output?.mixer.duck(isAnyVoiceSpeaking());
  for (const watcher of speakingWatchers) watcher();
}
