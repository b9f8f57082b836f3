// The synthesised sounds as samples. The mixer needs Web Audio, and is tested in tests/browser/test_sound.py.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Household } from "../../src/barnful/web/household/household.js";
import { SETTINGS, setSettings, settingOf } from "../../src/barnful/web/household/settings.js";
import { CALLS } from "../../src/barnful/web/speech/audio/calls.js";
import { EFFECTS, effect } from "../../src/barnful/web/speech/audio/effects.js";
import { RATE } from "../../src/barnful/web/speech/audio/synth.js";
import { lullaby, theme } from "../../src/barnful/web/speech/audio/tunes.js";
import { rain, weatherAt, wind } from "../../src/barnful/web/speech/audio/weather.js";
import { pieces } from "../../src/barnful/web/speech/brought/pieces.js";
import { farm } from "../../src/barnful/web/speech/en/farm.js";

const peak = (samples) => samples.reduce((most, level) => Math.max(most, Math.abs(level)), 0);
const strength = (samples) => Math.sqrt(samples.reduce((sum, level) => sum + level ** 2, 0) / samples.length);
const crossings = (samples) => samples.filter((level, at) => level * samples[at - 1] < 0).length;

function seeded(seed) {
  return () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
}

function made(steps) {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

test("every effect is audible, leaves room in the mix, and ends without a click", () => {
  const named = ["knock", "hoot", "flap", "welcome", "rumble", "trot", "fanfare", ...Object.keys(farm.things)];
  for (const name of new Set([...EFFECTS, ...named])) {
    const samples = effect(name, seeded(123_456));
    assert.ok(peak(samples) > 0.05 && peak(samples) < 0.8, `${name} peaks at ${peak(samples)}`);
    assert.ok(peak(samples.slice(-4)) < 0.01, name);
  }
});

test("no two effects are the same, and an unknown name is silence", () => {
  assert.equal(new Set(EFFECTS.map((name) => strength(effect(name, seeded(123_456))))).size, EFFECTS.length);
  assert.equal(effect("dragon").length, 0);
});

test("an animal calls a little differently each time", () => {
  for (const animal of Object.keys(CALLS)) {
    const chance = seeded(123_456);
    const takes = Array.from({ length: 6 }, () => effect(animal, chance));
    for (const measure of [(take) => take.length, (take) => crossings(take) / take.length]) {
      const spread = Math.max(...takes.map(measure)) / Math.min(...takes.map(measure));
      assert.ok(spread > 1.02 && spread < 1.4, `${animal} varies by ${spread}`);
    }
  }
});

test("the tunes die away, and the lullaby is the softer one", () => {
  const [lively, soft] = [made(theme()), made(lullaby())];
  for (const tune of [lively, soft]) assert.ok(peak(tune) > 0.05 && peak(tune.slice(-100)) < 0.001);
  assert.ok(peak(soft) < peak(lively));
});

test("wind and rain go round without a click or a gap", () => {
  for (const loop of [wind, wind, wind, rain].map((weather, at) => made(weather(seeded(123_456 + at))))) {
    // A click is a sharp bend in the wave.
    const bend = (at) => loop.at(at - 2) - 2 * loop.at(at - 1) + loop.at(at);
    const usual = strength(Array.from({ length: 2000 }, (_, at) => bend(-1 - at)));
    assert.ok(peak([bend(0), bend(1)]) < 3.5 * usual);
    const [before, after] = [strength(loop.slice(-RATE / 4)), strength(loop.slice(0, RATE / 4))];
    assert.ok(after > before / 2 && after < before * 2);
  }
});

test("the wind swells all through a game, and the rain comes late", () => {
  const game = Array.from({ length: 11 }, (_, tenth) => weatherAt(tenth / 10));
  assert.ok(game.every((now, at) => !at || (now.wind > game[at - 1].wind && now.rain >= game[at - 1].rain)));
  assert.deepEqual([game[3].rain, game[10]], [0, { wind: 1, rain: 1 }]);
});

test("whoever had the sounds off has no music either, and from then on the two switches are apart", () => {
  const switches = (home) => [settingOf(home, "sounds"), settingOf(home, "music")];
  const quiet = new Household().set(SETTINGS, { sounds: false });
  assert.deepEqual(switches(quiet), [false, false]);
  assert.deepEqual(switches(setSettings(quiet, { music: true })), [false, true]);
  assert.deepEqual(switches(setSettings(quiet, { sounds: true })), [true, false]);
  assert.deepEqual(switches(setSettings(new Household(), { sounds: false })), [false, true]);
});

test("the brought voice's pieces join to one smooth wave at three times the rate", () => {
  const tone = (at) => 0.5 * Math.sin((2 * Math.PI * 1234 * at) / 16_000);
  const trickle = Array.from({ length: 400 }, (_, n) =>
    Float32Array.from({ length: 50 }, (_, at) => tone(n * 50 + at)),
  );
  const all = [...pieces(trickle)];
  const joined = all.flatMap((piece) => [...piece]);
  assert.deepEqual([all.length, joined.length], [4, 60_000]);
  assert.ok(peak(joined.map((level, at) => level - tone(at / 3 - 9)).slice(60)) < 0.005);
});
