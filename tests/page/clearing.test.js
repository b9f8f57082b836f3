import assert from "node:assert/strict";
import { test } from "node:test";

import { clearing, OUT_OF_REACH_PX } from "../../src/barnful/web/core/clearing.js";
import { distance, middleOf } from "../../src/barnful/web/core/geometry.js";
import { measures } from "../../src/barnful/web/table/layout/frame.js";
import { SCREENS, SIZES } from "./touches/screens.js";

/** The share of a round button that lies on a box. */
function shareOn(button, { x, y, w, h }) {
  const spots = Array.from({ length: 400 }, (_, at) => ({
    x: button.x + (((at % 20) + 0.5) * button.w) / 20,
    y: button.y + ((Math.floor(at / 20) + 0.5) * button.h) / 20,
  })).filter((spot) => distance(spot, middleOf(button)) < button.w / 2);
  return spots.filter((spot) => spot.x > x && spot.x < x + w && spot.y > y && spot.y < y + h).length / spots.length;
}

test("at every table, a second target is on the screen, out of reach of the first, and off all that is tapped", () => {
  const faults = [];
  for (const [w, h] of [...SIZES, [640, 360], [1366, 680]]) {
    for (const [name, players] of ["pile", "lesson", "hand", "race"].flatMap((name) =>
      [2, 3, 5].map((n) => [name, n]),
    )) {
      const { things, all } = SCREENS[name](w, h, players);
      const taken = things.map(({ box }) => box);
      for (const first of ["home", "adults", "skip"].flatMap(all)) {
        const box = clearing({ w, h }, measures(w, h).button + 12, first.box, taken);
        assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.w <= w && box.y + box.h <= h);
        assert.ok(distance(middleOf(box), middleOf(first.box)) - box.w / 2 >= OUT_OF_REACH_PX);
        for (const thing of things.filter((each) => shareOn(box, each.box) > 0.05))
          faults.push(`${name} ${w}x${h} ${players} ${first.id}: ${thing.id} ${shareOn(box, thing.box).toFixed(2)}`);
      }
    }
  }
  assert.deepEqual(faults, []);
});
