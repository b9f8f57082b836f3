// The sinking sun, by which she sees how much of the day is left, and the owl's words before it ends.
//
// The root element gets `--daylight`, from 1 down to 0, and the phase in `data-day`. Neither is there while the day has no
// end. The height moves in steps, since each one makes the browser look at the styles of the whole page.

import { set } from "../core/dom.js";
import { MINUTE_MS } from "../household/day.js";
import { today } from "../saved/day.js";
import { tell } from "../speech/voice.js";
import { words } from "../speech/words.js";

/** @import { Day } from "../household/day.js" */

const STEPS = 20;
const WARNING_MS = 2 * MINUTE_MS;

/** The warning that was last due, so that each is said once. */
let warned = "";

/**
 * What the sun tells a screen reader, or a child who touches it. Without a limit that is nothing.
 * @param {Day} day
 */
export function sunWords({ phase, leftMs, isLastAskedFor } = today()) {
  if (leftMs === Infinity) return "";
  if (phase === "last" || (phase === "day" && isLastAskedFor)) return words().comesLast;
  return phase === "day" ? words().minutesLeft(Math.ceil(leftMs / MINUTE_MS)) : words().sunHasSet;
}

/**
 * Lets a screen reader find the time that is left at this sun.
 * @template {Element} Sun
 * @param {Sun} sun
 * @param {Day} day
 */
export function labelSun(sun, day = today()) {
  const label = sunWords(day) || null;
  set(sun, { "data-tells-time": true, role: label && "img", "aria-label": label });
  return sun;
}

/** @param {Day} day */
function warningFor({ phase, leftMs, nextPhaseMs, isLastAskedFor }) {
  if (phase === "last") return nextPhaseMs <= WARNING_MS / 2 ? "gameIsKept" : "";
  return phase === "day" && leftMs <= WARNING_MS && !isLastAskedFor ? "sunSinks" : "";
}

/** @param {Day} day */
export function showDay(day) {
  const root = document.documentElement;
  const hasAnEnd = day.leftMs < Infinity;
  const height = hasAnEnd ? String(Math.ceil(day.sun * STEPS) / STEPS) : "";
  if (root.style.getPropertyValue("--daylight") !== height) root.style.setProperty("--daylight", height);
  set(root, { "data-day": hasAnEnd && day.phase });
  for (const sun of document.querySelectorAll("[data-tells-time]")) labelSun(sun, day);
  const warning = warningFor(day);
  if (warning && warning !== warned) tell(words()[warning], true);
  warned = warning;
}
