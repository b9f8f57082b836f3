// The page's side of service-worker.js: it keeps the storing going, and knows how far that is.

import { BUILD } from "./build.js";
import { ROOT } from "./place.js";

/** @import { Readiness } from "../backend/types.js" */

const NUDGE_MS = 4000; // A browser stops a service worker that hears nothing.
const LONGEST_PAUSE_MS = 300_000; // Each try in vain may cost megabytes, so the pauses grow.
const CLAIM_WITHIN_MS = 3000;
const SCRIPT = new URL("service-worker.js", ROOT);
const OWN_FILES = [import.meta.url.slice(ROOT.href.length), ...Object.values(BUILD.parts).map((part) => part.path)];

/** @type {Pick<Readiness, "copy" | "whole" | "firstMove">} */
export const offlineCopy = { copy: "unknown", whole: 0, firstMove: 0 };
/** @type {Set<() => void>} */
export const copyWatchers = new Set();
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let timer = 0;
let failures = 0;

/** @param {Partial<typeof offlineCopy>} news */
function note(news) {
  Object.assign(offlineCopy, news);
  for (const watcher of copyWatchers) watcher();
}

/** @param {boolean} failed */
function nudgeLater(failed) {
  clearTimeout(timer);
  timer = setTimeout(nudgeCopy, failed ? Math.min(NUDGE_MS * 1.5 ** failures, LONGEST_PAUSE_MS) : NUDGE_MS);
}

export async function nudgeCopy() {
  if (offlineCopy.copy === "impossible") return;
  try {
    if (!registration?.active) registration = await navigator.serviceWorker.register(SCRIPT);
    // Naming its folders keeps them from being cleared away under this page.
    registration.active?.postMessage({ folders: OWN_FILES.map((path) => path.split("/")[0]) });
    nudgeLater(false);
  } catch (error) {
    note({ copy: error instanceof TypeError ? "stalled" : "impossible" });
    nudgeLater(true);
  }
  failures++;
}

/** @param {MessageEvent} event */
function hear({ data: { busy, halfWay, ...news } }) {
  if (busy && news.whole > offlineCopy.whole && offlineCopy.copy === "coming") failures = 0;
  note(news);
  if (!busy && (halfWay || news.copy !== "stored")) nudgeLater(true);
  else if (!busy) clearTimeout(timer);
}

async function begin() {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return note({ copy: "impossible" });
  serviceWorker.onmessage = hear;
  serviceWorker.addEventListener("controllerchange", nudgeCopy);
  addEventListener("online", nudgeCopy);
  document.addEventListener("visibilitychange", () => document.hidden || nudgeCopy());
  await new Promise((resolve) => {
    const check = () => serviceWorker.controller?.scriptURL === SCRIPT.href && resolve(true);
    serviceWorker.addEventListener("controllerchange", check);
    setTimeout(resolve, CLAIM_WITHIN_MS);
    check();
    nudgeCopy().then(() => registration || resolve(false));
  });
}

/** Python is fetched after this, so that it comes through the service worker and is downloaded only once. */
export const copyIsUnderWay = begin().catch(() => note({ copy: "impossible" }));

/** A page from the back-and-forward cache was not asked which files it needs, so they may be gone. */
addEventListener("pageshow", (event) => event.persisted && location.reload());

/** Whether the site has been replaced since this page came, so that its own files are not to be had. */
export async function isOutdated() {
  try {
    /** @type {{ files: { path: string }[] }} */
    const { files } = await (await fetch(new URL("edition.json", ROOT), { cache: "no-store" })).json();
    return !files.some(({ path }) => path === OWN_FILES[0]);
  } catch {
    return false;
  }
}
