// Where a stall's barn, six places and cards go. Worked out along and across the row, whichever way it runs.

import { CARD_SHAPE } from "./card.js";

/** @import { Box } from "../core/dom.js" */
/** @typedef {"right" | "left" | "down" | "up"} Flow */
/** @typedef {Box & { flow: Flow, inStar?: boolean }} Lane */

/** In the star, a barn is this large for its row's thickness, and this much of it juts out toward the pile. */
export const STAR_BARN = { size: 0.64, jut: 0.5 };

/** @param {Box} box @returns {Lane} */
export const rightward = (box) => ({ ...box, flow: "right" });

/**
 * Three forms, from long to squat:
 *
 *   [barn][::: ][cards]      [barn][......]      [barn][:::]
 *                                  [cards ]      [cards    ]
 *
 * @param {number} length @param {number} thick @param {boolean} inStar
 * @returns {{ barn: Box, places: Box, row: Box }} with x along the row and y across it
 */
function parts(length, thick, inStar) {
  const gap = Math.min(length, thick) * 0.07;
  const [long, across] = [length - 2 * gap, thick - 2 * gap];
  /** @param {number} x @param {number} y @returns {Box} */
  const rest = (x, y) => ({ x, y, w: length - gap - x, h: thick - gap - y });
  if (!inStar && length / thick >= 3.9) {
    const barn = { x: gap, y: gap, w: across * (length / thick > 5 ? 1 : 0.85), h: across };
    const places = { x: barn.w + 2 * gap, y: gap, w: across * 1.5, h: across };
    return { barn, places, row: rest(places.x + places.w + gap, gap) };
  }
  if (inStar || length / thick >= 2.2) {
    const w = inStar ? thick * STAR_BARN.size : Math.min(across * 0.85, long * 0.27);
    const barn = { x: inStar ? -w * STAR_BARN.jut : gap, y: (thick - w) / 2, w, h: w };
    const x = barn.x + barn.w + 0.6 * gap;
    const cell = Math.min((length - gap - x) / 6, across * 0.32);
    return { barn, places: { x, y: gap, w: cell * 6, h: cell }, row: rest(x, cell + 1.4 * gap) };
  }
  const lines = length / thick > 1.5 ? 1 : 2;
  const cell = Math.min((long - gap) / (lines === 1 ? 7.5 : 5), across * (lines === 1 ? 0.28 : 0.23));
  const barn = { x: gap, y: gap / 2, w: cell * (lines === 1 ? 1.5 : 2), h: cell * (lines === 1 ? 1.5 : 2) };
  const places = { x: barn.w + 2 * gap, y: (gap + barn.h - cell * lines) / 2, w: (cell * 6) / lines, h: cell * lines };
  return { barn, places, row: rest(gap, barn.h + gap) };
}

/** @param {Lane} lane */
export function stallLayout({ w, h, flow, inStar = false }) {
  const upright = flow === "down" || flow === "up";
  const length = upright ? h : w;
  const { barn, places, row } = parts(length, upright ? w : h, inStar);
  /** @param {Box} box @returns {Box} */
  const onScreen = (box) => {
    const x = flow === "left" || flow === "up" ? length - box.x - box.w : box.x;
    return upright ? { x: box.y, y: x, w: box.h, h: box.w } : { ...box, x };
  };
  const [alongShare, acrossShare] = upright ? [CARD_SHAPE, 1] : [1, CARD_SHAPE];
  const cardWidth = Math.min(row.h / acrossShare, row.w / 2.7 / alongShare);
  const card = { w: cardWidth * alongShare, h: cardWidth * acrossShare };
  return {
    barn: onScreen(barn),
    places: onScreen(places),
    cardWidth,
    /** @param {boolean[]} bringsNews for each card, whether it shows an animal that no earlier one does */
    cards(bringsNews) {
      let x = row.x;
      return steps(bringsNews, card.w, row.w).map((step) => {
        const box = onScreen({ ...card, x, y: row.y + (row.h - card.h) / 2 });
        x += step;
        return { box, shows: Math.min(1, step / card.w) };
      });
    },
  };
}

/**
 * How far each card is from the next. In a crowded row, cards that only repeat animals give up their
 * room first, so that every animal in the stall can still be seen. The newest card is always whole.
 * @param {boolean[]} bringsNews @param {number} size @param {number} length
 */
function steps(bringsNews, size, length) {
  const covered = bringsNews.slice(0, -1);
  const room = length - size;
  const news = covered.filter(Boolean).length;
  const even = Math.min(size * 1.06, room / covered.length);
  const wide = Math.max(even, Math.min(size / 2, (room * (news < covered.length ? 0.8 : 1)) / news));
  const narrow = Math.min(even, (room - news * wide) / (covered.length - news));
  return bringsNews.map((isNews, at) => (at === covered.length ? size : isNews ? wide : narrow));
}
