// The page's side of service-worker.js: it keeps the storing going, and knows how far that is.

import { BUILD } from "./build.js";
import { ROOT } from "./place.js";

/** @import { Readiness } from "../backend/types.js" */

const NUDGE_MS = 5000; // A browser stops a service worker that hears nothing, and a stalled copy needs a new try.
const CLAIM_WITHIN_MS = 3000;
const OWN_FILES = [import.meta.url.slice(ROOT.href.length), ...Object.values(BUILD.parts).map((part) => part.path)];

/** @type {Pick<Readiness, "copy" | "whole" | "firstMove">} */
export const offlineCopy = { copy: "unknown", whole: 0, firstMove: 0 };
/** @type {Set<() => void>} */
export const copyWatchers = new Set();
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let updating = true;

/** @param {Partial<typeof offlineCopy>} news */
function note(news) {
  Object.assign(offlineCopy, news);
  for (const watcher of copyWatchers) watcher();
}

/** Naming its folders keeps them from being cleared away under this page. */
export function nudgeCopy() {
  registration?.active?.postMessage({ folders: OWN_FILES.map((path) => path.split("/")[0]) });
}

async function register() {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return note({ copy: "impossible" });
  const script = new URL("service-worker.js", ROOT);
  const claimed = new Promise((resolve) => {
    const check = () => serviceWorker.controller?.scriptURL === script.href && resolve(true);
    serviceWorker.addEventListener("controllerchange", check);
    setTimeout(resolve, CLAIM_WITHIN_MS);
    check();
  });
  serviceWorker.addEventListener("controllerchange", nudgeCopy);
  serviceWorker.onmessage = ({ data: { busy, ...news } }) => {
    updating = busy;
    note(news);
  };
  const tryToRegister = async () => {
    try {
      registration = await serviceWorker.register(script);
      nudgeCopy();
    } catch (error) {
      note({ copy: error instanceof TypeError ? "stalled" : "impossible" });
    }
  };
  const goOn = () => (registration?.active ? nudgeCopy() : tryToRegister());
  setInterval(
    () => (updating || offlineCopy.copy !== "stored") && offlineCopy.copy !== "impossible" && goOn(),
    NUDGE_MS,
  );
  addEventListener("online", goOn);
  document.addEventListener("visibilitychange", () => document.hidden || goOn());
  await Promise.race([claimed, tryToRegister().then(() => registration && claimed)]);
}

/** Python is fetched after this, so that it comes through the service worker and is downloaded only once. */
export const copyIsUnderWay = register().catch(() => note({ copy: "impossible" }));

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
