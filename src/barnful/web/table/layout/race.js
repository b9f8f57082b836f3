// The table of `race`: the barns in a star around the pile, on which the open card lies.

import { around, middleOf } from "../../core/geometry.js";
import { CARD_SHAPE } from "../../parts/card.js";
import { fourBarns } from "./barns.js";
import { cardWidth, frame, measures, sky } from "./frame.js";

/** @import { Layout } from "./frame.js" */
/** @import { Company } from "./places.js" */

const CARD_SIZE = 0.86; // Of that in the other modes, since the paws need room too.

/**
 * @param {number} w
 * @param {number} h
 * @param {Company} company
 * @returns {Layout}
 */
export function raceLayout(w, h, company) {
  const { gap, leastCard } = measures(w, h);
  const { field, gapInTheSky, ...edges } = frame(w, h, { ...company, holds: "paw" });
  const size = Math.max(leastCard, cardWidth(w, h) * CARD_SIZE);
  const barns = fourBarns(field, gap, { w: size, h: size * CARD_SHAPE, narrow: true });
  const { x, y } = middleOf(barns.yard);
  const pile = around(x, y, size, size * CARD_SHAPE);
  return { ...edges, ...sky(w, h, barns, gapInTheSky), plots: barns.plots, pile, card: pile };
}
