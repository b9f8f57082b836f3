// SVOX Pico, driven through its C interface. It needs no page, so it runs in a worker and in Node alike.

import { plain } from "./spelling.js";

const MEMORY_BYTES = 3_000_000;
const SCRATCH_BYTES = 1024;
const [BUSY, SOFT_RESET] = [201, 0x10];
/** In per cent. A child follows a little slower speech more easily. */
const SPEED = 92;
/** In per cent. At full volume Pico clips its own samples. */
const VOLUME = 42;

export class Pico {
  #c;
  #scratch;
  #engine;

  /** @param {any} c the instance of svoxpico.js @param {ArrayBuffer[]} resources the two files of one language */
  constructor(c, resources) {
    this.#c = c;
    this.#scratch = c._malloc(SCRATCH_BYTES);
    const system = this.#made("initialize", c._malloc(MEMORY_BYTES), MEMORY_BYTES);
    const voice = this.#string("voice");
    this.#call("createVoiceDefinition", system, voice);
    for (const [at, bytes] of resources.entries()) {
      c.FS.writeFile(`/${at}.bin`, new Uint8Array(bytes));
      const resource = this.#made("loadResource", system, this.#string(`/${at}.bin`));
      this.#call("getResourceName", system, resource, this.#scratch);
      this.#call("addResourceToVoiceDefinition", system, voice, this.#scratch);
    }
    this.#engine = this.#made("newEngine", system, voice);
  }

  /** Gives the samples, from -1 to 1, a few at a time. It drops what is left of the text before. @param {string} text */
  *say(text) {
    const [c, count, kind, data] = [this.#c, this.#scratch, this.#scratch + 4, this.#scratch + 8];
    const room = SCRATCH_BYTES - 8;
    this.#call("resetEngine", this.#engine, SOFT_RESET);
    // Pico begins its last sentence only at the final zero.
    const marked = `<volume level="${VOLUME}"><speed level="${SPEED}">${plain(text)}</speed></volume>\0`;
    for (let left = new TextEncoder().encode(marked); left.length; ) {
      c.HEAPU8.set(left.subarray(0, room), data);
      this.#call("putTextUtf8", this.#engine, data, Math.min(left.length, room), count);
      left = left.subarray(c.getValue(count, "i16"));
      for (let status = BUSY; status === BUSY; ) {
        status = this.#call("getData", this.#engine, data, room, count, kind);
        const bytes = c.getValue(count, "i16");
        if (bytes) yield Float32Array.from(new Int16Array(c.HEAPU8.buffer, data, bytes / 2), (level) => level / 32768);
      }
    }
  }

  /** @param {string} name @param {number[]} values @returns {number} */
  #call(name, ...values) {
    const status = this.#c[`_pico_${name}`](...values);
    if (status < 0) throw new Error(`Pico's ${name} failed with ${status}`);
    return status;
  }

  /** Calls a function that hands its result back through a pointer. @param {string} name @param {number[]} values @returns {number} */
  #made(name, ...values) {
    this.#call(name, ...values, this.#scratch);
    return this.#c.getValue(this.#scratch, "i32");
  }

  /** @param {string} text @returns {number} */
  #string(text) {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const address = this.#c._malloc(bytes.length);
    this.#c.HEAPU8.set(bytes, address);
    return address;
  }
}
