// This page's household: the one way to read it, to change it and to hear of changes.

import { Refused } from "../core/refused.js";
import { greetTheMorning } from "../household/bedtime.js";
import { CHILD, FIRST_IDS, withAChild } from "../household/people.js";
import { settingOf } from "../household/settings.js";
import { eraseEarlier, findEarlier, isMigrated, MIGRATED, migrate } from "./migration.js";
import { ROOT } from "./place.js";
import { noteWorking, reloadIfLost } from "./recovery.js";
import { moment, Store } from "./store.js";

/** @import { Settings } from "../household/settings.js" */
/** @import { Change } from "./store.js" */

/** Reading more entries of local storage than this would hold the first screen up, so it is done a little later. */
const READ_AT_ONCE = 1000;
const READ_LATER_MS = 3000;
const LOOK_AT_THE_CLOCK_MS = 30_000;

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

/** Where the browser forbids local storage, even naming it throws. @returns {Storage | undefined} */
function earlierStorage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

async function takeOverEarlier() {
  const storage = earlierStorage();
  const found = storage && (await findEarlier(storage, () => new Promise((resolve) => setTimeout(resolve))));
  if (found && !isMigrated(store.home, found)) await store.changeOrOwe((now) => withAChild(migrate(now, found)));
}

/** @param {string[]} ids those of a child who has been removed */
export function forgetEarlier(ids) {
  const pictures = [...store.home.facts(FIRST_IDS)].filter(([, { value }]) => ids.includes(value));
  const storage = earlierStorage();
  if (!storage) return;
  eraseEarlier(
    storage,
    ids,
    pictures.map(([picture]) => picture),
  );
}

async function lookAtTheClock() {
  const now = store.home.at(moment());
  if (greetTheMorning(now) !== now) await store.changeOrOwe(greetTheMorning);
}

async function open() {
  try {
    await store.refresh();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (reloadIfLost("household", error)) await new Promise(() => {});
    store.isKept = false;
  }
  if (store.home.get(MIGRATED, "size") > READ_AT_ONCE) setTimeout(takeOverEarlier, READ_LATER_MS);
  else await takeOverEarlier();
  if (!store.home.keys(CHILD).length) await store.changeOrOwe(withAChild);
  await lookAtTheClock();
  setInterval(lookAtTheClock, LOOK_AT_THE_CLOCK_MS);

  // An old tab writes several keys for one change, so they are read together.
  let timer = 0;
  addEventListener("storage", ({ key }) => {
    if (!key?.startsWith("barnful.")) return;
    clearTimeout(timer);
    timer = setTimeout(takeOverEarlier, 50);
  });
  // A page that was frozen has missed the other tabs' messages.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) store.refresh().then(lookAtTheClock, (error) => reloadIfLost("household", error));
  });
}

/** The first screen waits for this. */
export const opened = open();
// In a browser that is too old nobody waits for it, and the notice of startup.js is all there is to say.
opened.catch(() => {});
