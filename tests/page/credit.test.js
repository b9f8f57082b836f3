import assert from "node:assert/strict";
import { test } from "node:test";
import { catchUp } from "../../src/barnful/web/household/credit.js";
import { thingsOf } from "../../src/barnful/web/household/farms.js";
import { changePerson } from "../../src/barnful/web/household/people.js";
import { rematchOptions } from "../../src/barnful/web/household/rematch.js";
import { forgetPerson, partAt } from "../../src/barnful/web/household/removal.js";
import { setSettings } from "../../src/barnful/web/household/settings.js";
import { skillFor } from "../../src/barnful/web/household/skills.js";
import { lastResult, noteTable, watchedTables } from "../../src/barnful/web/household/tables.js";
import { noteSetOff } from "../../src/barnful/web/household/wagon.js";
import {
  adding,
  after,
  farSeatOf,
  finishing,
  named,
  newDevice,
  ROBOT,
  seatOf,
  siblings,
  table,
  visiting,
} from "./households.js";

const ALONE = after(newDevice(), adding({ picture: "tractor", name: "Mia" }));
const lesson = (id, more) => (home) => noteTable(home, id, { lesson: true, ...more });
const MIAS = [seatOf(named(ALONE, "Mia")), ROBOT];

test("a game that ends unseen counts in every way, and only once", () => {
  const { home, mia } = siblings();
  const game = table("aa", [seatOf(named(home, "Mia")), ROBOT], { grown: { skill: 0.4, games: 1 } });
  const left = after(home, visiting(game));
  const next = after(left, (now) => catchUp(now, [game]));
  assert.deepEqual(
    [thingsOf(next, mia).length, skillFor(next, [mia], "classic"), lastResult(next).id],
    [1, game.grown, "aa"],
  );
  assert.deepEqual(
    after(next, (now) => catchUp(now, [game]), finishing(game))
      .rowsSince(next)
      .map(({ key }) => key),
    ["watched"],
  );
});

test("a lesson, and a game that ends before its first card, bring no present", () => {
  const seats = MIAS;
  const next = after(
    ALONE,
    lesson("aa"),
    finishing(table("aa", seats, { mode: "race" })),
    finishing(table("bb", seats, { card_no: 0 })),
  );
  assert.deepEqual([thingsOf(next, named(next, "Mia").id), named(next, "Mia").learnt], [[], ["race"]]);
});

test("a rematch that the others have begun is watched with the same token and children", () => {
  const [first, second] = [table("aa", MIAS, { next: "bb" }), table("bb", MIAS)];
  const next = after(ALONE, visiting(first), (now) => catchUp(now, [first]));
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
  const stranger = farSeatOf({ picture: "star" }, { head_start_ms: 1500 });
  const game = table("aa", [seatOf(named(home, "Mia")), stranger], { mode: "race" });
  assert.deepEqual(rematchOptions(home, "aa", game), {});
  const set = after(
    home,
    (now) => setSettings(now, { short: true, freeTake: true }),
    (now) => changePerson(now, mia, { headStartMs: 500 }),
    noteSetOff,
  );
  assert.deepEqual(rematchOptions(set, "aa", game), { short: true, head_starts_ms: [500, 1500] });
});

test("a lesson counts for those for whom it was opened, and for nobody if the wagon was empty", () => {
  const { home, tom } = siblings();
  const watched = (learners) =>
    after(home, lesson("aa", { learners }), finishing(table("aa", [seatOf({ picture: "tractor" }), ROBOT])));
  const learnt = (now) => ["Mia", "Tom"].map((name) => named(now, name).learnt);
  assert.deepEqual(learnt(watched([tom])), [[], ["classic"]]);
  assert.deepEqual(learnt(watched([])), [[], []]);
});

test("a game goes with the last of its people, and otherwise only her seat is named", () => {
  const { home, mia, tom } = siblings();
  const [hers, his] = ["Mia", "Tom"].map((name) => seatOf(named(home, name)));
  const part = (now, ...seats) =>
    partAt(
      now,
      mia,
      seats,
      seats.map(({ bot, person }) => (!bot && person) || ""),
    );
  assert.deepEqual(part(home, hers, ROBOT), { seats: [0], goes: true });
  assert.deepEqual(part(home, hers, { ...ROBOT, bot: null }), { seats: [0], goes: false });
  assert.deepEqual(part(home, his, hers), { seats: [1], goes: false });
  assert.deepEqual(part(home, his, { ...hers, bot: "gentle" }), { seats: [1], goes: false });
  assert.deepEqual(
    part(
      after(home, (now) => forgetPerson(now, tom, [])),
      his,
      hers,
    ),
    { seats: [1], goes: true },
  );
  assert.deepEqual(part(home, { ...hers, person: "a-visitor" }, ROBOT), { seats: [], goes: false });
});
