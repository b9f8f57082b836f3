// What a host's device keeps of her guests, and what a guest's own device tells the table.

import assert from "node:assert/strict";
import { test } from "node:test";
import { thingsOf } from "../../src/barnful/web/household/farms.js";
import { mayBePlaying, takeSeat, withBorrower } from "../../src/barnful/web/household/guests.js";
import { chosen, idsIn } from "../../src/barnful/web/household/line-up.js";
import { changePerson, everybody, people, peopleWith, personWith } from "../../src/barnful/web/household/people.js";
import { rematchOptions } from "../../src/barnful/web/household/rematch.js";
import { forgetPerson } from "../../src/barnful/web/household/removal.js";
import { introduction, peopleAt, seatsAsOfNow } from "../../src/barnful/web/household/seats.js";
import { knownTable } from "../../src/barnful/web/household/tables.js";
import { followOnWagon, othersAt, theirGame } from "../../src/barnful/web/household/their-game.js";
import { addVisitor, seatOnWagon, visitors } from "../../src/barnful/web/household/wagon.js";
import {
  after,
  farSeatOf,
  finishing,
  hopping,
  knowing,
  leavingAGame,
  named,
  seatOf,
  siblings,
  table,
  visiting,
} from "./households.js";

// These are the ids that the guests have on their own devices.
const OMA = { id: "grandma-1", picture: "grandma", name: "Oma" };
const OPA = { id: "grandpa-1", picture: "grandpa", name: "Opa" };

const atTheFence = (home) => visitors(home).map(({ picture, name }) => `${picture} ${name}`);
const withMia = (home, id, seat) => table(id, [seatOf(named(home, "Mia")), seat], { phase: "draw", card_no: 1 });
const seeing = (id, guest, more) => (home) => visiting(withMia(home, id, farSeatOf(guest, more)))(home);

/** Invites a new guest to a table, and lets this one come. */
const inviting = (id, guest) => (home) => {
  const invited = addVisitor(home, "guest");
  return after(invited, seeing(id, visitors(invited).at(-1), { free: true }), seeing(id, guest));
};

test("a guest keeps the id and the head start of her first invitation when she chooses her picture", () => {
  const invited = after(knowing("Mia"), (home) => addVisitor(home, "guest"));
  const [guest] = visitors(invited);
  const known = after(
    invited,
    (home) => changePerson(home, guest.id, { headStartMs: 1500 }),
    seeing("a", guest, { free: true }),
    seeing("a", OMA),
  );
  assert.deepEqual([atTheFence(known), named(known, "Oma").id], [["grandma Oma"], guest.id]);
  assert.deepEqual(rematchOptions(known, "a", withMia(known, "a", farSeatOf(OMA))).head_starts_ms, [0, 1500]);
});

test("two guests with one picture and one name are two people, and so are a guest and a child", () => {
  const twin = (id) => ({ id, picture: "tractor", name: "Mia" });
  const home = after(knowing("Mia"), inviting("a", twin("one")), inviting("b", twin("other")));
  assert.deepEqual(
    people(home).map(({ kind, twin }) => `${kind} ${twin}`),
    ["child 0", "guest 1", "guest 2"],
  );
});

test("a guest's record follows her own device, but not a borrowed picture or a table that she has left", () => {
  const home = after(knowing("Mia"), inviting("a", OMA), seeing("b", { ...OMA, name: "Omi" }));
  assert.deepEqual(atTheFence(after(home, seeing("a", OMA, { away: true }))), ["grandma Omi"]);
  const twin = after(home, (now) => changePerson(now, named(now, "Mia").id, { picture: "grandma" }));
  assert.deepEqual(atTheFence(after(twin, seeing("c", { ...OMA, picture: "castle" }))), ["grandma Oma"]);
});

test("a seat that is handed on takes nobody from the fence, and doubles nobody", () => {
  const home = after(knowing("Mia"), inviting("a", OMA));
  const handed = after(home, seeing("a", OMA, { free: true }), seeing("a", OPA));
  assert.deepEqual(atTheFence(handed), ["grandma Oma", "grandpa Opa"]);
  assert.deepEqual(atTheFence(after(handed, seeing("b", OMA, { free: true }), seeing("b", OPA))), atTheFence(handed));
  const newPhone = after(home, seeing("a", OMA, { free: true }), seeing("a", { ...OMA, id: "grandma-2" }));
  assert.deepEqual(atTheFence(newPhone), ["grandma Oma"]);

  const mia = named(home, "Mia");
  const hers = (seat) => table("c", [seat, farSeatOf(OMA)]);
  const onAPhone = hers(farSeatOf({ ...mia, id: "tractor-2" }));
  const moved = after(home, visiting(hers(seatOf(mia))), visiting(onAPhone));
  assert.deepEqual([people(moved).length, peopleAt(moved, "c", onAPhone.seats)[0].id], [2, mia.id]);
});

test("somebody who comes by a link is kept, and stays away once an adult has removed her", () => {
  const known = after(knowing("Mia"), seeing("a", { picture: "apple" }, { free: true }), seeing("a", OPA));
  assert.deepEqual(atTheFence(known), ["grandpa Opa"]);
  const removed = after(known, (home) => forgetPerson(home, named(home, "Opa").id, []), seeing("a", OPA));
  assert.deepEqual(
    [atTheFence(removed), theirGame(removed, [{ info: withMia(removed, "a", farSeatOf(OPA)) }])],
    [[], undefined],
  );
});

test("the green button opens a guest's table only while she rides", () => {
  const games = [];
  const met = after(knowing("Mia"), inviting("a", OPA), inviting("b", OMA));
  const [oma, opa] = ["Oma", "Opa"].map((name) => named(met, name).id);
  const left = after(met, ...hopping(opa), leavingAGame(games));
  assert.equal(theirGame(left, games), games[0]);
  for (const taps of [[oma], [oma, opa], [opa]])
    assert.equal(theirGame(after(left, ...hopping(...taps)), games), undefined);
});

test("on a guest's own device the seat is hers who has taken it, and green leads only her back", () => {
  const { home, mia, tom } = siblings();
  const info = table("aa", [farSeatOf(OMA), seatOf({ id: "castle-1", picture: "castle" })], {
    phase: "draw",
    host: false,
  });
  const seated = after(home, (now) => takeSeat(now, "aa", info, tom), visiting(info));
  assert.deepEqual(peopleAt(seated, "aa", info.seats), [undefined, personWith(seated, tom)]);
  assert.equal(theirGame(seated, [{ info }]).info, info);
  assert.equal(theirGame(after(seated, ...hopping(tom, mia)), [{ info }]), undefined);
});

test("a seat that is handed on may be played by its own player, who then only visits", () => {
  const [phone, seat] = [knowing("Oma"), seatOf({ id: "flower-1", picture: "flower", name: "Mia" })];
  const offered = (home, ...more) => mayBePlaying(home, ...more).map(({ name, kind }) => `${name} ${kind}`);
  for (const home of [phone, withBorrower(phone, seat)]) {
    assert.deepEqual(offered(home, seat, true), ["Mia visitor", "Oma child"]);
    assert.deepEqual(offered(home, seat, false), ["Oma child"]);
    assert.deepEqual(offered(home, { ...seat, name: "Mimi", from_host: true }, false), ["Mimi visitor", "Oma child"]);
    assert.deepEqual(offered(home, seatOf(named(phone, "Oma")), true), ["Oma child"]);
    assert.deepEqual(offered(home, { ...seat, person: null }, true), ["Oma child"]);
  }
});

test("a child who finishes on another device has her present at home, and a guest has none there", () => {
  const home = after(knowing("Mia"), inviting("a", OMA));
  const mia = named(home, "Mia");
  const begun = visiting(table("c", [seatOf(mia), farSeatOf(OMA)], { phase: "draw" }));
  for (const id of [mia.id, "tractor-2"]) {
    const ended = after(home, begun, finishing(table("c", [farSeatOf({ ...mia, id }), farSeatOf(OMA)])));
    assert.deepEqual(
      people(ended).map((each) => thingsOf(ended, each.id).length),
      [1, 0],
    );
  }
});

test("a guest's green button prefers the table where somebody waits, and any game to a rematch without a card", () => {
  const at = (id, card_no, away) => ({
    info: table(id, [farSeatOf(OMA, { away }), seatOf(OPA)], { phase: "draw", host: false, card_no }),
  });
  const [rematch, left, awaited] = [at("aa", 0, true), at("bb", 5, true), at("cc", 0, false)];
  const sitting = [rematch, left, awaited].flatMap(({ info }) => [
    (now) => takeSeat(now, info.id, info, named(now, "Opa").id),
    visiting(info),
  ]);
  const home = after(knowing("Opa"), ...sitting);
  assert.equal(theirGame(home, [rematch, left, awaited]), awaited);
  assert.equal(theirGame(home, [rematch, left]), left);
  assert.equal(theirGame(home, [rematch]), rematch);
  const begun = at("bb", 5, false);
  assert.equal(theirGame(home, [awaited, begun]), begun);
});

test("a saved game is listed with the name that its player has now", () => {
  const home = knowing("Mia");
  const info = withMia(home, "a", farSeatOf(OMA));
  const renamed = after(home, visiting(info), (now) => changePerson(now, named(now, "Mia").id, { name: "Mimi" }));
  assert.deepEqual(
    seatsAsOfNow(renamed, info).map(({ name }) => name),
    ["Mimi", "Oma"],
  );
});

test("a table is told of a new name or picture, but not of a picture that another seat has", () => {
  const mia = named(knowing("Mia"), "Mia");
  const hosted = table("aa", [seatOf(mia), farSeatOf(OMA)]);
  assert.equal(introduction({ ...mia, name: " Mia " }, 0, hosted), undefined);
  assert.equal(introduction({ ...mia, picture: "grandma" }, 0, hosted), undefined);
  assert.deepEqual(introduction({ ...mia, picture: "boat", name: "" }, 0, hosted), {
    seat: 0,
    picture: "boat",
    name: "",
    person: mia.id,
  });
  const joined = table("aa", [seatOf({ ...mia, id: "castle-1" }), farSeatOf(OMA)], { host: false });
  assert.deepEqual(introduction({ ...mia, name: "" }, 0, joined), {
    seat: 0,
    picture: "tractor",
    name: "Mia",
    person: mia.id,
  });
});

test("the wagon follows its table when a seat goes to another guest, and leaves other riders alone", () => {
  const home = after(knowing("Mia"), inviting("a", OMA));
  const [info, before] = [withMia(home, "a", farSeatOf(OPA)), knownTable(home, "a").people];
  const seen = visiting(info)(home);
  assert.equal(theirGame(seen, [{ info }]), undefined);
  assert.equal(theirGame(followOnWagon(seen, "a", info, before), [{ info }])?.info, info);
  const others = seatOnWagon(seen, [named(seen, "Mia")]);
  assert.equal(followOnWagon(others, "a", info, before), others);
});

test("a stand-in shows on the wagon under the look of his seat, and becomes nobody's own robot", () => {
  for (const robots of [[], ["beep"]]) {
    const { home, mia, tom } = siblings();
    const games = [];
    const riding = [mia, tom, ...robots.map((face) => everybody(home).find(({ picture }) => picture === face).id)];
    const left = after(home, (now) => seatOnWagon(now, peopleWith(now, riding)), leavingAGame(games));
    const [{ info }] = games;
    info.seats[1] = { ...info.seats[1], bot: "gentle", mine: false };
    const followed = followOnWagon(visiting(info)(left), info.id, info, knownTable(left, info.id).people);
    assert.equal(theirGame(followed, games), games[0]);
    assert.deepEqual([idsIn(chosen(followed)), othersAt(followed, info)], [riding.toSpliced(1, 1), [info.seats[1]]]);
  }
});
