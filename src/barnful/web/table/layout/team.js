// The table of players with one goal. They sit close together, and leave room for their line and their lanterns.

import { split } from "../../core/geometry.js";
import { frame, measures } from "./frame.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Layout } from "./frame.js" */

/** Of the room beside the players, where the lanterns stand there too. */
const LINE_SHARE = 0.26;
/** The height of the lanterns' own band, in seats. */
const BAND = 1.1;

/**
 * On an upright screen the lanterns get a band of their own below the players.
 * @param {number} w @param {number} h @param {(w: number, h: number) => Layout} lay the table as it is for rivals
 * @returns {Layout & { line: Box, lanterns: Box }}
 */
export function teamLayout(w, h, lay) {
  const { gap, seats: size } = measures(w, h);
  const band = w > h ? 0 : size * BAND;
  const layout = lay(w, h - band);
  const players = layout.seats.length;
  const { strip } = frame(w, h - band, players);
  const left = Math.max(strip.x, layout.goal.y >= strip.y - gap ? layout.goal.x + layout.goal.w + gap : 0);
  const [bench, room] = [players * strip.h, strip.x + strip.w - left - players * strip.h - gap];
  const line = { ...strip, x: left + bench + gap, w: band ? room : room * LINE_SHARE };
  const lanterns = band
    ? { x: gap, y: h - band, w: w - 2 * gap, h: band - gap / 2 }
    : { ...strip, x: line.x + line.w + gap, w: room - line.w - gap };
  return { ...layout, seats: split({ ...strip, x: left, w: bench }, players, 1, 0), line, lanterns };
}
