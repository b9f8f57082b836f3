// The stage's clock, its timeline and the arithmetic of a walk.

import assert from "node:assert/strict";
import { test } from "node:test";
import { clock } from "../../src/barnful/web/stage/clock.js";
import { planWalk } from "../../src/barnful/web/stage/gait.js";
import { GAITS } from "../../src/barnful/web/stage/moves.js";

globalThis.matchMedia = () => ({ matches: false });
const { Timeline } = await import("../../src/barnful/web/stage/timeline.js");
clock.hold();

/** Plays a scene of three waits, and notes when each ends. */
function playing(timeline) {
  const [began, ends] = [clock.now(), []];
  timeline.play(async () => {
    for (const ms of [100, 200, 600]) ends.push(await timeline.wait(ms).then(() => Math.round(clock.now() - began)));
  });
  return ends;
}

test("one step of a held clock plays a scene's waits at their own times, and no further", async () => {
  const timeline = new Timeline();
  const ends = playing(timeline);
  await clock.step(899);
  assert.deepEqual([ends, timeline.busy], [[100, 300], true]);
  await clock.step(2);
  assert.deepEqual([ends, timeline.busy], [[100, 300, 900], false]);
});

test("a hurried scene plays its rest six times as fast, and a cancelled one never goes on but has ended", async () => {
  const [hurried, cancelled] = [new Timeline(), new Timeline()];
  const ends = [playing(hurried), playing(cancelled)];
  const ended = cancelled.ended();
  await clock.step(180);
  hurried.hurry();
  cancelled.cancel();
  await Promise.all([clock.step(1000), ended]);
  assert.deepEqual(ends, [[100, 200, 300], [100]]);
});

test("a scene goes on once another has ended, unless it was cancelled meanwhile", async () => {
  const [other, patient, cancelled] = [new Timeline(), new Timeline(), new Timeline()];
  const wentOn = [];
  playing(other);
  for (const each of [patient, cancelled]) each.play(() => each.until(other.ended()).then(() => wentOn.push(each)));
  await clock.step(800);
  assert.equal(wentOn.length, 0);
  cancelled.cancel();
  await clock.step(200);
  assert.deepEqual([wentOn.length, wentOn[0] === patient], [1, true]);
});

test("a wait draws from 0 to 1 without going back, also if it is hurried, and then no more", async () => {
  const [timeline, shares] = [new Timeline(), []];
  timeline.play(() => timeline.wait(600, (share) => shares.push(Number(share.toFixed(6)))));
  await clock.step(300);
  timeline.hurry();
  await clock.step(51);
  const count = shares.length;
  await clock.step(500);
  assert.deepEqual([shares[0], shares.includes(0.5), shares.at(-1), shares.length], [0, true, 1, count]);
  assert.deepEqual(
    shares,
    [...shares].sort((a, b) => a - b),
  );
});

test("in every gait, at any speed and in any direction, a foot on the ground stays where it is", () => {
  const REACH = 12;
  const walks = [
    [{ x: -200, y: 0 }, 2000],
    [{ x: 600, y: -250 }, 600],
    [{ x: 10, y: 300 }, 900],
    [{ x: 15, y: 0 }, 500],
  ];
  for (const [name, gait] of Object.entries(GAITS).filter(([, { duty }]) => duty))
    for (const [way, ms] of walks) {
      const stepAt = planWalk(gait, way, ms, REACH);
      let [before, stands] = [[], 0];
      for (let at = 0; at < 2000; at++) {
        const { progress, feet, channels } = stepAt(at / 2000);
        const down = feet.map(
          ({ x, y, isDown }) => isDown && { x: way.x * progress + x, y: way.y * progress + y - (channels.up ?? 0) },
        );
        for (const [foot, spot] of down.entries()) {
          assert.ok(Math.abs(feet[foot].x) <= REACH + 1e-9, `${name} reaches too far`);
          if (!spot || !before[foot]) continue;
          stands++;
          assert.ok(Math.hypot(spot.x - before[foot].x, spot.y - before[foot].y) < 1e-6, `${name} slides`);
        }
        before = down;
      }
      assert.deepEqual([stands > 50, stepAt(1).progress], [true, 1], name);
    }
});
