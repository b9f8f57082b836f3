import assert from "node:assert/strict";
import { test } from "node:test";
import { thingsOf } from "../../src/barnful/web/household/farms.js";
import { noteFirstGame, noteFirstGameOver } from "../../src/barnful/web/household/first-game.js";
import {
  idsIn,
  lineUp,
  nextMode,
  playersHere,
  riders,
  ridingGroup,
  toldApart,
} from "../../src/barnful/web/household/line-up.js";
import { changePerson, noteLearnt, people, personWith } from "../../src/barnful/web/household/people.js";
import { forgetPerson } from "../../src/barnful/web/household/removal.js";
import { watchedTables } from "../../src/barnful/web/household/tables.js";
import { tablesToAskAbout, theirGame } from "../../src/barnful/web/household/their-game.js";
import {
  addVisitor,
  chooseMode,
  emptyWagon,
  getReady,
  lockSetUp,
  noteSetOff,
  onShow,
  visitors,
  welcome,
} from "../../src/barnful/web/household/wagon.js";
import {
  adding,
  after,
  finishing,
  hopping,
  knowing,
  leavingAGame,
  named,
  newDevice,
  ROBOT,
  seatOf,
  siblings,
  table,
  tableOfRiders,
  who,
} from "./households.js";

const tapping = (mode) => (home) => chooseMode(home, mode);
const pictures = (all) => all.map(({ picture }) => picture);

test("a tap moves one figure and nobody else, and the wagon's order is the order of play", () => {
  const { home: start, mia, tom } = siblings();
  const home = after(start, noteFirstGameOver);
  const ids = idsIn(onShow(home));
  assert.deepEqual(ids, [mia, tom, "beep", "robi", "bolt"]);
  let [now, expected] = [home, [mia]];
  for (let tap = 0; tap < 200; tap++) {
    const id = ids[(tap * tap + (tap >> 2)) % ids.length];
    expected = expected.includes(id) ? expected.filter((each) => each !== id) : [...expected, id];
    now = after(now, ...hopping(id));
    assert.deepEqual([idsIn(riders(now)), idsIn(onShow(now))], [expected, ids]);
  }
});

test("somebody alone is joined by the robot that she last played against, whichever was tapped first", () => {
  const { home, mia, tom } = siblings();
  assert.deepEqual(who(home), ["Mia", "gentle"]);
  for (const taps of [["robi"], [mia, "robi", mia]]) {
    const played = after(home, ...hopping(...taps), noteSetOff);
    assert.deepEqual(who(played), ["Mia", "growing"]);
    assert.deepEqual(who(after(played, ...hopping(tom))), ["Mia", "Tom"]);
    assert.deepEqual(who(after(played, ...hopping(mia, tom))), ["Tom", "strong"]);
  }
  assert.deepEqual(playersHere(after(home, ...hopping(mia, "beep", "bolt"), getReady)), []);
});

test("a group's robot rides with that group alone, until he is tapped off", () => {
  const { home, mia, tom } = siblings();
  const played = after(home, ...hopping(tom, "robi"), noteSetOff);
  assert.deepEqual(who(after(played, ...hopping(tom))), ["Mia", "gentle"]);
  assert.deepEqual(who(after(played, ...hopping(mia, mia))), ["Tom", "Mia", "growing"]);
  assert.deepEqual(who(after(played, ...hopping("robi", mia, mia))), ["Tom", "Mia"]);
});

test("a sixth finds the wagon full", () => {
  const home = knowing(..."ABCDEF");
  assert.deepEqual(who(after(home, ...hopping(...idsIn(people(home)).slice(1)))), [..."ABCDE"]);
});

test("a newcomer's picture becomes a child only when a game begins, with the mode that was tapped", () => {
  const tried = after(
    newDevice(),
    ...hopping("new-rocket", "new-rainbow", "new-rocket", "new-tractor"),
    tapping("race"),
  );
  assert.deepEqual([people(tried), pictures(people(after(tried, getReady)))], [[], ["rainbow", "tractor"]]);
  assert.equal(nextMode(after(tried, getReady)), "race");
  const untouched = after(newDevice(), tapping("avoid"), getReady, noteSetOff);
  assert.deepEqual([pictures(lineUp(untouched)), nextMode(untouched)], [["tractor", "robot"], "avoid"]);
  const withMum = after(tried, (now) => welcome(now, "mum-1", { picture: "mum", kind: "grown-up" }));
  assert.deepEqual(pictures(lineUp(withMum)), ["rainbow", "tractor", "mum"]);
});

test("a grown-up gets no present and no lesson unless she asks for them, whatever her picture", () => {
  const home = after(knowing("Mia"), adding({ picture: "star", name: "Papa", kind: "grown-up" }), (now) =>
    changePerson(now, named(now, "Mia").id, { picture: "mum" }),
  );
  const game = (id) => finishing(table(id, people(home).map(seatOf)));
  const { id, getsLessons } = named(home, "Papa");
  const next = after(home, game("aa"), (now) => changePerson(now, id, { wantsFarm: true }), game("bb"));
  assert.deepEqual([getsLessons, people(next).map((each) => thingsOf(next, each.id).length)], [false, [2, 1]]);
});

test("a visitor waits at the fence until she is sent away", () => {
  const home = after(
    knowing("Mia"),
    (now) => addVisitor(now, "visitor"),
    (now) => addVisitor(now, "robot", "careful"),
  );
  const [{ id }] = visitors(home);
  assert.deepEqual(who(after(home, ...hopping(id, id))), ["Mia", "careful", ""]);
  assert.equal(onShow(after(home, (now) => forgetPerson(now, id, []))).length, onShow(home).length - 1);
});

test("a visitor's game brings nothing to a child with her picture, and both can sit at one table", () => {
  const home = after(
    newDevice(),
    adding({ picture: "star", name: "Ida", kind: "visitor" }),
    adding({ picture: "star", name: "Ida" }),
  );
  const [child, visitor] = people(home);
  const played = after(home, finishing(table("aa", [seatOf(visitor), ROBOT])));
  assert.deepEqual([personWith(played, child.id), thingsOf(played, child.id)], [child, []]);
  assert.deepEqual([child.twin, visitor.twin], [0, 1]);
  assert.deepEqual(pictures(toldApart(home, [visitor, child])), ["castle", "star"]);
});

test("a child has her own mode and robot after her brother is removed or hops off", () => {
  const { home, mia, tom } = siblings();
  const his = after(home, ...hopping(mia, tom, "robi"));
  const played = after(home, ...hopping(tom), tapping("hand"), noteSetOff);
  const removing = (now) => forgetPerson(now, tom, []);
  for (const left of [after(his, removing), after(played, removing), after(played, ...hopping(tom))])
    assert.deepEqual([who(left), nextMode(left)], [["Mia", "gentle"], "avoid"]);
  assert.equal(nextMode(after(played, ...hopping(mia, mia))), "hand", "together they find their mode again");
});

test("the robots wait out of sight until a first game is over, which one of them still joins", () => {
  const robots = (home) => onShow(home).flatMap(({ bot }) => bot || []);
  const ready = after(newDevice(), getReady);
  const { id } = people(ready)[0];
  const taught = after(ready, noteFirstGame, (now) => noteLearnt(now, id, "classic"));
  const game = { ...tableOfRiders(taught, "t1"), phase: "over" };
  const givenUp = after(taught, finishing({ ...game, card_no: 0 }));
  assert.deepEqual([newDevice(), ready, taught, givenUp].map(robots), [[], [], [], []]);
  assert.deepEqual(who(taught), ["", "growing"]);
  const all = ["gentle", "growing", "strong"];
  assert.deepEqual(robots(after(taught, finishing(game))), all);
  assert.deepEqual(robots(after(ready, (now) => noteLearnt(now, id, "classic"))), all, "from an earlier release");
});

test("a tapped mode belongs to the riders of that moment", () => {
  const { home, mia, tom } = siblings();
  const games = [];
  const next = after(home, ...hopping(mia, tom), leavingAGame(games), ...hopping(tom, mia), tapping("classic"));
  assert.equal(nextMode(after(next, ...hopping(tom))), "classic", "a new group goes on with what was shown");
  assert.equal(theirGame(after(next, ...hopping(mia, tom)), games), games[0]);
  assert.equal(nextMode(after(next, ...hopping(mia, tom, tom, mia))), "classic");
});

test("a lock gives every child its mode and robot, offers only people, and empties the wagon", () => {
  const { home, mia, tom } = siblings();
  const empty = after(home, (now) => lockSetUp(now, true), emptyWagon);
  assert.deepEqual([who(empty), idsIn(onShow(empty))], [[], [mia, tom]]);
  const locked = after(empty, ...hopping(tom, "beep"), noteSetOff);
  assert.deepEqual([who(locked), nextMode(locked)], [["Tom", "gentle"], "avoid"]);
  const open = after(locked, (now) => lockSetUp(now, false));
  assert.deepEqual([who(open), nextMode(open)], [["Tom", "strong"], "race"]);
});

test("the green button goes on only with the game of those on the wagon", () => {
  const { home, mia, tom } = siblings();
  const games = [];
  const left = after(home, leavingAGame(games));
  assert.equal(theirGame(left, games), games[0]);
  for (const changes of [hopping(tom), hopping(mia, tom), hopping(mia), hopping("bolt"), [tapping("race")]])
    assert.equal(theirGame(after(left, ...changes), games), undefined);
});

test("a group finds its game again after another group has played", () => {
  const { home, tom } = siblings();
  const games = [];
  const start = after(home, adding({ picture: "mum", name: "Mama", kind: "grown-up" }));
  const { id: mama } = named(start, "Mama");
  const next = after(
    start,
    ...hopping(tom),
    tapping("together"),
    leavingAGame(games),
    ...hopping(tom, mama),
    tapping("hand"),
    leavingAGame(games),
    ...hopping(mama, tom),
  );
  assert.equal(theirGame(next, games), games[1]);
});

test("green opens no game in which a removed child has a seat, also with a visitor under her picture", () => {
  const { home, mia, tom } = siblings();
  const games = [];
  const left = after(home, ...hopping(tom), leavingAGame(games), (now) => forgetPerson(now, tom, []));
  assert.deepEqual([ridingGroup(left), watchedTables(left).length], [[mia], 1]);
  const visited = after(left, (now) => welcome(now, "apple-v", { kind: "visitor", picture: "apple" }));
  for (const other of [left, visited, after(visited, ...hopping(mia))])
    assert.equal(theirGame(other, games), undefined);
});

test("among 250 abandoned games the start page asks about a few, and the riders' latest are among them", () => {
  const { home, mia, tom } = siblings();
  const games = [];
  const his = Array(248).fill(leavingAGame(games));
  const left = after(home, leavingAGame(games), tapping("hand"), leavingAGame(games), ...hopping(mia, tom), ...his);
  const asked = idsIn(tablesToAskAbout(after(left, ...hopping(tom, mia))));
  assert.deepEqual([asked.length, asked.slice(-2), tablesToAskAbout(left).length], [8, ["t1", "t0"], 6]);
});
