// How the table takes it when a player gets a row: robots cheer or groan, and unwanted cards bring rain.

import { sound } from "../../speech/sounds.js";
import { isTogether, wantsCards } from "../turn.js";

/** @import { Board } from "../board.js" */

/** @param {Board} board @param {number} seat */
export function reactToTake({ now: { state }, players }, seat) {
  sound("full");
  for (const [at, player] of players.entries()) {
    const isGlad = isTogether(state) || (at === seat) === wantsCards(state);
    if (state.seats[at]?.bot) player.feel(isGlad ? "cheering" : "groaning");
  }
  if (!wantsCards(state)) players[seat]?.getRainedOn();
}
