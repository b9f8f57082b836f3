// "Play again". Each device leaves a result when it is ready, whoever has begun the rematch.

import { savedChild } from "../core/children.js";
import { isRobot } from "../core/line-up.js";
import { childIdsAt } from "../core/seating.js";
import { store, storedNow } from "../core/store.js";
import { VARIANTS } from "../core/variants.js";
import { openTable } from "../parts/navigation.js";
import { whenAnswered } from "../parts/notice.js";

/** @import { Visit } from "../backend/visit.js" */
/** @import { Snapshot } from "../protocol.js" */

/** What an adult has set for the next game since this one began. @param {string} id @param {Snapshot} state */
function changes(id, { mode, seats }) {
  const { changed, freeTake, hints, lookMs, tempo, short, seats: chosen } = storedNow();
  const ids = childIdsAt(id, seats);
  const headStarts = seats.map(({ picture, bot, head_start_ms }, at) => {
    const guest = chosen.find((seat) => seat.picture === picture && !isRobot(seat));
    return (bot ? undefined : ids[at] ? savedChild(ids[at]) : guest)?.headStartMs ?? head_start_ms;
  });
  return {
    ...(changed.includes("freeTake") && { free_take: freeTake && VARIANTS[mode].free_take }),
    ...(changed.includes("hints") && { hints }),
    ...(changed.includes("lookMs") && { look_ms: lookMs }),
    ...(changed.includes("tempo") && { tempo }),
    ...(changed.includes("short") && { short }),
    ...(changed.includes("seats") && { head_starts_ms: headStarts }),
  };
}

/** @param {Visit} visit @param {Snapshot} state */
export function playAgain(visit, state) {
  const begun = visit.request(
    { type: "rematch", ...(state.host && changes(visit.key.id, state)) },
    (now) => now.next !== null,
  );
  whenAnswered(begun, () => {
    if (state.host && !state.next) store({ changed: [] });
    openTable({ ...visit.key, id: visit.state?.next ?? visit.key.id });
  });
}
