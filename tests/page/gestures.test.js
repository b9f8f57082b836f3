// The judge on generated gestures. `node benchmarks/touches.js` gives the rates by kind, from a fresh seed.

import assert from "node:assert/strict";
import { test } from "node:test";

import { shareWrong, trials } from "./touches/rates.js";

const { meant, unmeant } = trials(6, 200);

test("at least 99% of the meant gestures count", () => {
  assert.ok(shareWrong(meant) <= 0.01, `${shareWrong(meant)}`);
});

test("at least 95% of the unmeant gestures do not count", () => {
  assert.ok(shareWrong(unmeant) <= 0.05, `${shareWrong(unmeant)}`);
});
