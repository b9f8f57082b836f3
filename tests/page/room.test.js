// The logic behind the grown-ups' PIN.

import assert from "node:assert/strict";
import { test } from "node:test";
import { travelling } from "../../src/barnful/web/household/merging.js";
import { forgiveGuesses, noteWrongAnswer, pinOf, secondsToWait, setPin } from "../../src/barnful/web/household/pin.js";
import { DEVICE } from "../../src/barnful/web/household/settings.js";
import { after, knowing } from "./households.js";

test("the PIN does not travel, and a damaged one locks nobody out", () => {
  const home = after(knowing("Mia"), (now) => setPin(now, "0420"));
  assert.equal(pinOf(home), "0420");
  assert.ok(!JSON.stringify(travelling(home)).includes('"0420"'));
  for (const pin of [420, "042", "abcd", null]) assert.equal(pinOf(home.set(DEVICE, { pin })), undefined);
});

test("wrong guesses bring ever longer waits, up to five minutes, until the right one", () => {
  let home = knowing("Mia");
  const waits = Array.from({ length: 7 }, () => {
    home = after(home, (now) => noteWrongAnswer(now, "pin"));
    return secondsToWait(home, "pin", home.moment.now);
  });
  const { now } = home.moment;
  assert.deepEqual(waits, [0, 0, 30, 60, 120, 300, 300]);
  assert.equal(secondsToWait(home, "pin", now + 299_500), 1);
  assert.equal(secondsToWait(home, "sum", now), 0);
  assert.equal(secondsToWait(home, "pin", now - 86_400_000), 0, "a clock that was set back");
  assert.equal(secondsToWait(forgiveGuesses(home), "pin", now), 0);
});
