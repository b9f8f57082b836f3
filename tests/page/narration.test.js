import assert from "node:assert/strict";
import { register } from "node:module";
import { test } from "node:test";

import { praiseFor } from "../../src/barnful/web/table/praise.js";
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
const { sayChange, sayFullBarn, sayGreeting, sayHint, sayPrompt, sayRefusal } = await import(
  "../../src/barnful/web/table/narration.js"
);

function hear(say, ...values) {
  Object.assign(heard, { told: [], announced: [], sounds: [] });
  say(...values);
  return { ...heard };
}
const told = (...values) => hear(...values).told;
const after = (before, ...events) => ({ ...before, seq: before.seq + 1, card: null, events });

test("a turn is said aloud only at the beginning, and always to a screen reader", () => {
  const prompt = (mode, fields) => hear(sayPrompt, situation(snapshot(mode, fields)));
  assert.deepEqual(prompt("classic", { card_no: 0 }).told, ["Your turn, Mia! Tap the pile."]);
  const shared = situation(snapshot("classic", { card_no: 0 }), { matesOf: () => [TOM] });
  assert.deepEqual(told(sayPrompt, shared), ["Tap the pile."]);
  assert.deepEqual(prompt("hand", { card_no: 1 }).told, ["Your turn, Mia! Choose a card."]);
  for (const [mode, fields, line] of [
    ["classic", {}, "Your turn, Mia!"],
    ["hand", { seats: [MIA, TOM], turn: 1 }, "Your turn, Tom!"],
    ["classic", { turn: 1 }, "It is Bolt's turn."],
    ["classic", { turn: 1, seats: [MIA, GUEST] }, "It is Gran's turn."],
  ]) {
    const { told, announced } = prompt(mode, fields);
    assert.deepEqual([told, announced], [[], [line]]);
  }
  assert.deepEqual(prompt("hand", { seats: [MIA, GUEST], waiting_for: [1] }).told, ["We are waiting for Gran."]);
});

test("a card is named aloud only at the beginning, and always to a screen reader", () => {
  const open = (card_no) => withOpenMouse("classic", { seq: 2, card_no, events: [{ type: "revealed", seat: 0 }] });
  const revealed = (card_no) => hear(sayChange, snapshot("classic"), open(card_no));
  const chosen = (card_no) => hear(sayPrompt, choosing(1, withMouseInHand("hand", { card_no })));
  assert.deepEqual([revealed(2).told, chosen(1).told], [["The mouse!"], ["The mouse!", "Tap a stall."]]);
  for (const { told, announced } of [revealed(3), chosen(2)])
    assert.deepEqual([told, announced[0]], [[], "The mouse!"]);
  assert.deepEqual(told(sayChange, open(1), open(1)), []);
});

test("the owl greets a table, unless its game is over", () => {
  assert.deepEqual(told(sayGreeting, snapshot("classic")), ["Hello, the animals are waiting for us!"]);
  assert.deepEqual(told(sayGreeting, snapshot("classic", { phase: "over" })), []);
});

test("a full barn is called wherever it is a win, and elsewhere gets a kind word", () => {
  const call = (mode, fields) => told(sayFullBarn, snapshot(mode, fields), 0, 5).join();
  for (const mode of ["classic", "race", "hand"]) assert.equal(call(mode), "Six nimmt! Mia gets 5 cards.");
  assert.match(call("together", { barns: 5, filled: 1 }), /^Six nimmt! .*first lantern/);
  for (const mode of ["avoid", "hand_avoid"]) assert.equal(call(mode), "Oh, that stall is full. Never mind, Mia!");
});

test("where the card may go is told only with the lights", () => {
  const [lit, waiting] = [1, 2].map((step) => situation(withOpenMouse("avoid"), { stepOf: () => step }));
  assert.deepEqual([hear(sayPrompt, lit).announced, hear(sayPrompt, waiting).announced], [["It fits: 3 and 4."], []]);
  waiting.noteTap(waiting.offers[0]);
  assert.deepEqual(hear(sayRefusal, waiting, waiting.offers[0]).announced, ["It fits: 3 and 4."]);
  const anywhere = withOpenMouse("classic", { fits: EVERY_STALL, legal: EVERY_STALL, anywhere: true });
  const explained = [1, 2].map((step) => told(sayPrompt, situation(anywhere, { stepOf: () => step })).length);
  assert.deepEqual(explained, [1, 0]);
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
      choosing(1, withMouseInHand("match", { seats: [MIA, other], card_no: 0, ...more }), { curtain }),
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

test("a full barn is logged at once, and called by the narrator only where no scene plays", () => {
  const placed = { type: "placed", seat: 1, card: "mouse", stall: 2, taken: 3 };
  const [hand, quick] = [withMouseInHand("hand"), withOpenMouse("classic", { pace: 0 })];
  assert.deepEqual(hear(sayChange, hand, after(hand, placed)), {
    told: [],
    announced: ["Bolt plays the mouse.", "Bolt chose stall 2.", "All six! Bolt gets 3 cards."],
    sounds: [],
  });
  assert.deepEqual(told(sayChange, quick, after(quick, placed)), ["Six nimmt! Bolt gets 3 cards."]);
  assert.deepEqual(hear(sayChange, null, after(hand, placed)).announced, []);
});

test("a good move is noticed, and only a good one", () => {
  function place(before, stall, taken = 0, seat = 0) {
    const next = after(before, { type: "placed", seat, card: "mouse", stall, taken });
    return told(sayChange, before, next, praiseFor(before, next)).join();
  }
  assert.equal(place(withOpenMouse("classic"), 2, 3), "Lovely!");
  assert.equal(place(withOpenMouse("classic", { fits: [3], legal: [3], fills: [] }), 3), "Just the right stall!");
  assert.equal(place(withOpenMouse("avoid"), 3), "Well dodged!");
  assert.equal(place(withMouseInHand("hand_avoid"), 2, 3), "");
  assert.deepEqual([place(withOpenMouse("classic"), 3), place(withOpenMouse("avoid"), 3, 0, 1)], ["", ""]);
  assert.equal(place(withOpenMouse("race"), 2, 3, 1), "Oh! Nobody grabbed that one.");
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
  const take = (card, fills) =>
    told(sayChange, before, after(before, { type: "placed", seat: 0, card, stall: 1, taken: 5, fills }));
  assert.deepEqual(take("pony", true), ["The sixth card! Mia takes the other five."]);
  assert.deepEqual(take("duck", false), ["No match! Mia takes 5 cards."]);
});

test("a call is heard at once, and a wrong grab is told what was missing and what it costs", () => {
  const before = withOpenMouse("race", { phase: "grab", legal: [] });
  const { sounds, announced } = hear(sayChange, before, { ...before, calls: [{ seat: 0, stall: 3 }] });
  assert.deepEqual([sounds, announced], [["call"], ["Six nimmt!"]]);
  const wrong = (gain) =>
    told(
      sayChange,
      before,
      after(before, { type: "grabbed", seat: 0, stall: 3, missing: ["chicken"], gain, outrun: [] }),
    );
  assert.deepEqual(wrong(-1), ["The chicken is still missing.", "Mia gives up one card."]);
  assert.deepEqual(wrong(0), ["The chicken is still missing.", "Mia has no card to give up."]);
});
