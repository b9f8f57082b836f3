// After the last card the storm breaks over the closed barns, and passes.

import { BERTHS } from "../../parts/animals.js";
import { animalsOn } from "../../parts/card.js";
import { sound } from "../../speech/sounds.js";
import { tell } from "../../speech/voice.js";
import { words } from "../../speech/words.js";
import { closeDoors } from "../scenes/barn.js";

/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Snapshot } from "../../protocol.js" */
/** @import { Board } from "../board.js" */

const LAST_MOVE_MS = { placed: 900, taken: 3000 };
const STORM_MS = 2400;

/** Each barn has two large windows. Its own animals look out of them, and others if it has fewer than two. @param {Snapshot} state @param {number} at */
function faces(state, at) {
  const all = BERTHS.map((_, place) => BERTHS[(2 * at + place + 3) % BERTHS.length] ?? "");
  const own = animalsOn(...(state.stalls[at] ?? []));
  return [...all.filter((animal) => own.includes(animal)), ...all.filter((animal) => !own.includes(animal))].slice(
    0,
    2,
  );
}

/** @param {Timeline} timeline @param {Board} board @param {Snapshot} state */
export async function storm(timeline, board, state) {
  const took = state.events.some((event) => (event.type === "placed" ? event.taken : event.type === "grabbed"));
  await timeline.wait(took ? LAST_MOVE_MS.taken : LAST_MOVE_MS.placed);
  timeline.mark(board.element, "storming");
  sound("thunder");
  tell(words().allSafe, true);
  await Promise.all(board.stalls.map((stall, at) => closeDoors(timeline, stall, faces(state, at))));
  await timeline.wait(STORM_MS);
  board.element.classList.remove("storming");
  sound("shine");
}
