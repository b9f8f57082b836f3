import assert from "node:assert/strict";
import { test } from "node:test";

import { distance, isInside, isTablet, middleOf } from "../../src/barnful/web/core/geometry.js";
import { placeIn, placeSize } from "../../src/barnful/web/parts/paddock-grid.js";
import { handLayout } from "../../src/barnful/web/table/layout/hand.js";
import { pileLayout } from "../../src/barnful/web/table/layout/pile.js";
import { raceLayout } from "../../src/barnful/web/table/layout/race.js";
import { cornersBetween } from "../../src/barnful/web/table/layout/route.js";

const bothWays = (...sizes) =>
  sizes.flatMap(([w, h]) => [
    [w, h],
    [h, w],
  ]);
const SIZES = [...bothWays([360, 640], [390, 844], [600, 960], [768, 1024], [820, 1180]), [1366, 680], [1920, 1080]];
const SMALLEST = bothWays([320, 568]);
const LAYOUTS = {
  pile: pileLayout,
  race: raceLayout,
  hand: (w, h, company) => handLayout(w, h, company, false),
  sheds: (w, h, company) => handLayout(w, h, company, true),
};
const BUTTONS = ["home", "owl", "undo"];

/** Two to five players, of whom the first one to five are people of this screen. */
const COMPANIES = [2, 3, 4, 5].flatMap((players) =>
  Array.from({ length: players }, (_, last) => ({ mine: Array.from({ length: players }, (_, seat) => seat <= last) })),
);
COMPANIES.push({ mine: [true, false], isLesson: true });
const people = (count) => ({ mine: Array(count).fill(true) });

/** Each named box of a layout. */
function boxesOf(layout) {
  const numbered = (name, boxes = []) => boxes.map((box, at) => [`${name} ${at}`, box]);
  return [
    ...[...BUTTONS, "adults", "pile", "hand", "turn", "caption"].map((name) => [name, layout[name]]),
    ["skip", layout.isLesson && layout.skip],
    ...numbered("stall", layout.plots),
    ...["figure", "paddock", "paw", "hand"].flatMap((part) =>
      numbered(
        part === "hand" ? "held" : part,
        layout.seats.map((seat) => seat[part]),
      ),
    ),
  ].filter(([, box]) => box);
}

/** Fails with every fault that `find` reports, for each company on each of the screens. */
function assertNoFaults(kind, sizes, find) {
  const faults = sizes.flatMap(([w, h]) =>
    COMPANIES.flatMap((company) =>
      find({ ...LAYOUTS[kind](w, h, company), ...company }, w, h).map(
        (fault) => `${w}x${h}, ${company.mine.map(Number)}: ${fault}`,
      ),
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
      const least = { stall: large, pile: hasHands ? 0 : large, paw: Math.min(button, 60), hand: button, adults: 44 };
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
      berth >= (isTablet(w, h) ? 77 : 44) ? [] : [`berths of ${berth}`],
    );
  });
}

for (const kind of Object.keys(LAYOUTS)) {
  test(`${kind}: on a tablet the turn goes round clockwise, and up to four people have an edge each`, () => {
    for (const [w, h] of SIZES.filter((size) => isTablet(...size))) {
      for (const count of [2, 3, 4, 5]) {
        const { seats } = LAYOUTS[kind](w, h, people(count));
        const angles = seats.map(middleOf).map(({ x, y }) => Math.atan2(y - h / 2, x - w / 2));
        const stepsBack = angles.filter((angle, at) => angle < angles.at(at - 1));
        const edges = new Set(seats.map(({ edge }) => edge));
        assert.deepEqual([stepsBack.length, edges.size], [1, Math.min(count, 4)], `${w}x${h}, ${count} people`);
      }
    }
  });

  test(`${kind}: a whole deck fits into any one paddock, and no two cards share a place`, () => {
    assertNoFaults(kind, SIZES, ({ seats }) =>
      seats.flatMap(({ paddock }, seat) => {
        const size = placeSize([paddock], [52]);
        const places = Array.from({ length: 52 }, (_, at) => placeIn(paddock, size, at));
        const isApart = places.every((one, at) =>
          places.slice(0, at).every((other) => distance(one, other) > size - 1),
        );
        return isApart && size >= 4 && places.every((place) => isInside(place, paddock)) ? [] : `paddock ${seat}`;
      }),
    );
  });
}

test("everybody who races on one screen has a paw, unless she is alone there", () => {
  const pawed = (w, h, mine) => raceLayout(w, h, { mine }).seats.map((seat) => Boolean(seat.paw));
  const mine = [true, false, true, true, true];
  assert.deepEqual([pawed(1024, 768, mine), pawed(360, 640, mine)], [mine, mine]);
  assert.deepEqual(pawed(1024, 768, [true, false]), [false, false]);
});

test("four people who race on a tablet have their paws near the middle of their edges", () => {
  for (const [w, h] of bothWays([1024, 768], [1180, 820])) {
    const offMiddle = raceLayout(w, h, people(4)).seats.map(({ paw }) =>
      Math.min(Math.abs(middleOf(paw).x - w / 2), Math.abs(middleOf(paw).y - h / 2)),
    );
    assert.ok(Math.max(...offMiddle) < 110, `${w}x${h}: ${offMiddle}`);
  }
});

test("the places in all paddocks have one size, which shrinks as the fullest needs it", () => {
  const paddocks = pileLayout(1024, 768, people(2)).seats.map(({ paddock }) => paddock);
  const sizes = [0, 5, 26, 52].map((count) => placeSize(paddocks, [0, count]));
  assert.ok(sizes[0] === sizes[1] && sizes[1] > sizes[2] && sizes[2] > sizes[3] && sizes[3] > 24, `${sizes}`);
});

test("animals on their way to a paddock walk through no other barn's berths", () => {
  const berthsOf = ({ x, y, w, berth }) => ({ x: x + berth * 0.6, y: y + berth, w: w - berth * 1.2, h: berth * 1.9 });
  const stepsOf = (from, to) =>
    Array.from({ length: 20 }, (_, at) => ({
      x: from.x + ((to.x - from.x) * at) / 20,
      y: from.y + ((to.y - from.y) * at) / 20,
    }));
  assertNoFaults("pile", SIZES, ({ plots, seats }) =>
    plots.flatMap((plot, stall) =>
      seats.flatMap(({ paddock, edge }, seat) => {
        const [from, to] = [middleOf(plot), middleOf(paddock)];
        const route = [from, ...cornersBetween(from, plot, plots, to, edge), to];
        const steps = route.slice(1).flatMap((corner, at) => stepsOf(route[at], corner));
        const others = plots.filter((other) => other !== plot).map(berthsOf);
        return steps.some((step) => others.some((box) => isInside(step, box))) ? `stall ${stall} to ${seat}` : [];
      }),
    ),
  );
});
