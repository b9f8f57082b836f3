// Speaks with the voice that Barnful brings: a worker makes the samples, and the mixer plays them.

import { bufferOf, MIX_RATE } from "../audio/mixer.js";
import { noteSpeaking, openOutput } from "../audio/output.js";

/** @import { VoiceFiles } from "../../backend/types.js" */
/** @import { Mixer, Playing } from "../audio/mixer.js" */

/** The first piece waits this long, which gives the music time to duck. */
const LEAD_S = 0.04;

/** One language's voice, from its loading on. */
export class BroughtVoice {
  /** @type {"loading" | "ready" | "lacking" | "failed"} It is `lacking` if the host has none. */
  condition = "loading";
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<Playing, Mixer>} */
  #playing = new Map();
  /** Where the next piece begins, in samples of the mixer's clock. */
  #nextSample = 0;
  #round = 0;
  #closing = new AbortController();
  #onChange;

  /** @param {(isUnwanted: AbortSignal) => Promise<VoiceFiles | null>} getFiles @param {() => void} onChange */
  constructor(getFiles, onChange) {
    this.#onChange = onChange;
    getFiles(this.#closing.signal)
      .then((found) => (found ? this.#start(found) : this.#become("lacking")))
      .catch(() => this.#become("failed"));
  }

  /** Says it after whatever is being said. @param {string} text */
  say(text) {
    this.#worker?.postMessage({ text, round: this.#round });
  }

  stop() {
    this.#worker?.postMessage({ round: ++this.#round });
    for (const [piece, mixer] of this.#playing) mixer.fadeOut(piece, 0.02);
    this.#playing.clear();
    this.#nextSample = 0;
    noteSpeaking("brought", false);
  }

  close() {
    this.#closing.abort();
    this.stop();
    this.#worker?.terminate();
  }

  /** @param {VoiceFiles} files */
  #start(files) {
    if (this.#closing.signal.aborted) return;
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#become("failed");
    };
    this.#worker.onmessage = ({ data: { isReady, isBroken, round, samples } }) => {
      if (isReady || isBroken) this.#become(isReady ? "ready" : "failed");
      else if (round === this.#round) this.#play(samples);
    };
    this.#worker.postMessage({ files }, [files.wasm, ...files.resources]);
  }

  /** @param {Float32Array} samples */
  #play(samples) {
    const mixer = openOutput();
    if (!mixer) return;
    const now = mixer.context.currentTime * MIX_RATE;
    if (this.#nextSample <= now) this.#nextSample = Math.ceil(now + LEAD_S * MIX_RATE);
    const piece = mixer.play("voice", bufferOf(samples, MIX_RATE), { at: this.#nextSample / MIX_RATE });
    this.#nextSample += samples.length;
    this.#playing.set(piece, mixer);
    noteSpeaking("brought", true);
    piece.source.addEventListener("ended", () => {
      if (this.#playing.delete(piece) && !this.#playing.size) noteSpeaking("brought", false);
    });
  }

  /** @param {BroughtVoice["condition"]} condition */
  #become(condition) {
    if (this.#closing.signal.aborted) return;
    this.condition = condition;
    if (condition === "failed") this.close();
    this.#onChange();
  }
}
