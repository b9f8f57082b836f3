// Starts Pyodide inside a worker, and calls the Host of site/host.py.

import { Refused } from "../core/refused.js";
import { ROOT } from "../saved/place.js";
import { BUILD } from "./build.js";

/** @import { Part } from "./build.js" */
/** @typedef {(name: string, ...values: unknown[]) => any} Host */

const WASM = "pyodide.asm.wasm";
const HOME = "/home/pyodide";
const NO_PACKAGES = { info: { abi_version: BUILD.abi }, packages: {} };
const fetchFile = fetch;

/** @param {Part} part */
const addressOf = (part) => new URL(BUILD.parts[part].path, ROOT).href;

const missing = () => Promise.reject(new Refused("missing"));

/** @param {Part} part @param {Response} response @param {(bytes: number) => void} onBytes */
async function read(part, response, onBytes) {
  const reader = response.ok ? response.body?.getReader() : undefined;
  const content = new Uint8Array(BUILD.parts[part].size);
  let size = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    content.set(chunk.value, size);
    size += chunk.value.length;
    onBytes(chunk.value.length);
  }
  return size === content.length ? content : missing();
}

/** @param {Part} part @param {(bytes: number) => void} onBytes */
const download = (part, onBytes) =>
  fetchFile(addressOf(part))
    .then((response) => read(part, response, onBytes))
    .catch(missing);

/**
 * From the stored copy it is compiled as a stream, since only then does a browser keep the machine code.
 * @param {(bytes: number) => void} onBytes
 */
async function compileInterpreter(onBytes) {
  const response = await fetchFile(addressOf(WASM)).catch(missing);
  if (!response.headers.has("Barnful-Stored"))
    return WebAssembly.compile(await read(WASM, response, onBytes).catch(missing));
  onBytes(BUILD.parts[WASM].size);
  return WebAssembly.compileStreaming(response);
}

/**
 * @param {boolean} thinks whether it gets NumPy and the networks
 * @param {(share: number) => void} onProgress
 * @returns {Promise<{ host: Host, heapBytes: () => number, loadPuzzles: () => Promise<void> }>}
 */
export async function startPython(thinks, onProgress) {
  /** @type {Part[]} */
  const archives = thinks ? ["numpy.zip", "weights.zip"] : [];
  /** @type {Part[]} */
  const parts = ["library.zip", "game.zip", ...archives];
  const total = parts.reduce((sum, part) => sum + BUILD.parts[part].size, BUILD.parts[WASM].size);
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    arrived += bytes;
    onProgress(arrived / total);
  };
  const [{ loadPyodide }, { default: createPyodideModule }, module, library, game, ...more] = await Promise.all([
    import(addressOf("pyodide.js")).catch(missing),
    import(addressOf("pyodide.asm.js")).catch(missing),
    compileInterpreter(count),
    ...parts.map((part) => download(part, count)),
  ]);

  const pyodide = await new Promise((resolve, reject) => {
    // Pyodide would fetch these two itself, and hang in silence if either failed to arrive or to compile.
    globalThis.fetch = async (address) => new Response(String(address).endsWith(".wasm") ? null : library);
    WebAssembly.instantiateStreaming = (_, imports) => {
      const instantiating = WebAssembly.instantiate(module, imports).then((instance) => ({ module, instance }));
      instantiating.catch(reject);
      return instantiating;
    };
    const indexURL = new URL(".", addressOf("pyodide.js")).href;
    loadPyodide({ indexURL, createPyodideModule, lockFileContents: NO_PACKAGES }).then(resolve, reject);
  });

  // Importing straight from the zip is quicker, but NumPy's libraries and the weights must be files.
  if (thinks) for (const archive of [game, ...more]) pyodide.unpackArchive(archive, "zip", { extractDir: HOME });
  else pyodide.FS.writeFile("/game.zip", game);
  const call = pyodide.runPython(`
import sys
sys.path.insert(0, "${thinks ? HOME : "/game.zip"}")
${thinks ? "import barnful.bots.strong" : ""}
from barnful.site.host import Host
Host().call`);

  let hasPuzzles = false;
  return {
    host(name, ...values) {
      const { result, refused, ...details } = JSON.parse(call(name, JSON.stringify(values)));
      if (refused) throw new Refused(refused, details);
      return result;
    },
    heapBytes: () => pyodide._module.HEAP8.length,
    async loadPuzzles() {
      if (hasPuzzles) return;
      const puzzles = await download("puzzles.zip", () => {});
      if (hasPuzzles) return;
      pyodide.FS.writeFile("/puzzles.zip", puzzles);
      pyodide.runPython('import barnful; barnful.__path__.append("/puzzles.zip/barnful")');
      hasPuzzles = true;
    },
  };
}
