// When iOS ends WebKit's network process behind a sleeping app, IndexedDB fails until the page is loaded again. An app on
// the home screen has no button for that, so the page reloads itself. The address stays, and with it the table.

import { Refused } from "../core/refused.js";

/** Which database the last reload was meant to mend. If that one fails again before it has worked, reloading is no cure. */
let reloadedFor = history.state?.reloadedFor;
let isReloading = false;

/** @param {"household" | "games"} database */
export function noteWorking(database) {
  if (reloadedFor !== database) return;
  reloadedFor = undefined;
  history.replaceState({ ...history.state, reloadedFor }, "");
}

/** Returns whether the page is being reloaded. @param {"household" | "games"} database @param {unknown} error */
export function reloadIfLost(database, error) {
  if (!(error instanceof Refused) || error.code !== "storage_lost" || reloadedFor) return isReloading;
  [reloadedFor, isReloading] = [database, true];
  history.replaceState({ ...history.state, reloadedFor }, "");
  location.reload();
  return true;
}

// Each further sleep can break the storage anew.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && !isReloading) reloadedFor = undefined;
});
