// This page's side of the day: it tells the household when the page is in use, and the screens how the day stands.
// A hidden page has no timer, and neither has one whose day has no end.

import { dayOf, IN_USE_MS, isBedtime, isDayStale, noteHidden, noteLeft, noteTime, noteUse } from "../household/day.js";
import { changeOrOwe, home, onChange } from "./home.js";
import { moment } from "./store.js";

/** @import { Day, Shown } from "../household/day.js" */
/** @import { Change } from "./store.js" */

/** The clock is looked at this often, and a stream of touches is saved no more often. */
const LOOK_MS = 15_000;

/** @type {Set<(day: Day) => void>} */
const listeners = new Set();
/** @type {Shown | null} */
let shown = null;
let touched = { steady: -Infinity, date: 0 };
let timer = 0;
let unsaved = 0;

/** How the day stands at this very moment. */
export const today = () => dayOf(home(), moment());

/**
 * Calls the listener whenever the phase changes, after each change of the household, and every few seconds while the
 * day has an end. It is never called while the page is hidden. Returns the function that stops it.
 * @param {(day: Day) => void} listener
 */
export function onDay(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/**
 * Changes the day as of now, however long the saving takes. The change also holds where the storage is full.
 * @param {Change} how
 */
export async function changeToday(how) {
  const when = moment();
  unsaved++;
  await changeOrOwe((now) => how(now.at(when))).finally(() => unsaved--);
  look();
}

const hasAnEnd = () => today().leftMs < Infinity;

/** How much longer this page counts as in use. One clock may be set back, and the other stops while a device sleeps. */
function inUseMs() {
  const idleMs = Math.max(performance.now() - touched.steady, Date.now() - touched.date);
  return document.hidden ? 0 : Math.max(0, IN_USE_MS - idleMs);
}

/**
 * Notes how this page is in use, and then makes a change that depends on it.
 * @param {Change} how
 */
export function changeTodayInUse(how) {
  const [table, ms] = [shown, inUseMs()];
  return changeToday((now) => how(noteUse(now, table, ms)));
}

const saveUse = () => changeTodayInUse((now) => now);

/**
 * Tells the day which table this page shows, and how it stands there.
 * @param {Shown} table
 */
export function showTable(table) {
  if (JSON.stringify(table) === JSON.stringify(shown)) return;
  shown = table;
  if (hasAnEnd() && !document.hidden) saveUse();
}

/**
 * Tells the day that the table is left, unless the new screen shows the same one.
 * @param {string | undefined} next the id of the new screen's table
 */
export function leaveTableFor(next) {
  const id = shown?.id;
  if (id === next) return;
  shown = null;
  if (id && hasAnEnd()) changeToday((now) => noteLeft(now, id));
}

/**
 * Whether this page's last touch makes the day's time run longer than the household knows.
 * @param {Day} day
 * @param {number} byMs
 */
const isAhead = (day, byMs) => day.leftMs < Infinity && !isBedtime(day) && inUseMs() > day.runsMs + byMs;

function onTouch() {
  touched = { steady: performance.now(), date: Date.now() };
  if (!unsaved && isAhead(today(), LOOK_MS)) saveUse();
}

/** Saves what is due, tells the screens, and waits for the next look. */
function look(isOnTime = false) {
  clearTimeout(timer);
  if (document.hidden) return;
  const day = today();
  const isEnding = day.phase === "last" || day.phase === "dusk";
  if (!unsaved && isAhead(day, isOnTime ? 1000 : LOOK_MS)) saveUse();
  else if (!unsaved && ((isOnTime && isEnding) || isDayStale(home().at(moment())))) changeToday(noteTime);
  if (day.leftMs < Infinity) timer = setTimeout(() => look(true), Math.min(day.nextPhaseMs, LOOK_MS));
  for (const listener of [...listeners]) if (listeners.has(listener)) listener(day);
}

export function keepTheDay() {
  for (const type of ["pointerdown", "pointerup", "click", "keydown", "input"])
    addEventListener(type, onTouch, { capture: true, passive: true });
  document.addEventListener("visibilitychange", () => {
    // A touch that is still being saved is about to start the time.
    if (document.hidden && hasAnEnd() && (today().runsMs || unsaved)) changeToday(noteHidden);
    look();
  });
  // It waits a moment, so that a screen is not torn down in the middle of its own change.
  onChange(() => queueMicrotask(look));
  look();
}
