import assert from "node:assert/strict";
import { test } from "node:test";
import { Crowd } from "../../src/barnful/web/stage/crowd.js";

const [QUICK_MS, LATE_MS] = [17, 50];

/** Lets so many frames pass, and returns who is posed in each. */
function posed(crowd, size, ms, frames) {
  return Array.from({ length: frames }, () => {
    crowd.beginFrame(size, ms);
    return [...Array(size).keys()].filter((number) => crowd.isTurnOf(number));
  });
}

test("everybody is posed in every frame on a quick device, and a few are on any", () => {
  assert.ok(posed(new Crowd(), 52, QUICK_MS, 20).every((frame) => frame.length === 52));
  assert.ok(posed(new Crowd(), 3, LATE_MS, 20).every((frame) => frame.length === 3));
});

test("a crowd takes turns while frames are late, leaves nobody out, and recovers", () => {
  const crowd = new Crowd();
  const frames = posed(crowd, 52, LATE_MS, 20).slice(-8);
  assert.ok(frames.every((frame) => frame.length <= 7) && crowd.isSlow);
  assert.equal(new Set(frames.flat()).size, 52);
  assert.equal(posed(crowd, 52, QUICK_MS, 1100).at(-1).length, 52);
  assert.ok(!crowd.isSlow);
});
