import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { catchUp } from "../../src/barnful/web/household/credit.js";
import { joinPeople, people } from "../../src/barnful/web/household/people.js";
import { forgetPerson } from "../../src/barnful/web/household/removal.js";
import {
  kindsOnOffer,
  NAMES,
  namesOnOffer,
  nameYoung,
  noteDayPlayed,
  noteShown,
  takeIn,
  YOUNG,
  youngOf,
} from "../../src/barnful/web/household/young.js";
import { readBackup, takeInBackup, writeBackup } from "../../src/barnful/web/saved/file.js";
import { STUNTS, stuntOfDay, stuntsAfter } from "../../src/barnful/web/stage/stunts.js";
import { isFound } from "../../src/barnful/web/table/hiding.js";
import { after, finishing, knowing, newDevice, ROBOT, seatOf, table, waitADay } from "./households.js";
import { snapshot } from "./snapshots.js";

const FAMILY = knowing("Mia", "Tom");
const [MIA, TOM] = people(FAMILY);
const adopting = (id, kind, name) => (home) => noteShown(nameYoung(takeIn(home, id, kind), id, name), id);
const WITH_LUNA = after(FAMILY, adopting(MIA.id, "goat", "Luna"));
const playing = (home, id, ...date) => noteDayPlayed(home.at({ ...home.moment, now: +new Date(...date) }), id);
const loaded = async (home, other) => {
  const file = await readBackup(await writeBackup(other, []).text());
  return after(home, (now) => takeInBackup(now, file));
};

test("the first pick of a kind and of a name stays, and an animal without a name has one meanwhile", () => {
  const takes = (kind) => (home) => takeIn(home, MIA.id, kind);
  const names = (name) => (home) => nameYoung(home, MIA.id, name);
  const unnamed = after(FAMILY, takes("duck"), takes("pony"));
  const { kind, name, isNamed } = youngOf(unnamed, MIA.id);
  assert.deepEqual([kind, name, isNamed], ["duck", namesOnOffer(unnamed, MIA.id)[0], false]);
  assert.equal(youngOf(after(unnamed, names("Finn"), names("Rosi")), MIA.id).name, "Finn");
  assert.equal(youngOf(unnamed, TOM.id), undefined);
});

test("a child is offered neither the kind nor the name that her sibling has", () => {
  const [kind, name] = [kindsOnOffer(FAMILY, TOM.id)[0], namesOnOffer(FAMILY, TOM.id)[0]];
  const home = after(FAMILY, adopting(MIA.id, kind, name));
  assert.equal(new Set([kind, ...kindsOnOffer(home, TOM.id)]).size, 4);
  assert.equal(new Set([name, ...namesOnOffer(home, TOM.id)]).size, 4);
});

test("each local day counts once, however far apart the days are and whichever way the clock goes", () => {
  const dates = [
    [[2031, 2, 30, 0, 5], 2],
    [[2031, 2, 30, 23, 55], 2],
    [[2031, 2, 31, 0, 5], 3],
    [[2099, 0, 1], 4],
    [[1970, 5, 1], 5],
    [[2031, 2, 31, 12], 5],
    [[2031, 3, 1], 6],
  ];
  let home = WITH_LUNA;
  for (const [date, days] of dates) {
    const before = youngOf(home, MIA.id).days;
    home = playing(home, MIA.id, ...date);
    assert.deepEqual([youngOf(home, MIA.id).days, youngOf(home, MIA.id).hasShow], [days, days > before]);
    home = noteShown(home, MIA.id);
  }
});

test("it grows on each of thirty days, with a new trick, and still has a show after that", () => {
  let home = WITH_LUNA;
  for (let day = 2; day <= 33; day++) {
    const before = youngOf(home, MIA.id);
    home = playing(noteShown(home, MIA.id), MIA.id, 2031, 0, day * 3);
    const { size, growth, hasShow } = youngOf(home, MIA.id);
    assert.deepEqual([size > before.size, growth === 1, hasShow], [day <= 30, day >= 30, true]);
    assert.equal(stuntsAfter(day - 1).includes(stuntOfDay(day)), day > 30);
  }
});

test("a game counts its day if she has played it here, and one without a card or only heard of does not", () => {
  waitADay();
  const game = (more) => table("aa", [seatOf(MIA), ROBOT], more);
  const days = (change) => youngOf(after(WITH_LUNA, change), MIA.id).days;
  assert.equal(days(finishing(game())), 2);
  assert.equal(days(finishing(game({ card_no: 0 }))), 1);
  assert.equal(
    days((home) => catchUp(home, [game()])),
    1,
  );
});

test("two devices add their days up, and agree on the animal that was named first", async () => {
  const here = playing(WITH_LUNA, MIA.id, 2031, 0, 1);
  const there = playing(after(FAMILY, adopting(MIA.id, "pony", "Finn")), MIA.id, 2031, 0, 2);
  const [one, other] = [youngOf(await loaded(here, there), MIA.id), youngOf(await loaded(there, here), MIA.id)];
  assert.deepEqual(one, other);
  assert.deepEqual([one.kind, one.name], ["goat", "Luna"]);
  const dates = new Set([here, there].flatMap((home) => [...home.facts(YOUNG + MIA.id).keys()]));
  assert.equal(one.days, dates.size - ["goat", "pony"].length);
  assert.deepEqual(youngOf(await loaded(newDevice(), here), MIA.id), youngOf(here, MIA.id));
});

test("two children who are joined keep the animal, and it goes when she is removed", () => {
  const joined = after(WITH_LUNA, (home) => joinPeople(home, TOM.id, MIA.id));
  assert.equal(youngOf(playing(joined, TOM.id, 2031, 0, 1), TOM.id).days, 2);
  assert.deepEqual(after(joined, (home) => forgetPerson(home, TOM.id, [])).keys(YOUNG), []);
});

test("a damaged fact costs only itself", () => {
  const home = WITH_LUNA.set(YOUNG + MIA.id, { pony: null, dragon: { at: 0, name: "Luna", isNamed: true } });
  assert.deepEqual(youngOf(home, MIA.id), youngOf(WITH_LUNA, MIA.id));
});

test("a name that is not one of ours costs her only the name", () => {
  const hers = youngOf(WITH_LUNA, MIA.id);
  for (const name of ["Zoë", "", null, undefined]) {
    const edited = WITH_LUNA.set(YOUNG + MIA.id, { [hers.kind]: { at: 0, name, isNamed: true } });
    assert.deepEqual(youngOf(edited, MIA.id), { ...hers, name: "Luna", isNamed: false });
    assert.deepEqual(youngOf(nameYoung(edited, MIA.id, "Finn"), MIA.id), { ...hers, name: "Finn" });
  }
});

test("every name and prop has its picture, and no two tricks are alike", () => {
  const props = Object.values(STUNTS).flatMap(({ props = [] }) => props.map(({ picture }) => picture));
  for (const picture of [...NAMES.values(), ...props])
    assert.ok(existsSync(new URL(`../../src/barnful/web/art/${picture}.svg`, import.meta.url)), picture);
  assert.equal(new Set(Object.values(STUNTS).map(({ keys }) => JSON.stringify(keys))).size, 30);
});

test("it is found on one of the first three cards of its kind that everybody has seen", () => {
  const ducks = (count) => Array(count).fill("goat+duck");
  const found = new Set();
  for (let table = 0; table < 30; table++) {
    const has = (mode, fields) => isFound(snapshot(mode, { won: [[], []], ...fields }), "duck", `table ${table}`);
    const nth = [0, 1, 2, 3].findIndex((count) => has("classic", { stalls: [ducks(count), ["pony"]] }));
    found.add(nth);
    assert.ok(has("classic", { won: [ducks(nth - 1)], card: "duck" }));
    assert.ok(!has("classic", { won: [ducks(nth - 1)], card: "pony" }));
    assert.ok(!has("race", { won: [ducks(nth - 1)], card: "duck" }));
    assert.ok(!has("hand", { won: [ducks(nth - 1)], hands: [ducks(3), null] }));
  }
  assert.deepEqual([...found].sort(), [1, 2, 3]);
});
