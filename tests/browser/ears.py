"""What a test can hear: imitated voices, what Web Audio plays, and mixes that are rendered off line."""

import base64
import json
from array import array
from typing import Any

from playwright.sync_api import Page

from tests.browser.device import Device

MIX_RATE = 48_000

_VOICES = """
Object.assign(window, { said: [], blanks: 0, locked: false, slow: false, queue: [] });
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => voices;
speechSynthesis.cancel = () => { queue = []; };
speechSynthesis.speak = (it) => {
    if (!it.text.trim()) blanks++;
    if (locked) return;
    if (it.voice.missing) return it.onerror({ error: "synthesis-failed" });
    it.onstart();
    if (!it.text.trim()) return;
    said.push([it.text, it.voice.voiceURI, it.lang]);
    slow ? queue.push(it) : it.onend();
};
"""

# Notes each context, and each buffer that is started. A buffer at the mixer's own rate is the brought voice.
_WEB_AUDIO = """
Object.assign(window, { contexts: [], sources: [] });
window.AudioContext = class extends AudioContext {
    constructor(options) { super(options); contexts.push(this); }
};
window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
    start(at) {
        super.start(at);
        const { sampleRate, duration } = this.buffer;
        this.kind = sampleRate === this.context.sampleRate ? "voice" : this.loop ? "weather"
            : duration > 30 ? "lullaby" : duration > 8 ? "theme" : "effect";
        this.isLoud = this.buffer.getChannelData(0).some((level) => level > 0.05);
        this.startedAt = performance.now() + 1000 * (at - this.context.currentTime);
        this.addEventListener("ended", () => { this.isOver = true; });
        sources.push(this);
    }
    stop(at) { super.stop(at); this.isOver = true; }
};
"""

# Each part is [channel, name, gain], and all begin together. The voice's name is its language and its text.
_RENDER = """async ({ parts, seconds, ducked }) => {
    const from = (path) => import(`/static/${path}.js`);
    const { Mixer, MIX_RATE, bufferOf } = await from("speech/audio/mixer");
    const { RATE } = await from("speech/audio/synth");
    const { effect } = await from("speech/audio/effects");
    const long = { ...(await from("speech/audio/tunes")), ...(await from("speech/audio/weather")) };
    async function speech([language, text]) {
        const { backend } = await from("backend/backend");
        const files = await backend.voiceFiles(language, new AbortController().signal);
        const worker = new Worker("/static/speech/brought/worker.js", { type: "module" });
        const pieces = [];
        await new Promise((done) => {
            worker.onmessage = ({ data: { samples } }) =>
                samples ? pieces.push(...samples) : pieces.length && done();
            // Loading a second time is the sign that the sentence is finished.
            for (const message of [{ files }, { text, round: 0 }, { files }]) worker.postMessage(message);
        });
        worker.terminate();
        return bufferOf(Float32Array.from(pieces), MIX_RATE);
    }
    async function bufferFor([channel, name]) {
        if (channel === "voice") return speech(name);
        if (channel === "effects") return bufferOf(effect(name), RATE);
        for (const steps = long[name](); ; ) {
            const { done, value } = steps.next();
            if (done) return bufferOf(value, RATE);
        }
    }
    const buffers = await Promise.all(parts.map(bufferFor));
    seconds ??= Math.max(...buffers.map((buffer) => buffer.duration));
    const mixer = new Mixer(new OfflineAudioContext(1, Math.ceil(seconds * MIX_RATE), MIX_RATE));
    mixer.duck(ducked);
    for (const [at, [channel, , gain = 1]] of parts.entries())
        channel === "effects" ? mixer.effect(buffers[at]) : mixer.play(channel, buffers[at], { gain });
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([(await mixer.context.startRendering()).getChannelData(0)]));
    return new Promise((done) => { reader.onload = () => done(reader.result.split(",")[1]); });
}"""


def with_voices(device: Device, *voices: dict[str, Any]) -> Device:
    """While `locked`, utterances are dropped without a word, as on iOS. While `slow`, none of them ends."""
    device.context.add_init_script(f"window.voices = {json.dumps(voices)}; {_VOICES}")
    return device


def said(device: Device) -> list[str]:
    return [text for text, *_ in device.page.evaluate("said")]


def with_ears(device: Device) -> Device:
    device.context.add_init_script(_WEB_AUDIO)
    return device


def sounding(device: Device) -> set[str]:
    """What Web Audio plays now, besides effects: `voice`, `weather`, `theme` or `lullaby`."""
    playing = "sources.filter((it) => !it.isOver && it.context.state === 'running').map((it) => it.kind)"
    return set(device.page.evaluate(playing)) - {"effect"}


def has_spoken(device: Device) -> bool:
    """Whether the brought voice has given more than silence to a context that runs."""
    spoken = "sources.some((it) => it.kind === 'voice' && it.isLoud && it.context.state === 'running')"
    return bool(device.page.evaluate(spoken))


def set_hidden(device: Device, hidden: bool) -> None:
    device.page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def mixed(
    page: Page, *parts: list[Any], seconds: float | None = None, ducked: bool = False
) -> "array[float]":
    """The samples that the page's own mixer makes of these parts, on a page of the server edition."""
    encoded = page.evaluate(_RENDER, {"parts": parts, "seconds": seconds, "ducked": ducked})
    return array("f", base64.b64decode(encoded))
