// "Play again". Each device leaves a result when it is ready, whoever has begun the rematch.

import { store, storedNow } from "../core/store.js";
import { VARIANTS } from "../core/variants.js";
import { openTable } from "../parts/navigation.js";
import { whenAnswered } from "../parts/notice.js";

/** @import { Visit } from "../backend/visit.js" */
/** @import { Snapshot } from "../protocol.js" */

/** What an adult has set for the next game since this one began. @param {Snapshot} state */
function changes({ mode, seats }) {
  const { changed, freeTake, hints, lookMs, tempo, seats: chosen } = storedNow();
  const headStarts = seats.map(
    ({ picture, bot, head_start_ms }) =>
      chosen.find((seat) => seat.picture === picture && (!bot || bot === seat.who))?.headStartMs ?? head_start_ms,
  );
  return {
    ...(changed.includes("freeTake") && { free_take: freeTake && VARIANTS[mode].free_take }),
    ...(changed.includes("hints") && { hints }),
    ...(changed.includes("lookMs") && { look_ms: lookMs }),
    ...(changed.includes("tempo") && { tempo }),
    ...(changed.includes("seats") && { head_starts_ms: headStarts }),
  };
}

/** @param {Visit} visit @param {Snapshot} state */
export function playAgain(visit, state) {
  const begun = visit.request({ type: "rematch", ...(state.host && changes(state)) }, (now) => now.next !== null);
  whenAnswered(begun, () => {
    if (state.host && !state.next) store({ changed: [] });
    openTable({ ...visit.key, id: visit.state?.next ?? visit.key.id });
  });
}
