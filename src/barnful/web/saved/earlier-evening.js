// Turns the earlier releases' bedtime and count of games into today's day.

import { EVENING, MINUTE_MS, takeOverDay } from "../household/day.js";
import { MINUTES_A_GAME } from "./upgrade.js";

/** @import { Household } from "../household/household.js" */

/**
 * Animals that were asleep sleep until the first morning after that. Local storage does not say when it was, and
 * then they sleep until the next one.
 * @param {Household} home
 */
export function upgradeEvening(home) {
  const { now } = home.moment;
  const [bedtime, count] = [home.facts(EVENING).get("bedtime"), home.facts(EVENING).get("today")];
  const { asleep, lastGame } = bedtime?.value ?? {};
  const games = Number(count?.value?.ends > now && count?.value.games) || 0;
  const rest = home.without(EVENING, ["bedtime", "today"]);
  if (!asleep && !lastGame && !games) return rest;
  const isDated = bedtime && bedtime.changed > 1 && !games;
  return takeOverDay(rest, {
    at: isDated ? Math.min(bedtime.changed, now) : now,
    usedMs: games * MINUTES_A_GAME * MINUTE_MS,
    isAsleep: Boolean(asleep),
    isLastAskedFor: Boolean(lastGame),
  });
}
