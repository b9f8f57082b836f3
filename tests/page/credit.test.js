import assert from "node:assert/strict";
import { test } from "node:test";
import {
  bedtime,
  gamesLeft,
  greetTheMorning,
  noteGameUnderWay,
  setBedtime,
  sleepsAfter,
} from "../../src/barnful/web/household/bedtime.js";
import { catchUp } from "../../src/barnful/web/household/credit.js";
import { thingsOf } from "../../src/barnful/web/household/farms.js";
import { changePerson } from "../../src/barnful/web/household/people.js";
import { rematchOptions } from "../../src/barnful/web/household/rematch.js";
import { isHersAlone } from "../../src/barnful/web/household/removal.js";
import { setHeadStart, setSettings } from "../../src/barnful/web/household/settings.js";
import { skillFor } from "../../src/barnful/web/household/skills.js";
import { lastResult, watchedTables } from "../../src/barnful/web/household/tables.js";
import { noteSetOff } from "../../src/barnful/web/household/wagon.js";
import { after, finishing, knowing, named, ROBOT, seatOf, siblings, table, visiting, waitADay } from "./households.js";

test("after the day's games the animals sleep until the morning, and an adult can wake them for one more", () => {
  const game = (id, more) => finishing(table(id, [seatOf({ picture: "tractor" }), ROBOT], more));
  const home = after(knowing("Mia"), (now) => setSettings(now, { gamesADay: 2 }), game("aa", { lesson: {} }));
  const one = after(home, game("bb"));
  const night = after(one, game("cc"), greetTheMorning);
  assert.deepEqual(
    [home, one].map((each) => [gamesLeft(each), bedtime(each).lastGame]),
    [
      [2, false],
      [1, true],
    ],
  );
  assert.deepEqual([gamesLeft(knowing("Mia")), sleepsAfter(night, "cc")], [null, true]);
  assert.ok(
    sleepsAfter(
      after(night, (now) => setBedtime(now, {}), game("dd")),
      "dd",
    ),
  );
  const putToBed = after(one, (now) => setBedtime(now, { asleep: true }));
  waitADay();
  const morning = after(night, greetTheMorning);
  assert.deepEqual(
    [bedtime(morning).asleep, gamesLeft(morning), bedtime(after(putToBed, greetTheMorning)).asleep],
    [false, 2, true],
  );
});

test("a last game that ends unseen counts in every way, and only once", () => {
  const { home, mia } = siblings();
  const game = table("aa", [seatOf(named(home, "Mia")), ROBOT], { grown: { skill: 0.4, games: 1 } });
  const left = after(
    home,
    (now) => setBedtime(now, { lastGame: true }),
    visiting(game),
    (now) => noteGameUnderWay(now, "aa"),
  );
  const next = after(left, (now) => catchUp(now, [game]));
  assert.deepEqual(
    [thingsOf(next, mia).length, skillFor(next, [mia], "classic"), lastResult(next).id, sleepsAfter(next, "aa")],
    [1, game.grown, "aa", true],
  );
  const morning = after(next, (now) => setBedtime(now, { lastGame: true }));
  assert.deepEqual(
    after(morning, (now) => catchUp(now, [game]), finishing(game))
      .rowsSince(morning)
      .map(({ key }) => key),
    ["watched"],
  );
});

test("a game that others finish elsewhere does not take her last game away", () => {
  const game = table("aa", [seatOf({ picture: "tractor" }), ROBOT]);
  const next = after(
    knowing("Mia"),
    visiting(game),
    (now) => setBedtime(now, { lastGame: true }),
    (now) => catchUp(now, [game]),
  );
  assert.deepEqual([thingsOf(next, named(next, "Mia").id).length, bedtime(next).asleep], [1, false]);
});

test("a lesson, and a game that ends before its first card, bring no present", () => {
  const seats = [seatOf({ picture: "tractor" }), ROBOT];
  const next = after(
    knowing("Mia"),
    finishing(table("aa", seats, { lesson: {}, mode: "race" })),
    finishing(table("bb", seats, { card_no: 0 })),
  );
  assert.deepEqual([thingsOf(next, named(next, "Mia").id), named(next, "Mia").learnt], [[], ["race"]]);
});

test("a rematch that the others have begun is watched with the same token and children", () => {
  const [first, second] = [
    table("aa", [seatOf({ picture: "tractor" }), ROBOT], { next: "bb" }),
    table("bb", [seatOf({ picture: "tractor" }), ROBOT]),
  ];
  const next = after(knowing("Mia"), visiting(first), (now) => catchUp(now, [first]));
  assert.deepEqual(watchedTables(next), [{ id: "bb", token: "secret-aa" }]);
  assert.equal(
    thingsOf(
      after(next, (now) => catchUp(now, [second])),
      named(next, "Mia").id,
    ).length,
    2,
  );
});

test("every rematch has what an adult has set, whoever has played in between", () => {
  const { home, mia } = siblings();
  const game = table("aa", [seatOf(named(home, "Mia")), { ...seatOf({ picture: "star" }), mine: false }], {
    mode: "race",
  });
  assert.deepEqual(rematchOptions(home, "aa", game), {});
  const set = after(
    home,
    (now) => setSettings(now, { short: true, freeTake: true }),
    (now) => changePerson(now, mia, { headStartMs: 500 }),
    (now) => setHeadStart(now, "star", 1500),
    noteSetOff,
  );
  assert.deepEqual(rematchOptions(set, "aa", game), { short: true, head_starts_ms: [500, 1500] });
});

test("a game is hers alone only while no other person sits there", () => {
  const { home, mia } = siblings();
  const hers = seatOf(named(home, "Mia"));
  const next = after(
    home,
    visiting(table("aa", [hers, ROBOT])),
    visiting(table("bb", [hers, seatOf(named(home, "Tom"))])),
  );
  const isHers = (id, seats) => isHersAlone(next, mia, { id, seats });
  assert.equal(isHers("aa", [hers, ROBOT]), true);
  assert.equal(isHers("aa", [hers, { ...ROBOT, bot: null }]), false);
  assert.equal(isHers("bb", [hers, ROBOT]), false);
  assert.deepEqual([isHers("old", [hers, ROBOT]), isHers("old", [{ ...hers, name: "Ida" }, ROBOT])], [true, false]);
});
