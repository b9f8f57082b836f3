// Tells a child at the table that this game is the last, so that the end is no surprise.

import { noteGameUnderWay } from "../core/bedtime.js";
import { stored } from "../core/store.js";
import { tell } from "../speech/voice.js";
import { words } from "../speech/words.js";

/** @import { Snapshot } from "../protocol.js" */

/** @param {HTMLElement} table @param {string} id @param {Snapshot} state */
export function showLastGame(table, id, state) {
  const isLast = stored().lastGame && !state.lesson && state.phase !== "over";
  if (isLast && !table.matches(".last-game")) tell(words().comesLast, true);
  table.classList.toggle("last-game", isLast);
  if (isLast && state.card_no && !document.hidden) noteGameUnderWay(id);
}
