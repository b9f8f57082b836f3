// The page's side of service-worker.js: it keeps the storing going, and knows how far that is.

import { ROOT } from "../saved/place.js";
import { BUILD } from "./build.js";

/** @import { Readiness } from "../backend/types.js" */

const NUDGE_MS = 4000; // A browser stops a service worker that hears nothing.
const LONGEST_PAUSE_MS = 300_000; // Each try in vain may cost megabytes, so the pauses grow.
const CLAIM_WITHIN_MS = 3000;
const SCRIPT = new URL("service-worker.js", ROOT);
const VOICE_FILES = Object.values(BUILD.voices).flat();
const OWN_FILES = [import.meta.url.slice(ROOT.href.length), ...Object.values(BUILD.parts).map((part) => part.path)];

/** @type {Pick<Readiness, "copy" | "whole" | "firstMove">} */
export const offlineCopy = { copy: "unknown", whole: 0, firstMove: 0 };
/** @type {Set<() => void>} */
export const copyWatchers = new Set();
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let timer = 0;
let failures = 0;
let hasStalled = false;
/** @type {string | null | undefined} The language of the voice that this device needs. At first that is not known. */
let voice;
/** What the service worker last said of each language's voice. @type {Record<string, Readiness["copy"]>} */
let voices = {};

/** A copy without the voice that this device needs is not whole. @returns {Readiness["copy"]} */
export function copyWithVoice() {
  if (offlineCopy.copy !== "stored" || voice === null) return offlineCopy.copy;
  return (voice && voices[voice]) || (voice ? "coming" : "unknown");
}

/** @param {string | null} language */
export function keepVoice(language) {
  voice = language;
  note({});
  if (registration) nudgeCopy();
}

/** @param {Partial<typeof offlineCopy>} news */
function note(news) {
  Object.assign(offlineCopy, news);
  hasStalled ||= news.copy === "stalled";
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
    registration.active?.postMessage({
      folders: [...OWN_FILES, ...VOICE_FILES].map((path) => path.split("/")[0]),
      voice,
    });
    nudgeLater(false);
  } catch (error) {
    note({ copy: error instanceof TypeError ? "stalled" : "impossible" });
    nudgeLater(true);
  }
  failures++;
}

/**
 * This page came before the copy was whole, so its pictures may have failed to load. If the site was replaced meanwhile,
 * the copy is not even this page's, and only a reload gets the parts that it lacks.
 * @param {boolean} wasAwaited whether this page saw the copy while it was not whole
 */
async function completeThisPage(wasAwaited) {
  const own = await Promise.all(OWN_FILES.map((path) => caches.match(new URL(path, ROOT))));
  if ((wasAwaited || own.includes(undefined)) && (await isOutdated())) return location.reload();
  if (!wasAwaited) return;
  for (const image of document.images) if (image.complete && !image.naturalWidth) image.setAttribute("src", image.src);
  if (!hasStalled) return;
  // Nothing tells of a background that failed, so the styles are loaded once more.
  for (const old of document.querySelectorAll("link[rel=stylesheet]")) {
    const fresh = /** @type {HTMLLinkElement} */ (old.cloneNode());
    fresh.onload = () => old.remove();
    fresh.href += "?again";
    old.after(fresh);
  }
}

/** @param {MessageEvent} event */
function hear({ data: { busy, halfWay, voices: theirs = {}, ...news } }) {
  voices = theirs;
  if (busy && news.whole > offlineCopy.whole && offlineCopy.copy === "coming") failures = 0;
  const hasJustArrived = news.copy === "stored" && offlineCopy.copy !== "stored";
  if (hasJustArrived) completeThisPage(offlineCopy.copy !== "unknown");
  note(news);
  if (!busy && (halfWay || news.copy !== "stored" || (voice && voices[voice] !== "stored"))) nudgeLater(true);
  else if (!busy) clearTimeout(timer);
}

async function begin() {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return note({ copy: "impossible" });
  serviceWorker.onmessage = hear;
  serviceWorker.addEventListener("controllerchange", nudgeCopy);
  addEventListener("online", () => {
    failures = 0; // The try that is under way may still fail, and the next one should then follow soon.
    nudgeCopy();
  });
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
