import assert from "node:assert/strict";
import { test } from "node:test";

import { PileTurner } from "../../src/barnful/web/table/pile-turner.js";
import { MIA, snapshot, TOM } from "./snapshots.js";

/** Only Mia's pile turns itself. */
function table({ mock }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const seen = { draws: 0, isWatched: true };
  const turner = new PileTurner(
    (seat) => seat === 0,
    () => seen.isWatched,
    () => seen.draws++,
  );
  const follow = (fields) => turner.follow(snapshot("classic", { seats: [MIA, TOM], pace: 1, ...fields }));
  function after(ms) {
    for (let time = 0; time < ms; time += 100) mock.timers.tick(100);
    return seen.draws;
  }
  return { seen, follow, after };
}

test("her card is turned once, after a pause that the pace scales", (context) => {
  const { follow, after } = table(context);
  follow();
  assert.deepEqual([after(1900), after(100)], [0, 1]);
  follow();
  assert.equal(after(9000), 1);
  follow({ seq: 2, pace: 0.1 });
  assert.equal(after(200), 2);
});

test("no card is turned for another player, while somebody is awaited, or after she has drawn", (context) => {
  const { follow, after } = table(context);
  for (const fields of [{ turn: 1 }, { waiting_for: [1] }, { phase: "place" }]) {
    follow();
    follow(fields);
    assert.equal(after(9000), 0);
  }
});

test("no card is turned while she cannot see it, and the pause begins anew when she can", (context) => {
  const { seen, follow, after } = table(context);
  follow();
  seen.isWatched = false;
  assert.equal(after(9000), 0);
  seen.isWatched = true;
  assert.deepEqual([after(1900), after(700)], [0, 1]);
});
