// Which unfinished game the green button goes on with.

import { isAlone } from "../core/tables.js";
import { bedtime } from "./bedtime.js";
import { isLocked, lineUp, nextMode } from "./line-up.js";
import { settingOf } from "./settings.js";
import { peopleAt } from "./tables.js";

/** @import { TableInfo } from "../protocol.js" */
/** @import { Household } from "./household.js" */

/** The last game of the evening, if it is under way. In a locked group it is only its own players'. @template {{ info: TableInfo }} Game @param {Household} home @param {Game[]} games */
export function lastGameAmong(home, games) {
  const { lastGame, lastTable } = bedtime(home);
  return games.find(({ info }) => lastGame && !isLocked(home) && info.id === lastTable);
}

/** The chosen players' latest unfinished game. @template {{ info: TableInfo }} Game @param {Household} home @param {Game[]} games the latest first */
export function theirGame(home, games) {
  const chosen = lineUp(home);
  const wanted = chosen.map(({ child, who }) => child ?? who).sort();
  const wantedPeople = chosen.flatMap(({ child }) => child ?? []).sort();

  /** @param {Game} game */
  function isTheirs({ info }) {
    const here = peopleAt(home, info.id, info.seats);
    const there = info.seats.map((seat, at) => seat.bot ?? (seat.mine ? (here[at]?.id ?? "guest") : "device"));
    if (info.mode === nextMode(home) && there.sort().join() === wanted.join()) return true;
    // Somebody who has joined another device's game has chosen neither its mode nor its players here.
    const ids = here.flatMap((person) => person?.id ?? []).sort();
    const wantsAnother = ![null, info.mode].includes(settingOf(home, "tappedMode"));
    return !isAlone(info) && !wantsAnother && ids.length > 0 && ids.join() === wantedPeople.join();
  }
  return lastGameAmong(home, games) ?? games.find(isTheirs);
}
