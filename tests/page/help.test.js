// The steps of help, and simulated children who play whole games of `classic` through the table's own counting.

import assert from "node:assert/strict";
import { test } from "node:test";

import { isReadyForCards, judgeTrial, noteFirstTaps, stepOf } from "../../src/barnful/web/household/help.js";
import { changePerson, PERSON, people } from "../../src/barnful/web/household/people.js";
import { ANIMALS } from "../../src/barnful/web/parts/card.js";
import { Search } from "../../src/barnful/web/table/search.js";
import { after, knowing } from "./households.js";

const SEEDS = Array.from({ length: 100 }, (_, at) => at + 1);
const GAMES = 40;

/** Mulberry32. */
function randomFrom(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** For each step, the share of cards for which she searches well. For the others she guesses. */
const searching = (shares) => (step, random) => ({ knows: random() < shares[step] });
const SURE = searching({ 2: 0.97, 3: 0.97 });
const GUESSING = searching({ 2: 0, 3: 0 });

/** Her first taps in 52 cards against one partner. One card in five shows two animals. */
function firstTaps(child, step, random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const [rows, search] = [Array.from({ length: 4 }, () => new Set()), new Search()];
  for (let cardNo = 0; cardNo < 52; cardNo++) {
    const animals = [pick(ANIMALS), ...(random() < 0.2 ? [pick(ANIMALS)] : [])];
    const card = animals.join("+");
    const fits = rows.map((row) => animals.some((animal) => !row.has(animal)));
    const offers = rows.map((row, at) => ({ card, row, against: fits.includes(true) && !fits[at] }));
    const found = pick(offers.filter(({ against }) => !against));
    let placed = found;
    if (cardNo % 2 === 0) {
      const { knows, isLit = false, favourite } = child(step, random);
      const tapped = knows ? found : (offers[favourite] ?? pick(offers));
      search.tap({ cardNo, seat: 0, step, isLit }, tapped, offers);
      if (!tapped.against) placed = tapped;
    }
    for (const animal of animals) placed.row.add(animal);
    if (placed.row.size === ANIMALS.length) placed.row.clear();
  }
  return search.takeCounted();
}

/** She as she is after each game. */
function career(child, seed, values = {}, games = GAMES) {
  const [random, start] = [randomFrom(seed), knowing("Mia")];
  const { id } = people(start)[0];
  let home = after(start, (now) => changePerson(now, id, values));
  return Array.from({ length: games }, () => {
    const taps = firstTaps(child, stepOf(people(home)[0]), random);
    home = after(home, (now) => judgeTrial(noteFirstTaps(now, id, taps), id));
    return people(home)[0];
  });
}

const steps = (...values) => career(...values).map(stepOf);
const moves = (list) => list.filter((step, at) => at && step !== list[at - 1]).length;
const mean = (list) => list.reduce((sum, each) => sum + each, 0) / list.length;

test("a child and a stranger begin at the second step, and a grown-up at the third", () => {
  const home = knowing("Mia");
  const [mia] = people(home);
  const [grown] = people(changePerson(home, mia.id, { kind: "grown-up" }));
  assert.deepEqual([mia, undefined, grown].map(stepOf), [2, 2, 3]);
  for (const damaged of [{ progress: { step: 9 } }, { progress: null }, { pinnedStep: 5 }])
    assert.equal(stepOf(people(home.set(PERSON + mia.id, damaged))[0]), 2);
});

test("one who guesses, always taps the same barn or waits for the lights never rises", () => {
  for (const child of [GUESSING, () => ({ favourite: 0 }), () => ({ knows: true, isLit: true })])
    assert.deepEqual(new Set(SEEDS.flatMap((seed) => steps(child, seed))), new Set([2]));
});

test("one who searches well rises within a few games, stays, and only an adult takes her further", (t) => {
  const careers = SEEDS.map((seed) => career(SURE, seed));
  const risen = careers.map((games) => games.map(stepOf).indexOf(3) + 1);
  const due = careers.map((games) => games.findIndex(isReadyForCards) + 1);
  t.diagnostic(`rises after ${mean(risen)} games, and plain cards are due after ${mean(due)}`);
  assert.ok(mean(risen) < 3 && due.every((game, at) => game > risen[at]));
  for (const [at, games] of careers.entries())
    assert.deepEqual(new Set(games.slice(risen[at] - 1).map(stepOf)), new Set([3]));
});

test("one who is lost at the third step comes down within a few games, and plain cards are never due", () => {
  const careers = SEEDS.map((seed) => career(GUESSING, seed, { kind: "grown-up" }, 10));
  assert.ok(mean(careers.map((games) => games.map(stepOf).lastIndexOf(3) + 2)) < 2);
  assert.ok(careers.every((games) => stepOf(games.at(-1)) === 2 && !games.some(isReadyForCards)));
});

test("every kind of child settles, also one who is sure with shadows and lost without", (t) => {
  for (const [withShadows, without] of [
    [0.5, 0.5],
    [0.7, 0.5],
    [0.85, 0.7],
    [0.9, 0.4],
    [1, 0],
  ]) {
    const careers = SEEDS.map((seed) => steps(searching({ 2: withShadows, 3: without }), seed));
    const late = careers.map((games) => games.slice(GAMES / 2));
    const [lateMoves, atThird] = [mean(late.map(moves)), mean(late.flat().map((step) => step - 2))];
    t.diagnostic(
      `${withShadows}, ${without}: ${lateMoves} moves in the last 20 games, ${atThird} of them at the third`,
    );
    // She may have grown, so one who is lost without shadows still gets one try in these twenty games.
    assert.ok(lateMoves < (without ? 1.5 : 2.5), `${lateMoves} moves`);
    if (!without) assert.ok(atThird < 0.1);
  }
});

test("a pinned step stays, and a pinned third still tells when the fourth is due", () => {
  for (const pinnedStep of [1, 2, 3, 4]) {
    for (const child of [SURE, GUESSING]) {
      const games = career(child, 1, { pinnedStep });
      assert.deepEqual(new Set(games.map(stepOf)), new Set([pinnedStep]));
      assert.equal(games.some(isReadyForCards), pinnedStep === 3 && child === SURE);
    }
  }
});

test("taps move her only when a game ends, and not if she made them at another step", () => {
  const start = knowing("Mia");
  const { id } = people(start)[0];
  const tapped = (step) => noteFirstTaps(start, id, Array(30).fill({ step, isFound: true, risk: 0.5 }));
  const homes = [tapped(2), judgeTrial(tapped(2), id), judgeTrial(tapped(1), id)];
  assert.deepEqual(
    homes.map((home) => stepOf(people(home)[0])),
    [2, 3, 2],
  );
});
