// What can be touched on each screen, from the page's own layouts. The first thing in a list lies on top.

import { around, isInside } from "../../../src/barnful/web/core/geometry.js";
import { standSize } from "../../../src/barnful/web/start/fence-layout.js";
import { HAND, handLayout } from "../../../src/barnful/web/table/layout/hand.js";
import { pileLayout } from "../../../src/barnful/web/table/layout/pile.js";
import { raceLayout } from "../../../src/barnful/web/table/layout/race.js";

export const SIZES = [
  [360, 640],
  [390, 844],
  [844, 390],
  [600, 960],
  [1024, 768],
  [768, 1024],
  [1180, 820],
];

const people = (count) => ({ mine: Array(count).fill(true) });
const thing = (id, kind, box, more) => ({ id, kind, box, ...more });
const stalls = ({ plots }) => plots.map((box, at) => thing(`stall-${at + 1}`, "stall", box));
const corners = ({ home, adults, owl }) => [
  thing("home", "once", home),
  thing("adults", "once", adults),
  thing("owl", "once", owl),
];

function screen(w, h, sky, things) {
  const all = (name) => things.filter(({ id }) => id.startsWith(name));
  return { w, h, sky, things, all, at: (spot) => things.find(({ box }) => isInside(spot, box)) };
}

export const SCREENS = {
  /** A card is open, and a move can be taken back. */
  pile(w, h, players, isLesson = false) {
    const layout = pileLayout(w, h, { ...people(players), isLesson });
    return screen(w, h, layout.weather, [
      thing("card", "card", layout.card),
      thing("pile", "once", layout.pile, { isPile: true }),
      ...(isLesson ? [thing("skip", "once", layout.skip)] : []),
      ...corners(layout),
      thing("undo", "once", layout.undo),
      ...stalls(layout),
    ]);
  },

  lesson: (w, h) => SCREENS.pile(w, h, 2, true),

  hand(w, h, players) {
    const layout = handLayout(w, h, people(players), players % 2 === 1);
    const [{ hand }, width] = [layout, layout.hand.w / HAND.w];
    const cards = [-1, 0, 1].map((off) =>
      around(hand.x + hand.w / 2 + off * HAND.step * width, hand.y + hand.h / 2, width, width * 1.39),
    );
    return screen(w, h, layout.weather, [
      ...cards.map((box, at) => thing(`hand-${at + 1}`, "card", box, { isInHand: true })),
      ...corners(layout),
      thing("undo", "once", layout.undo),
      ...stalls(layout),
    ]);
  },

  /** Several people race, and the card may be placed already. */
  race(w, h, players) {
    const layout = raceLayout(w, h, people(players));
    return screen(w, h, layout.weather, [
      ...layout.seats.map(({ paw }, seat) => thing(`paw-${seat}`, "paw", paw)),
      thing("card", "card", layout.card),
      ...corners(layout),
      ...stalls(layout),
    ]);
  },

  /** The style sheet lays this one out, so only the size of a stand is the page's own. */
  fence(w, h, players) {
    const [count, room] = [players * 3, { x: 0, y: h * 0.2, w, h: h * 0.4 }];
    const { size } = standSize(room.w, room.h, count);
    const columns = Math.floor(w / size);
    const stand = (at) => ({ x: (at % columns) * size, y: room.y + Math.floor(at / columns) * size, w: size, h: size });
    return screen(w, h, { x: w * 0.2, y: 0, w: w * 0.6, h: h * 0.18 }, [
      thing("play", "once", around(w / 2, h - 60, 96)),
      ...Array.from({ length: count }, (_, at) => thing(`person-${at}`, "once", stand(at))),
    ]);
  },
};
