// After the last card the storm breaks over the closed barns, and passes.

import { sound } from "../../speech/sounds.js";
import { tell } from "../../speech/voice.js";
import { words } from "../../speech/words.js";
import { closeDoors } from "../scenes/barn.js";

/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Snapshot } from "../../protocol.js" */
/** @import { Board } from "../board.js" */

const LAST_MOVE_MS = { placed: 1600, taken: 3300 };
const FRIGHT_MS = 1100;
const SAFE_MS = 1300;

/**
 * Those inside start at the thunder, and are then glad to be dry.
 * @param {Timeline} timeline
 * @param {Board} board
 * @param {Snapshot} state
 */
export async function storm(timeline, board, state) {
  const took = state.events.some((event) => (event.type === "placed" ? event.taken : event.type === "grabbed"));
  await timeline.wait(took ? LAST_MOVE_MS.taken : LAST_MOVE_MS.placed);
  timeline.mark(board.element, "storming");
  sound("thunder");
  tell(words().allSafe, true);
  const doors = board.stalls.map((stall, at) => closeDoors(timeline, stall, state.stalls[at] ?? []));
  const faces = doors.flatMap((each) => each.faces);
  for (const face of faces) face.feel("worried");
  await Promise.all(doors.map((each) => each.closed));
  await timeline.wait(FRIGHT_MS);
  for (const face of faces) face.feel("glad");
  await timeline.wait(SAFE_MS);
  board.element.classList.remove("storming");
  sound("shine");
}
