import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { summaryIfFinished } from "../../src/barnful/web/device/finished.js";
import { placeInFamily } from "../../src/barnful/web/device/twins.js";
import { bedtime } from "../../src/barnful/web/household/bedtime.js";
import { catchUp } from "../../src/barnful/web/household/credit.js";
import { placeThing, thingsOf } from "../../src/barnful/web/household/farms.js";
import { Household } from "../../src/barnful/web/household/household.js";
import { isLocked, lineUp, nextMode } from "../../src/barnful/web/household/line-up.js";
import { changePerson, people, withAChild } from "../../src/barnful/web/household/people.js";
import { forgetPerson } from "../../src/barnful/web/household/removal.js";
import { optionsFor, setSettings, settingOf } from "../../src/barnful/web/household/settings.js";
import { skillFor } from "../../src/barnful/web/household/skills.js";
import { knownTable, watchedTables } from "../../src/barnful/web/household/tables.js";
import { readBackup, takeInBackup, writeBackup } from "../../src/barnful/web/saved/file.js";
import { eraseEarlier, findEarlier, migrate } from "../../src/barnful/web/saved/migration.js";
import { after, named, newDevice, ROBOT, seatOf, table } from "./households.js";

const sample = (name) => readFileSync(new URL(`../browser/samples/${name}.json`, import.meta.url), "utf8");
const GAME = "0123456789abcdef01234567";

class LocalStorage {
  constructor(texts) {
    Object.assign(this, texts);
  }
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
  /** As a tab of the old version would. */
  edit(key, values) {
    this[key] = JSON.stringify({ ...JSON.parse(this[key] ?? "{}"), ...values });
    return this;
  }
}

const first = () => new LocalStorage({ "barnful.1": sample("local-storage-1") });
const second = () => new LocalStorage(JSON.parse(sample("local-storage-children-1")));

async function start(storage, home = new Household()) {
  const found = await findEarlier(storage, async () => {});
  return after(home, (now) => withAChild(migrate(now, found)));
}

const seats = (home) => lineUp(home).map(({ who, picture, name, headStartMs }) => [who, picture, name, headStartMs]);
const load = (home, text) => after(home, (now) => takeInBackup(now, readBackup(text)));

function assertIsTheFirstSample(home) {
  assert.deepEqual(seats(home), [
    ["child", "flower", "Zoë", 1500],
    ["child", "boat", "", 0],
    ["careful", "star", "", 0],
  ]);
  assert.deepEqual(
    people(home).map(({ places, lights, whileLooking, learnt }) => [places, lights, whileLooking, learnt]),
    Array(2).fill([true, false, true, ["classic", "race"]]),
  );
  assert.deepEqual(
    [nextMode(home), optionsFor(home, "avoid"), settingOf(home, "voice")],
    ["race", { hints: false, look_ms: 4000, free_take: true }, false],
  );
}

function assertIsTheSecondSample(home) {
  assert.deepEqual(seats(home), [
    ["child", "boat", "Mia", 500],
    ["growing", "robot", "", 0],
  ]);
  assert.deepEqual(
    people(home).map(({ id, picture, robot, learnt }) => [id, picture, robot, learnt]),
    [
      ["boat-1", "boat", "growing", ["classic", "avoid"]],
      ["star-2", "rocket", "strong", ["classic"]],
    ],
  );
  assert.deepEqual(thingsOf(home, "boat-1"), [
    { id: `boat-1.${GAME}`, at: 1766000200000, thing: "cow", x: 0.4, y: 0.6 },
  ]);
  assert.deepEqual(
    [nextMode(home), settingOf(home, "curtain"), skillFor(home, ["boat-1"], "avoid")],
    ["avoid", true, { skill: 0.4, games: 3 }],
  );
  assert.deepEqual(knownTable(home, GAME), { children: ["boat-1", ""], credited: true });
}

test("the first release's local storage opens whole, also on a device that has assumed a child", async () => {
  for (const home of [await start(first()), await start(first(), newDevice())]) {
    assertIsTheFirstSample(home);
    assert.deepEqual(watchedTables(home), [{ id: GAME, token: "of-a-table-that-is-gone" }]);
  }
});

test("the second release's local storage opens whole", async () => {
  assertIsTheSecondSample(await start(second()));
  const night = await start(second().edit("barnful.1", { asleep: true, lockedWith: "gentle" }), newDevice());
  assert.deepEqual([bedtime(night).asleep, isLocked(night), people(night).length], [true, true, 2]);
});

test("a file of each format opens whole, and loading it again changes nothing", () => {
  for (const [name, assertIsWhole] of [
    ["device-1", assertIsTheFirstSample],
    ["device-2", assertIsTheSecondSample],
    ["device-3", assertIsTheSecondSample],
  ]) {
    const home = load(newDevice(), sample(name));
    assertIsWhole(home);
    assert.deepEqual(load(home, sample(name)).rowsSince(home), []);
  }
});

test("the household as IndexedDB first held it opens whole", () => {
  assertIsTheSecondSample(new Household().withRows(JSON.parse(sample("household-1"))));
});

test("an old file of this very device undoes no later change, and doubles nobody", async () => {
  for (const [storage, file, name] of [
    [first(), "device-1", "Zoë"],
    [second(), "device-2", "Mia"],
  ]) {
    const home = await start(storage);
    const next = load(
      after(home, (now) => changePerson(now, named(now, name).id, { name: "Ida", picture: "kite" })),
      sample(file),
    );
    assert.deepEqual(
      people(next).map((child) => child.name),
      ["Ida", ""],
    );
  }
});

test("storage with only some keys and fields opens with the same players", async () => {
  const only = (texts) => start(new LocalStorage(texts));
  assert.deepEqual(
    people(await only({ "barnful.1": '{"places": false}' })).map(({ places }) => places),
    [false],
  );
  assert.deepEqual(people(await only({ "barnful.1": '{"learnt": ["race"]}' }))[0].learnt, ["race"]);
  const home = await only({
    "barnful.child.apple-1": '{"format": 1, "name": "Tom"}',
    "barnful.child.tractor-1": '{"format": 1, "na',
    "barnful.thing.tractor-1.a": "[",
    "barnful.1": '{"seats": [null], "mode": 7, "tempo": "quick"}',
  });
  assert.deepEqual(
    [seats(home)[0], people(home).length, settingOf(home, "tempo")],
    [["child", "tractor", "", 0], 2, "quick"],
  );
});

test("what an old tab does after the migration is taken over, and undoes nothing of the new one", async () => {
  const storage = second();
  const moved = after(
    await start(storage),
    (now) => placeThing(now, `boat-1.${GAME}`, { thing: "cow", x: 0.9, y: 0.1 }),
    (now) => changePerson(now, "boat-1", { name: "Mimi" }),
    (now) => setSettings(now, { voice: false }),
  );
  storage.edit("barnful.child.boat-1", { headStartMs: 0 }).edit("barnful.1", { short: false, voice: true });
  storage.edit("barnful.thing.boat-1.new", { format: 1, at: 1767000000000, thing: "pig", x: 0, y: 0 });
  const home = await start(storage, moved);
  assert.deepEqual(seats(home)[0], ["child", "boat", "Mimi", 0]);
  assert.deepEqual(
    thingsOf(home, "boat-1").map(({ thing, x }) => [thing, x]),
    [
      ["cow", 0.9],
      ["pig", 0],
    ],
  );
  assert.deepEqual([settingOf(home, "short"), settingOf(home, "voice")], [false, false]);
  assert.deepEqual((await start(storage, home)).rowsSince(home), []);
});

test("a child to whom both versions have given an id is one child", async () => {
  const storage = first();
  const home = after(await start(storage), (now) => changePerson(now, named(now, "Zoë").id, { sparkle: true }));
  storage.edit("barnful.child.flower-old", { format: 1, at: 0, picture: "flower", name: "Zoë" });
  storage.edit("barnful.thing.flower-old.aa", { format: 1, at: 5, thing: null, x: 0, y: 0 });
  const next = await start(storage, home);
  assert.deepEqual(
    [people(next).length, named(next, "Zoë").sparkle, thingsOf(next, named(next, "Zoë").id).length],
    [2, true, 1],
  );
});

test("a removed child does not come back from local storage, and her name is erased there", async () => {
  for (const [storage, name] of [
    [first(), "Zoë"],
    [second(), "Mia"],
  ]) {
    const home = await start(storage);
    const { id, picture } = named(home, name);
    const removed = after(home, (now) => forgetPerson(now, id, []));
    // A killed browser may lose the erasure.
    const next = await start(storage.edit("barnful.1", { tempo: "slow" }), removed);
    assert.deepEqual([people(next).length, thingsOf(next, id)], [1, []]);
    eraseEarlier(storage, [id], [picture]);
    assert.ok(!JSON.stringify(storage).includes(name));
  }
});

test("a present that the release lost in a kill is given after the migration", async () => {
  const home = await start(
    second().edit("barnful.table.bb", { format: 1, children: ["boat-1", ""], alone: true, token: "t" }),
  );
  assert.deepEqual(watchedTables(home), [{ id: "bb", token: "t" }]);
  const next = after(home, (now) =>
    catchUp(
      now,
      [GAME, "bb"].map((id) => table(id, [seatOf({ picture: "boat" }), ROBOT])),
    ),
  );
  assert.deepEqual(
    thingsOf(next, "boat-1")
      .map(({ thing }) => thing)
      .sort(),
    ["cow", null],
  );
});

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

test("a device loads its own file, whatever a name holds", async () => {
  const name = '\ufffd"\\ 🦄';
  const home = after(newDevice(), (now) => changePerson(now, people(now)[0].id, { name }));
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
