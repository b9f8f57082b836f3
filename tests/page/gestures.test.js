// The judge on generated gestures, pooled over twelve seeds. `node benchmarks/touches.js` gives the rates by kind.

import assert from "node:assert/strict";
import { test } from "node:test";

import { inTime, pooled, shareWrong, twelveFrom } from "./touches/rates.js";

const { meant, unmeant } = pooled(twelveFrom(1), 500);

test("at least 99.5% of the meant gestures count", () => {
  const wrong = shareWrong(inTime(meant));
  assert.ok(wrong <= 0.005, `${wrong}`);
});

test("at least 97% of the unmeant gestures do not count", () => {
  const wrong = shareWrong(inTime(unmeant));
  assert.ok(wrong <= 0.03, `${wrong}`);
});
