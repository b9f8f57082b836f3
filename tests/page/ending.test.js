import assert from "node:assert/strict";
import { test } from "node:test";

import { ending as de } from "../../src/barnful/web/speech/de/ending.js";
import { ending as en } from "../../src/barnful/web/speech/en/ending.js";
import { kindThing, kindThings } from "../../src/barnful/web/table/ending/kindness.js";
import { endingLayout, lengthOf } from "../../src/barnful/web/table/ending/layout.js";
import { marchersOf } from "../../src/barnful/web/table/ending/marchers.js";
import { MIA, snapshot } from "./snapshots.js";

const many = (count, card = "pony") => Array(count).fill(card);
const SHORT_BARN = ["pony+goat+rabbit", "duck+chicken+mouse"];
const LONG_BARN = ["duck", "goat", "duck", "rabbit", "pony", "duck", "chicken", "mouse"];

/** A finished game in which seat 0 has these cards, and the winner so many. */
function lost(mode, cards, winning, fields) {
  const won = [cards, many(winning)];
  return snapshot(mode, { phase: "over", won, scores: won.map(({ length }) => length), winners: [1], ...fields });
}

test("each card sends one of its own animals, and the rarest so far", () => {
  const cards = ["pony", "pony+rabbit", "pony+rabbit", "goat+rabbit+duck", "mouse"];
  assert.deepEqual(marchersOf(cards), ["pony", "rabbit", "pony", "goat", "mouse"]);
});

test("a game is called close only within two cards, whichever way the goal lies", () => {
  assert.deepEqual(kindThings(lost("classic", many(9), 10), 0), [{ kind: "close", n: 1 }]);
  assert.deepEqual(kindThings(lost("avoid", many(9), 7), 0), [{ kind: "close", n: 2 }]);
  assert.deepEqual(kindThings(lost("classic", many(9), 12), 0), [{ kind: "friends", n: 9, animal: "pony" }]);
});

test("barns are counted from her cards, but not where penalties blur them or nobody wants them", () => {
  const cards = [...SHORT_BARN, ...LONG_BARN, ...SHORT_BARN];
  const barns = (mode, winning) => kindThings(lost(mode, cards, winning), 0).find(({ kind }) => kind === "barns")?.n;
  assert.deepEqual([barns("classic", 30), barns("hand", 30), barns("race", 30)], [3, 3, undefined]);
  assert.deepEqual([barns("avoid", 0), barns("match", 0)], [undefined, undefined]);
});

test("animals are praised only if they are seen marching", () => {
  assert.deepEqual(kindThings(lost("race", LONG_BARN, 30), 0), [
    { kind: "allSix" },
    { kind: "friends", n: 3, animal: "duck" },
  ]);
  assert.deepEqual(kindThings(lost("race", SHORT_BARN, 30), 0), [{ kind: "friends", n: 1, animal: "pony" }]);
});

test("without a card, she is thanked for her help only if she has surely placed one", () => {
  const kind = (mode, card_no) => kindThing(lost(mode, [], 2, { card_no }), 0).kind;
  assert.deepEqual([kind("classic", 9), kind("classic", 2), kind("race", 9)], ["helped", "joined", "joined"]);
});

test("siblings with the same cards hear different things", () => {
  const state = snapshot("classic", {
    seats: many(4, MIA),
    won: many(3, LONG_BARN),
    scores: [8, 8, 8, 20],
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

function* everyLayout() {
  for (const [w, h] of SIZES)
    for (const lanes of [1, 2, 3, 4, 5])
      for (const longest of [0, 1, 6, 26, 52, 200])
        for (const hasGifts of [false, true])
          yield {
            w,
            h,
            longest,
            name: `${[w, h, lanes, longest, hasGifts]}`,
            ...endingLayout(w, h, { lanes, longest, hasGifts }),
          };
}

test("every box is on the screen, and none lies over another", () => {
  const over = (a, b, from, size) => Math.min(a[from] + a[size], b[from] + b[size]) - Math.max(a[from], b[from]) > 0.01;
  for (const { w, h, name, home, owl, adults, heading, caption, again, lanes } of everyLayout()) {
    const boxes = [home, owl, adults, heading, caption, again, ...lanes];
    for (const [at, a] of boxes.entries()) {
      assert.ok(a.x >= 0 && a.y >= 0 && a.x + a.w <= w && a.y + a.h <= h, name);
      assert.ok(!boxes.slice(at + 1).some((b) => over(a, b, "x", "w") && over(a, b, "y", "h")), name);
    }
  }
});

test("each card makes a parade longer, and the longest fits its lane with the player and her present", () => {
  for (const { name, longest, measures, lanes } of everyLayout()) {
    const { start, front, gift, isStacked, marcher, step } = measures;
    assert.ok(step > 0 && marcher >= 24 && gift <= lanes[0].h, name);
    assert.ok(start + lengthOf(measures, longest) + front + (isStacked ? 0 : gift) <= lanes[0].w, name);
  }
});
