import assert from "node:assert/strict";
import { test } from "node:test";

import { Judge } from "../../src/barnful/web/core/judge.js";

const [MOVE, CARD, UNDO, TOY] = ["move", "card", "undo", "toy"].map((kind) => ({ kind }));
const pad = (seat) => ({ kind: "pad", seat });
const at = (x, time, size = 40) => ({ x, y: 0, time, size });
const outcome = (verdict) => verdict.why ?? verdict.kind;

function stroke(judge, target, from, to = { ...from, time: from.time + 80 }) {
  return outcome(judge.up(judge.down(from, target), to));
}

/** Taps that take turns on two spots. */
const beats = (judge, count, apart, start = 0) =>
  Array.from({ length: count }, (_, beat) => stroke(judge, MOVE, at((beat % 2) * 400, start + beat * apart)));

test("a contact up to 150 px is a finger, and a larger one a palm", () => {
  const sizes = [1, 63, 129, 150, 151, 240].map((size) => stroke(new Judge(), MOVE, at(0, 0, size)));
  assert.deepEqual(sizes, ["tap", "tap", "tap", "tap", "palm", "palm"]);
});

test("a palm drags nothing, even if it lands small", () => {
  assert.equal(stroke(new Judge(), CARD, at(0, 0, 240), at(300, 400, 240)), "palm");
  const judge = new Judge();
  const touch = judge.down(at(0, 0), CARD);
  judge.move(touch, at(100, 100, 240));
  assert.equal(outcome(judge.up(touch, at(300, 400))), "palm");
});

test("a finger beside a resting palm still counts", () => {
  const judge = new Judge();
  judge.down(at(0, 0, 240), MOVE);
  assert.equal(stroke(judge, MOVE, at(200, 150)), "tap");
});

test("a bunch of fingers is a hand, whether they land together or one by one", () => {
  for (const apart of [0, 30, 300]) {
    const judge = new Judge();
    const touches = [0, 1, 2, 3].map((finger) => judge.down(at(finger * 40, finger * apart), CARD));
    const verdicts = touches.map((touch) => outcome(judge.up(touch, at(400, 2000))));
    assert.deepEqual(verdicts, Array(4).fill("bunch"));
  }
});

test("a thumb that holds the tablet spoils no tap", () => {
  const judge = new Judge();
  judge.down(at(0, 0), { kind: "none" });
  assert.equal(stroke(judge, MOVE, at(120, 900)), "tap");
});

test("a swipe is no tap, but a slipping finger is", () => {
  assert.equal(stroke(new Judge(), MOVE, at(0, 0), at(600, 200)), "swipe");
  assert.equal(stroke(new Judge(), MOVE, at(0, 0), at(45, 200)), "tap");
  assert.equal(stroke(new Judge(), { ...MOVE, slip: 200 }, at(0, 0), at(180, 200)), "tap");
  const judge = new Judge();
  const rubbing = judge.down(at(0, 0), MOVE);
  judge.move(rubbing, at(200, 100));
  assert.equal(outcome(judge.up(rubbing, at(0, 200))), "swipe");
});

test("a stroke from the card is a drag at any speed, also straight after a tap", () => {
  for (const ms of [20, 30_000]) {
    const judge = new Judge();
    stroke(judge, MOVE, at(0, 0));
    assert.equal(stroke(judge, CARD, at(0, 150), at(500, 150 + ms)), "drag");
  }
});

test("a finger that was down before the table changed makes no move, and after a turned tablet does nothing", () => {
  for (const [target, all, expected] of [
    [MOVE, false, "outdated"],
    [CARD, false, "outdated"],
    [UNDO, false, "tap"],
    [UNDO, true, "outdated"],
  ]) {
    const judge = new Judge();
    const touch = judge.down(at(0, 0), target);
    judge.outdate(all);
    assert.equal(outcome(judge.up(touch, at(0, 300))), expected);
  }
});

test("drumming counts for three beats, and then not until a pause", () => {
  const judge = new Judge();
  assert.deepEqual(beats(judge, 23, 350), [...Array(3).fill("tap"), ...Array(20).fill("drumming")]);
  assert.deepEqual(beats(judge, 1, 0, 22 * 350 + 550), ["tap"]);
});

test("touches 0.55 s apart are never drumming, and pace scales that", () => {
  assert.deepEqual(beats(new Judge(), 30, 550), Array(30).fill("tap"));
  assert.deepEqual(beats(Object.assign(new Judge(), { pace: 0.2 }), 30, 110), Array(30).fill("tap"));
});

test("a double tap is one tap, except on a harmless toy", () => {
  for (const [target, second] of [
    [MOVE, "repeat"],
    [TOY, "tap"],
  ]) {
    const judge = new Judge();
    assert.deepEqual([stroke(judge, target, at(0, 0)), stroke(judge, target, at(5, 300))], ["tap", second]);
  }
});

test("a child who hammers on the arrow gets her card back once, however quick she was before", () => {
  for (const earlier of [1, 3, 9]) {
    const judge = new Judge();
    beats(judge, earlier, 400);
    const taps = Array.from({ length: 14 }, (_, n) => stroke(judge, UNDO, at(900, earlier * 400 - 50 + n * 250)));
    assert.ok([0, 1].includes(taps.indexOf("tap")), `${taps}`);
  }
});

test("a pad takes a wide fingertip, and each seat's at the same moment", () => {
  const judge = new Judge();
  const touches = [0, 1, 2].map((seat) => judge.down(at(seat * 100, 0, 63), pad(seat)));
  assert.deepEqual(
    touches.map((touch) => outcome(judge.grab(touch))),
    ["grab", "grab", "grab"],
  );
});

test("a palm, two fingers and drumming on a seat's pads are no grab", () => {
  let judge = new Judge();
  assert.equal(outcome(judge.grab(judge.down(at(0, 0, 240), pad(0)))), "palm");
  judge = new Judge();
  const both = [judge.down(at(0, 0), pad(0)), judge.down(at(80, 20), pad(0))];
  assert.deepEqual(
    both.map((touch) => outcome(judge.grab(touch))),
    ["bunch", "bunch"],
  );
  judge = new Judge();
  const drummed = [0, 1, 2, 3, 4].map((beat) => {
    const touch = judge.down(at(0, beat * 350), pad(0));
    judge.up(touch, at(0, beat * 350 + 60));
    return outcome(judge.grab(touch));
  });
  assert.deepEqual(drummed.slice(3), ["drumming", "drumming"]);
});

test("a movable toy takes a shaky tap for a tap, and a longer way for a drag", () => {
  const move = (way, size) => stroke(new Judge(), { kind: "movable" }, at(0, 0, size), at(way, 80, size));
  assert.deepEqual([move(0), move(19), move(20), move(0, 240), move(300, 240)], ["tap", "tap", "drag", "palm", "palm"]);
});

test("a movable toy answers every tap, except the second of the two that uncovered it", () => {
  const judge = new Judge();
  const taps = ["once", "movable", "movable", "movable", "movable"].map((kind, beat) =>
    stroke(judge, { kind }, at(0, beat * 200)),
  );
  assert.deepEqual(taps, ["tap", "repeat", "tap", "tap", "tap"]);
});

test("a finger may act as it lands, even a hasty one, but no palm and no second finger of a hand", () => {
  const judge = new Judge();
  const lands = (contact) => judge.lands(judge.down(contact, CARD));
  assert.deepEqual([at(0, 0), at(40, 20), at(900, 200), at(0, 5000, 240)].map(lands), [true, false, true, false]);
});
