// The scenes that only a puzzle has: the queue shows its order, a full barn is crossed out, and animals go back into it.

import { art, setBox } from "../core/dom.js";
import { around } from "../core/geometry.js";
import { animalsOn } from "../parts/card.js";
import { BARN } from "../parts/shapes.js";
import { bringToLife, spotOnCard, stepOut } from "../table/scenes/cards.js";
import { poseAt } from "../table/scenes/flights.js";

/** @import { Barn } from "../parts/barn.js" */
/** @import { Timeline } from "../stage/timeline.js" */
/** @import { Board } from "../table/board.js" */

const EACH_MS = 330;
const WALK_BACK_MS = 1400;

/**
 * Those who wait hop one after another, which shows who comes when.
 * @param {Timeline} timeline
 * @param {Board} board
 */
export async function showOrder(timeline, { yard }) {
  await timeline.wait(900);
  for (const slot of yard.slotsOf(0).slice(1)) {
    const card = /** @type {HTMLElement} */ (slot.querySelector(".card"));
    for (const animal of bringToLife(timeline, card)) animal.perform("jump", { on: timeline });
    await timeline.wait(EACH_MS);
  }
  await timeline.wait(2 * EACH_MS);
}

/**
 * Puts the sign's cross on a barn that must not fill. It is counted like any full barn, and would look like a win.
 * @param {Timeline} timeline
 * @param {Board} board
 * @param {number} stall
 */
export function crossOut(timeline, board, stall) {
  const { x, y, width } = board.stall(stall).spot(BARN.w / 2, 0.2, 1.7);
  const cross = art("cross", "dreamt crossed too-full");
  setBox(cross, around(x, y, width));
  timeline.stage(board.stage, cross);
}

/**
 * The animals of the cards that are taken back wave goodbye, and walk to their places in the queue.
 * @param {Timeline} timeline
 * @param {Board} board
 * @param {readonly string[]} cards those that are now first in the queue
 * @param {readonly number[]} stalls where each of them lay
 */
export function goBack(timeline, board, cards, stalls) {
  const slots = board.yard.slotsOf(0);
  const walks = cards.map(async (card, at) => {
    const [slot, barn] = [/** @type {HTMLElement} */ (slots[at]), /** @type {Barn} */ (board.stall(stalls[at] ?? 1))];
    const animals = animalsOn(card);
    timeline.mark(slot, "vacated");
    const walkers = animals.map((animal) => stepOut(timeline, board.stage, animal, barn.spotOf(animal)));
    for (const walker of walkers) walker.feel("glad");
    await timeline.wait((cards.length - 1 - at) * 120);
    const place = poseAt(slot, slot.offsetWidth);
    const pace = { on: timeline, ms: WALK_BACK_MS };
    await Promise.all(walkers.map((walker) => walker.walkTo(spotOnCard(place, walker.name, animals), pace)));
    slot.classList.remove("vacated");
    for (const walker of walkers) walker.element.remove();
  });
  return Promise.all(walks);
}
