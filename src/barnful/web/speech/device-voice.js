// Speaks with one of the device's own voices.

import { tagOf } from "./ranking.js";

const FAULTS_OF_A_VOICE = ["language-unavailable", "voice-unavailable", "synthesis-failed"];
/** Safari can lose a sentence that follows `cancel()` at once. */
const AFTER_CANCEL_MS = 200;
/** Some browsers never tell of an utterance's end. None takes longer than this. @param {string} text */
const longestMs = (text) => 2000 + 120 * text.length;

export class DeviceVoice {
  /** @type {Set<string>} The voices that have failed. Android lists some that are not installed. */
  failed = new Set();
  /** @type {Set<SpeechSynthesisUtterance>} Handed over and not ended. Chrome drops the events of one that nobody holds. */
  #open = new Set();
  /** @type {SpeechSynthesisUtterance[] | undefined} It is there for a moment after a cancel. */
  #held;
  #isUnlocked = false;
  #endTimer = 0;
  #synthesis;
  #listener;

  /**
   * @param {SpeechSynthesis} synthesis
   * @param {{ onSpeaking(isSpeaking: boolean): void, onFailure(text: string): void }} listener
   */
  constructor(synthesis, listener) {
    this.#synthesis = synthesis;
    this.#listener = listener;
  }

  /** On iOS a sliding touch is no gesture, so only an utterance that has started shows that speech is allowed. @param {SpeechSynthesisVoice} voice */
  unlock(voice) {
    if (this.#isUnlocked) return;
    const blank = utteranceOf(" ", voice);
    blank.onstart = () => {
      this.#isUnlocked = true;
    };
    blank.onerror = () => {};
    this.#synthesis.speak(blank);
  }

  /** Says it after whatever is being said. @param {string} text @param {SpeechSynthesisVoice} voice */
  say(text, voice) {
    const utterance = utteranceOf(text, voice);
    const wasFailed = this.failed.has(voice.voiceURI);
    const end = () => {
      if (this.#open.delete(utterance)) this.#noteQuiet();
    };
    utterance.onstart = () => {
      this.#isUnlocked = true;
      if (!this.#open.has(utterance)) return;
      clearTimeout(this.#endTimer);
      this.#endTimer = setTimeout(end, longestMs(text));
      this.#listener.onSpeaking(true);
    };
    utterance.onend = end;
    utterance.onerror = ({ error }) => {
      const isWanted = this.#open.has(utterance);
      end();
      if (!isWanted || !FAULTS_OF_A_VOICE.includes(error) || wasFailed) return;
      this.failed.add(voice.voiceURI);
      this.#listener.onFailure(text);
    };
    this.#held ? this.#held.push(utterance) : this.#handOver(utterance);
  }

  stop() {
    this.#held?.splice(0);
    if (!this.#open.size && !this.#synthesis.speaking && !this.#synthesis.pending) return;
    this.#open.clear();
    this.#noteQuiet();
    this.#synthesis.cancel();
    /** @type {SpeechSynthesisUtterance[]} */
    const held = [];
    this.#held = held;
    setTimeout(() => {
      if (this.#held !== held) return;
      this.#held = undefined;
      for (const utterance of held) this.#handOver(utterance);
    }, AFTER_CANCEL_MS);
  }

  /** @param {SpeechSynthesisUtterance} utterance */
  #handOver(utterance) {
    this.#open.add(utterance);
    this.#synthesis.speak(utterance);
  }

  #noteQuiet() {
    clearTimeout(this.#endTimer);
    this.#listener.onSpeaking(false);
  }
}

/** @param {string} text @param {SpeechSynthesisVoice} voice */
const utteranceOf = (text, voice) =>
  Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: tagOf(voice), rate: 0.95 });
