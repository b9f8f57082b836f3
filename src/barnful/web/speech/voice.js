// Everything that is said is also written: to a caption, and to a log for screen readers.

import { art, el, set, toy } from "../core/dom.js";
import { say, stopSpeaking } from "./speaker.js";
import { words } from "./words.js";

const LOG_LINES = 12;

export const caption = el("p", { class: "caption", "aria-hidden": "true" });
/** Not read from the caption, which a browser may have translated. */
let lastWords = "";
let inOneBreath = false;

/** @param {string} text @param {boolean} queued whether it waits for what is being said */
export function speak(text, queued = false) {
  if (!queued) stopSpeaking();
  say(text);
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

/** Takes words off the screen once a move has outdated them. What is being said goes on. */
export function clearCaption() {
  caption.textContent = "";
}

export function hush() {
  stopSpeaking();
  caption.textContent = lastWords = "";
}

/** Takes away the place and the length that a table's layout has given the caption, since every screen shares it. */
export const freeCaption = () => set(caption, { style: null, "data-letters": null });

export const repeatWords = () => tell(lastWords);

/** The button that says the last words again. @param {() => void} alsoShow */
export function repeatButton(alsoShow = () => {}) {
  const repeat = () => {
    repeatWords();
    alsoShow();
  };
  return toy("round repeat", words().repeat, repeat, art("speaker"));
}
