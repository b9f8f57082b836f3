import assert from "node:assert/strict";
import { test } from "node:test";

import { bedtime, noteGameUnderWay, setBedtime, sleepsAfter } from "../../src/barnful/web/household/bedtime.js";
import { addPerson, changePerson, people, joinPeople } from "../../src/barnful/web/household/people.js";
import { catchUp, credit } from "../../src/barnful/web/household/credit.js";
import { placeThing, thingsOf } from "../../src/barnful/web/household/farms.js";
import {
  chooseAlone,
  chooseMode,
  choosePartner,
  lineUp,
  lockSetUp,
  nextMode,
  noteSetOff,
  toggleChild,
} from "../../src/barnful/web/household/line-up.js";
import { rematchOptions } from "../../src/barnful/web/household/rematch.js";
import { forgetPerson, isHersAlone } from "../../src/barnful/web/household/removal.js";
import { setHeadStart, setSettings } from "../../src/barnful/web/household/settings.js";
import { skillFor } from "../../src/barnful/web/household/skills.js";
import { lastResult, watchedTables } from "../../src/barnful/web/household/tables.js";
import { readBackup, takeInBackup, writeBackup } from "../../src/barnful/web/saved/file.js";
import { after, knowing, named, newDevice, ROBOT, seatOf, table, visiting } from "./households.js";

const who = (home) => lineUp(home).map((seat) => (seat.child ? seat.name : seat.who));
const fileOf = async (home) => readBackup(await writeBackup(home, []).text());
const loading = (file) => (home) => takeInBackup(home, file);
const finishing = (info) => (home) => credit(visiting(info)(home), info.id, info, true);

/** Mia plays `avoid` against the gentle robot, and Tom `race` against the strong one. */
function siblings() {
  const start = knowing("Mia", "Tom");
  const [mia, tom] = people(start).map(({ id }) => id);
  const home = after(
    start,
    (now) => changePerson(now, mia, { mode: "avoid", robot: "gentle" }),
    (now) => changePerson(now, tom, { mode: "race", robot: "strong" }),
  );
  return { home, mia, tom };
}

test("the first child takes the place of the assumed one, unless somebody has played as her", () => {
  assert.deepEqual(who(after(newDevice(), (now) => addPerson(now, "apple", "Mia"))), ["Mia", "growing"]);
  const played = after(newDevice(), visiting(table("aa", [seatOf({ picture: "tractor" }), ROBOT])));
  assert.equal(people(after(played, (now) => addPerson(now, "apple", "Mia"))).length, 2);
});

test("a child has her own mode and robot after her brother is removed or tapped out", () => {
  const { home, mia, tom } = siblings();
  const his = after(
    home,
    (now) => chooseAlone(now, tom),
    (now) => choosePartner(now, 1, "careful"),
    noteSetOff,
  );
  const theirs = after(
    his,
    (now) => toggleChild(now, mia),
    (now) => choosePartner(now, 2, "strong"),
  );
  const played = after(theirs, (now) => chooseMode(now, "hand"), noteSetOff);
  assert.deepEqual([who(played), nextMode(played)], [["Tom", "Mia", "strong"], "hand"]);
  for (const left of [
    after(his, (now) => forgetPerson(now, tom, [])),
    after(played, (now) => forgetPerson(now, tom, [])),
    after(played, (now) => toggleChild(now, tom)),
  ])
    assert.deepEqual([who(left), nextMode(left)], [["Mia", "gentle"], "avoid"]);
});

test("a mode that is tapped before a picture is for that picture's child", () => {
  const { home, tom } = siblings();
  const next = after(
    home,
    (now) => chooseMode(now, "classic"),
    (now) => chooseAlone(now, tom),
    noteSetOff,
  );
  assert.deepEqual([named(next, "Mia").mode, named(next, "Tom").mode], ["avoid", "classic"]);
});

test("a group finds its mode and its guests again, in whichever order it taps", () => {
  const { home, mia, tom } = siblings();
  const played = after(
    home,
    (now) => toggleChild(now, tom),
    (now) => choosePartner(now, 2, "guest"),
    (now) => chooseMode(now, "match"),
    noteSetOff,
  );
  const again = after(
    played,
    (now) => chooseAlone(now, tom),
    (now) => toggleChild(now, mia),
  );
  assert.deepEqual([who(again), nextMode(again)], [["Mia", "Tom", "guest"], "match"]);
});

test("a locked set-up gives every child its mode and robot, and leaves her own as they are", () => {
  const { home, tom } = siblings();
  const locked = after(
    home,
    (now) => lockSetUp(now, true),
    (now) => chooseAlone(now, tom),
    noteSetOff,
  );
  assert.deepEqual([who(locked), nextMode(locked)], [["Tom", "gentle"], "avoid"]);
  const open = after(locked, (now) => lockSetUp(now, false));
  assert.deepEqual([who(open), nextMode(open)], [["Tom", "strong"], "race"]);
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

test("loading a file keeps what was changed after it was saved, fact by fact", async () => {
  const { home, mia } = siblings();
  const file = await fileOf(home);
  const elsewhere = await fileOf(after(newDevice(), loading(file), (now) => changePerson(now, mia, { lights: false })));
  const renamed = after(
    home,
    (now) => changePerson(now, mia, { name: "Mimi", sparkle: true }),
    loading(file),
    loading(elsewhere),
  );
  const { name, sparkle, lights } = people(renamed)[0];
  assert.deepEqual([name, sparkle, lights], ["Mimi", true, false]);
});

test("a thing that was moved on one tablet moves on the other, and a file holds no token", async () => {
  const { home, mia } = siblings();
  const place = (x) => (now) => placeThing(now, `${mia}.aa`, { thing: "cow", x, y: 0.5 });
  const one = after(home, finishing(table("aa", [seatOf(named(home, "Mia")), ROBOT])), place(0.1));
  const other = after(newDevice(), loading(await fileOf(one)));
  const moved = await fileOf(after(one, place(0.8)));
  assert.deepEqual(
    thingsOf(after(other, loading(moved)), mia).map(({ x }) => x),
    [0.8],
  );
  assert.ok(!JSON.stringify(moved).includes("secret"));
});

test("a child who is there twice can be joined, and stays one on both tablets", async () => {
  const earn = (id) => (now) =>
    finishing(table(id, [seatOf(people(now)[0]), ROBOT], { grown: { skill: 0.5, games: id.length } }))(now);
  const old = after(knowing("Mia"), earn("aaa"));
  const file = await fileOf(old);
  const twice = after(knowing(""), earn("bb"), loading(file));
  assert.deepEqual(
    people(twice).map(({ picture }) => picture),
    ["tractor", "apple"],
  );
  const [first, second] = people(twice).map(({ id }) => id);
  const joined = after(twice, (now) => joinPeople(now, second, first), loading(file));
  const reversed = after(twice, (now) => joinPeople(now, first, second), loading(await fileOf(joined)));
  for (const home of [joined, reversed, after(old, loading(await fileOf(joined)))]) {
    const [{ id, name, picture }, other] = people(home);
    assert.deepEqual(
      [name, picture, other, thingsOf(home, id).length, skillFor(home, [id], "classic").games],
      ["Mia", "tractor", undefined, 2, 3],
    );
  }
  assert.ok(!JSON.stringify(await fileOf(after(joined, (now) => forgetPerson(now, first, [])))).includes("Mia"));
});

test("a file brings back a child who was removed", async () => {
  const { home, tom } = siblings();
  const back = after(home, (now) => forgetPerson(now, tom, []), loading(await fileOf(home)));
  assert.equal(named(back, "Tom").robot, "strong");
});

test("a damaged record or fact costs only itself", () => {
  const { home, mia, tom } = siblings();
  const damaged = home
    .withRows([{ key: `child/${tom}`, text: '{"na' }])
    .set(`child/${mia}`, { mode: 7 })
    .set("settings", { seats: [null] });
  assert.deepEqual(
    people(damaged).map(({ picture, name, mode }) => [picture, name, mode]),
    [
      ["apple", "", "classic"],
      ["tractor", "Mia", "classic"],
    ],
  );
  assert.equal(lineUp(damaged).length, 2);
});
