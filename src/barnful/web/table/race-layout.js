// The table of `race`: a star of rows on a tablet, two by two on a phone, and the players at the edges.

import { around, split, squareIn } from "../core/boxes.js";
import { clamp, isTablet } from "../core/dom.js";
import { CARD_SHAPE } from "../parts/card.js";
import { rightward, STAR_BARN } from "../parts/stall-layout.js";
import { corners, measures } from "./layout.js";

/** @import { Box } from "../core/dom.js" */
/** @import { Lane } from "../parts/stall-layout.js" */
/** @import { Layout } from "./layout.js" */

export const PADS_ON_A_PHONE = 2;

/** @typedef {"bottom" | "left" | "top" | "right"} Edge */
const TURNED = { bottom: 0, left: 90, top: 180, right: -90 };

/** Clockwise from the bottom. @param {number} players @param {boolean} wide @returns {Edge[]} */
function edgesFor(players, wide) {
  if (players === 2) return ["bottom", "top"];
  if (players === 3) return ["bottom", "left", "right"];
  if (players === 4) return ["bottom", "left", "top", "right"];
  return ["bottom", wide ? "bottom" : "left", "left", "top", "right"];
}

/** @param {number} w @param {number} h @param {boolean[]} mine which seats play on this screen @returns {Layout} */
export const raceLayout = (w, h, mine) => (isTablet(w, h) ? tabletLayout(w, h, mine) : phoneLayout(w, h, mine));

/** @param {number} w @param {number} h @param {boolean[]} mine @returns {Layout} */
function tabletLayout(w, h, mine) {
  const { button, gap } = measures(w, h);
  const edges = edgesFor(mine.length, w > h);
  const pad = clamp(button, Math.min(w, h) * (mine.length > 3 ? 0.105 : 0.12), 104);
  const band = pad + 1.6 * gap;
  const side = edges.includes("left") ? band : gap;
  const sky = Math.max(band, mine.length > 3 ? 0 : h * 0.15);

  const offset = Math.max(0, mine.indexOf(true));
  const seats = mine.map((pads, seat) => {
    const at = (seat - offset + mine.length) % mine.length;
    const edge = edges[at] ?? "bottom";
    const shared = edges.indexOf(edge) !== edges.lastIndexOf(edge);
    const room = (edge === "bottom" || edge === "top" ? w : h) - (shared ? band + gap : 2 * band);
    const length = Math.min(pad * 5.35, shared ? room / 2 - gap / 2 : room);
    // Two on one edge keep clear of the corner that holds a button.
    const along = shared
      ? band / 2 + (edges.indexOf(edge) === at ? -room / 4 : room / 4) * (edge === "left" ? -1 : 1)
      : 0;
    const spots = {
      bottom: [w / 2 - along, h - band / 2],
      left: [band / 2, h / 2 + along],
      top: [w / 2, band / 2],
      right: [w - band / 2, h / 2],
    };
    const [x = 0, y = 0] = spots[edge];
    return pads ? { ...around(x, y, length, pad), angle: TURNED[edge], pads } : around(x, y, pad);
  });

  const field = { x: side, y: sky, w: w - 2 * side, h: h - sky - band };
  const { home, repeat } = corners(w, h);
  return {
    sky,
    ...star(field, gap),
    seats,
    home,
    repeat: { ...repeat, y: h - gap - button },
    adults: { x: w - gap - 48, y: gap, w: 48, h: 48 },
    ...(w > h && { caption: around(w / 2, field.y + field.h - 16, field.w * 0.36, 32) }),
  };
}

/** Four rows that point from the pile toward the field's corners. @param {Box} field @param {number} gap */
function star(field, gap) {
  const wide = field.w > field.h;
  const [long, short] = [Math.max(field.w, field.h) / 2, Math.min(field.w, field.h) / 2];
  const thick = clamp(100, short * 0.5, 170);
  const cardWidth = clamp(100, thick * 0.85, 150);
  const slant = Math.atan((short - thick * 0.45) / long) * 1.04;
  const [sin, cos] = [Math.sin(slant), Math.cos(slant)];
  const [halfLong, halfShort] = wide ? [1, CARD_SHAPE] : [CARD_SHAPE, 1];
  const clearOfPile = ((halfLong * cos + halfShort * sin) * cardWidth) / 2 + thick * STAR_BARN.size * STAR_BARN.jut;
  const from = Math.max(clearOfPile, ((thick + gap / 2) / 2) * (cos / sin));
  const to = Math.min((long - (thick / 2) * sin) / cos, (short - (thick / 2) * cos) / sin);
  const [x, y, reach] = [field.x + field.w / 2, field.y + field.h / 2, (from + to) / 2];
  const degrees = (slant * 180) / Math.PI;

  /** @type {(right: number, down: number) => Lane} */
  const lane = (right, down) =>
    wide
      ? {
          ...around(x + right * reach * cos, y + down * reach * sin, to - from, thick),
          angle: right * down * degrees,
          flow: right > 0 ? "right" : "left",
        }
      : {
          ...around(x + right * reach * sin, y + down * reach * cos, thick, to - from),
          angle: -right * down * degrees,
          flow: down > 0 ? "down" : "up",
        };
  const pile = around(x, y, cardWidth, cardWidth * CARD_SHAPE);
  const lanes = [lane(-1, -1), lane(1, -1), lane(-1, 1), lane(1, 1)];
  return { lanes: lanes.map((each) => ({ ...each, inStar: true })), pile, card: pile };
}

/** @param {number} w @param {number} h @param {boolean[]} mine @returns {Layout} */
function phoneLayout(w, h, mine) {
  const { button, gap } = measures(w, h);
  const here = mine.flatMap((isMine, seat) => (isMine ? [seat] : [])).slice(0, PADS_ON_A_PHONE);
  const others = mine.map((_, seat) => seat).filter((seat) => !here.includes(seat));
  const facing = here.length > 1;
  const pad = w > h ? 54 : Math.min(w / 5.7, 70);
  const band = pad + 2 * gap;
  const strip = Math.min(pad * 5.4, Math.min(w, h) - 2 * gap);
  const [side, top, bottom] = w > h && facing ? [band, 0, gap] : [gap, facing ? band : 0, here.length ? band : gap];
  const strips =
    w > h && facing
      ? [90, -90].map((angle) => ({ ...around(angle > 0 ? band / 2 : w - band / 2, h / 2, strip, pad), angle }))
      : [around(w / 2, h - band / 2, strip, pad), { ...around(w / 2, band / 2, strip, pad), angle: 180 }];

  const y = top + gap;
  const sky = y + button + gap + (w > h || facing ? 0 : h * 0.04);
  const size = { y, w: button, h: button };
  const shelf = { ...size, x: side + button + gap, w: w - 2 * side - 3 * (button + gap) };
  const chips = split(shelf, Math.max(1, others.length), 1, 2).map((box) => squareIn(box, button));
  const seats = mine.map((_, seat) => {
    const box = /** @type {Box} */ (strips[here.indexOf(seat)] ?? chips[others.indexOf(seat)]);
    return { ...box, pads: here.includes(seat) };
  });

  const field = { x: side, y: sky, w: w - 2 * side, h: h - sky - bottom };
  const cardWidth = w > h ? Math.min(96, field.w * 0.17) : Math.min(110, (field.h * 0.27) / CARD_SHAPE);
  const pile = around(w / 2, field.y + field.h / 2, cardWidth, cardWidth * CARD_SHAPE);
  const [across, down] = w > h ? [pile.w + 3 * gap, gap] : [gap, pile.h + 3 * gap];
  const halves = split(field, 1, 2, down);
  return {
    sky,
    lanes: halves.flatMap((half) => split(half, 2, 1, across)).map(rightward),
    pile,
    card: pile,
    seats,
    home: { ...size, x: side },
    repeat: { ...size, x: w - side - button },
    adults: { ...size, x: w - side - 2 * button - gap },
  };
}
