import assert from "node:assert/strict";
import { test } from "node:test";

import { acornsOf, hasSeen, rosettesOf, underWay } from "../../src/barnful/web/household/climb.js";
import { catchUp } from "../../src/barnful/web/household/credit.js";
import { dayOf } from "../../src/barnful/web/household/day.js";
import { thingsOf } from "../../src/barnful/web/household/farms.js";
import { groupValues } from "../../src/barnful/web/household/groups.js";
import { Household } from "../../src/barnful/web/household/household.js";
import { isLocked, lineUp, nextMode } from "../../src/barnful/web/household/line-up.js";
import { travelling } from "../../src/barnful/web/household/merging.js";
import { changePerson, people } from "../../src/barnful/web/household/people.js";
import { forgetPerson } from "../../src/barnful/web/household/removal.js";
import { optionsFor, settingOf } from "../../src/barnful/web/household/settings.js";
import { skillFor } from "../../src/barnful/web/household/skills.js";
import { knownTable, watchedTables } from "../../src/barnful/web/household/tables.js";
import { theirGame } from "../../src/barnful/web/household/their-game.js";
import { youngOf } from "../../src/barnful/web/household/young.js";
import { seatEarlier } from "../../src/barnful/web/saved/earlier-seats.js";
import { eraseEarlier, migrate } from "../../src/barnful/web/saved/migration.js";
import { after, farSeatOf, hopping, named, newDevice, ROBOT, seatOf, table } from "./households.js";
import { load, sample } from "./samples.js";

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
  edit(key, values) {
    this[key] = JSON.stringify({ ...JSON.parse(this[key] ?? "{}"), ...values });
    return this;
  }
}

const first = () => new LocalStorage({ "barnful.1": sample("local-storage-1") });
const second = () => new LocalStorage(JSON.parse(sample("local-storage-children-1")));

const start = (storage, home = new Household()) => after(home, (now) => migrate(now, storage));

const seats = (home) =>
  lineUp(home).map(({ bot, kind, picture, name, headStartMs }) => [bot || kind, picture, name, headStartMs]);

function assertIsTheFirstSample(home) {
  assert.deepEqual(seats(home), [
    ["child", "flower", "Zoë", 1500],
    ["child", "boat", "", 0],
    ["careful", "star", "", 0],
  ]);
  assert.deepEqual(
    people(home).map(({ pinnedStep, learnt }) => [pinnedStep, learnt]),
    Array(2).fill([2, ["classic", "race"]]),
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
    people(home).map(({ id, picture, learnt }) => [id, picture, groupValues(home, [id], "robots")[0][0], learnt]),
    [
      ["boat-1", "boat", "robi", ["classic", "avoid"]],
      ["star-2", "rocket", "bolt", ["classic"]],
    ],
  );
  assert.deepEqual(thingsOf(home, "boat-1"), [
    { id: `boat-1.${GAME}`, at: 1766000200000, thing: "cow", x: 0.4, y: 0.6 },
  ]);
  assert.deepEqual(
    [nextMode(home), settingOf(home, "curtain"), skillFor(home, ["boat-1"], "avoid")],
    ["avoid", true, { skill: 0.4, games: 3 }],
  );
  assert.deepEqual(knownTable(home, GAME), { people: ["boat-1", ""], credited: true, earlier: true });
}

/** Mia rides with the visitor Ida and the guest Oma. Alone she plays against a robot of the fence. */
function assertHasTheVisitors(home) {
  assert.deepEqual(seats(home), [
    ["visitor", "castle", "Ida", 0],
    ["guest", "grandma", "Oma", 1500],
    ["child", "boat", "Mia", 0],
  ]);
  const [ida, oma, mia] = lineUp(home).map(({ id }) => id);
  assert.deepEqual([nextMode(home), named(home, "Papa").kind], ["together", "grown-up"]);
  assert.deepEqual(skillFor(home, [mia, oma], "together"), { skill: 0.7, games: 4 });
  const alone = after(home, ...hopping(ida, oma));
  assert.deepEqual([seats(alone)[1], nextMode(alone)], [["careful", "cog", "Kurt", 0], "avoid"]);
  assert.equal(JSON.stringify(travelling(home)).split("Oma").length, 2, "a name stands once");

  const looks = [seatOf({ picture: "castle", name: "Ida" }), farSeatOf({ picture: "grandma", name: "Oma" })];
  const info = table(GAME, [...looks, seatOf({ picture: "boat", name: "Mia" })], { mode: "together", phase: "draw" });
  const seen = after(home, (now) => catchUp(seatEarlier(now, GAME, info.seats, false), [info]));
  assert.equal(theirGame(seen, [{ info }])?.info, info, "their unfinished game goes on");
}

/** Mia has a cow, a wrapped present and a young goat, and is in the middle of a puzzle of level 3. */
function assertHasHerFarm(home) {
  const { id } = named(home, "Mia");
  const [cow, present] = thingsOf(home, id);
  assert.deepEqual([cow.thing, cow.x, cow.y, cow.found, present.thing], ["cow", 0.4, 0.6, ["duck"], null]);
  const { kind, name, days, hasShow } = youngOf(home, id);
  assert.deepEqual([kind, name, days, hasShow], ["goat", "Lolli", 2, true]);
  assert.deepEqual([rosettesOf(home, id), acornsOf(home, id, 3), hasSeen(home, id, "none")], [[1, 2], 1, true]);
  const { cards, placings } = underWay(home, id, 3).attempt;
  assert.deepEqual([cards, placings], [["goat", "duck", "mouse"], [2]]);
  assert.equal(settingOf(home, "minutesADay"), 30);
}

test("the first release's local storage opens whole", () => {
  const home = start(first());
  assertIsTheFirstSample(home);
  assert.deepEqual(watchedTables(home), [{ id: GAME, token: "of-a-table-that-is-gone" }]);
});

test("the second release's local storage opens whole", () => {
  assertIsTheSecondSample(start(second()));
  const night = start(second().edit("barnful.1", { asleep: true, lockedWith: "gentle" }), newDevice());
  assert.deepEqual([dayOf(night).phase, isLocked(night), people(night).length], ["night", true, 2]);
});

test("a file of each format opens whole, and loading it again changes nothing", () => {
  for (const [name, assertIsWhole] of [
    ["device-1", assertIsTheFirstSample],
    ["device-2", assertIsTheSecondSample],
    ["device-3", assertIsTheSecondSample],
    ["device-3-visitors", assertHasTheVisitors],
    ["device-4", assertHasTheVisitors],
    ["device-4-farm", assertHasHerFarm],
  ]) {
    const home = load(newDevice(), sample(name));
    assertIsWhole(home);
    assert.deepEqual(load(home, sample(name)).rowsSince(home), []);
  }
});

test("the household in each format of IndexedDB opens whole", () => {
  const stored = (name) => start(undefined, new Household().withRows(JSON.parse(sample(name))));
  assertIsTheSecondSample(stored("household-1"));
  assertHasTheVisitors(stored("household-2"));
});

/** The third release's stored household, with these facts as it wrote them so many hours ago. */
function storedWith(settings, evening, hoursAgo = 0) {
  const old = new Household().withRows(JSON.parse(sample("household-1")));
  const facts = (now) => now.set("settings", settings).set("evening", evening, now.moment.now - hoursAgo * 3_600_000);
  return start(undefined, after(old, facts));
}

test("a number of games becomes ten minutes for each, and today's games are used up", () => {
  const home = storedWith({ gamesADay: 3 }, { today: { games: 1, ends: 4e12 } });
  assertIsTheSecondSample(home);
  assert.deepEqual([settingOf(home, "minutesADay"), dayOf(home).leftMs], [30, 20 * 60_000]);
  assert.equal(dayOf(storedWith({ gamesADay: 3 }, { today: { games: 3, ends: 1 } })).leftMs, 30 * 60_000);
  assert.equal(dayOf(storedWith({}, {})).leftMs, Infinity);
  const file = JSON.parse(sample("device-3"));
  file.household.settings.gamesADay = { value: 10, changed: 5 };
  assert.equal(settingOf(load(newDevice(), JSON.stringify(file)), "minutesADay"), 100);
});

test("animals that the third release left asleep wake on the morning after that", () => {
  const bedtime = { asleep: true, lastGame: false, lastTable: GAME, untilMorning: false, dusk: 0 };
  const phases = [0, 24].map((hoursAgo) => dayOf(storedWith({}, { bedtime }, hoursAgo)).phase);
  assert.deepEqual(phases, ["night", "day"]);
  assert.ok(dayOf(storedWith({}, { bedtime: { lastGame: true } })).isLastAskedFor);
});

test("switches that an adult has changed become the nearest step, pinned, and the usual ones pin nothing", () => {
  const switching = (facts, values) => ({
    ...facts,
    ...Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value, changed: 1_780_000_000_000 }])),
  });
  function stored(values) {
    const rows = JSON.parse(sample("household-1")).map(({ key, text }) => ({
      key,
      text: key === "child/boat-1" ? JSON.stringify(switching(JSON.parse(text), values)) : text,
    }));
    return start(undefined, new Household().withRows(rows));
  }
  function filed(values) {
    const file = JSON.parse(sample("device-3"));
    file.household["child/boat-1"] = switching(file.household["child/boat-1"], values);
    return load(newDevice(), JSON.stringify(file));
  }
  for (const [values, step] of [
    [{}, 0],
    [{ lights: true }, 0],
    [{ sparkle: true }, 1],
    [{ whileLooking: true }, 1],
    [{ lights: false }, 2],
    [{ places: false }, 4],
    [{ places: false, lights: false }, 4],
  ]) {
    for (const home of [stored(values), filed(values)]) {
      assert.deepEqual(
        people(home).map(({ id, pinnedStep }) => pinnedStep - (id === "boat-1" ? step : 0)),
        [0, 0],
      );
      assert.equal(named(home, "Mia").pinnedStep, step);
      assert.doesNotMatch(JSON.stringify(travelling(home)), /"(places|lights|sparkle|whileLooking)"/);
    }
  }
});

test("an old file of this very device undoes no later change, and doubles nobody", () => {
  for (const [storage, file, name] of [
    [first(), "device-1", "Zoë"],
    [second(), "device-2", "Mia"],
  ]) {
    const home = start(storage);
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

test("storage with only some keys and fields opens with the same players", () => {
  const only = (texts) => start(new LocalStorage(texts));
  assert.deepEqual(
    people(only({ "barnful.1": '{"places": false}' })).map(({ pinnedStep }) => pinnedStep),
    [4],
  );
  assert.deepEqual(people(only({ "barnful.1": '{"learnt": ["race"]}' }))[0].learnt, ["race"]);
  const home = only({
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

test("local storage is read once and stays as it was, also if the third release has read it", () => {
  const storage = second();
  const home = start(storage);
  assert.deepEqual(storage, second());
  storage.edit("barnful.child.apple-3", { format: 1, name: "Late" });
  assert.equal(start(storage, home).rowsSince(home).length, 0);
  assert.deepEqual(people(start(storage, new Household().set("migrated", { hash: 1 }))), []);
});

test("after the child who played last is removed, the other has her own mode and robot", () => {
  const storage = second();
  const home = start(
    storage,
    after(start(storage), (now) => forgetPerson(now, "boat-1", [])),
  );
  assert.deepEqual([nextMode(home), seats(home)[1][0]], ["classic", "strong"]);
});

test("a removed child does not come back from local storage, and her name is erased there", () => {
  for (const [storage, name] of [
    [first(), "Zoë"],
    [second(), "Mia"],
  ]) {
    const home = start(storage);
    const { id } = named(home, name);
    const removed = after(home, (now) => forgetPerson(now, id, []));
    // A killed browser may lose the erasure.
    const next = start(storage.edit("barnful.1", { tempo: "slow" }), removed);
    assert.deepEqual([people(next).length, thingsOf(next, id)], [1, []]);
    eraseEarlier(storage, [id]);
    assert.ok(!JSON.stringify(storage).includes(name));
  }
});

test("a present that the release lost in a kill is given after the migration", () => {
  const home = start(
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
