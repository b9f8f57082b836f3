// Climbing the owl's tree, and the layout of a puzzle.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as climb from "../../src/barnful/web/household/climb.js";
import { credit } from "../../src/barnful/web/household/credit.js";
import { askForLastGame, dayOf, noteLeft, noteUse } from "../../src/barnful/web/household/day.js";
import { householdIn, merge, travelling } from "../../src/barnful/web/household/merging.js";
import { noteLearnt } from "../../src/barnful/web/household/people.js";
import { forgetPerson } from "../../src/barnful/web/household/removal.js";
import { puzzleLayout } from "../../src/barnful/web/puzzles/layout.js";
import { after, hopping, knowing, named, ROBOT, seatOf, table, visiting } from "./households.js";

const START = knowing("Mia", "Tom");
const [MIA, TOM] = ["Mia", "Tom"].map((name) => named(START, name).id);
const puzzle = (seed, isHinted = false, placings = []) => ({
  seed,
  isHinted,
  attempt: { stalls: [["pony"], [], [], []], cards: ["duck", "goat"], barns: 1, placings },
});
const solving = (level, ...seeds) => seeds.map((seed) => (home) => climb.noteSolved(home, MIA, level, puzzle(seed)));
const standing = (home, id = MIA) => [climb.topLevel(home, id), climb.rosettesOf(home, id)];
const fromFile = (other) => (home) => merge(home, householdIn(JSON.parse(JSON.stringify(travelling(other)))));

test("five puzzles without a hint open the next level and bring a rosette, for her alone", () => {
  const four = after(START, ...solving(1, 1, 2, 3, 4, 4));
  assert.deepEqual([climb.acornsOf(four, MIA, 1), ...standing(four)], [4, 1, []]);
  const hinted = after(four, (home) => climb.noteSolved(home, MIA, 1, puzzle(5, true)));
  assert.deepEqual(standing(hinted), [1, []]);
  const five = after(hinted, ...solving(1, 6));
  assert.deepEqual(
    [standing(five), standing(five, TOM)],
    [
      [2, [1]],
      [1, []],
    ],
  );
});

test("the path has no end, and what is kept of it does not grow", () => {
  const top = after(START, ...climb.LEVELS.flatMap((level) => solving(level, 1, 2, 3, 4, 5)));
  assert.deepEqual(standing(top), [8, climb.LEVELS]);
  assert.equal(after(top, ...solving(8, 6, 7)).facts(climb.CLIMB + MIA).size, top.facts(climb.CLIMB + MIA).size);
});

test("a hint in one tab is not undone by another, and is forgotten with its puzzle", () => {
  const hinted = after(START, (home) => climb.keepPuzzle(home, MIA, 1, puzzle(1, true)));
  const moved = after(hinted, (home) => climb.keepPuzzle(home, MIA, 1, puzzle(1, false, [2])));
  assert.deepEqual(climb.underWay(moved, MIA, 1), puzzle(1, true, [2]));
  assert.equal(climb.acornsOf(after(moved, ...solving(1, 1)), MIA, 1), 0);
  assert.equal(climb.acornsOf(after(moved, ...solving(1, 1, 2)), MIA, 1), 1);
});

test("a file adds two devices' acorns up, brings the puzzle under way, and leaves a damaged one out", () => {
  const here = after(START, ...solving(1, 1, 2, 3));
  const keeping = (level, kept) => (home) => climb.keepPuzzle(home, MIA, level, kept);
  const there = after(START, ...solving(1, 4, 5), keeping(2, puzzle(9, false, [3])), keeping(1, { seed: 1 }));
  const merged = after(here, fromFile(there));
  assert.deepEqual(standing(merged), [2, [1]]);
  assert.deepEqual(
    [1, 2].map((level) => climb.underWay(merged, MIA, level)),
    [undefined, puzzle(9, false, [3])],
  );
});

test("a removed child's puzzles go with her, and do not come back from a tab that was open", () => {
  const removed = after(START, ...solving(1, 1), (home) => forgetPerson(home, MIA, []), ...solving(1, 2));
  assert.deepEqual(removed.keys(climb.CLIMB), []);
});

test("the tree opens after her own first game, and not after a lesson or a sibling's game", () => {
  const info = table("t", [seatOf(named(START, "Mia")), ROBOT]);
  const learnt = after(START, ...hopping(TOM), (home) => noteLearnt(noteLearnt(home, TOM, "classic"), MIA, "classic"));
  assert.deepEqual(climb.climbers(learnt), []);
  const played = after(learnt, visiting(info), (home) => credit(home, "t", info, true));
  assert.deepEqual(
    climb.climbers(played).map(({ id }) => id),
    [MIA],
  );
});

test("leaving the last puzzle brings dusk, since the start page cannot lead back to it", () => {
  const showing = (home) => noteUse(home, { id: "puzzles", isOver: false, isLesson: false, isOneWay: true }, 1000);
  const last = after(START, (home) => askForLastGame(home, true), showing);
  assert.deepEqual(
    [dayOf(last).phase, dayOf(after(last, (home) => noteLeft(home, "puzzles"))).phase],
    ["last", "dusk"],
  );
});

const overlap = (a, b) =>
  Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x) > 0.5 &&
  Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y) > 0.5;

test("on any screen and at any level all is in view, nothing overlaps, and the queue reads from the left", () => {
  const sizes = [
    [320, 568],
    [360, 640],
    [390, 844],
    [600, 960],
    [768, 1024],
    [700, 700],
    [680, 1366],
    [1080, 1920],
  ];
  for (const [w, h] of sizes.flatMap(([w, h]) => [
    [w, h],
    [h, w],
  ]))
    for (const count of climb.LEVELS) {
      const { plots, card, slots, goal, home, owl, adults, undo, again, seats, caption } = puzzleLayout(w, h, count);
      const boxes = [...plots, card, ...slots, goal, home, owl, adults, undo, again, ...seats, caption];
      const where = `${w} x ${h}, level ${count}`;
      for (const [at, box] of boxes.entries()) {
        assert.ok(
          box.x >= 0 && box.y >= 0 && box.x + box.w <= w + 0.5 && box.y + box.h <= h + 0.5,
          `${at} in ${where}`,
        );
        assert.equal(
          boxes.findIndex((other) => other !== box && overlap(box, other)),
          -1,
          `${at} in ${where}`,
        );
      }
      assert.ok(
        [card, ...slots].every((box, at, all) => !at || box.x > all[at - 1].x),
        where,
      );
      assert.ok(slots.every((slot) => slot.w >= 32) && plots[0].berth >= 34, where);
    }
});
