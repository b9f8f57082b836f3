// The goal of a group that plays together, and where its lanterns hang.

import assert from "node:assert/strict";
import { test } from "node:test";
import { credit } from "../../src/barnful/web/household/credit.js";
import { goalFor } from "../../src/barnful/web/household/goals.js";
import { setSettings } from "../../src/barnful/web/household/settings.js";
import { robotSkills } from "../../src/barnful/web/household/skills.js";
import { lanternsOnBarns, lanternsOnOneBarn } from "../../src/barnful/web/parts/gables.js";
import { after, knowing, named, ROBOT, seatOf, table, visiting } from "./households.js";

let games = 0;

const playing = (names, next_level) => (home) => {
  const seats = [...names.map((name) => seatOf(named(home, name))), ROBOT];
  const info = table(`t${games++}`, seats, { mode: "together", next_level });
  const crediting = (now) => credit(now, info.id, info, true);
  return after(home, visiting(info), crediting, crediting);
};
const players = (home, names) => names.map((name) => named(home, name).id);
const levelOf = (home, ...names) => goalFor(home, "together", players(home, names)).level;

test("each group keeps the level that its last table has named", () => {
  const start = knowing("Mia", "Tom");
  const raised = after(start, playing(["Mia"], 0.62), playing(["Mia"], 0.64));
  assert.deepEqual([levelOf(raised, "Mia"), levelOf(raised, "Tom")], [0.64, 0.6]);
  assert.equal(levelOf(after(raised, playing(["Mia"], 0)), "Mia"), 0);
  assert.equal(levelOf(after(raised, playing(["Mia", "Tom"], 0.5)), "Mia"), 0.64);
  assert.deepEqual(robotSkills(raised, named(raised, "Mia").id), []);
  assert.deepEqual(goalFor(raised, "classic", players(raised, ["Mia"])), {});
});

test("a game that is ended early moves no goal, and neither does one that an adult has set", () => {
  const start = knowing("Mia");
  assert.equal(levelOf(after(start, playing(["Mia"], null)), "Mia"), levelOf(start, "Mia"));
  const set = after(start, (home) => setSettings(home, { goal: "hard" }), playing(["Mia"], 0.73));
  assert.equal(levelOf(set, "Mia"), 0.8);
  assert.equal(
    levelOf(
      after(set, (home) => setSettings(home, { goal: "" })),
      "Mia",
    ),
    levelOf(start, "Mia"),
  );
});

const overlap = (a, b) =>
  Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x) > 0.01 &&
  Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y) > 0.01;

test("any number of lanterns hang on the gables, clear of each other and of the stalls' signs", () => {
  const plots = [0, 1, 2, 3].map((at) => ({
    x: at * 500,
    y: 40,
    w: 394,
    h: 305,
    berth: 100,
    fan: at ? "right" : "left",
  }));
  const barns = plots.map(({ x }, at) => (at ? x : x + 50));
  const signs = barns.map((x) => ({ x: x + 129, y: 40, w: 86, h: 86 }));
  const isOnGable = ({ x, y, w, h }, left, top) => x >= left && x + w <= left + 344 && y >= top && y + h <= top + 87;
  for (let count = 1; count <= 60; count++) {
    const [shared, single] = [lanternsOnBarns(plots, count), lanternsOnOneBarn(100, count)];
    const onEach = barns.map((left) => shared.filter((box) => isOnGable(box, left, 40)).length);
    assert.equal(onEach[0] + onEach[1] + onEach[2] + onEach[3], count);
    assert.ok(Math.max(...onEach) - Math.min(...onEach) <= 1);
    assert.equal(single.filter((box) => isOnGable(box, 0, 0)).length, count);
    for (const boxes of [[...shared, ...signs], single])
      assert.ok(
        boxes.every((a, at) => !boxes.slice(at + 1).some((b) => overlap(a, b))),
        `${count}`,
      );
    if (count <= 16) assert.ok(shared.every(({ h }) => h >= 70));
  }
});
