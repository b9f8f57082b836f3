// `barnful site` writes build.js.

type Part =
  | "pyodide.js"
  | "pyodide.asm.js"
  | "pyodide.asm.wasm"
  | "library.zip"
  | "numpy.zip"
  | "game.zip"
  | "puzzles.zip"
  | "weights.zip";

export const BUILD: {
  /** Each path is from the site's root. */
  parts: Record<Part, { path: string; size: number }>;
  /** By language: the paths of the voice's script, its WebAssembly and its two files. */
  voices: Record<string, string[]>;
  abi: string;
  deck: Record<string, number>;
};
