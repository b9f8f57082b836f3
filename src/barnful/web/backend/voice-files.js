// Downloads one language of the voice that Barnful brings, for either backend.

import { Refused } from "../core/refused.js";

/** @param {string} address */
async function download(address) {
  try {
    const response = await fetch(address);
    if (response.ok) return await response.arrayBuffer();
  } catch {
    // A broken link is the same to the caller as a missing file.
  }
  throw new Refused("missing");
}

/** @param {string[]} addresses the script, the WebAssembly, and the language's files @returns {Promise<import("./types.js").VoiceFiles>} */
export async function downloadVoice([script = "", engine = "", ...others]) {
  const [wasm, ...resources] = await Promise.all([download(engine), ...others.map(download)]);
  return { script, wasm, resources };
}
