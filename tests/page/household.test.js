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
import { catchUp, credit } from "../../src/barnful/web/household/credit.js";
import { placeThing, thingsOf } from "../../src/barnful/web/household/farms.js";
import { chosenSeats, hasPlayer, lineUp, nextMode } from "../../src/barnful/web/household/line-up.js";
import { addPerson, changePerson, joinPeople, people } from "../../src/barnful/web/household/people.js";
import { rematchOptions } from "../../src/barnful/web/household/rematch.js";
import { forgetPerson, isHersAlone } from "../../src/barnful/web/household/removal.js";
import { setHeadStart, setSettings } from "../../src/barnful/web/household/settings.js";
import { skillFor } from "../../src/barnful/web/household/skills.js";
import { lastResult, watchedTables } from "../../src/barnful/web/household/tables.js";
import { theirGame } from "../../src/barnful/web/household/their-game.js";
import {
  addVisitor,
  changeVisitor,
  chooseMode,
  emptyWagon,
  figures,
  getReady,
  hop,
  lockSetUp,
  noteSetOff,
  welcome,
} from "../../src/barnful/web/household/wagon.js";
import { readBackup, takeInBackup, writeBackup } from "../../src/barnful/web/saved/file.js";
import { after, knowing, named, newDevice, ROBOT, seatOf, table, visiting, waitADay } from "./households.js";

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

const hopping = (...keys) => keys.map((key) => (now) => hop(now, key));
const [BEEP, ROBI, BOLT] = ["gentle beep", "growing robot", "strong bolt"];

test("a tap moves one figure and nobody else, and the wagon's order is the order of play", () => {
  const { home, mia, tom } = siblings();
  const keys = figures(home).map(({ key }) => key);
  assert.deepEqual(keys, [mia, tom, BEEP, ROBI, BOLT]);
  let [now, riders] = [home, [mia]];
  for (let tap = 0; tap < 200; tap++) {
    const key = keys[(tap * tap + (tap >> 2)) % keys.length];
    riders = riders.includes(key) ? riders.filter((each) => each !== key) : [...riders, key];
    now = after(now, ...hopping(key));
    assert.deepEqual(
      chosenSeats(now).map((seat) => seat.child ?? `${seat.who} ${seat.picture}`),
      riders,
    );
    assert.deepEqual(
      figures(now).map((figure) => figure.key),
      keys,
    );
  }
});

test("somebody alone is joined by her robot, which is the one that she last played against", () => {
  const { home, mia, tom } = siblings();
  assert.deepEqual(
    [who(home), who(after(home, ...hopping(tom)))],
    [
      ["Mia", "gentle"],
      ["Mia", "Tom"],
    ],
  );
  const played = after(home, ...hopping(ROBI), noteSetOff);
  assert.deepEqual(
    [who(played), who(after(played, ...hopping(tom)))],
    [
      ["Mia", "growing"],
      ["Mia", "Tom"],
    ],
  );
  assert.deepEqual(who(after(played, ...hopping(mia, tom))), ["Tom", "strong"]);
  assert.equal(hasPlayer(after(home, ...hopping(mia, BEEP, BOLT), getReady)), false);
});

test("a sixth finds the wagon full", () => {
  const home = knowing(..."ABCDEF");
  assert.deepEqual(
    who(
      after(
        home,
        ...hopping(
          ...people(home)
            .slice(1)
            .map(({ id }) => id),
        ),
      ),
    ),
    [..."ABCDE"],
  );
});

test("a newcomer's picture becomes a child only when a game begins, and none is needed", () => {
  const tried = after(
    newDevice(),
    ...hopping("newcomer rocket", "newcomer rainbow", "newcomer rocket", "newcomer tractor"),
  );
  const pictures = (home) => people(home).flatMap(({ picture, known }) => (known ? picture : []));
  assert.deepEqual([pictures(tried), pictures(after(tried, getReady))], [[], ["rainbow", "tractor"]]);
  assert.deepEqual(
    lineUp(after(newDevice(), getReady)).map(({ picture }) => picture),
    ["tractor", "robot"],
  );
  assert.deepEqual(
    lineUp(after(tried, (now) => welcome(now, "mum", ""))).map(({ picture }) => picture),
    ["rainbow", "tractor", "mum"],
  );
});

test("a grown-up gets no present and no lesson unless she asks for them", () => {
  const home = after(knowing("Mia"), (now) => welcome(now, "dad", "Papa"));
  const game = (id) => finishing(table(id, people(home).map(seatOf)));
  const { id, getsLessons } = named(home, "Papa");
  const next = after(home, game("aa"), (now) => changePerson(now, id, { wantsFarm: true }), game("bb"));
  assert.deepEqual([getsLessons, people(next).map((each) => thingsOf(next, each.id).length)], [false, [2, 1]]);
});

test("a visitor waits at the fence until she is sent away", () => {
  const home = after(
    knowing("Mia"),
    (now) => addVisitor(now, "guest", "Ida"),
    (now) => addVisitor(now, "careful"),
  );
  assert.deepEqual(who(home), ["Mia", "guest", "careful"]);
  const { key } = figures(home).find(({ name }) => name === "Ida");
  assert.deepEqual(who(after(home, ...hopping(key, key))), ["Mia", "careful", "guest"]);
  assert.equal(figures(after(home, (now) => changeVisitor(now, key, null))).length, figures(home).length - 1);
});

test("a child has her own mode and robot after her brother is removed or hops off", () => {
  const { home, mia, tom } = siblings();
  const his = after(home, ...hopping(mia, tom, ROBI));
  const played = after(home, ...hopping(tom), (now) => chooseMode(now, "hand"), noteSetOff);
  for (const left of [
    after(his, (now) => forgetPerson(now, tom, [])),
    after(played, (now) => forgetPerson(now, tom, [])),
    after(played, ...hopping(tom)),
  ])
    assert.deepEqual([who(left), nextMode(left)], [["Mia", "gentle"], "avoid"]);
  assert.equal(nextMode(after(played, ...hopping(mia, mia))), "hand", "together they find their mode again");
});

test("a mode that is tapped before a picture is for that picture's child", () => {
  const { home, mia, tom } = siblings();
  const next = after(home, (now) => chooseMode(now, "classic"), ...hopping(tom, mia), noteSetOff);
  assert.deepEqual([named(next, "Mia").mode, named(next, "Tom").mode], ["avoid", "classic"]);
});

test("a lock gives every child its mode and robot, offers only people, and empties the wagon", () => {
  const { home, mia, tom } = siblings();
  const empty = after(home, (now) => lockSetUp(now, true), emptyWagon);
  assert.deepEqual([who(empty), figures(empty).map(({ key }) => key)], [[], [mia, tom]]);
  const locked = after(empty, ...hopping(tom, BEEP), noteSetOff);
  assert.deepEqual([who(locked), nextMode(locked)], [["Tom", "gentle"], "avoid"]);
  const open = after(locked, (now) => lockSetUp(now, false));
  assert.deepEqual([who(open), nextMode(open)], [["Tom", "strong"], "race"]);
});

test("the green button goes on only with the game of those on the wagon", () => {
  const { home, mia, tom } = siblings();
  const hers = seatOf(named(home, "Mia"));
  const alone = { info: table("aa", [hers, { ...ROBOT, bot: "gentle" }], { mode: "avoid" }) };
  const asAGuest = { info: table("bb", [{ ...seatOf({ picture: "star" }), mine: false }, hers]) };
  assert.deepEqual([theirGame(home, [alone]), theirGame(home, [asAGuest])], [alone, asAGuest]);
  for (const other of [
    after(home, ...hopping(tom)),
    after(home, ...hopping(mia, tom)),
    after(home, (now) => chooseMode(now, "race")),
  ])
    assert.equal(theirGame(other, [alone, asAGuest]), undefined);
  const last = after(home, (now) => setBedtime(now, { lastGame: true, lastTable: "aa" }), ...hopping(mia, tom));
  assert.deepEqual(
    [
      theirGame(last, [alone]),
      theirGame(
        after(last, (now) => lockSetUp(now, true)),
        [alone],
      ),
    ],
    [alone, undefined],
  );
});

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
