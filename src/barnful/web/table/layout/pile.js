// The table where players take turns at the pile: the barns around pile and card.

import { around, clamp } from "../../core/geometry.js";
import { CARD_SHAPE } from "../../parts/card.js";
import { fourBarns } from "./barns.js";
import { cardWidth, frame, measures, sky } from "./frame.js";

/** @import { Layout } from "./frame.js" */
/** @import { Company } from "./places.js" */

const PILE_SIZE = 0.8; // Of the open card's.

/**
 * @param {number} w
 * @param {number} h
 * @param {Company} company
 * @returns {Layout}
 */
export function pileLayout(w, h, company) {
  const { button, gap, leastCard } = measures(w, h);
  const { field, gapInTheSky, ...edges } = frame(w, h, company);
  const card = { w: cardWidth(w, h), h: cardWidth(w, h) * CARD_SHAPE };
  const barns = fourBarns(field, gap, card);

  const pile = { w: clamp(leastCard, card.w * PILE_SIZE, card.w), h: 0 };
  pile.h = pile.w * CARD_SHAPE;
  const { yard, column } = barns;
  const [x, y] = [yard.x + yard.w / 2, yard.y + yard.h / 2];
  const below = button + 1.5 * gap;
  const cardY = Math.min(y + card.h / 2 + gap, yard.y + yard.h - below - card.h / 2);
  const spots = column
    ? {
        pile: around(x, cardY - card.h / 2 - 2.5 * gap - pile.h / 2, pile.w, pile.h),
        card: around(x, cardY, card.w, card.h),
        undo: around(x, cardY + card.h / 2 + below - button / 2, button),
      }
    : {
        pile: around(x - card.w * 0.68 - pile.w / 2, y, pile.w, pile.h),
        card: around(x, y, card.w, card.h),
        undo: around(x + card.w * 0.68 + pile.w / 2, y, button * 1.15),
      };

  return { ...edges, ...sky(w, h, barns, gapInTheSky), ...spots, plots: barns.plots };
}
