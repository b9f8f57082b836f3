// Decides which voice speaks: a good one of the device's, or else the one that Barnful brings, or else a robotic one.
// An adult can put the brought one first.

import { backend } from "../backend/backend.js";
import { setting } from "../saved/home.js";
import { currentMixer, noteSpeaking, outputWatchers } from "./audio/output.js";
import { sayableName } from "./brought/spelling.js";
import { BroughtVoice } from "./brought/voice.js";
import { DeviceVoice } from "./device-voice.js";
import { withSpokenNames } from "./names.js";
import { isRobotic, mayBeRemote, ranked } from "./ranking.js";
import { language, words } from "./words.js";

/** @typedef {{ kind: "off" | "coming" | "brought" | "none" } | { kind: "device" | "robotic", voice: SpeechSynthesisVoice }} Speaker */

/** A browser may list its voices late. One that has listed none by now is taken to have none. */
const LISTED_WITHIN_MS = 1000;
const TRY_AGAIN_MS = 15_000;
/** No more sentences than these wait for a voice that is still on its way. */
const MOST_WAITING = 3;

/** @type {SpeechSynthesis | undefined} */
const synthesis = globalThis.speechSynthesis;
const device =
  synthesis &&
  new DeviceVoice(synthesis, {
    onSpeaking: (isSpeaking) => noteSpeaking("device", isSpeaking),
    onFailure(text) {
      followVoices();
      say(text);
    },
  });

/** @type {Set<() => void>} Called when another voice may be the one that speaks. */
export const speakerWatchers = new Set();
/** @type {BroughtVoice | undefined} */
let brought;
/** @type {string | null | undefined} The language in which the brought voice is needed. At first that is not known. */
let needed;
/** @type {string[]} */
let waiting = [];
let [mayBeListedLate, retryTimer, retries] = [Boolean(synthesis), 0, 0];

/** The list can change at any time, so it is read every time. */
const listed = () => ranked(synthesis?.getVoices() ?? [], language());
const working = () => listed().filter((voice) => !device?.failed.has(voice.voiceURI));

/** The device's voice that outranks the brought one, if there is any. One that may be remote is silent offline. */
const goodVoice = () =>
  setting("ownVoice")
    ? undefined
    : working().find((voice) => !isRobotic(voice) && (navigator.onLine || !mayBeRemote(voice)));

/** Nothing tells whether a voice that may be remote really speaks, so the brought one is kept ready beside it. */
function needsBrought() {
  const good = goodVoice();
  return setting("voice") && (!good || mayBeRemote(good));
}

/** @returns {Speaker} */
export function speaker() {
  if (!setting("voice")) return { kind: "off" };
  const good = goodVoice();
  if (good) return { kind: "device", voice: good };
  if (!brought || brought.condition === "loading") return { kind: "coming" };
  if (brought.condition === "ready") return { kind: "brought" };
  // A failure may pass, so the best voice is also the last resort.
  const voice = working()[0] ?? listed()[0];
  return voice ? { kind: isRobotic(voice) ? "robotic" : "device", voice } : { kind: "none" };
}

/** Gets the brought voice where it is needed and nowhere else, and says what has waited for a voice. */
export function followVoices() {
  if (mayBeListedLate && setting("voice") && !synthesis?.getVoices().length) return;
  const wish = needsBrought() ? language() : null;
  if (wish !== needed) {
    needed = wish;
    backend.device?.keepVoice(wish);
    load();
  }
  if (!setting("voice")) stopSpeaking();
  for (const text of waiting.splice(0)) say(text);
  for (const watcher of speakerWatchers) watcher();
}

function load() {
  clearTimeout(retryTimer);
  brought?.close();
  const wish = needed;
  brought = wish ? new BroughtVoice((isUnwanted) => backend.voiceFiles(wish, isUnwanted), onLoaded) : undefined;
}

function onLoaded() {
  // A server that lacks the voice may be fetching it. Each try may cost two megabytes, so the pauses grow.
  if (brought?.condition !== "ready") retryTimer = setTimeout(load, TRY_AGAIN_MS * 2 ** Math.min(retries++, 8));
  followVoices();
}

/**
 * Says it after whatever is being said. A hidden page says nothing, and no name reaches a voice that may be remote.
 * @param {string} text
 */
export function say(text) {
  if (document.hidden || !text.trim()) return;
  const now = speaker();
  if ("voice" in now) device?.say(mayBeRemote(now.voice) ? withSpokenNames(text, words(), () => "") : text, now.voice);
  else if (now.kind === "brought") brought?.say(withSpokenNames(text, words(), sayableName));
  else if (now.kind === "coming") waiting = [...waiting, text].slice(-MOST_WAITING);
}

export function stopSpeaking() {
  waiting = [];
  device?.stop();
  brought?.stop();
}

/** For a touch, since iOS lets a page speak only after it has done so from inside one. */
export function unlockVoice() {
  const now = speaker();
  if ("voice" in now) device?.unlock(now.voice);
}

export function watchVoices() {
  // Safari before 16 has no such event, and lists its voices at once.
  synthesis?.addEventListener?.("voiceschanged", followVoices);
  setTimeout(() => {
    mayBeListedLate = false;
    followVoices();
  }, LISTED_WITHIN_MS);
  const tryAgain = () => brought?.condition === "failed" && load();
  addEventListener("online", tryAgain);
  for (const change of ["online", "offline"]) addEventListener(change, followVoices);
  let wasStored = false;
  backend.device?.watch(({ copy }) => {
    if (copy === "stored" && !wasStored) tryAgain();
    wasStored = copy === "stored";
  });
  outputWatchers.add(() => currentMixer() || brought?.stop());
  followVoices();
}
