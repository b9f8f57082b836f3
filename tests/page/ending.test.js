import assert from "node:assert/strict";
import { test } from "node:test";

import { ending as de } from "../../src/barnful/web/speech/de/ending.js";
import { ending as en } from "../../src/barnful/web/speech/en/ending.js";
import { kindThing, kindThings } from "../../src/barnful/web/table/ending/kindness.js";
import { lengthOf, partnersLayout, placeInLane, rivalsLayout } from "../../src/barnful/web/table/ending/layout.js";
import { companyOf, outcomeOf } from "../../src/barnful/web/table/ending/outcome.js";
import { MIA, snapshot } from "./snapshots.js";

const many = (count, card = "pony") => Array(count).fill(card);
const SHORT_BARN = ["pony+goat+rabbit", "duck+chicken+mouse"];
const LONG_BARN = ["duck", "goat", "duck", "rabbit", "pony", "duck", "chicken", "mouse"];

/** A finished game in which seat 0 has these cards, and the winner so many. */
function lost(mode, cards, winning, fields) {
  const won = [cards, many(winning)];
  return snapshot(mode, { phase: "over", won, scores: won.map(({ length }) => length), winners: [1], ...fields });
}

test("partners keep the storm off or are rained in, and a game without a taken card is undecided", () => {
  const over = (mode, fields) => outcomeOf(snapshot(mode, { phase: "over", scores: [4, 0], left: 0, ...fields }));
  assert.equal(over("together", { barns: 2, winners: [0, 1], left: 9 }), "kept-off");
  assert.equal(over("together", { barns: 2, winners: [] }), "rained-in");
  assert.equal(over("together", { barns: 2, winners: [], scores: [0, 0] }), "rained-in");
  assert.equal(over("avoid", { winners: [0, 1], scores: [0, 0] }), "won");
  assert.equal(over("classic", { winners: [0, 1], scores: [0, 0], left: 50 }), "undecided");
});

test("those without cards share the animals that are left in the barns, and nobody else gets any", () => {
  const company = (scores, stalls) =>
    scores.map((_, seat) => companyOf({ scores, stalls }, seat).map(({ animal, stall }) => `${animal} ${stall}`));
  const stalls = [[], ["duck", "pony+duck"], [], ["mouse", "pony"]];
  assert.deepEqual(company([0, 14], stalls), [["pony 2", "duck 2", "mouse 4"], []]);
  assert.deepEqual(company([0, 3, 0], stalls), [["pony 2", "mouse 4"], [], ["duck 2"]]);
  assert.deepEqual(company([0, 0, 5], [["goat"], [], [], []]), [["goat 1"], ["goat 1"], []]);
  assert.deepEqual(company([0, 5], [[], [], [], []]), [[], []]);
});

test("a game is called close only within two cards, whichever way the goal lies", () => {
  assert.deepEqual(kindThings(lost("classic", many(9), 10), 0), [{ kind: "close", n: 1 }]);
  assert.deepEqual(kindThings(lost("avoid", many(9), 7), 0), [{ kind: "close", n: 2 }]);
  assert.deepEqual(kindThings(lost("classic", many(9), 12), 0), [{ kind: "friends", n: 9, animal: "pony" }]);
});

test("her barns are praised, but not where nobody wants them or the table cannot tell", () => {
  const barns = (mode, winning, rows_won) =>
    kindThings(lost(mode, LONG_BARN, winning, { rows_won }), 0).find(({ kind }) => kind === "barns")?.n;
  assert.deepEqual(
    [barns("classic", 30, [1, 4]), barns("race", 30, []), barns("avoid", 0, [1, 0])],
    [1, undefined, undefined],
  );
});

test("animals are praised only if they are seen marching", () => {
  assert.deepEqual(kindThings(lost("race", LONG_BARN, 30), 0), [
    { kind: "allSix" },
    { kind: "friends", n: 3, animal: "duck" },
  ]);
  assert.deepEqual(kindThings(lost("race", SHORT_BARN, 30), 0), [{ kind: "allSix" }]);
  assert.deepEqual(kindThings(lost("race", ["goat+duck", "duck"], 30), 0), [{ kind: "friends", n: 2, animal: "duck" }]);
});

test("whoever loses 0 to 14 hears of her visitors if she has any, and is praised for nothing", () => {
  const kinds = (stalls) => kindThings(lost("classic", [], 14, { stalls, card_no: 52 }), 0);
  assert.deepEqual(kinds([["duck"], [], [], []]), [{ kind: "company" }]);
  assert.deepEqual(kinds([[], [], [], []]), [{ kind: "joined" }]);
});

test("siblings with the same cards hear different things", () => {
  const state = snapshot("classic", {
    seats: many(4, MIA),
    won: many(3, LONG_BARN),
    scores: [8, 8, 8, 20],
    rows_won: [1, 1, 1, 3],
    winners: [3],
  });
  assert.equal(new Set([0, 1, 2].map((seat) => kindThing(state, seat).kind)).size, 3);
});

test("every kind thing names her, and every animal has its singular and plural", () => {
  for (const { kindly } of [de, en]) {
    for (const say of Object.values(kindly)) assert.match(say("Mia", 2, "duck"), /Mia/);
    const animals = [...new Set(LONG_BARN)];
    const said = animals.flatMap((animal) => [1, 2].map((n) => kindly.friends("Mia", n, animal)));
    assert.equal(new Set(said.filter((each) => !each.includes("undefined"))).size, 12);
  }
  assert.equal(de.kindly.friends("Mia", 1, "rabbit"), "Schau mal, Mia: Du hast einen Hasen ins Trockene gebracht!");
});

const SIZES = [
  [320, 568],
  [360, 640],
  [412, 915],
  [600, 960],
  [768, 1024],
  [680, 1366],
  [1080, 1920],
].flatMap(([short, long]) => [
  [short, long],
  [long, short],
]);

function* everyLayout(layout, lengths = [0, 1, 6, 26, 52, 200]) {
  for (const [w, h] of SIZES)
    for (const players of [1, 2, 3, 4, 5])
      for (const longest of lengths)
        for (const hasGifts of [false, true])
          for (const letters of [0, 20]) {
            const name = `${[w, h, players, longest, hasGifts, letters]}`;
            yield { w, h, players, longest, name, ...layout(w, h, { players, longest, hasGifts, letters }) };
          }
}

const over = (a, b, from, size) => Math.min(a[from] + a[size], b[from] + b[size]) - Math.max(a[from], b[from]) > 0.01;

function assertApartWithin(boxes, w, h, name) {
  for (const [at, a] of boxes.entries()) {
    assert.ok(a.x >= 0 && a.y >= 0 && a.w > 0 && a.h > 0 && a.x + a.w <= w + 0.01 && a.y + a.h <= h + 0.01, name);
    assert.ok(!boxes.slice(at + 1).some((b) => over(a, b, "x", "w") && over(a, b, "y", "h")), name);
  }
}

test("every box is on the screen, and none lies over another", () => {
  for (const layout of [...everyLayout(rivalsLayout), ...everyLayout(partnersLayout)]) {
    const { w, h, name, home, owl, adults, heading, caption, again, lanes, barn, bench } = layout;
    assertApartWithin([home, owl, adults, heading, caption, again, barn, bench, ...lanes].filter(Boolean), w, h, name);
  }
});

test("each card makes a line longer, and the longest fits its lane with the player and her present", () => {
  for (const { name, longest, measures, lanes } of everyLayout(rivalsLayout)) {
    const { start, front, gift, isStacked, step } = measures;
    assert.ok(step > 0 && gift <= lanes[0].h, name);
    assert.ok(start + lengthOf(measures, longest) + front + (isStacked ? 0 : gift) <= lanes[0].w, name);
  }
});

test("in a line of up to half the deck no place covers another, so that they can be counted", () => {
  for (const { name, longest, measures, lanes } of everyLayout(rivalsLayout, [1, 6, 14, 26])) {
    const places = Array.from({ length: longest }, (_, at) => placeInLane(measures, lanes[0].h, at));
    assertApartWithin(places, lanes[0].w, lanes[0].h, name);
  }
});

test("on a tablet, up to twelve cards stand in one file", () => {
  for (const players of [2, 3, 4, 5])
    assert.equal(rivalsLayout(1024, 768, { players, longest: 12, hasGifts: true, letters: 8 }).measures.files, 1);
});

test("each partner has room for a present and for a name of six letters", () => {
  for (const { name, players, bench, gift } of everyLayout(partnersLayout))
    assert.ok(bench.w / players >= Math.max(60, gift), name);
});
