// Reading a device's file: what is refused, what is reported, and how its games are recognised.

import assert from "node:assert/strict";
import { test } from "node:test";

import { summaryIfFinished } from "../../src/barnful/web/device/finished.js";
import { placeInFamily } from "../../src/barnful/web/device/twins.js";
import { people } from "../../src/barnful/web/household/people.js";
import { isPartlyDamaged, readBackup, writeBackup } from "../../src/barnful/web/saved/file.js";
import { knowing, newDevice } from "./households.js";
import { load, sample } from "./samples.js";

test("a bad file is refused with its cause", () => {
  const changed = (change) => JSON.stringify({ ...JSON.parse(sample("device-1")), ...change });
  const files = {
    no_backup: ["", "[]", '{"moves": []}', sample("device-1").replace("ë", "\ufffd")],
    damaged_backup: [
      sample("device-1").slice(0, -200),
      ...[{ seats: [] }, { mode: "constructor" }, { language: 5 }].map((settings) => changed({ settings })),
      changed({ format: 2 }),
      changed({ format: 3 }),
      changed({ games: 1 }),
    ],
    newer_backup: [changed({ format: 99 })],
  };
  for (const [code, texts] of Object.entries(files))
    for (const text of texts) assert.throws(() => readBackup(text), { code });
});

test("a damaged part that loading leaves out is reported, and no whole file is", () => {
  for (const name of ["device-1", "device-2", "device-3", "device-3-visitors", "device-4", "device-4-farm"])
    assert.ok(!isPartlyDamaged(readBackup(sample(name))), name);
  const damages = [
    (household, farm) => Object.assign(Object.values(household[farm])[0].value, { x: "left" }),
    (household, farm) => Object.assign(Object.values(household[farm])[0], { changed: "yesterday" }),
    (household, farm) => Object.assign(household, { [farm]: "gone" }),
  ];
  for (const name of ["device-3", "device-4-farm"]) {
    for (const damage of damages) {
      const file = readBackup(sample(name));
      const farm = Object.keys(file.household).find((key) => key.startsWith("farm/"));
      damage(file.household, farm);
      assert.ok(isPartlyDamaged(file), `${name}: ${damage}`);
    }
  }
});

test("a device loads its own file, whatever a name holds", async () => {
  const name = '\ufffd"\\ 🦄';
  const home = knowing(name);
  assert.equal(people(load(newDevice(), await writeBackup(home, []).text()))[0].name, name);
});

test("a file's game is taken for finished only when it plainly is", () => {
  const isOver = (log) => Boolean(summaryIfFinished("aa", log, false));
  assert.deepEqual(
    JSON.parse(sample("device-1")).games.map(({ log }) => isOver(log)),
    [true, false, false],
  );
  const [{ log }] = JSON.parse(sample("device-2")).games;
  assert.deepEqual([log, log.slice(0, -1), [...log, { kind: "taken_back" }], [...log, null]].map(isOver), [
    true,
    false,
    false,
    false,
  ]);
  assert.equal(isOver([{ ...log[0], host: "another" }, ...log.slice(1)]), false);
});

test("a game from a file finds its own version, whatever the other device calls it", () => {
  const log = (...entries) => entries.map((kind) => JSON.stringify({ kind }));
  const versions = new Map([
    ["aa", log("o", "x", "continued")],
    ["aa-1", log("o", "y")],
  ]);
  assert.deepEqual(placeInFamily("aa", log("o", "y", "z"), versions), { id: "aa-1", after: 2 });
  assert.deepEqual(placeInFamily("aa-1", log("o", "x", "settings"), versions), { id: "aa", after: 3 });
  assert.deepEqual(placeInFamily("aa", log("o", "z"), versions), { id: "aa-2", after: 0 });
});
