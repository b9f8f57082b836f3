// The static edition on the start page: how far the copy for playing offline is, and the wait for Python.

import { art, el, fill, set } from "../core/dom.js";
import { DEVICE } from "../household/settings.js";
import { Arrival, waitingPicture } from "../parts/arrival.js";
import { openDialog } from "../parts/dialog.js";
import { thisScreen } from "../parts/navigation.js";
import { change, home } from "../saved/home.js";
import { speak } from "../speech/voice.js";
import { words } from "../speech/words.js";

/** @import { Device } from "../backend/types.js" */
/** @import { Story } from "../parts/story.js" */

/** A shorter wait needs no picture. */
const UNNOTICED_MS = 500;

/** The tick shows in full on one start page. After that it is a dot at the padlock, for an adult who looks for it. @param {Device} device */
export function offlineBadge(device) {
  const element = el("div", { class: "offline-copy", "data-seen": Boolean(home().get(DEVICE, "sawOfflineTick")) });
  const arrival = new Arrival();
  let shown = "";
  const stop = device.watch(({ copy, whole }) => {
    arrival.show(whole);
    if (copy === shown) return;
    shown = copy;
    set(element, { "data-testid": copy === "stored" && "offline-ready", "data-copy": copy });
    const text = el("span", { role: "status" }, words().copy[copy]);
    if (copy === "stored") fill(element, art("icon", "goal"), art("check", "tick"), text);
    else if (copy === "coming") fill(element, arrival.element);
    else if (["stalled", "altered", "full"].includes(copy)) fill(element, art("offline"), text);
    else fill(element);
    // If this cannot be saved, the tick only shows once more.
    if (copy === "stored" && !home().get(DEVICE, "sawOfflineTick"))
      change((now) => now.set(DEVICE, { sawOfflineTick: true })).catch(() => {});
  });
  return { element, stop };
}

/**
 * Resolves to false if she closes the picture instead. A story takes the picture's place until it is skipped, or
 * until there is trouble to tell of.
 * @param {Device} device @param {Story} [story] @returns {Promise<boolean>}
 */
export function untilPlayable(device, story) {
  const picture = waitingPicture(device);
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const leaving = new AbortController();
  return new Promise((resolve) => {
    const timer = setTimeout(async () => {
      await story?.over;
      if (leaving.signal.aborted) return;
      speak(words().arriving);
      dialog = openDialog("notice", words().arriving, picture.element);
      dialog.addEventListener("close", () => resolve(false));
    }, UNNOTICED_MS);
    thisScreen().addEventListener("abort", () => resolve(false), { signal: leaving.signal });
    device.tryAgain();
    const stop = device.watch((readiness) => {
      if (readiness.python === "ready") return resolve(true);
      picture.show(readiness);
      readiness.python === "starting" ? story?.showProgress(readiness.firstMove) : story?.end();
    });
    leaving.signal.addEventListener("abort", () => {
      stop();
      clearTimeout(timer);
      dialog?.close();
    });
  }).finally(() => leaving.abort());
}
