// The farm's data and arithmetic: what presents hold, who can do what, and that nothing is hidden.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { arrange, berthAt, boxAt, feetOf, groundOf, middleOf, spotAt } from "../../src/barnful/web/farm/ground.js";
import { perches } from "../../src/barnful/web/farm/perches.js";
import { choicesFor } from "../../src/barnful/web/farm/presents.js";
import { seasonOf } from "../../src/barnful/web/farm/seasons.js";
import { freeSpot, meadowOf, meadowWithRoom, standing } from "../../src/barnful/web/farm/spots.js";
import { FIGURES, isAnimal, THING_NAMES, THINGS } from "../../src/barnful/web/farm/things.js";
import { SURPRISES, USES, useOf } from "../../src/barnful/web/farm/uses.js";
import { DUSK_MS, duskLeft, noteDusk, setBedtime } from "../../src/barnful/web/household/bedtime.js";
import { Household } from "../../src/barnful/web/household/household.js";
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
    assert.equal(choicesFor(owned, "child").length, 3);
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

test("on random farms nothing is hidden or off the screen, and a thing moves only if it has to", () => {
  const random = seeded(21);
  for (let round = 0; round < 200; round++) {
    const ground = GROUNDS[round % GROUNDS.length];
    const spread = round % 3 ? 1 : 0.2;
    const saved = Array.from({ length: 1 + (round % 45) }, () => ({
      thing: THING_NAMES[Math.floor(random() * 30)],
      x: random() * spread,
      y: random() * spread,
    }));
    const arranged = arrange(standing(saved), ground);
    for (const one of arranged) {
      const { x, y, w, h } = one.box;
      assert.ok(x >= 0 && y >= 0 && x + w <= ground.w && y + h <= ground.h && w >= 44);
      const inFront = arranged.filter(
        (other) => other !== one && other.meadow === one.meadow && feetOf(other.box).y >= y + h,
      );
      assert.ok(!inFront.some(({ box }) => covers(box, middleOf(one.box))));
      for (let berth = 0; berth < 14; berth++) assert.ok(!covers(one.box, middleOf(berthAt(berth, ground))));
      const own = boxAt(one.size, one, ground);
      const isCrowded = arranged.some(
        ({ box }) => box !== one.box && Math.hypot(box.x - own.x, box.y - own.y) < 1.5 * Math.max(own.w, box.w),
      );
      if (!isCrowded) assert.deepEqual([one.meadow, one.box], [0, own]);
    }
  }
});

test("the hidden thing steps aside, and the one in front stays", () => {
  const [frog, tree] = arrange(
    standing([
      { thing: "frog", x: 0.5, y: 0.5 },
      { thing: "tree", x: 0.5, y: 0.6 },
    ]),
    GROUNDS[2],
  );
  assert.deepEqual(tree.box, boxAt(tree.size, tree, GROUNDS[2]));
  assert.notDeepEqual(frog.box, boxAt(frog.size, frog, GROUNDS[2]));
});

test("a spot survives the way to the screen and back", () => {
  for (const ground of GROUNDS)
    assert.deepEqual(spotAt(1, feetOf(boxAt(1, { x: 3.25, y: 0.7 }, ground)), ground, 3), { x: 3.25, y: 0.7 });
});

test("picked things fill one meadow after the other, each on a spot of its own", () => {
  const taken = [];
  for (const name of THING_NAMES) taken.push(freeSpot(taken, meadowWithRoom(taken, 0), THINGS[name].size));
  assert.deepEqual(
    taken.map(meadowOf),
    [0, 1, 2].flatMap((meadow) => Array(10).fill(meadow)),
  );
  assert.equal(new Set(taken.map(({ x, y }) => `${x} ${y}`)).size, 30);
});

test("companions stand on free grass, or stay at home", () => {
  const field = { x: 0, y: 200, w: 1024, h: 568 };
  const taken = [{ x: 200, y: 200, w: 600, h: 568 }];
  const found = perches(field, taken, 3);
  assert.equal(found.length, 3);
  for (const box of found) assert.ok(!covers(taken[0], middleOf(box)));
  assert.deepEqual(perches(field, [{ x: 0, y: 0, w: 1024, h: 768 }], 3), []);
});

test("the seasons follow the calendar, each with its tree", () => {
  const year = Array.from({ length: 12 }, (_, month) => seasonOf(new Date(2026, month, 15)));
  assert.equal(year.map(({ name }) => name.slice(0, 2)).join(" "), "wi wi sp sp sp su su su au au au wi");
  assert.ok(year.every(({ tree }) => isDrawn(tree)));
});

test("dusk ends within half a minute of its first sight, whatever is noted later and wherever the clock goes", () => {
  const at = (home, now) => home.at({ now, nextMorning: 0, luck: "" });
  const begun = noteDusk(at(setBedtime(new Household(), { asleep: true }), 100_000), false);
  const again = noteDusk(at(begun, 110_000), false);
  assert.ok(DUSK_MS < 30_000);
  assert.deepEqual(
    [110_000, 130_000, 50_000].map((now) => duskLeft(again, now)),
    [DUSK_MS - 10_000, 0, 0],
  );
  assert.equal(duskLeft(noteDusk(at(again, 111_000), true), 111_000), 0);
  assert.equal(duskLeft(setBedtime(again, { asleep: true }), 900_000), DUSK_MS);
});
