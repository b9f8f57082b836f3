// The one place that tells the two ways of playing apart: from the pile, or from the hand.

import { Board } from "./board.js";
import { HandGuide } from "./hand-guide.js";
import { HandScenes } from "./hand-scenes.js";
import { PileGuide } from "./pile-guide.js";
import { PileScenes } from "./pile-scenes.js";
import { HandYard } from "./yards/hand.js";
import { PileYard } from "./yards/pile.js";

/** @import { Household } from "./household.js" */
/** @import { Snapshot } from "../protocol.js" */
/** @import { Actions } from "./board.js" */

/**
 * @param {Snapshot} state @param {Actions} actions @param {Household} household
 * @param {() => void} onChecked called when a round of grabs has been explained
 */
export function setTable(state, actions, household, onChecked) {
  if (state.variant.hand_size) {
    const yard = new HandYard(actions, state, household);
    const board = new Board(state, yard, actions, household.aidsOf);
    return { board, guide: new HandGuide(board, yard), scenes: new HandScenes(board, yard) };
  }
  const yard = new PileYard(actions);
  const board = new Board(state, yard, actions, household.aidsOf);
  return { board, guide: new PileGuide(board, yard), scenes: new PileScenes(board, yard, onChecked) };
}
