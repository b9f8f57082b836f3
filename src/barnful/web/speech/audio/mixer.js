// The one way to the loudspeaker. It keeps everything under the voice, and the sum under full scale.

/** @typedef {"voice" | "effects" | "music"} Channel */
/** @typedef {{ source: AudioBufferSourceNode, level: GainNode }} Playing */

/** The samples a second of the whole mix. Most devices run at this rate themselves. */
export const MIX_RATE = 48_000;

/** What is left of each channel while a voice speaks. An animal's call belongs to its name, so effects yield less. */
const DUCKED = { effects: 0.6, music: 0.3 };
const [DUCK_S, RECOVER_S] = [0.03, 0.5];
/** Up to the knee the mix passes unchanged. Above it, a sum of up to `MOST` is bent to stay under the ceiling. */
export const KNEE = 0.8;
const [CEILING, MOST] = [0.95, 4];
const MOST_EFFECTS = 4;

const LIMITER = Float32Array.from({ length: 2001 }, (_, at) => {
  const level = (at / 1000 - 1) * MOST;
  const over = Math.abs(level) - KNEE;
  return over < 0 ? level : Math.sign(level) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)));
});

export class Mixer {
  /** @type {Record<Channel, GainNode>} */
  #channels;
  /** @type {(Playing & { end: number })[]} */
  #effects = [];

  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.context = context;
    const sum = new GainNode(context, { gain: 1 / MOST });
    sum.connect(new WaveShaperNode(context, { curve: LIMITER })).connect(context.destination);
    this.#channels = { voice: new GainNode(context), effects: new GainNode(context), music: new GainNode(context) };
    for (const channel of Object.values(this.#channels)) channel.connect(sum);
  }

  /** It recovers slowly, so that the music does not jump up between two sentences. @param {boolean} isSpeaking */
  duck(isSpeaking) {
    for (const name of /** @type {const} */ (["effects", "music"])) {
      const [aim, pace] = isSpeaking ? [DUCKED[name], DUCK_S] : [1, RECOVER_S];
      this.#channels[name].gain.setTargetAtTime(aim, this.context.currentTime, pace);
    }
  }

  /** @param {Channel} channel @param {AudioBuffer} buffer @returns {Playing} */
  play(channel, buffer, { at = this.context.currentTime, loop = false, gain = 1 } = {}) {
    const source = new AudioBufferSourceNode(this.context, { buffer, loop });
    const level = new GainNode(this.context, { gain });
    source.connect(level).connect(this.#channels[channel]);
    source.addEventListener("ended", () => level.disconnect());
    source.start(at);
    return { source, level };
  }

  /** The oldest effect gives way to a new one, so that drumming on an animal does not pile calls up. @param {AudioBuffer} buffer */
  effect(buffer, delay = 0) {
    const at = this.context.currentTime + delay;
    this.#effects = this.#effects.filter(({ end }) => end > this.context.currentTime);
    const [oldest, ...others] = this.#effects.filter(({ end }) => end > at);
    if (oldest && others.length + 1 >= MOST_EFFECTS) {
      this.fadeOut(oldest, 0.05, at);
      oldest.end = at;
    }
    this.#effects.push({ ...this.play("effects", buffer, { at }), end: at + buffer.duration });
  }

  /** @param {Playing} playing @param {number} seconds */
  fadeOut({ source, level }, seconds, at = this.context.currentTime) {
    level.gain.setTargetAtTime(0, at, seconds / 6);
    source.stop(at + seconds);
  }
}

/** A buffer belongs to no context, so it outlives one that is replaced. @param {Float32Array} samples @param {number} sampleRate */
export function bufferOf(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  return buffer;
}
