import assert from "node:assert/strict";
import { test } from "node:test";

import { DeviceVoice } from "../../src/barnful/web/speech/device-voice.js";

const ANNA = { voiceURI: "Anna", lang: "de-DE" };

globalThis.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};

/** Like Safari, it loses what it is given just after a cancel. The clock is the test's own. */
function safari({ mock }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const heard = { queue: [], isDeaf: false, isSpeaking: false };
  const synthesis = {
    speak: (utterance) => heard.isDeaf || heard.queue.push(utterance),
    cancel() {
      Object.assign(heard, { queue: [], isDeaf: true });
      setTimeout(() => Object.assign(heard, { isDeaf: false }), 150);
    },
  };
  const voice = new DeviceVoice(synthesis, { onSpeaking: (isSpeaking) => Object.assign(heard, { isSpeaking }) });
  const interrupt = (text) => [voice.stop(), voice.say(text, ANNA)];
  return {
    voice,
    heard,
    interrupt,
    texts: () => heard.queue.map(({ text }) => text),
    wait: (ms) => mock.timers.tick(ms),
  };
}

test("a sentence that cuts another off is not lost, nor is the one queued behind it", (context) => {
  const { voice, interrupt, texts, wait } = safari(context);
  interrupt("one");
  assert.deepEqual(texts(), ["one"]);
  interrupt("two");
  voice.say("three", ANNA);
  wait(200);
  assert.deepEqual(texts(), ["two", "three"]);
});

test("a sentence that is cut off while it waits is never said", (context) => {
  const { voice, interrupt, texts, wait } = safari(context);
  for (const text of ["one", "two", "three"]) interrupt(text);
  wait(200);
  assert.deepEqual(texts(), ["three"]);
  interrupt("four");
  voice.stop();
  wait(200);
  assert.deepEqual(texts(), []);
});

test("the mixer hears of a sentence's start and end, also if the browser tells of no end", (context) => {
  const { voice, heard, interrupt, wait } = safari(context);
  for (const end of [(utterance) => utterance.onend(), () => wait(5000), () => voice.stop()]) {
    interrupt("Hallo!");
    heard.queue.at(-1).onstart();
    assert.equal(heard.isSpeaking, true);
    end(heard.queue.at(-1));
    assert.equal(heard.isSpeaking, false);
  }
});
