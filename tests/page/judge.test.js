import assert from "node:assert/strict";
import { test } from "node:test";

import { Judge } from "../../src/barnful/web/core/judge.js";
import { SCREENS, SIZES } from "./touches/screens.js";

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

/** A judge that has seen this device report some fingers. */
function used(sizes = [40, 40, 40]) {
  const judge = new Judge();
  for (const [nth, size] of sizes.entries()) stroke(judge, MOVE, at(0, (nth - 20) * 2000, size));
  return judge;
}

const settled = (judge, time = Infinity) => judge.settle(time).map(({ start }) => start.time);

test("a contact up to 135 px is a finger, and a larger one a palm", () => {
  const sizes = [1, 63, 129, 135, 136, 240].map((size) => stroke(used(), MOVE, at(0, 0, size)));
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
  assert.equal(stroke(new Judge(), { ...MOVE, isPile: true, box: { h: 140 } }, at(0, 0), at(180, 200)), "tap");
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

test("of a drumming only the first beat counts, and then nothing until a real pause", () => {
  for (const apart of [250, 400, 545]) {
    const judge = new Judge();
    assert.deepEqual(beats(judge, 23, apart), ["tap", "wait", "wait", "wait", ...Array(19).fill("drumming")]);
    assert.deepEqual(beats(judge, 1, 0, 22 * apart + 800), ["drumming"]);
    assert.deepEqual(settled(judge), []);
    assert.deepEqual(beats(judge, 1, 0, 22 * apart + 1800), ["tap"]);
  }
});

test("quick taps count once no more follow, and after two such runs at once", () => {
  const judge = new Judge();
  for (const start of [0, 5000]) {
    assert.deepEqual(beats(judge, 3, 350, start), ["tap", "wait", "wait"]);
    assert.deepEqual(settled(judge, start + 1200), []);
    assert.deepEqual(settled(judge, judge.settlesAt), [start + 350, start + 700]);
  }
  assert.deepEqual(beats(judge, 3, 350, 10_000), ["tap", "tap", "tap"]);
});

test("a tap that waits is dropped if the table changes meanwhile", () => {
  const judge = new Judge();
  beats(judge, 2, 350);
  judge.outdate();
  assert.deepEqual(settled(judge), []);
});

test("a way out of a lesson takes a tap or a double tap, and no drumming", () => {
  const counted = [1, 2, 3, 12].map((count) => {
    const judge = new Judge();
    for (let beat = 0; beat < count; beat++) assert.notEqual(stroke(judge, { kind: "exit" }, at(0, beat * 400)), "tap");
    return settled(judge).length;
  });
  assert.deepEqual(counted, [1, 1, 0, 0]);
});

test("a thumb that rolls off the card, or the smeared last beat on it, drags nothing", () => {
  const card = { ...CARD, box: { w: 140 } };
  assert.equal(stroke(new Judge(), card, at(0, 0), at(25, 900)), "tap");
  for (const [far, expected] of [
    [100, "swipe"],
    [250, "drag"],
  ]) {
    const judge = new Judge();
    for (const beat of [0, 1, 2, 3]) stroke(judge, card, at(0, beat * 300));
    assert.equal(stroke(judge, card, at(0, 1200), at(far, 1400)), expected);
  }
});

test("the middle of the open card to the middle of a stall is a drag on every screen, even in a drumming", () => {
  const middle = ({ x, y, w, h }, time) => ({ x: x + w / 2, y: y + h / 2, size: 40, time });
  for (const screen of [...SIZES, [640, 360]].flatMap((size) => [SCREENS.pile(...size, 2), SCREENS.race(...size, 2)])) {
    for (const { box } of screen.all("stall")) {
      const [judge, [card]] = [new Judge(), screen.all("card")];
      beats(judge, 9, 300);
      assert.equal(stroke(judge, card, middle(card.box, 2700), middle(box, 2720)), "drag", `${screen.w} ${screen.h}`);
    }
  }
});

test("the curtain stays shut for the second tap after a move", () => {
  const opens = (time) => {
    const judge = new Judge();
    stroke(judge, MOVE, at(0, 0));
    return stroke(judge, { kind: "curtain" }, at(400, time));
  };
  assert.deepEqual([opens(580), opens(1000)], ["repeat", "tap"]);
});

test("a tap counts with a thumb on each edge of a phone, and while a sibling pats the sky", () => {
  let judge = new Judge();
  for (const x of [5, 355]) judge.down({ ...at(x, 0), atEdge: true }, MOVE);
  assert.equal(stroke(judge, MOVE, at(180, 700)), "tap");
  judge = new Judge();
  for (let pat = 0; pat < 30; pat++) {
    const sibling = judge.down(at(200, pat * 300), { kind: "none" });
    if (pat % 3 === 2) assert.equal(stroke(judge, MOVE, at(0, pat * 300 + 20)), "tap");
    judge.up(sibling, at(200, pat * 300 + 120));
  }
});

test("a device whose fingers are large, or of any size, is learnt", () => {
  assert.equal(stroke(new Judge(), MOVE, at(0, 0, 180)), "tap");
  assert.equal(stroke(used([180]), MOVE, at(0, 0, 180)), "tap");
  assert.equal(stroke(used([300, 300, 300]), MOVE, at(0, 0, 300)), "tap");
  assert.equal(stroke(used([10, 2000, 30]), MOVE, at(0, 0, 300)), "tap");
  assert.equal(stroke(used([40, 40, 40, 300, 300, 300]), MOVE, at(0, 0, 300)), "palm");
});

test("for a child who needs that, a long, sliding, large or repeated contact counts", () => {
  const outcomes = (anyTouch) => {
    const stall = { ...MOVE, anyTouch, box: { x: -50, y: -50, w: 300, h: 300 } };
    const judge = used();
    return [
      stroke(judge, stall, at(0, 0), at(0, 2400)),
      stroke(judge, stall, at(0, 4000), at(80, 4300)),
      stroke(judge, stall, at(0, 6000), at(400, 6300)),
      stroke(judge, stall, at(0, 8000, 260)),
      [0, 1, 2, 3, 4, 5].map((beat) => stroke(judge, stall, at(0, 10_000 + beat * 200))).at(-1),
    ];
  };
  assert.deepEqual(outcomes(false), ["held", "swipe", "swipe", "palm", "drumming"]);
  assert.deepEqual(outcomes(true), ["tap", "tap", "swipe", "tap", "tap"]);
});

test("several people may be tapped quickly, but a double tap makes one hop, whatever touch counts", () => {
  for (const anyTouch of [false, true]) {
    const judge = new Judge();
    const taps = [0, 1, 2, 3, 3].map((id, nth) =>
      stroke(judge, { kind: "pick", id, anyTouch }, at(id * 50, nth * 180)),
    );
    assert.deepEqual(taps, ["tap", "tap", "tap", "tap", "repeat"]);
  }
});

test("a fist over a player's pads is no grab, but a flat finger on one is", () => {
  const target = { ...pad(0), group: { x: -78, y: -78, w: 156, h: 156 } };
  const grab = (contact, judge = used()) => outcome(judge.grab(judge.down(contact, target)));
  assert.deepEqual([grab(at(3, 0, 140), new Judge()), grab({ ...at(40, 0, 129), y: 40 })], ["palm", "grab"]);
  assert.equal(grab(at(3, 0, 180), used([180])), "grab");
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
    assert.equal(taps.filter((each) => each === "tap").length + settled(judge).length, 1, `${taps}`);
  }
});

test("a pad takes a wide fingertip, and each seat's at the same moment", () => {
  const judge = new Judge();
  const touches = [0, 1, 2].map((seat) => judge.down(at(seat * 80, 0, 63), pad(seat)));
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
