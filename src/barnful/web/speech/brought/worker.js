// Runs Pico beside the page. The server allows WebAssembly for this script alone.
// It is sent the voice's files, and then sentences. A new round drops the sentences of the rounds before.

import { Pico } from "./pico.js";
import { pieces } from "./pieces.js";

/** @import { VoiceFiles } from "../../backend/types.js" */

/** @type {Pico} */
let pico;
let latestRound = 0;
let work = Promise.resolve();

/** @param {VoiceFiles} files */
async function start({ script, wasm, resources }) {
  const { default: load } = await import(script);
  pico = new Pico(await load({ wasmBinary: wasm }), resources);
  // A browser compiles each function at its first use, which would hold up the first sentence.
  Array.from(pieces(pico.say("Hallo, 1.")));
  postMessage({ isReady: true });
}

/** @param {string} text @param {number} round */
async function say(text, round) {
  if (round !== latestRound) return;
  for (const samples of pieces(pico.say(text))) {
    postMessage({ round, samples }, { transfer: [samples.buffer] });
    await new Promise((resolve) => setTimeout(resolve));
    if (round !== latestRound) return;
  }
}

addEventListener("message", ({ data: { files, text, round = latestRound } }) => {
  latestRound = round;
  work = work
    .then(() => (files ? start(files) : text && say(text, round)))
    .catch(() => postMessage({ isBroken: true }));
});
