import assert from "node:assert/strict";
import { register } from "node:module";
import { test } from "node:test";

import { heard } from "./listener.js";
import {
  choosing,
  EVERY_STALL,
  GUEST,
  MIA,
  situation,
  snapshot,
  TOM,
  withMouseInHand,
  withOpenMouse,
} from "./snapshots.js";

register("./listener.js", import.meta.url);
globalThis.navigator ??= { languages: [] };
const { sayChange, sayHint, sayPrompt, sayRefusal } = await import("../../src/barnful/web/table/narration.js");

function hear(say, ...values) {
  Object.assign(heard, { told: [], announced: [], sounds: [] });
  say(...values);
  return { ...heard };
}
const told = (...values) => hear(...values).told;
const after = (before, ...events) => ({ ...before, seq: before.seq + 1, card: null, events });

test("a turn is announced by name, with what to tap only at the beginning", () => {
  const prompt = (mode, fields) => told(sayPrompt, situation(snapshot(mode, fields)));
  assert.deepEqual(prompt("classic", { card_no: 0 }), ["Your turn, Mia! Tap the pile."]);
  const shared = situation(snapshot("classic", { card_no: 0 }), { matesOf: () => [TOM] });
  assert.deepEqual(told(sayPrompt, shared), ["Tap the pile."]);
  assert.deepEqual(prompt("hand", { card_no: 1 }), ["Your turn, Mia! Choose a card."]);
  assert.deepEqual([prompt("classic"), prompt("hand")], [[], []]);
  assert.deepEqual(hear(sayPrompt, situation(snapshot("classic"))).announced, ["Your turn, Mia!"]);
  const forms = [2, 4, 6].flatMap((card_no) => prompt("classic", { card_no, seats: [MIA, TOM] }));
  assert.deepEqual(forms, ["Now you, Mia!", "Mia, off you go!", "Your turn, Mia!"]);
  assert.deepEqual(prompt("classic", { turn: 1 }), []);
  assert.deepEqual(prompt("classic", { turn: 1, seats: [MIA, GUEST] }), ["It is Gran's turn."]);
  assert.deepEqual(prompt("hand", { seats: [MIA, GUEST], waiting_for: [1] }), ["We are waiting for Gran."]);
});

test("a card is named when it is revealed or chosen", () => {
  const open = withOpenMouse("classic", { seq: 2, events: [{ type: "revealed", seat: 0 }] });
  for (const { told } of [
    hear(sayChange, snapshot("classic"), open),
    hear(sayPrompt, choosing(1, withMouseInHand("hand"))),
  ])
    assert.deepEqual(told, ["The mouse!"]);
  assert.deepEqual(told(sayChange, open, open), []);
  assert.deepEqual(hear(sayPrompt, situation(open)).announced, ["It fits: 2, 3 and 4."]);
});

test("each refusal gives its own reason", () => {
  const refusal = (now, stall) => told(sayRefusal, now, now.offers[stall - 1]).join();
  assert.equal(refusal(situation(withOpenMouse("classic")), 1), "The mouse is in that stall already.");
  assert.equal(refusal(choosing(1, withMouseInHand("hand")), 1), "The mouse is in that stall already.");
  assert.match(refusal(situation(withOpenMouse("avoid")), 2), /^Careful! That would fill the stall/);
  assert.match(refusal(choosing(1, withMouseInHand("match")), 1), /^The last card here has none/);
});

test("where another person may listen no animal of a hand is heard, and behind a curtain none is logged", () => {
  const anywhere = { plays: { mouse: EVERY_STALL }, fit_nowhere: ["mouse"] };
  for (const [other, curtain] of [
    [GUEST, false],
    [TOM, true],
  ]) {
    const [now, stuck] = [{}, anywhere].map((more) =>
      choosing(1, withMouseInHand("match", { seats: [MIA, other], ...more }), { curtain }),
    );
    const { told, sounds, announced } = hear(() => {
      sayPrompt(now);
      sayPrompt(stuck);
      sayRefusal(now, now.offers[0]);
      sayHint(now, { card: "mouse", stall: 2, reason: "brings", animals: ["mouse"] });
    });
    assert.deepEqual(told, [
      "Tap a stall.",
      "Tap a stall.",
      "The card cannot go there.",
      "Try this card, in this stall.",
    ]);
    assert.deepEqual([sounds, announced.length > 0], [["tick", "tick"], !curtain]);
  }
});

test("a card from another hand is named when it is played, and an open one is not named again", () => {
  const placed = { type: "placed", seat: 1, card: "mouse", stall: 2, taken: 3 };
  const [pile, hand] = [withOpenMouse("classic"), withMouseInHand("hand")];
  assert.deepEqual(told(sayChange, pile, after(pile, placed)), ["All six! Bolt gets 3 cards."]);
  assert.deepEqual(told(sayChange, hand, after(hand, placed)), [
    "Bolt plays the mouse.",
    "All six! Bolt gets 3 cards.",
  ]);
  assert.deepEqual(told(sayChange, null, after(hand, placed)), []);
});

test("a good move is noticed, and only a good one", () => {
  const place = (before, stall, taken = 0, seat = 0) =>
    told(sayChange, before, after(before, { type: "placed", seat, card: "mouse", stall, taken })).join();
  assert.equal(place(withOpenMouse("classic"), 2, 3), "Lovely! All six! Mia gets 3 cards.");
  assert.equal(place(withOpenMouse("classic", { fits: [3], legal: [3], fills: [] }), 3), "Just the right stall!");
  assert.equal(place(withOpenMouse("avoid"), 3), "Well dodged!");
  assert.equal(place(withMouseInHand("hand_avoid"), 2, 3), "All six! Mia gets 3 cards.");
  assert.deepEqual([place(withOpenMouse("classic"), 3), place(withOpenMouse("avoid"), 3, 0, 1)], ["", ""]);
  assert.equal(place(withOpenMouse("race"), 2, 3, 1), "Oh! Nobody grabbed that one. All six! Bolt gets 3 cards.");
});

test("a take-back names its card, and only its own device is asked to choose again", () => {
  const before = snapshot("classic", { seats: [MIA, GUEST] });
  const back = (seat) => told(sayChange, before, after(before, { type: "taken_back", seat, card: "duck", stall: 1 }));
  assert.deepEqual([back(0), back(1)], [["Taken back: the duck. Choose again."], ["Gran takes back the duck."]]);
});

test("a screen reader is told which stall the owl means", () => {
  const lesson = { topic: "only_new", stall: 1, place: 3, grab: null };
  const { announced } = hear(sayChange, null, withOpenMouse("classic", { lesson }));
  assert.deepEqual(announced, ["The mouse!", "Stall 1:", "The owl points at stall 3."]);
});

test("a row of five is taken for a sixth card or for no match, and the words tell which", () => {
  const before = snapshot("match", { stalls: [["goat", "goat", "goat", "goat", "pony+goat"], [], [], []] });
  const take = (card) => told(sayChange, before, after(before, { type: "placed", seat: 0, card, stall: 1, taken: 5 }));
  assert.deepEqual(take("pony"), ["The sixth card! Mia takes the other five."]);
  assert.deepEqual(take("duck"), ["No match! Mia takes 5 cards."]);
});

test("a call is heard at once, and a wrong grab is told what was missing and what it costs", () => {
  const before = withOpenMouse("race", { phase: "grab", legal: [] });
  assert.deepEqual(told(sayChange, before, { ...before, calls: [{ seat: 0, stall: 3 }] }), ["Six nimmt!"]);
  const wrong = (gain) =>
    told(sayChange, before, after(before, { type: "grabbed", seat: 0, stall: 3, missing: ["chicken"], gain }));
  assert.deepEqual(wrong(-1), ["The chicken is still missing.", "Mia gives up one card."]);
  assert.deepEqual(wrong(0), ["The chicken is still missing.", "Mia has no card to give up."]);
});
