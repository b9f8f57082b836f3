// Brings every pointer before the judge, and carries its verdicts out. A browser's own clicks will not do: it makes
// none while a palm rests on the screen or when a finger slides, and two for a double tap.
//
// An element's classes say what it is to the judge. A tap becomes a click, a drag the event `drop`, and a grab `grab`.
// A finger that has just come down also causes the event `land`, for what should not wait until it lifts, and
// a card or a paw gets `carry` while it is dragged. A paw gets `letgo` when that ends, and `drop` for a tap too.
// What `slides` follows a swipe by itself, and shows no refusal.
// The nearest `data-any-touch` says whether any touch counts on an element.

import { boxOf, el } from "./dom.js";
import { GRAB_AFTER_MS, isAtEdge, Judge, SLIP_PX } from "./judge.js";
import { wiggle } from "./motion.js";
import { controlSlidOn, holdStill } from "./sliding.js";

/** @import { Contact, Target, Touch } from "./judge.js" */
/** @typedef {Contact & { from: Contact, leftAt?: number }} Stroke The detail of `carry` and `drop`. */

const KINDS = /** @type {const} */ (["paw", "stall", "once", "movable", "toy"]);
const JUDGED = ".toy, .draggable, .hand-card";
const OWN_CLICK_WITHIN_MS = 1500;

const judge = new Judge();
/** @type {Map<number, { touch: Touch, element: HTMLElement | null }>} */
const pointers = new Map();
let mouseRefused = false;
let isMouseTwin = false;
let wasKey = false;
/** @type {Touch | undefined} The finger that lifted last. The browser may add its own click, on whatever is near by then. */
let lifted;

/** The click that a finger's tap becomes. */
export class FingerTap extends MouseEvent {}

/** Whether the latest input came from the keyboard. */
export const usesKeys = () => wasKey;

/** Spoils the touches that are down on a card or a stall, because other cards show now. */
export const outdateTouches = () => judge.outdate();

/** @param {PointerEvent} event @returns {Contact} */
const contactOf = ({ clientX: x, clientY: y, width, height, timeStamp: time, pointerType }) => ({
  x,
  y,
  time,
  size: Math.max(width, height),
  atEdge: isAtEdge({ x, y }, innerWidth, innerHeight),
  precise: pointerType === "mouse",
});

/** @param {Event} event */
function elementAt({ target }) {
  const element = target instanceof Element && target.closest(JUDGED);
  return element instanceof HTMLElement ? element : null;
}

/** @param {HTMLElement} element @returns {Target["kind"]} */
function kindOf({ classList, dataset }) {
  if ("grabbable" in dataset) return "grab";
  return KINDS.find((each) => classList.contains(each)) ?? (classList.contains("draggable") ? "card" : "toy");
}

/** @param {HTMLElement | null} element @returns {Target} */
function targetOf(element) {
  if (!element) return { kind: "none" };
  const anyTouch = element.closest("[data-any-touch]")?.getAttribute("data-any-touch") === "true";
  return {
    kind: kindOf(element),
    box: boxOf(element),
    isPile: element.matches(".pile"),
    isInHand: element.matches(".hand-card"),
    anyTouch,
  };
}

/** @param {Touch | undefined} touch */
const followsTheFinger = (touch) => touch?.target.kind === "card" || touch?.target.kind === "movable";

/** @param {PointerEvent} event */
function begin(event) {
  if (event.button) return;
  // A primary pointer means that no other is down, so those whose end was never reported are released.
  if (event.isPrimary) for (const id of pointers.keys()) release(id);
  const [element, contact] = [elementAt(event), contactOf(event)];
  // A thing follows the first finger on it, and a second one would move it twice.
  if (element?.matches(".movable.pressed")) return event.target?.addEventListener("touchend", withoutNativeClick);
  const touch = judge.down(contact, targetOf(element));
  pointers.set(event.pointerId, { touch, element });
  if (judge.lands(touch)) event.target?.dispatchEvent(new Event("land", { bubbles: true }));
  if (!element) return;
  element.classList.add("pressed");
  event.target?.addEventListener("touchend", withoutNativeClick, { passive: false });
  if (touch.target.kind !== "grab") return;
  setTimeout(() => {
    if (judge.grab(touch).kind === "grab") element.dispatchEvent(new CustomEvent("grab", { detail: touch.start.time }));
    else showRefusal(element, touch.start);
  }, GRAB_AFTER_MS);
}

/** @param {Event} event */
function withoutNativeClick(event) {
  if (event.cancelable) event.preventDefault();
}

/** @param {PointerEvent} event */
function move(event) {
  const { touch, element } = pointers.get(event.pointerId) ?? {};
  if (!touch) return;
  const contact = contactOf(event);
  judge.move(touch, contact);
  if (!element) return;
  if (judge.carries(touch)) tell(element, "carry", contact, touch);
  else if (touch.target.kind === "paw" && (touch.doubt || touch.travel > SLIP_PX))
    element.dispatchEvent(new Event("letgo"));
  if (!followsTheFinger(touch)) return;
  element.style.translate = touch.doubt ? "" : `${event.clientX - touch.start.x}px ${event.clientY - touch.start.y}px`;
}

/** @param {number} id */
function release(id) {
  const { touch, element } = pointers.get(id) ?? {};
  pointers.delete(id);
  if (touch) judge.cancel(touch);
  element?.classList.remove("pressed");
  if (touch?.target.kind === "paw") element?.dispatchEvent(new Event("letgo"));
  if (element && followsTheFinger(touch)) element.style.translate = "";
}

/** @param {PointerEvent} event */
function end(event) {
  const { touch, element } = pointers.get(event.pointerId) ?? {};
  if (!touch) return;
  const contact = contactOf(event);
  const verdict = judge.up(touch, contact);
  release(event.pointerId);
  // VoiceOver reports a contact of no size in the wrong place, so only its click tells what was meant.
  lifted = contact.precise || (!element && touch.size < 1) ? undefined : touch;
  isMouseTwin = touch.isTwin;
  const { kind } = touch.target;
  const isSwiped = verdict.kind === "nothing" ? verdict.why === "swipe" : verdict.kind === "drag" && kind === "movable";
  mouseRefused = isSwiped || kind === "paw" || kind === "grab";
  if (!element) return finishSlide(touch, event.target);
  if (!element.isConnected) return;
  if (verdict.kind === "nothing") {
    const isSilent = verdict.why === "nowhere" || verdict.why === "twin" || element.matches(".slides");
    if (!isSilent) showRefusal(element, contact);
  } else if (verdict.kind === "drag") tell(element, "drop", contact, touch);
  else if (verdict.kind === "tap") tap(element, touch);
}

/**
 * Clicks an adults' control on which a tap has slid, in place of the browser.
 * @param {Touch} touch @param {EventTarget | null} landedOn
 */
function finishSlide(touch, landedOn) {
  const control = controlSlidOn(touch, landedOn);
  if (!control) return;
  landedOn?.addEventListener("touchend", withoutNativeClick, { passive: false, once: true });
  control.focus({ preventScroll: true });
  control.click();
}

/**
 * @param {Element} element
 * @param {"carry" | "drop"} type
 * @param {Contact} where
 * @param {Touch} touch
 */
function tell(element, type, where, { start, leftAt }) {
  element.dispatchEvent(new CustomEvent(type, { detail: { ...where, from: start, leftAt } }));
}

/**
 * Carries out a tap. A tapped card is dropped where it was touched, even if the finger has rolled off it.
 * @param {Element} element @param {Touch} touch
 */
function tap(element, touch) {
  const { target, start, size, end = start } = touch;
  if (target.kind === "card") return tell(element, "drop", start, touch);
  if (target.kind === "paw") return tell(element, "drop", { ...start, time: end.time }, touch);
  if (start.precise || element.matches(":disabled")) return;
  // A contact of no size is a screen reader's.
  const Click = size < 1 ? MouseEvent : FingerTap;
  element.dispatchEvent(new Click("click", { bubbles: true, clientX: end.x, clientY: end.y }));
}

/** @param {Element} element @param {Contact} contact */
function showRefusal(element, { x, y }) {
  const ring = el("div", "refused");
  ring.style.translate = `${x}px ${y}px`;
  (element.closest("dialog") ? element : document.body).append(ring);
  ring.hidden = Boolean(element.closest("dialog"));
  setTimeout(() => ring.remove(), 450);
  wiggle(element);
}

/**
 * A finger keeps the browser's click only on what is not judged, and only if it landed on nothing that is.
 * A mouse keeps it, unless it is a double one, ends a swipe, or has acted in a race already.
 * @param {MouseEvent} event
 */
function dropUnmeantClick(event) {
  if (!event.isTrusted || !event.detail) return;
  const element = elementAt(event);
  const isFinger = lifted?.end && event.timeStamp - lifted.end.time < OWN_CLICK_WITHIN_MS;
  const isUnmeant = isFinger
    ? element || lifted?.target.kind !== "none"
    : element && (mouseRefused || (event.detail > 1 && isMouseTwin));
  if (!isUnmeant) return;
  event.stopPropagation();
  event.preventDefault();
}

/** @param {Event} event */
function noteKindOfInput({ type }) {
  wasKey = type === "keydown";
  document.documentElement.toggleAttribute("data-keys", wasKey);
}

export function listenForTouches() {
  addEventListener("pointerdown", begin, true);
  addEventListener("pointermove", move, true);
  addEventListener("pointerup", end, true);
  addEventListener("pointercancel", (event) => release(event.pointerId), true);
  addEventListener("touchmove", holdStill, { capture: true, passive: false });
  addEventListener("click", dropUnmeantClick, true);
  for (const type of ["resize", "orientationchange"]) addEventListener(type, () => judge.outdate(true));
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, noteKindOfInput, true);
  }
  // A long press would open a menu, and Safari would zoom on a pinch whatever `touch-action` says.
  for (const type of ["contextmenu", "gesturestart"]) {
    addEventListener(type, (event) => {
      if (!(event.target instanceof Element && event.target.closest(".sheet, input"))) event.preventDefault();
    });
  }
}
