// Which moves are worth a kind word. Each kind is true by the snapshots alone, so the owl never flatters.
// She says it only of a move that was found unaided, which the situation knows.

import { optionsOf } from "./options.js";
import { wantsCards } from "./turn.js";

/** @import { Snapshot } from "../protocol.js" */
/** @typedef {"filled" | "grabbed" | "dodged" | "found"} Praise */

/**
 * What was good about the move between two snapshots, if somebody on this screen made it.
 * @param {Snapshot} before
 * @param {Snapshot} after
 * @returns {Praise | undefined}
 */
export function praiseFor(before, after) {
  for (const event of after.events) {
    if (event.type === "grabbed" && !event.missing.length && after.seats[event.seat]?.mine) return "grabbed";
    if (event.type !== "placed" || !after.seats[event.seat]?.mine) continue;
    if (event.taken) return wantsCards(after) ? "filled" : undefined;
    const offers = optionsOf(before).filter(({ card }) => card === event.card);
    if (!wantsCards(after) && offers.some(({ takes }) => takes)) return "dodged";
    if (!after.variant.matches && offers.filter(({ fits }) => fits).length === 1) return "found";
  }
  return undefined;
}
