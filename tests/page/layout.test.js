import assert from "node:assert/strict";
import { test } from "node:test";

import { isTablet } from "../../src/barnful/web/core/geometry.js";
import { handLayout } from "../../src/barnful/web/table/layout/hand.js";
import { pileLayout } from "../../src/barnful/web/table/layout/pile.js";
import { raceLayout, roomForPads } from "../../src/barnful/web/table/layout/race.js";

const bothWays = (...sizes) =>
  sizes.flatMap(([w, h]) => [
    [w, h],
    [h, w],
  ]);
const SIZES = [...bothWays([360, 640], [390, 844], [600, 960], [768, 1024], [820, 1180]), [1366, 680], [1920, 1080]];
const SMALLEST = bothWays([320, 568]);
const LAYOUTS = {
  pile: pileLayout,
  race: (w, h, players) => raceLayout(w, h, Array(players).fill(true)),
  hand: (w, h, players) => handLayout(w, h, players, false),
  sheds: (w, h, players) => handLayout(w, h, players, true),
};
const BUTTONS = ["home", "owl", "goal", "undo"];

/** Each named box of a layout. */
function boxesOf(layout) {
  const numbered = (name, boxes = []) => boxes.map((box, at) => [`${name} ${at}`, box]);
  return [
    ...[...BUTTONS, "adults", "pile", "hand", "turn", "caption"].map((name) => [name, layout[name]]),
    ...numbered("stall", layout.plots),
    ...numbered("seat", layout.seats),
    ...numbered(
      "pads",
      layout.seats.map((seat) => seat.pads),
    ),
    ...numbered("held", layout.held),
  ].filter(([, box]) => box);
}

/** Fails with every fault that `find` reports, for two to five players on each of the screens. */
function assertNoFaults(kind, sizes, find) {
  const faults = sizes.flatMap(([w, h]) =>
    [2, 3, 4, 5].flatMap((players) =>
      find(LAYOUTS[kind](w, h, players), w, h).map((fault) => `${w}x${h}, ${players} players: ${fault}`),
    ),
  );
  assert.deepEqual(faults, []);
}

const shared = (one, other, start, length) =>
  Math.min(one[start] + one[length], other[start] + other[length]) - Math.max(one[start], other[start]);

for (const kind of Object.keys(LAYOUTS)) {
  const hasHands = kind === "hand" || kind === "sheds";
  const sizes = hasHands ? [...SIZES, ...SMALLEST] : SIZES;

  test(`${kind}: everything is on the screen`, () => {
    assertNoFaults(kind, sizes, (layout, width, height) =>
      boxesOf(layout).flatMap(([name, { x, y, w, h }]) =>
        x > -1 && y > -1 && x + w < width + 1 && y + h < height + 1 ? [] : name,
      ),
    );
  });

  test(`${kind}: whatever a child taps is large enough for her`, () => {
    assertNoFaults(kind, sizes, (layout, w, h) => {
      const [button, large] = isTablet(w, h) ? [76, 100] : [48, 48];
      const least = { stall: large, pile: hasHands ? 0 : large, pads: 2 * button, hand: button, adults: 44 };
      return boxesOf(layout).flatMap(([name, box]) => {
        const wanted = BUTTONS.includes(name) ? button : (least[name.split(" ")[0]] ?? 0);
        return Math.round(Math.min(box.w, box.h)) >= wanted ? [] : name;
      });
    });
  });

  test(`${kind}: nothing covers anything`, () => {
    assertNoFaults(kind, sizes, (layout) =>
      boxesOf(layout).flatMap(([name, box], at, all) =>
        all.slice(at + 1).flatMap(([otherName, other]) => {
          if (shared(box, other, "x", "w") <= 3 || shared(box, other, "y", "h") <= 3) return [];
          // The corners of a barn's plot are empty, beside its roof and its fan. So something may reach into them.
          const isInACorner =
            !hasHands &&
            otherName.startsWith("stall") &&
            !name.startsWith("stall") &&
            shared(box, other, "x", "w") * shared(box, other, "y", "h") < other.berth ** 2 / 2;
          return isInACorner ? [] : `${name} and ${otherName}`;
        }),
      ),
    );
  });
}

for (const kind of ["pile", "race"]) {
  test(`${kind}: the barns stand two by two in reading order, and their animals are large`, () => {
    assertNoFaults(kind, SIZES, ({ plots: [one, two, three, four] }) =>
      one.x === three.x && two.x === four.x && one.x < two.x && one.y === two.y && three.y === four.y && one.y < three.y
        ? []
        : ["out of order"],
    );
    assertNoFaults(kind, [[1024, 768], ...bothWays([360, 640])], ({ plots: [{ berth }] }, w, h) =>
      berth >= (isTablet(w, h) ? 90 : 48) ? [] : [`berths of ${berth}`],
    );
  });
}

test("only players on this screen get pads: all of them on a tablet, and the first two on a phone", () => {
  const padded = (w, h, mine) => raceLayout(w, h, mine).seats.map((seat) => Boolean(seat.pads));
  const mine = [true, false, true, true, true];
  assert.deepEqual(padded(1024, 768, mine), mine);
  assert.deepEqual(padded(360, 640, mine), [true, false, true, false, false]);
  assert.deepEqual([roomForPads(1024, 768, 5), roomForPads(360, 640, 3), roomForPads(640, 360, 5)], [5, 2, 2]);
});

test("in a race on a tablet the turn goes round clockwise, and two children sit on opposite sides", () => {
  for (const [w, h] of bothWays([1024, 768])) {
    for (const players of [3, 4, 5]) {
      const angles = LAYOUTS.race(w, h, players).seats.map(({ pads }) =>
        Math.atan2(pads.y + pads.h / 2 - h / 2, pads.x + pads.w / 2 - w / 2),
      );
      const stepsBack = angles.filter((angle, at) => angle < angles.at(at - 1));
      assert.equal(stepsBack.length, 1, `${w}x${h}, ${players} players`);
    }
    const [one, other] = raceLayout(w, h, [true, true, false, false]).seats;
    assert.ok(w > h ? Math.abs(one.x - other.x) > w / 2 : Math.abs(one.y - other.y) > h / 2);
  }
});
