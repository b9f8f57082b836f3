// After a while without a touch, a finger points at whatever is marked `data-next`, one thing after another.

import { aimIn, art, centreOf, topLayer } from "./dom.js";
import { flourish } from "./motion.js";

const PATIENCE_MS = 7000;
const EACH_MS = 1800;
const LIVELY_TURNS = 3;

const finger = art("finger", "finger");
let timer = 0;

/** Hides the finger, and brings it back after the wait. */
export function pointAfter(ms = PATIENCE_MS) {
  finger.remove();
  clearTimeout(timer);
  if (!document.hidden) timer = setTimeout(point, ms, 0);
}

/** @param {number} turn */
function point(turn) {
  const layer = topLayer();
  const targets = [...layer.querySelectorAll("[data-next]")].filter(
    (target) => target.getClientRects().length && !target.closest("[inert]"),
  );
  const target = targets[turn % targets.length];
  if (target) {
    const { x, y } = centreOf(aimIn(target));
    // Near the bottom edge it comes from above, or it would be off the screen.
    finger.classList.toggle("from-above", y > innerHeight - 90);
    finger.style.translate = `${x}px ${y}px`;
    if (finger.parentNode !== layer) layer.append(finger);
    // After the first few times it only shows, so that an idle table lets the battery rest.
    if (turn < LIVELY_TURNS) flourish(finger, ["translateY(18%) scale(1.08)"], 700);
  } else {
    finger.remove();
  }
  timer = setTimeout(point, EACH_MS, turn + 1);
}

export function watchForIdleness() {
  for (const type of ["pointerdown", "keydown", "resize"]) addEventListener(type, () => pointAfter(), true);
  document.addEventListener("visibilitychange", () => pointAfter());
  pointAfter();
}
