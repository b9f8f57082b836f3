// The farm's data and arithmetic: what presents hold, who can do what, and that nothing is hidden.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { middleOf } from "../../src/barnful/web/core/geometry.js";
import { berthAt, boxAt, feetOf, groundOf, spotAt, widthOf } from "../../src/barnful/web/farm/ground.js";
import { Layout } from "../../src/barnful/web/farm/layout.js";
import { choicesFor } from "../../src/barnful/web/farm/presents.js";
import { seasonOf } from "../../src/barnful/web/farm/seasons.js";
import { freeSpot, kindOfPlace, lengthOf, placeOf, standing } from "../../src/barnful/web/farm/spots.js";
import { FIGURES, isAnimal, THING_NAMES, THINGS } from "../../src/barnful/web/farm/things.js";
import { SURPRISES, USES, useOf } from "../../src/barnful/web/farm/uses.js";
import { findersAt, noteFound, placeThings, thingsOf } from "../../src/barnful/web/household/farms.js";
import { Household } from "../../src/barnful/web/household/household.js";
import { merge } from "../../src/barnful/web/household/merging.js";
import { EFFECTS } from "../../src/barnful/web/speech/audio/effects.js";

const GROUNDS = [
  [360, 580, 60],
  [640, 300, 60],
  [1024, 672, 96],
  [768, 928, 96],
  [1366, 584, 96],
].map((size) => groundOf(...size));
const ANIMALS = Object.keys(FIGURES).filter(isAnimal);
const isDrawn = (picture) => existsSync(new URL(`../../src/barnful/web/art/${picture}.svg`, import.meta.url));
const covers = (box, { x, y }) => x > box.x && x < box.x + box.w && y > box.y && y < box.y + box.h;

function seeded(seed) {
  return () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
}

test("presents hold only what she lacks, and all that she passes over comes again", () => {
  for (const pick of [0, 1, 2]) {
    const owned = [];
    for (let left = 30; left > 0; left--) {
      const choices = choicesFor([...owned, null, "unicorn"], `child-${pick}`);
      assert.equal(new Set(choices).size, Math.min(3, left));
      assert.ok(choices.every((name) => !owned.includes(name)));
      owned.push(choices[pick] ?? choices[0]);
    }
    assert.deepEqual([...owned].sort(), [...THING_NAMES].sort());
    assert.equal(choicesFor(owned, "child").filter(isAnimal).length, 3);
  }
});

test("each of the first ten presents is a surprise, and the first has something to play on", () => {
  for (const child of ["a", "b", "c", "tractor-1"]) {
    const [owned, seen] = [[], []];
    while (owned.length < 10) {
      seen.push(...choicesFor(owned, child));
      owned.push(seen.at(-1 - (owned.length % 3)));
    }
    assert.equal(new Set(seen).size, 30);
    assert.ok(!isAnimal(seen[0]));
  }
});

test("a second animal of a kind is a young one, and a second thing is not", () => {
  const sizes = standing(["cow", "tent", "cow", "tent"].map((thing) => ({ thing, x: 0, y: 0 }))).map(
    ({ size }) => size,
  );
  assert.ok(sizes[2] < sizes[0] && sizes[3] === sizes[1]);
});

test("every animal can use everything for two seconds or more, with pictures and sounds that exist", () => {
  const used = new Set();
  for (const animal of ANIMALS)
    for (const thing of Object.keys(FIGURES)) {
      const { name, use } = useOf(animal, thing);
      used.add(name);
      assert.ok(use.beats.reduce((sum, { ms }) => sum + ms, 0) >= 2000, name);
      for (const { puff, sound } of use.beats)
        assert.ok((!puff || isDrawn(puff)) && (!sound || EFFECTS.includes(sound)), name);
    }
  assert.deepEqual([...used].sort(), Object.keys(USES).sort());
  assert.deepEqual([useOf("mouse", "cow").name, useOf("cow", "tortoise").name], ["ride", "greet"]);
  for (const [name, { treat }] of Object.entries(THINGS))
    assert.ok(isDrawn(`thing-${name}`) && (!treat || isDrawn(treat)));
});

test("at least twelve pairs have a surprise, each with a picture of its own", () => {
  for (const [pair, { picture, puff }] of Object.entries(SURPRISES)) {
    const [animal, thing] = pair.split(" ");
    assert.ok(
      isAnimal(animal) && useOf(animal, thing).pair === pair && isDrawn(picture) && (!puff || isDrawn(puff)),
      pair,
    );
  }
  assert.ok(new Set(Object.values(SURPRISES).map(({ picture }) => picture)).size >= 12);
});

/** Lays a whole farm out. Each thing is [name, x, y]. */
function laidOut(things, like = GROUNDS[2]) {
  const ground = { ...like };
  const layout = new Layout(ground);
  layout.update(standing(things.map(([thing, x, y], at) => ({ id: `mia.${at}`, thing, x, y }))));
  for (let place = 0; place < ground.length; place++) layout.at(place);
  return { ground, layout, all: layout.things };
}

function picked(count) {
  const taken = [];
  for (const thing of THING_NAMES.slice(0, count)) taken.push({ thing, ...freeSpot(taken, THINGS[thing].size) });
  return taken;
}

test("on random farms nothing is hidden or off the land, and a thing moves only if it has to", () => {
  const random = seeded(21);
  for (let round = 0; round < 200; round++) {
    const [count, spread] = [1 + (round % 45), round % 3 ? 1 : 0.2];
    const places = Math.ceil(count / 10);
    const saved = Array.from({ length: count }, () => [
      THING_NAMES[Math.floor(random() * 30)],
      random() * spread * places,
      random() * spread,
    ]);
    const { ground, all } = laidOut(saved, GROUNDS[round % GROUNDS.length]);
    for (const one of all) {
      const { x, y, w, h } = one.box;
      assert.ok(x >= 0 && y >= 0 && x + w <= widthOf(ground) && y + h <= ground.h && w >= 44);
      const inFront = all.filter((other) => other !== one && feetOf(other.box).y >= y + h);
      assert.ok(!inFront.some(({ box }) => covers(box, middleOf(one.box))));
      for (let berth = 0; berth < 14; berth++) assert.ok(!covers(one.box, middleOf(berthAt(berth, ground))));
      const own = boxAt(one.size, one.saved, ground);
      const isCrowded = all.some(
        ({ box }) => box !== one.box && Math.hypot(box.x - own.x, box.y - own.y) < 1.5 * Math.max(own.w, box.w),
      );
      if (!isCrowded && spread === 1 && count <= 14) assert.deepEqual(one.box, own);
    }
  }
});

test("a released farm's meadows lie side by side, with every thing beside its old neighbours", () => {
  const meadows = [0, 1, 2].flatMap((meadow) => picked(10).map(({ thing, x, y }) => [thing, meadow + x, y]));
  for (const like of GROUNDS) {
    const { ground, all } = laidOut(meadows, like);
    for (const { box, saved } of all) {
      const { x, y } = boxAt(box.w / ground.sheep, saved, ground);
      assert.ok(Math.hypot(box.x - x, box.y - y) < 1.5 * ground.sheep);
    }
  }
});

test("up to ten things share one screen with the barn, wherever they were saved", () => {
  const far = THING_NAMES.slice(0, 10).map((name, at) => [name, at * 7.3 - 5, at / 10]);
  for (const like of GROUNDS) {
    const { ground, all } = laidOut(far, like);
    assert.equal(Math.round(widthOf(ground)), ground.w);
    assert.ok(all.every(({ box }) => box.x >= 0 && box.x + box.w <= ground.w));
  }
});

test("when one of two things on the same spot is moved, the other stays, also at the next visit", () => {
  const { ground, layout } = laidOut([
    ["frog", 0.5, 0.5],
    ["tree", 0.5, 0.6],
  ]);
  const [frog, tree] = layout.things.map(({ box }) => box);
  assert.deepEqual(tree, boxAt(THINGS.tree.size, { x: 0.5, y: 0.6 }, ground));
  assert.notDeepEqual(frog, boxAt(THINGS.frog.size, { x: 0.5, y: 0.5 }, ground));
  layout.move("mia.1", boxAt(THINGS.tree.size, { x: 0.1, y: 0.9 }, ground));
  const saved = layout.settle();
  layout.update(standing(saved));
  assert.deepEqual(layout.find("mia.0").box, frog);
  const [later] = laidOut(saved.map(({ thing, x, y }) => [thing, x, y])).all;
  assert.ok(Math.hypot(later.box.x - frog.x, later.box.y - frog.y) < 1);
  assert.deepEqual(layout.settle(), []);
});

test("of a thousand things, even in one heap, only the place that is asked for is laid out", () => {
  const layout = new Layout({ ...GROUNDS[2] });
  layout.update(standing(Array.from({ length: 1000 }, (_, id) => ({ id, thing: "cow", x: 0.5, y: 0.5 }))));
  layout.at(0);
  assert.equal(layout.things.filter(({ box }) => box).length, 14);
});

test("a spot survives the way to the screen and back, also between two places", () => {
  for (const ground of GROUNDS.map((each) => ({ ...each, length: 5 })))
    for (const x of [3.25, 1.999, 2])
      assert.deepEqual(spotAt(feetOf(boxAt(1, { x, y: 0.7 }, ground)), ground), { x, y: 0.7 });
});

test("each present arrives on a spot of its own near her other things, and the land grows with them", () => {
  const all = picked(30);
  assert.equal(new Set(all.map(({ x, y }) => `${x} ${y}`)).size, 30);
  for (const [at, { x }] of all.entries())
    assert.ok(!at || all.slice(0, at).some((other) => Math.abs(other.x - x) < 0.45));
  assert.deepEqual(
    [0, 10, 11, 16, 30].map((count) => lengthOf(all.slice(0, count))),
    [1, 1, 2, 3, 5],
  );
  assert.ok(
    all.filter((spot) => placeOf(spot) === 2).every(({ x, y }) => x < 2.72 && y > 0.3),
    "on the bank",
  );
  assert.deepEqual([...new Set(all.map(placeOf).map(kindOfPlace))], ["yard", "orchard", "brook", "hill", "wood"]);
});

test("what she has found stays with the thing when it is moved, and travels in a file", () => {
  const before = new Household().set("farm/mia", { game: { at: 1, thing: "pond", x: 0, y: 0, found: "damaged" } }, 1);
  const found = ["pig", "duck", "pig"].reduce((home, animal) => noteFound(home, "mia.game", animal), before);
  const moved = placeThings(found, [{ id: "mia.game", thing: "pond", x: 2, y: 1 }]);
  assert.deepEqual(thingsOf(merge(before, moved), "mia").map(findersAt), [["pig", "duck"]]);
});

test("the seasons follow the calendar, each with its tree", () => {
  const year = Array.from({ length: 12 }, (_, month) => seasonOf(new Date(2026, month, 15)));
  assert.equal(year.map(({ name }) => name.slice(0, 2)).join(" "), "wi wi sp sp sp su su su au au au wi");
  assert.ok(year.every(({ tree }) => isDrawn(tree)));
});
