// Everything that is said is also written: to a caption, and to a log for screen readers.

import { art, el, toy } from "../core/dom.js";
import { stored } from "../core/store.js";
import { language, words } from "./words.js";

const LOG_LINES = 12;
/** @type {SpeechSynthesis | undefined} */
const synthesis = globalThis.speechSynthesis;

export const caption = el("p", { class: "caption", "aria-hidden": "true" });
let awake = false;

export function wakeVoice() {
  if (!awake) speak(" ", true);
  awake = Boolean(localVoice());
}

/** Other voices send the text to a third party. The list can arrive late, so it is read every time. */
function localVoice() {
  const voices = synthesis?.getVoices().filter((voice) => voice.localService && voice.lang.startsWith(language()));
  const regional = voices?.find((voice) => voice.lang.replace("_", "-") === navigator.language);
  return voices?.find((voice) => voice.default) ?? regional ?? voices?.[0];
}

/** @param {string} text @param {boolean} queued whether it waits for what is being said */
export function speak(text, queued = false) {
  const voice = localVoice();
  if (!synthesis || !voice || !stored().voice) return;
  if (!queued) synthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  synthesis.speak(Object.assign(utterance, { voice, lang: voice.lang.replace("_", "-"), rate: 0.95 }));
}

/** For screen readers alone: what the others can see. @param {string} text */
export function announce(text) {
  const log = document.getElementById("announcements");
  log?.append(el("p", {}, text));
  if (log && log.childElementCount > LOG_LINES) log.firstElementChild?.remove();
}

/** @param {string} text */
export function tell(text, queued = false) {
  caption.textContent = text;
  announce(text);
  speak(text, queued);
}

export function hush() {
  synthesis?.cancel();
  caption.textContent = "";
}

/** The button that says the last words again. @param {() => void} alsoShow */
export function repeatButton(alsoShow = () => {}) {
  const repeat = () => {
    tell(caption.textContent ?? "");
    alsoShow();
  };
  return toy("round repeat", words().repeat, repeat, art("speaker"));
}
