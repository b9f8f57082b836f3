// This page's household: the one way to read it, to change it and to hear of changes.

import { Refused } from "../core/refused.js";
import { settingOf } from "../household/settings.js";
import { eraseEarlier, isMigrated, migrate } from "./migration.js";
import { ROOT } from "./place.js";
import { noteWorking, reloadIfLost } from "./recovery.js";
import { Store } from "./store.js";

/** @import { Settings } from "../household/settings.js" */
/** @import { Change } from "./store.js" */

const store = new Store(`barnful-household:${ROOT.pathname}`);

export const home = () => store.home;

/** @template {keyof Settings} Name @param {Name} name */
export const setting = (name) => settingOf(store.home, name);

/** @param {() => void} listener */
export const onChange = (listener) => store.onChange(listener);

/** Resolves once the changes that have been asked for are saved or have failed. A quick next tap waits for this. */
export const settled = () => store.settled();

export const isKept = () => store.isKept;

/** Resolves once the change is saved and shown. Otherwise it throws a `Refused`. @param {Change} how */
export async function change(how) {
  const before = store.home;
  await store.change(how).catch((error) => {
    reloadIfLost("household", error);
    throw error;
  });
  if (store.home !== before) noteWorking("household");
}

/**
 * Makes a change that has to hold even if it cannot be saved.
 * @param {Change} how
 */
export const changeOrOwe = (how) => store.changeOrOwe(how);

/** Where the browser forbids local storage, even naming it throws. @returns {Storage | undefined} */
function earlierStorage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** @param {string[]} ids those of somebody who has been removed */
export function forgetEarlier(ids) {
  const storage = earlierStorage();
  if (storage) eraseEarlier(storage, ids);
}

async function open() {
  try {
    await store.refresh();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (reloadIfLost("household", error)) await new Promise(() => {});
    store.isKept = false;
  }
  if (!isMigrated(store.home)) await store.changeOrOwe((now) => migrate(now, earlierStorage()));

  // A page that was frozen has missed the other tabs' messages.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) store.refresh().catch((error) => reloadIfLost("household", error));
  });
}

/** The first screen waits for this. */
export const opened = open();
// In a browser that is too old nobody waits for it, and the notice of startup.js is all there is to say.
opened.catch(() => {});
