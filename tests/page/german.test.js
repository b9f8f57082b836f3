import assert from "node:assert/strict";
import { test } from "node:test";

import { de } from "../../src/barnful/web/speech/de/all.js";
import { en } from "../../src/barnful/web/speech/en/all.js";

test("an animal that is played, drawn or taken back stands in the accusative", () => {
  const card = `${de.animals.goat} und ${de.animals.rabbit}`;
  assert.equal(de.plays("Blitz", de.animals.rabbit), "Blitz legt den Hasen.");
  for (const sentence of [
    ...[de.plays, de.drew, de.draws, de.tookBack, de.played, de.rowBegins].map((say) => say("Mia", card, 1)),
    de.takenBack(card),
    de.advice(card, 1, 2),
  ])
    assert.match(sentence, /[a-z,] die Ziege und den Hasen[ .]/);
});

test("one point is not several, and stalls are called stalls", () => {
  assert.match(de.better(2, "1"), /um einen Prozentpunkt höher/);
  assert.match(de.better(2, "1,5"), /um 1,5 Prozentpunkte höher/);
  assert.match(en.better(2, "1"), /by 1 point of/);
  assert.equal(de.canGo("1, 2 und 3"), "Die Karte passt in Stall 1, 2 und 3.");
});

test("the first lantern is not another one", () => {
  assert.match(de.together.lit(1, 4), /Die erste Laterne/);
  assert.match(en.together.lit(1, 4), /The first lantern/);
  for (const { together } of [de, en]) assert.equal(new Set([1, 2, 3, 4].map((lit) => together.lit(lit, 4))).size, 4);
});
