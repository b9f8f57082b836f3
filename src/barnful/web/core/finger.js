// After a while without a touch, a finger points at whatever is marked `data-next`, one thing after another.
// Over what is marked `data-next="swipe"`, it strokes to the left instead.

import { aimIn, art, centreOf, topLayer } from "./dom.js";
import { flourish, mayFlourish } from "./motion.js";

const PATIENCE_MS = 7000;
const EACH_MS = 1800;
const LIVELY_TURNS = 3;
const SWIPE = {
  transform: ["translate(20vw) scale(1.3)", "translate(20vw)", "translate(-20vw)", "translate(-20vw) scale(1.3)"],
  offset: [0, 0.2, 0.8, 1],
  easing: "ease-in-out",
};

const finger = art("finger", "finger");
let timer = 0;

/** Hides the finger, and brings it back after the wait. */
export function pointAfter(ms = PATIENCE_MS) {
  finger.remove();
  clearTimeout(timer);
  if (!document.hidden) timer = setTimeout(point, ms, 0);
}

/** @param {Element} target */
const isSwiped = (target) => target.getAttribute("data-next") === "swipe";

/** @param {number} turn */
function point(turn) {
  const layer = topLayer();
  // After the first few times it only shows, so that an idle table lets the battery rest. A still finger shows no swipe.
  const isLively = turn < LIVELY_TURNS && mayFlourish();
  const targets = [...layer.querySelectorAll("[data-next]")].filter(
    (target) => target.getClientRects().length && !target.closest("[inert]") && (isLively || !isSwiped(target)),
  );
  const target = targets[turn % targets.length];
  if (target) {
    const { x, y } = centreOf(aimIn(target));
    // Near the bottom edge it comes from above, or it would be off the screen.
    finger.classList.toggle("from-above", y > innerHeight - 90);
    finger.style.translate = `${x}px ${y}px`;
    if (finger.parentNode !== layer) layer.append(finger);
    if (isSwiped(target)) finger.animate(SWIPE, EACH_MS);
    else if (isLively) flourish(finger, ["translateY(18%) scale(1.08)"], 700);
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
