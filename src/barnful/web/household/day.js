// The day of a device: its minutes, the last game, dusk, and the night until six in the morning.
//
// One fact says how the day stood at one moment, and `dayOf` works out from the clock how it stands now. Each change
// first brings that fact up to date. So a reload or a second tab neither gains time nor counts it twice.

import { isShapedLike } from "../core/shapes.js";
import { settingOf } from "./settings.js";

/** @import { Household, Moment } from "./household.js" */
/**
 * The table on a screen. The start page cannot lead back to one that `isOneWay`, such as a puzzle.
 * @typedef {{ id: string, isOver: boolean, isLesson: boolean, isOneWay?: boolean }} Shown
 */
/**
 * @typedef {object} Day
 * @property {"day" | "last" | "dusk" | "night"} phase in "last" the time is up, and only `table` may go on
 * @property {number} sun how high it stands, from 1 down to 0
 * @property {number} leftMs how much of the day's time is left, which is infinite without a limit
 * @property {number} duskLeftMs how long dusk may still last
 * @property {number} nextPhaseMs when the phase changes if nobody does anything, leaving the morning aside
 * @property {number} runsMs how long the day's time goes on running without another touch
 * @property {string} table the id of the only table that may show once the time is up, if there is one
 * @property {boolean} isLastAskedFor whether an adult has ticked "Last game"
 */

/** This record never travels in a file. */
export const EVENING = "evening";

export const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;
const MORNING_MS = 6 * HOUR_MS;

/** The day's time runs for this long after a touch. */
export const IN_USE_MS = 2 * MINUTE_MS;
/** The last game may take this long. She also has this long to begin one that an adult has asked for. */
export const LAST_GAME_MS = 10 * MINUTE_MS;
/** This leaves the animals a few seconds to lie down within three minutes. */
export const DUSK_MS = 170_000;
/** The last result may stay up for this much of dusk. */
export const RESULT_MS = 80_000;
/** The sun is no higher than this once an adult has asked for the last game. */
const LOW_SUN = 0.2;

/** Everything but the first two fields is a length of time, so that a wrong date cannot spoil it. */
const MORNING = {
  /** When the rest was true, and how far the local time was ahead of UTC then. */
  at: 0,
  zoneMs: 0,
  /** The limit that held then, or 0. */
  limitMs: 0,
  usedMs: 0,
  runsMs: 0,
  /** The table that was last seen in use. It no longer follows the screen once the time is up. */
  shown: /** @type {Shown | null} */ (null),
  /** While "Last game" is ticked, how long she still has to begin it. */
  toBeginMs: /** @type {number | null} */ (null),
  /** Once the time is up, how long it is until dusk. From then on it is negative. */
  duskInMs: /** @type {number | null} */ (null),
};
/** @typedef {typeof MORNING} Standing */

/**
 * @param {Household} home
 * @returns {Standing | undefined}
 */
function saved(home) {
  const day = home.get(EVENING, "day");
  return isShapedLike(day, { at: 0, zoneMs: 0, usedMs: 0 }) ? { ...MORNING, ...day } : undefined;
}

/**
 * The local date and time of day, where a day begins at six.
 * @param {number} time
 * @param {number} zoneMs
 */
function calendar(time, zoneMs) {
  const date = Math.floor((time + zoneMs - MORNING_MS) / DAY_MS);
  return { date, ms: time + zoneMs - MORNING_MS - date * DAY_MS };
}

/**
 * Whether it has been six o'clock since. A date that went back by more than time zones differ has been corrected, and
 * then only the time of day can tell: if that is hours earlier, a night lies between.
 * @param {Standing} day
 * @param {Moment} moment
 */
function hasDawned(day, { now, zoneMs }) {
  const [then, today] = [calendar(day.at, day.zoneMs), calendar(now, zoneMs)];
  return today.date > then.date || (today.date < then.date - 2 && today.ms < then.ms - 3 * HOUR_MS);
}

/** @param {Standing} day */
const leftOf = ({ limitMs, usedMs, toBeginMs }) =>
  Math.max(0, Math.min(limitMs ? limitMs - usedMs : Infinity, toBeginMs ?? Infinity));

/** @param {Standing} day */
const isPlaying = ({ shown }) => Boolean(shown && !shown.isOver);

/**
 * Ends the day's time if it is used up, or if the game that an adult has asked for is on the screen.
 * @param {Standing} day
 * @returns {Standing}
 */
function endedIfDue(day) {
  const isTheLast = day.toBeginMs !== null && isPlaying(day) && !day.shown?.isLesson;
  if (day.duskInMs !== null || (leftOf(day) > 0 && !isTheLast)) return day;
  return { ...day, usedMs: Math.min(day.usedMs, day.limitMs), duskInMs: isPlaying(day) ? LAST_GAME_MS : 0 };
}

/**
 * @param {Standing} day
 * @param {number} ms
 * @returns {Standing}
 */
function later(day, ms) {
  const runsMs = Math.max(0, day.runsMs - ms);
  if (day.duskInMs !== null) return { ...day, runsMs, duskInMs: day.duskInMs - ms };
  const ran = Math.min(ms, day.runsMs, leftOf(day));
  const toBeginMs = day.toBeginMs === null ? null : day.toBeginMs - ran;
  const next = endedIfDue({ ...day, runsMs, toBeginMs, usedMs: day.limitMs ? day.usedMs + ran : day.usedMs });
  return next.duskInMs === null ? next : { ...next, duskInMs: next.duskInMs - (ms - ran) };
}

/**
 * How the day stands at a moment. A clock that was set back gives no time back, and a raised limit wakes the animals.
 * @param {Household} home
 * @param {Moment} moment
 * @returns {Standing}
 */
function standing(home, moment) {
  const [before, limitMs] = [saved(home), settingOf(home, "minutesADay") * MINUTE_MS];
  const day = !before || hasDawned(before, moment) ? MORNING : later(before, Math.max(0, moment.now - before.at));
  const wakes = day.duskInMs !== null && (limitMs || Infinity) > (day.limitMs || Infinity);
  return endedIfDue({ ...(wakes ? awake(day) : day), limitMs, at: moment.now, zoneMs: moment.zoneMs });
}

/**
 * @param {Standing} day
 * @returns {Standing}
 */
const awake = (day) => ({ ...day, toBeginMs: null, duskInMs: null });

/**
 * @param {Household} home
 * @param {Moment} moment
 * @returns {Day}
 */
export function dayOf(home, moment = home.moment) {
  const day = standing(home, moment);
  const { duskInMs, runsMs, limitMs, shown } = day;
  const isLastAskedFor = day.toBeginMs !== null;
  if (duskInMs === null) {
    const leftMs = leftOf(day);
    const sun = Math.min(limitMs ? leftMs / limitMs : 1, isLastAskedFor ? LOW_SUN : 1);
    const nextPhaseMs = leftMs <= runsMs ? leftMs : Infinity;
    return { phase: "day", sun, leftMs, duskLeftMs: DUSK_MS, nextPhaseMs, runsMs, table: "", isLastAskedFor };
  }
  const duskLeftMs = Math.max(0, DUSK_MS + Math.min(0, duskInMs));
  const phase = duskInMs > 0 ? "last" : duskLeftMs ? "dusk" : "night";
  const staysMs = shown ? duskInMs + (shown.isOver ? RESULT_MS : 0) : 0;
  const nextPhaseMs = staysMs > 0 ? staysMs : duskLeftMs || Infinity;
  const table = shown && staysMs > 0 ? shown.id : "";
  return { phase, sun: 0, leftMs: 0, duskLeftMs, nextPhaseMs, runsMs, table, isLastAskedFor };
}

/**
 * Whether it is dusk or night.
 * @param {Day} day
 */
export const isBedtime = ({ phase }) => phase === "dusk" || phase === "night";

/**
 * @param {Household} home
 * @param {(day: Standing) => Partial<Standing>} how
 */
function changeDay(home, how) {
  const day = standing(home, home.moment);
  return home.set(EVENING, { day: endedIfDue({ ...day, ...how(day) }) });
}

/**
 * Whether the day has to be saved although nobody has touched anything: the limit or the phase has changed, or the
 * clock has gone back. A clock that goes back later then cannot undo that.
 * @param {Household} home
 */
export function isDayStale(home) {
  const [before, day] = [saved(home), standing(home, home.moment)];
  if (!before) return day.limitMs > 0;
  const dateOf = (/** @type {Standing} */ { at, zoneMs }) => calendar(at, zoneMs).date;
  if (before.limitMs !== day.limitMs || before.at > day.at || dateOf(before) !== dateOf(day)) return true;
  return dayOf(home, { ...home.moment, now: before.at, zoneMs: before.zoneMs }).phase !== dayOf(home).phase;
}

/** @param {Household} home */
export const noteTime = (home) => changeDay(home, () => ({}));

/**
 * Notes what a screen shows, and for how long it counts as in use. The end of the last game brings dusk.
 * @param {Household} home
 * @param {Shown | null} shown
 * @param {number} runsMs
 */
export const noteUse = (home, shown, runsMs) =>
  changeDay(home, (day) => {
    const running = { runsMs: Math.max(day.runsMs, runsMs) };
    if (day.duskInMs === null) return { ...running, shown };
    const hasEnded = day.duskInMs > 0 && shown?.isOver && shown.id === day.shown?.id;
    return hasEnded ? { ...running, shown, duskInMs: 0 } : running;
  });

/**
 * Stops the day's time, because a page is no longer seen.
 * @param {Household} home
 */
export const noteHidden = (home) => changeDay(home, () => ({ runsMs: 0 }));

/**
 * Notes that she has left a table. If the minutes are used up, or it showed the last result, she goes to bed.
 * @param {Household} home
 * @param {string} id
 */
export const noteLeft = (home, id) =>
  changeDay(home, ({ shown, duskInMs, limitMs, usedMs, toBeginMs }) => {
    if (shown?.id !== id) return {};
    if (duskInMs === null) return { shown: null };
    const mayReturn = duskInMs > 0 && toBeginMs !== null && !shown.isOneWay && (!limitMs || usedMs < limitMs);
    return mayReturn ? {} : { shown: null, duskInMs: Math.min(duskInMs, 0) };
  });

/**
 * Lets a short game take the place of the last one, in the time that is left of it.
 * @param {Household} home
 * @param {string} id
 */
export const swapLastGame = (home, id) =>
  dayOf(home).phase === "last" ? changeDay(home, () => ({ shown: { id, isOver: false, isLesson: false } })) : home;

/**
 * Makes the game on the screen the last, or else the next one that begins. Taking that back does not lift the limit.
 * @param {Household} home
 * @param {boolean} isAskedFor
 */
export const askForLastGame = (home, isAskedFor) =>
  changeDay(home, (day) => {
    if (isAskedFor) return { toBeginMs: day.toBeginMs ?? LAST_GAME_MS };
    return day.limitMs && day.usedMs >= day.limitMs ? { toBeginMs: null } : awake(day);
  });

/** @param {Household} home */
export const sleepNow = (home) =>
  changeDay(home, ({ duskInMs }) => ({ shown: null, duskInMs: Math.min(duskInMs ?? 0, 0) }));

/**
 * Ends dusk early. It changes nothing at any other time.
 * @param {Household} home
 */
export const putLampOut = (home) =>
  dayOf(home).phase === "dusk" ? changeDay(home, () => ({ shown: null, duskInMs: -DUSK_MS })) : home;

/**
 * Ends the night, and leaves at least ten minutes of the day.
 * @param {Household} home
 */
export const wake = (home) =>
  changeDay(home, (day) => ({ ...awake(day), usedMs: Math.max(0, Math.min(day.usedMs, day.limitMs - LAST_GAME_MS)) }));

/**
 * Takes over a day that was kept in another form.
 * @param {Household} home
 * @param {{ at: number, usedMs: number, isAsleep: boolean, isLastAskedFor: boolean }} day how it stood at that time
 */
export function takeOverDay(home, { at, usedMs, isAsleep, isLastAskedFor }) {
  const limitMs = settingOf(home, "minutesADay") * MINUTE_MS;
  const evening = { toBeginMs: isLastAskedFor ? LAST_GAME_MS : null, duskInMs: isAsleep ? -DUSK_MS : null };
  const then = { at, zoneMs: home.moment.zoneMs, limitMs, usedMs: Math.min(usedMs, limitMs) };
  return home.set(EVENING, { day: { ...MORNING, ...then, ...evening } });
}
