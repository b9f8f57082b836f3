import assert from "node:assert/strict";
import { test } from "node:test";

import { optionsOf } from "../../src/barnful/web/table/options.js";
import { standingScript } from "../../src/barnful/web/table/teaching/scripts.js";
import { holderOf } from "../../src/barnful/web/table/turn.js";
import {
  choosing,
  EVERY_STALL,
  GUEST,
  MIA,
  ROBOT,
  situation,
  snapshot,
  TOM,
  withMouseInHand,
  withOpenMouse,
} from "./snapshots.js";

const marks = (now, name) => EVERY_STALL.map((stall) => now.marksOf(stall)[name] ?? null);
const NONE = [null, null, null, null];
const SIBLINGS = {
  seats: [MIA, TOM],
  hands: [
    ["duck", "mouse", "duck"],
    ["goat", "goat", "pony"],
  ],
};

test("a card has the same options and marks whether it is open or chosen from a hand", () => {
  const [open, chosen] = [situation(withOpenMouse("classic")), choosing(1, withMouseInHand("hand"))];
  assert.deepEqual(chosen.offers, open.offers);
  for (const now of [open, chosen]) {
    assert.deepEqual(
      now.offers.map(({ against }) => against),
      ["nothing_new", null, null, null],
    );
    assert.deepEqual(marks(now, "light"), ["unfit", "fits", "fits", "fits"]);
    assert.deepEqual(marks(now, "omen"), [null, "sparkle", null, null]);
    assert.deepEqual(now.pointedAt, [2, 3, 4]);
  }
});

test("a hand has four options for each different card, and choosing one leaves the snapshot as it was", () => {
  const state = withMouseInHand("match");
  assert.deepEqual(
    optionsOf(state)
      .filter(({ against }) => against)
      .map(({ card, stall, against }) => [card, stall, against]),
    [
      ["duck", 2, "no_match"],
      ["mouse", 1, "no_match"],
    ],
  );
  assert.equal(optionsOf(state).length, 8);
  assert.deepEqual(choosing(1, state).state, withMouseInHand("match"));
});

test("where a fill must be dodged, its stall is dark and warns, and is refused and not pointed at", () => {
  const now = situation(withOpenMouse("avoid"));
  assert.deepEqual([now.marksOf(2).light, now.marksOf(2).omen], ["unfit", "warning"]);
  assert.equal(now.offers[1].against, "would_fill");
  assert.deepEqual(now.pointedAt, [3, 4]);
});

test("nothing is lit or placed on a robot's turn or before a card is chosen, and while grabs are checked help waits", () => {
  const checking = Object.assign(situation(withOpenMouse("race")), { isChecking: true });
  for (const now of [situation(withOpenMouse("classic", { turn: 1 })), situation(withMouseInHand("hand")), checking]) {
    assert.deepEqual([marks(now, "light"), now.mayPlace, now.pointedAt], [NONE, now === checking, []]);
  }
});

test("while everybody looks there are no shadows or lights, and in a race no barn ever sparkles", () => {
  assert.deepEqual(situation(withOpenMouse("race", { phase: "grab", legal: [] })).marksOf(2), { look: "animals" });
  const placing = situation(withOpenMouse("race", { phase: "grab" }));
  assert.deepEqual([placing.marksOf(2).light, marks(placing, "omen")], ["fits", NONE]);
});

test("a covered card is no card", () => {
  const now = situation(withOpenMouse("race", { phase: "grab", covered: true }));
  assert.deepEqual([now.card, now.options], [null, []]);
});

test("the step of help is that of the player on turn, or of whoever plays next on this screen", () => {
  const seats = [ROBOT, MIA, GUEST, TOM, ROBOT];
  const stepAt = (turn) => situation(snapshot("classic", { seats, turn }), { stepOf: (seat) => seat }).step;
  assert.deepEqual([0, 1, 2, 3, 4].map(stepAt), [1, 1, 3, 3, 1]);
});

test("each step has its look, a lesson has the first, and a race the one with the most help", () => {
  const look = (state, stepOf) => situation(state, { stepOf }).marksOf(2).look;
  assert.deepEqual(
    [1, 2, 3, 4].map((step) => look(withOpenMouse("classic"), () => step)),
    ["silhouettes", "silhouettes", "animals", "cards"],
  );
  assert.equal(situation(withOpenMouse("classic", { lesson: {} }), { stepOf: () => 4 }).isLit, true);
  const family = (mode) => look(withOpenMouse(mode, { seats: [MIA, TOM] }), (seat) => [4, 2][seat]);
  assert.deepEqual([family("classic"), family("race")], ["cards", "silhouettes"]);
});

test("a chosen card and a stop sign last for the turn, whatever else changes", () => {
  const now = choosing(2, withMouseInHand("hand"));
  now.stopped.add(2);
  now.follow(withMouseInHand("hand", { seq: 2 }));
  assert.deepEqual([now.chosen, now.card, now.stopped.size], [2, "duck", 1]);
  now.follow(withMouseInHand("hand", { seq: 3, card_no: 11 }));
  assert.deepEqual([now.chosen, now.card, now.stopped.size], [null, null, 0]);
});

test("behind a curtain no card can be seen, chosen or hinted at, and it opens on one hand for one turn", () => {
  const now = situation(withMouseInHand("hand", SIBLINGS), { curtain: true });
  const backs = [null, null, null];
  assert.deepEqual([now.isClosed, now.cardsOf(0), now.cardsOf(1), now.options], [true, backs, backs, []]);
  assert.deepEqual([now.choose(0), now.takeHint({ card: "mouse", stall: 2 }), now.hint], [false, undefined, undefined]);
  now.openCurtain();
  assert.deepEqual([now.cardsOf(0), now.cardsOf(1), now.choose(0)], [SIBLINGS.hands[0], backs, true]);
  now.follow(withMouseInHand("hand", { ...SIBLINGS, turn: 1 }));
  assert.deepEqual([now.isClosed, now.cardsOf(0), now.cardsOf(1)], [true, backs, backs]);
});

test("there is no curtain for a player who is alone on her device, or at a pile", () => {
  for (const state of [withMouseInHand("hand"), withOpenMouse("classic", { seats: [MIA, TOM] })])
    assert.equal(situation(state, { curtain: true }).isClosed, false);
});

test("a hint chooses its card, outshines the other stalls while that card is chosen, and ends with the move", () => {
  const now = situation(withMouseInHand("hand"));
  const hint = now.takeHint({ card: "mouse", stall: 3, other: 1, reason: "leaves", animals: [] });
  assert.deepEqual(hint.animals, ["pony", "goat", "rabbit", "duck", "chicken"]);
  assert.deepEqual([now.chosen, now.pointedAt, marks(now, "light")], [1, [3], ["unfit", null, "fits", null]]);
  now.choose(0);
  assert.deepEqual([now.hinted, now.pointedAt], [undefined, [1, 3, 4]]);
  now.follow(withMouseInHand("hand", { seq: 2 }));
  assert.equal(now.hint, undefined);
});

test("a lesson follows her choice, but points at no stall if that would cost her a row", () => {
  const chosen = [
    { card: "duck", topic: "fits", stall: 3, place: 3 },
    { card: "mouse", topic: "costly", stall: 2, place: 2 },
  ];
  const lesson = { topic: "hold_back", card: "duck", place: 3, fills: false, grab: null, chosen };
  const [duck, mouse] = [0, 1].map((at) => choosing(at, withMouseInHand("hand_avoid", { lesson })));
  assert.deepEqual(
    [duck.lesson.topic, duck.pointedAt, mouse.lesson.topic, mouse.pointedAt],
    ["fits", [3], "costly", []],
  );
  assert.deepEqual(choosing(1, withMouseInHand("hand", { lesson })).pointedAt, [2]);
});

test("the large hand is the only one on this device, or else the one on turn", () => {
  const holder = (seats) => holderOf(snapshot("hand", { seats, turn: 0 }));
  assert.deepEqual([holder([ROBOT, MIA]), holder([ROBOT, MIA, TOM])], [1, 0]);
});

test("a curtain that is shut again hides the hand, the choice and the hint, and opens once more", () => {
  const now = situation(withMouseInHand("hand", SIBLINGS), { curtain: true });
  now.openCurtain();
  now.takeHint({ card: "mouse", stall: 3 });
  now.shutCurtain();
  assert.deepEqual([now.isClosed, now.cardsOf(0), now.card, now.hinted], [true, [null, null, null], null, undefined]);
  now.openCurtain();
  assert.deepEqual(now.cardsOf(0), SIBLINGS.hands[0]);
});

test("a touch is outdated by another card or another hand, and by no other news", () => {
  const shown = (state) => situation(state).cardsShown;
  const open = shown(withOpenMouse("race", { phase: "grab" }));
  assert.equal(shown(withOpenMouse("race", { phase: "place", seq: 9 })), open);
  assert.notEqual(shown(withOpenMouse("race", { card_no: 30 })), open);
  assert.notEqual(shown(withOpenMouse("race", { covered: true })), open);
  assert.equal(shown(withMouseInHand("hand", { turn: 1, card_no: 30 })), shown(withMouseInHand("hand")));
  assert.notEqual(shown(withMouseInHand("hand", { ...SIBLINGS, turn: 1 })), shown(withMouseInHand("hand", SIBLINGS)));
});

test("a tap on a barn grabs for somebody alone on a screen, and on her own turn only a barn that fills", () => {
  const grabbed = (fields) => {
    const now = situation(withOpenMouse("race", { phase: "grab", legal: [], ...fields }));
    return EVERY_STALL.filter((stall) => now.grabsOn(stall));
  };
  assert.deepEqual([grabbed({ turn: 1 }), grabbed({ turn: 0 })], [EVERY_STALL, [2]]);
  assert.deepEqual(grabbed({ turn: 1, lesson: { topic: "grab_any_time" } }), [2]);
  for (const fields of [
    { seats: [MIA, TOM] },
    { calls: [{ seat: 0, stall: 1 }] },
    { covered: true },
    { phase: "place" },
  ])
    assert.deepEqual(grabbed(fields), []);
});

test("who wins is acted before a lesson, and a real game opens with no pretended cards", () => {
  const acted = (mode, fields) =>
    standingScript(situation(snapshot(mode, { card_no: 0, ...fields }))).map(({ does }) => does);
  assert.deepEqual(acted("classic", { lesson: { topic: null } }), ["crown"]);
  for (const mode of ["classic", "avoid", "hand"]) assert.deepEqual(acted(mode), []);
  assert.deepEqual(acted("together", { barns: 9 }), ["light"]);
});

test("a lesson shows who leads by the real cards as soon as there are any", () => {
  const acted = (mode, topic, leaders) =>
    standingScript(situation(snapshot(mode, { card_no: 9, turn: 1, leaders, lesson: { topic } })));
  assert.deepEqual(acted("classic", "most", [0]), [{ does: "beckon", seat: 0 }]);
  assert.deepEqual(acted("avoid", "fewest", [1]), [{ does: "beckon", seat: 1 }]);
  assert.equal(acted("classic", "most", [])[0].does, "crown");
});
