import assert from "node:assert/strict";
import { test } from "node:test";

import { Judge } from "../../src/barnful/web/core/judge.js";
import { SCREENS, SIZES } from "./touches/screens.js";

const [STALL, CARD, ONCE, TOY] = ["stall", "card", "once", "toy"].map((kind) => ({ kind }));
const PAW = { kind: "paw", box: { x: -30, y: -30, w: 60, h: 60 } };
const at = (x, time, size = 40) => ({ x, y: 0, time, size });
const outcome = (verdict) => verdict.why ?? verdict.kind;

function stroke(judge, target, from, to = { ...from, time: from.time + 80 }) {
  return outcome(judge.up(judge.down(from, target), to));
}

/** Taps that take turns on two spots. */
const beats = (judge, count, apart, start = 0) =>
  Array.from({ length: count }, (_, beat) => stroke(judge, STALL, at((beat % 2) * 400, start + beat * apart)));

/** A judge that has seen this device report some fingers. */
function used(sizes = [40, 40, 40]) {
  const judge = new Judge();
  for (const [nth, size] of sizes.entries()) stroke(judge, STALL, at(0, (nth - 20) * 2000, size));
  return judge;
}

test("a contact up to 135 px is a finger, and a larger one a palm", () => {
  const sizes = [1, 63, 129, 135, 136, 240].map((size) => stroke(used(), STALL, at(0, 0, size)));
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
  judge.down(at(0, 0, 240), STALL);
  assert.equal(stroke(judge, STALL, at(200, 150)), "tap");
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
  assert.equal(stroke(judge, STALL, at(120, 900)), "tap");
});

test("a swipe is no tap, but a slipping finger is", () => {
  assert.equal(stroke(new Judge(), STALL, at(0, 0), at(600, 200)), "swipe");
  assert.equal(stroke(new Judge(), STALL, at(0, 0), at(45, 200)), "tap");
  assert.equal(stroke(new Judge(), { ...STALL, isPile: true, box: { h: 140 } }, at(0, 0), at(180, 200)), "tap");
  const judge = new Judge();
  const rubbing = judge.down(at(0, 0), STALL);
  judge.move(rubbing, at(200, 100));
  assert.equal(outcome(judge.up(rubbing, at(0, 200))), "swipe");
});

test("a stroke from the card is a drag at any speed, also straight after a tap", () => {
  for (const ms of [20, 30_000]) {
    const judge = new Judge();
    stroke(judge, STALL, at(0, 0));
    assert.equal(stroke(judge, CARD, at(0, 150), at(500, 150 + ms)), "drag");
  }
});

test("a finger that was down before the table changed makes no move, and after a turned tablet does nothing", () => {
  for (const [target, all, expected] of [
    [STALL, false, "outdated"],
    [CARD, false, "outdated"],
    [ONCE, false, "tap"],
    [ONCE, true, "outdated"],
  ]) {
    const judge = new Judge();
    const touch = judge.down(at(0, 0), target);
    judge.outdate(all);
    assert.equal(outcome(judge.up(touch, at(0, 300))), expected);
  }
});

test("taps that take turns on two spots all count at once, however quick they are", () => {
  for (const apart of [100, 250, 333, 500]) assert.deepEqual(beats(new Judge(), 30, apart), Array(30).fill("tap"));
});

test("the second half of a double tap is on the same spot, and within 0.3 s", () => {
  const second = (x, time, first = STALL) => {
    const judge = new Judge();
    stroke(judge, first, at(0, -80));
    return stroke(judge, TOY, at(x, time));
  };
  assert.deepEqual(
    [second(5, 299), second(5, 300), second(40, 100), second(5, 100, TOY)],
    ["twin", "tap", "tap", "tap"],
  );
});

test("a second half begins no double tap of its own, so tapping on and on is never void for long", () => {
  const judge = new Judge();
  const taps = [0, 1, 2, 3, 4].map((beat) => stroke(judge, STALL, at(0, beat * 333)));
  assert.deepEqual(taps, ["tap", "twin", "tap", "twin", "tap"]);
});

test("a finger that lies still and then rolls off has rested, and one that is only slow has tapped", () => {
  const slowly = (halfway) => {
    const judge = new Judge();
    const touch = judge.down(at(0, 0), CARD);
    judge.move(touch, at(halfway, 750));
    return outcome(judge.up(touch, at(24, 1500)));
  };
  assert.deepEqual([slowly(0), slowly(12)], ["rest", "tap"]);
});

test("a card is pulled up out of a hand, and a stroke along the hand is a swipe", () => {
  const held = { ...CARD, isInHand: true, box: { x: -40, y: -55, w: 80, h: 110 } };
  const pulled = (y) => stroke(new Judge(), held, at(0, 0), { ...at(150, 300), y });
  assert.deepEqual([pulled(-60), pulled(-30)], ["drag", "swipe"]);
});

test("the middle of the open card to the middle of a stall is a drag on every screen", () => {
  const middle = ({ x, y, w, h }, time) => ({ x: x + w / 2, y: y + h / 2, size: 40, time });
  for (const screen of [...SIZES, [640, 360]].flatMap((size) => [SCREENS.pile(...size, 2), SCREENS.race(...size, 2)])) {
    for (const { box } of screen.all("stall")) {
      const [judge, [card]] = [new Judge(), screen.all("card")];
      assert.equal(stroke(judge, card, middle(card.box, 2700), middle(box, 2720)), "drag", `${screen.w} ${screen.h}`);
    }
  }
});

test("a tap counts with a thumb on each edge of a phone, and while a sibling pats the sky", () => {
  let judge = new Judge();
  for (const x of [5, 355]) judge.down({ ...at(x, 0), atEdge: true }, STALL);
  assert.equal(stroke(judge, STALL, at(180, 700)), "tap");
  judge = new Judge();
  for (let pat = 0; pat < 30; pat++) {
    const sibling = judge.down(at(200, pat * 300), { kind: "none" });
    if (pat % 3 === 2) assert.equal(stroke(judge, STALL, at(0, pat * 300 + 20)), "tap");
    judge.up(sibling, at(200, pat * 300 + 120));
  }
});

test("a device whose fingers are large, or of any size, is learnt", () => {
  assert.equal(stroke(new Judge(), STALL, at(0, 0, 180)), "tap");
  assert.equal(stroke(used([180]), STALL, at(0, 0, 180)), "tap");
  assert.equal(stroke(used([300, 300, 300]), STALL, at(0, 0, 300)), "tap");
  assert.equal(stroke(used([10, 2000, 30]), STALL, at(0, 0, 300)), "tap");
  assert.equal(stroke(used([40, 40, 40, 300, 300, 300]), STALL, at(0, 0, 300)), "palm");
});

test("for a child who needs that, a long, sliding or large contact counts", () => {
  const outcomes = (anyTouch) => {
    const stall = { ...STALL, anyTouch, box: { x: -50, y: -50, w: 300, h: 300 } };
    const judge = used();
    return [
      stroke(judge, stall, at(0, 0), at(0, 2400)),
      stroke(judge, stall, at(0, 4000), at(80, 4300)),
      stroke(judge, stall, at(0, 6000), at(400, 6300)),
      stroke(judge, stall, at(0, 8000, 260)),
    ];
  };
  assert.deepEqual(outcomes(false), ["rest", "swipe", "swipe", "palm"]);
  assert.deepEqual(outcomes(true), ["tap", "tap", "swipe", "tap"]);
});

/** A contact that begins on the paw at 0 and goes through these [x, time]. */
function pushed(steps, size = 40, target = PAW) {
  const judge = used();
  const touch = judge.down(at(0, 0, size), target);
  for (const [x, time] of steps) judge.move(touch, at(x, time, size));
  return [outcome(judge.up(touch, at(...steps.at(-1), size))), touch.leftAt];
}

test("a finger may wait on her hand for any time, and then has two seconds for its stroke", () => {
  const leaving = (end) => [
    [25, 60_000],
    [40, 60_100],
    [300, end],
  ];
  assert.deepEqual(pushed(leaving(62_100)), ["drag", 60_100]);
  assert.equal(pushed(leaving(62_101))[0], "rest");
  assert.equal(pushed(leaving(69_000), 40, { ...PAW, anyTouch: true })[0], "drag");
});

test("a finger that comes back to her hand has not left it, and one that only waited there has not tapped it", () => {
  const thereAndBack = [
    [200, 100],
    [0, 200],
  ];
  assert.deepEqual(pushed(thereAndBack), ["nowhere", undefined]);
  assert.deepEqual(pushed([...thereAndBack, [200, 5000]]), ["drag", 5000]);
  assert.deepEqual([pushed([[0, 100]])[0], pushed([[0, 3000]])[0]], ["tap", "nowhere"]);
});

test("an arm that is dragged across her hand does not push it", () => {
  assert.equal(pushed([[300, 400]], 240)[0], "palm");
});

test("fingers that wait on their hands side by side spoil neither each other nor a tap on the pile", () => {
  const judge = used();
  const touches = [0, 10, 20].map((x) => judge.down(at(x, 0), PAW));
  assert.equal(stroke(judge, ONCE, at(80, 20)), "tap");
  assert.deepEqual(
    touches.map((touch) => outcome(judge.up(touch, at(300, 500)))),
    ["drag", "drag", "drag"],
  );
});

test("a palm and two fingers on a stall are no grab", () => {
  const grabs = (...contacts) => {
    const judge = new Judge();
    return contacts.map((each) => judge.down(each, { kind: "grab" })).map((touch) => outcome(judge.grab(touch)));
  };
  assert.deepEqual([grabs(at(0, 0, 63)), grabs(at(0, 0, 240))], [["grab"], ["palm"]]);
  assert.deepEqual(grabs(at(0, 0), at(80, 20)), ["bunch", "bunch"]);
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
  assert.deepEqual(taps, ["tap", "twin", "tap", "tap", "tap"]);
});

test("a finger may act as it lands, but no palm and no second finger of a hand", () => {
  const judge = new Judge();
  const lands = (contact) => judge.lands(judge.down(contact, CARD));
  assert.deepEqual([at(0, 0), at(40, 20), at(900, 200), at(0, 5000, 240)].map(lands), [true, false, true, false]);
});
