// Everything that is said is also written: to a caption, and to a log for screen readers.

import { art, el, toy } from "../core/dom.js";
import { setting } from "../saved/home.js";
import { ranked, tagOf } from "./ranking.js";
import { language, words } from "./words.js";

const LOG_LINES = 12;
const FAULTS_OF_A_VOICE = ["language-unavailable", "voice-unavailable", "synthesis-failed"];
/** @type {SpeechSynthesis | undefined} */
const synthesis = globalThis.speechSynthesis;

// Some browsers begin to load their voices only when they are first asked for them.
setTimeout(() => synthesis?.getVoices());

export const caption = el("p", { class: "caption", "aria-hidden": "true" });
/** Not read from the caption, which a browser may have translated. */
let lastWords = "";
let inOneBreath = false;
let unlocked = false;
/** @type {Set<string>} The voices that have failed. Android lists some that are not installed. */
const failed = new Set();

/** On iOS a sliding touch is no gesture, so only an utterance that has started shows that speech is allowed. */
export function wakeVoice() {
  if (!unlocked) speak(" ", true);
}

/** The list can arrive late, so it is read every time. A failure may pass, so the best voice is also the last resort. */
function bestVoice() {
  const voices = ranked(synthesis?.getVoices() ?? [], language());
  return voices.find((voice) => !failed.has(voice.voiceURI)) ?? voices[0];
}

/** @param {string} text @param {boolean} queued whether it waits for what is being said */
export function speak(text, queued = false) {
  const voice = bestVoice();
  if (!synthesis || !voice || !setting("voice")) return;
  if (!queued) synthesis.cancel();
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: tagOf(voice), rate: 0.95 });
  utterance.onstart = () => {
    unlocked = true;
  };
  utterance.onerror = ({ error }) => {
    if (!FAULTS_OF_A_VOICE.includes(error) || !text.trim() || failed.has(voice.voiceURI)) return;
    failed.add(voice.voiceURI);
    speak(text, true);
  };
  synthesis.speak(utterance);
}

/** For screen readers alone: what the others can see. @param {string} text */
export function announce(text) {
  const inDialog = [...document.querySelectorAll("dialog[open] > .announcements")].at(-1);
  for (const log of [document.getElementById("announcements"), inDialog]) {
    log?.append(el("p", {}, text));
    if (log && log.childElementCount > LOG_LINES) log.firstElementChild?.remove();
  }
}

/** @param {string} text */
export function tell(text, queued = false) {
  // What is said in one breath stays together.
  lastWords = queued && inOneBreath ? `${lastWords} ${text}` : text;
  inOneBreath = true;
  queueMicrotask(() => {
    inOneBreath = false;
  });
  // Where the caption has room for only so many letters, it shows the last sentence of a longer breath.
  caption.textContent = lastWords.length > Number(caption.dataset.letters ?? Infinity) ? text : lastWords;
  announce(text);
  speak(text, queued);
}

export function hush() {
  synthesis?.cancel();
  caption.textContent = lastWords = "";
}

export const repeatWords = () => tell(lastWords);

/** The button that says the last words again. @param {() => void} alsoShow */
export function repeatButton(alsoShow = () => {}) {
  const repeat = () => {
    repeatWords();
    alsoShow();
  };
  return toy("round repeat", words().repeat, repeat, art("speaker"));
}
