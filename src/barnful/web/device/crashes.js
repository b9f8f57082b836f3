// Notices that starting Python keeps crashing the whole tab, as it does on iPadOS 18.3. The tab cannot report that
// itself, so each start leaves a mark that only an orderly end removes.

import { STORAGE_NAME } from "../saved/place.js";

const KEY = `${STORAGE_NAME} starts`;
const CRASHES_TO_GIVE_UP = 2;
let isMarked = false;

/** Without local storage, nothing is noticed. @param {number} [count] the new one, if it is to change */
function marks(count) {
  try {
    if (count !== undefined) count > 0 ? localStorage.setItem(KEY, String(count)) : localStorage.removeItem(KEY);
    return Number(localStorage.getItem(KEY));
  } catch {
    return 0;
  }
}

export const keepsCrashing = () => marks() >= CRASHES_TO_GIVE_UP;

export const forgetCrashes = () => void marks(0);

/** @param {boolean} isStarting */
export function markStart(isStarting) {
  if (isStarting !== isMarked) marks(marks() + (isStarting ? 1 : -1));
  isMarked = isStarting;
}

// A page that is closed or put away has not crashed.
addEventListener("pagehide", () => markStart(false));
document.addEventListener("visibilitychange", () => document.hidden && markStart(false));
