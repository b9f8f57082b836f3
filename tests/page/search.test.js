// Help that waits: when the lights come, and what counts as found.

import assert from "node:assert/strict";
import { test } from "node:test";

import { clock } from "../../src/barnful/web/stage/clock.js";
import { LightsTimer } from "../../src/barnful/web/table/search.js";
import { standingScript } from "../../src/barnful/web/table/teaching/scripts.js";
import { choosing, EVERY_STALL, situation, withMouseInHand, withOpenMouse } from "./snapshots.js";

clock.hold();

const at = (step) => ({ stepOf: () => step });
const lit = (now) => EVERY_STALL.filter((stall) => now.marksOf(stall).light === "fits");
const tap = (now, stall) => now.noteTap(now.offers[stall - 1]);

function timed(now) {
  const timer = new LightsTimer(() => timer.follow(now));
  timer.follow(now);
  return timer;
}

test("in every mode nothing shows the way until the step's wait is over", async () => {
  for (const [step, waitMs] of [
    [2, 4000],
    [3, 8000],
  ]) {
    const piles = ["classic", "avoid", "race", "together"].map((mode) => situation(withOpenMouse(mode), at(step)));
    const hands = ["hand", "hand_avoid", "match"].map((mode) => choosing(1, withMouseInHand(mode), at(step)));
    const all = [...piles, ...hands];
    all.forEach(timed);
    await clock.step(waitMs - 1);
    for (const now of all) {
      assert.deepEqual(new Set(EVERY_STALL.flatMap((stall) => Object.keys(now.marksOf(stall)))), new Set(["look"]));
      assert.deepEqual([now.pointedAt, standingScript(now)], [[], []]);
    }
    await clock.step(2);
    for (const now of all) {
      const legal = now.state.mode === "avoid" ? [3, 4] : [2, 3, 4];
      assert.deepEqual([lit(now), now.pointedAt], [legal, legal]);
    }
  }
});

test("a wrong tap brings the lights, except with plain cards, where only a hint shows a stall", async () => {
  const [second, third, fourth] = [2, 3, 4].map((step) => situation(withOpenMouse("classic"), at(step)));
  for (const now of [second, third, fourth]) tap(now, 1);
  assert.deepEqual([lit(second), lit(third)], Array(2).fill([2, 3, 4]));
  timed(fourth);
  await clock.step(9000);
  assert.deepEqual([lit(fourth), fourth.pointedAt], [[], []]);
  fourth.takeHint({ stall: 3, reason: "brings" });
  assert.deepEqual([lit(fourth), fourth.pointedAt], [[3], [3]]);
});

test("the wait begins anew for each card, and in a race only after the looking time", async () => {
  const [hand, race] = [
    choosing(0, withMouseInHand("hand"), at(2)),
    situation(withOpenMouse("race", { phase: "grab", legal: [] }), at(2)),
  ];
  const timers = [hand, race].map(timed);
  await clock.step(3000);
  hand.choose(1);
  race.follow(withOpenMouse("race"));
  for (const [which, now] of [hand, race].entries()) timers[which].follow(now);
  await clock.step(3000);
  assert.deepEqual([hand.isLit, race.isLit], [false, false]);
  await clock.step(1001);
  assert.deepEqual([hand.isLit, race.isLit], [true, true]);
  race.follow(withOpenMouse("race", { card_no: 11 }));
  assert.equal(race.isLit, false);
});

test("only a first tap that is right and comes before any help is found, and each turn counts once", async () => {
  async function outcome(play, step = 2) {
    const now = situation(withOpenMouse("classic"), at(step));
    await play(now);
    tap(now, 3);
    return [now.isUnaided, now.search.takeCounted().map(({ isFound, risk }) => [isFound, risk])];
  }
  const missed = [false, [[false, 0.25]]];
  assert.deepEqual(await outcome(() => {}), [true, [[true, 0.25]]]);
  assert.deepEqual(await outcome((now) => tap(now, 1)), missed);
  assert.deepEqual(await outcome((now) => timed(now) && clock.step(4001)), missed);
  assert.deepEqual(await outcome((now) => now.takeHint({ stall: 3 })), missed);
  assert.deepEqual(await outcome(() => {}, 1), missed);
  assert.deepEqual(await outcome((now) => tap(now, 2)), [false, [[true, 0.25]]], "a move that was taken back");
});

test("a card that no stall refuses does not count", () => {
  const now = situation(withOpenMouse("classic", { fits: EVERY_STALL, legal: EVERY_STALL }), at(2));
  tap(now, 1);
  assert.deepEqual(now.search.takeCounted(), []);
});
