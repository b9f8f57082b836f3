import assert from "node:assert/strict";
import { test } from "node:test";

import { ranked } from "../../src/barnful/web/speech/ranking.js";

const voice = (voiceURI, lang, more = {}) => ({ voiceURI, lang, localService: true, default: true, ...more });

/** For each system: the browser's language, and voices from the worst to the best. */
const RANKINGS = {
  Apple: [
    "en-US",
    voice("com.apple.eloquence.en-GB.Eddy", "en-GB"),
    voice("com.apple.speech.synthesis.voice.Bahh", "en-US"),
    voice("com.apple.voice.premium.en-IN.Rishi", "en-IN"),
    voice("com.apple.voice.compact.en-GB.Daniel", "en-GB"),
    voice("com.apple.voice.super-compact.en-US.Samantha", "en-US"),
    voice("com.apple.voice.compact.en-US.Samantha", "en-US"),
    voice("com.apple.voice.enhanced.en-US.Ava", "en-US"),
  ],
  "Chrome on a Mac": ["de-DE", voice("Eddy (Deutsch (Deutschland))", "de-DE"), voice("Anna", "de-DE")],
  Android: ["de-AT", voice("Schweiz", "de_CH"), voice("Deutschland", "de_DE"), voice("Austria", "de_AT")],
  "Firefox on Android": [
    "en-GB",
    voice("moz-tts:android:eng_US", "eng-US-f000"),
    voice("moz-tts:android:eng_GBR", "eng-GBR-default"),
  ],
  "a German Firefox on Android": [
    "de-DE",
    voice("moz-tts:android:deu", "deu"),
    voice("moz-tts:android:deu_DE", "deu-DE-f000"),
  ],
  Windows: ["en", voice("David", "en-US", { default: false }), voice("Zira", "en-US")],
};

for (const [system, [locale, ...voices]] of Object.entries(RANKINGS)) {
  test(`the voices of ${system} are ranked by kind, region and quality`, () => {
    Object.defineProperty(globalThis, "navigator", { value: { languages: [locale] }, configurable: true });
    assert.deepEqual(ranked(voices, locale.slice(0, 2)), [...voices].reverse());
  });
}
