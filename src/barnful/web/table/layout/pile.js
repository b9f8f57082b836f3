// The table where players take turns at the pile: the barns around pile and card, and the players below.

import { around, clamp, isTablet } from "../../core/geometry.js";
import { CARD_SHAPE } from "../../parts/card.js";
import { fourBarns } from "./barns.js";
import { cardWidth, frame, measures, sky } from "./frame.js";

/** @import { Layout } from "./frame.js" */

const PILE_SIZE = 0.8; // Of the open card's.
/** Sideways, the roofs reach into the sky between the buttons: this many buttons from the top. */
const ROOFS_SIDEWAYS = 0.5;

/** @param {number} w @param {number} h @param {number} players @returns {Layout} */
export function pileLayout(w, h, players) {
  const { button, gap, caption, leastCard } = measures(w, h);
  const { strip, ...edges } = frame(w, h, players);
  // A low screen has no height to spare, so its buttons stand beside the barns.
  const low = w > h && !isTablet(w, h);
  const top = low ? gap : w > h ? button * ROOFS_SIDEWAYS : button + gap;
  // Upright, the seats are narrow, and their names stand above them.
  const bottom = strip.y - caption - (w < h ? caption / 2 : 0);
  const field = { x: strip.x, y: top, w: strip.w, h: bottom - top };
  const card = { w: cardWidth(w, h), h: cardWidth(w, h) * CARD_SHAPE };
  const barns = fourBarns(field, gap, card);

  const pile = { w: clamp(leastCard, card.w * PILE_SIZE, card.w), h: 0 };
  pile.h = pile.w * CARD_SHAPE;
  const { yard, column } = barns;
  const [x, y] = [yard.x + yard.w / 2, yard.y + yard.h / 2];
  const right = w - gap - button;
  const below = low ? 0 : button + 1.5 * gap;
  const cardY = Math.min(y + card.h / 2 + gap, yard.y + yard.h - below - card.h / 2);
  const spots = column
    ? {
        pile: around(x, cardY - card.h / 2 - 2.5 * gap - pile.h / 2, pile.w, pile.h),
        card: around(x, cardY, card.w, card.h),
        undo: low
          ? around(right + button / 2, cardY, button)
          : around(x, cardY + card.h / 2 + below - button / 2, button),
      }
    : {
        pile: around(x - card.w * 0.68 - pile.w / 2, y, pile.w, pile.h),
        card: around(x, y, card.w, card.h),
        undo: around(x + card.w * 0.68 + pile.w / 2, y, button * 1.15),
      };

  return {
    ...edges,
    ...sky(w, barns),
    ...spots,
    plots: barns.plots,
    caption: { ...field, y: bottom, h: caption },
  };
}
