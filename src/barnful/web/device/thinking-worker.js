// Hints, reviews and the strong robot. NumPy takes seconds to load, and no move must wait for that.

import { answerCalls, report } from "./answering.js";
import { startPython } from "./python.js";

/** @type {Awaited<ReturnType<typeof startPython>>} */
let python;

const RECORD_BYTES_READ = 300_000; // More than a record may have, so that Python can say so.

answerCalls({
  async start() {
    python = await startPython(true, (share) => report({ share }));
  },
  heapBytes: () => python.heapBytes(),
  answer: (question) => python.host("answer", question),
  /** @param {Blob} file */
  async review(file) {
    const content = await file
      .slice(0, RECORD_BYTES_READ)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    const hex = Array.from(new Uint8Array(content), (byte) => byte.toString(16).padStart(2, "0"));
    return JSON.parse(python.host("review", hex.join("")));
  },
});
