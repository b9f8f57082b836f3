import assert from "node:assert/strict";
import { test } from "node:test";
import { setBedtime } from "../../src/barnful/web/household/bedtime.js";
import { thingsOf } from "../../src/barnful/web/household/farms.js";
import { chosenSeats, hasPlayer, lineUp, nextMode } from "../../src/barnful/web/household/line-up.js";
import { addPerson, changePerson, people } from "../../src/barnful/web/household/people.js";
import { forgetPerson } from "../../src/barnful/web/household/removal.js";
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
import {
  after,
  finishing,
  knowing,
  named,
  newDevice,
  ROBOT,
  seatOf,
  siblings,
  table,
  visiting,
  who,
} from "./households.js";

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
