// Turns small hands into clicks. A browser makes no click while a second finger or a palm rests on the
// screen, and makes one for every beat of drumming, so touches on toys are judged here instead.
//
// A toy with the class `once` makes a move or changes the screen, and answers only to a deliberate tap.
// One with the class `loose` also answers when the finger has slid off it.

const QUIET_MS = 300;
const LONGEST_TAP_MS = 2000;
const PALM_PX = 90;
const SLIP_PX = 24;

/** @type {Map<number, { toy: HTMLElement, since: number, deliberate: boolean }>} */
const touches = new Map();
let lastTouch = -Infinity;
let quietMs = QUIET_MS;

/** A quicker table takes quicker taps. @param {number} pace */
export function setTapPace(pace) {
  quietMs = QUIET_MS * pace;
}

/** A touch that began before the table changed was not meant for what it shows now. */
export function forgetTouches() {
  for (const touch of touches.values()) touch.deliberate = false;
}

/** @param {Event} event */
function toyAt({ target }) {
  const toy = target instanceof Element && target.closest(".toy");
  return toy instanceof HTMLElement ? toy : null;
}

/** @param {PointerEvent} event */
function begin(event) {
  if (event.pointerType === "mouse") return;
  const since = event.timeStamp;
  const deliberate = since - lastTouch >= quietMs && Math.max(event.width, event.height) < PALM_PX;
  // Fingers that land together are a hand, not a tap.
  for (const other of touches.values()) other.deliberate &&= since - other.since >= quietMs / 4;
  lastTouch = since;
  const toy = toyAt(event);
  if (!toy) return;
  touches.set(event.pointerId, { toy, since, deliberate });
  toy.classList.add("pressed");
  event.target?.addEventListener("touchend", withoutNativeClick, { passive: false });
}

/** @param {Event} event */
function withoutNativeClick(event) {
  if (event.cancelable) event.preventDefault();
}

/** @param {PointerEvent} event */
function end(event) {
  const touch = touches.get(event.pointerId);
  if (!touch) return;
  const { toy, since, deliberate } = touch;
  const { left, right, top, bottom } = toy.getBoundingClientRect(); // Before any change, it needs no new layout.
  touches.delete(event.pointerId);
  toy.classList.remove("pressed");
  if (event.type === "pointercancel" || !toy.isConnected) return;
  if (toy.matches(".once") && !(deliberate && event.timeStamp - since < LONGEST_TAP_MS)) return;
  const slip = Math.max(left - event.clientX, event.clientX - right, top - event.clientY, event.clientY - bottom);
  if (slip < SLIP_PX || toy.matches(".loose")) toy.click();
}

/** @param {MouseEvent} event */
function dropRepeatedClick(event) {
  const judgedAlready = event instanceof PointerEvent && event.pointerType === "pen";
  if (toyAt(event)?.matches(".once") && (event.detail > 1 || judgedAlready)) event.stopPropagation();
}

export function listenForTaps() {
  addEventListener("pointerdown", begin, true);
  addEventListener("pointerup", end, true);
  addEventListener("pointercancel", end, true);
  addEventListener("click", dropRepeatedClick, true);
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, () => document.documentElement.toggleAttribute("data-keys", type === "keydown"), true);
  }
  // A long press would open a menu, and Safari would zoom on a pinch whatever `touch-action` says.
  for (const type of ["contextmenu", "gesturestart"]) {
    addEventListener(type, (event) => {
      if (!(event.target instanceof Element && event.target.closest(".sheet, input"))) event.preventDefault();
    });
  }
}
