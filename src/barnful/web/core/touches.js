// Brings every pointer before the judge, and carries its verdicts out. A browser's own clicks will not do: it makes
// none while a palm rests on the screen, and one for every beat of drumming.
//
// An element's classes say what it is to the judge. A tap becomes a click, a drag the event `drop`, and a grab `grab`.
// A finger that has just come down also causes the event `land`, for what should not wait until it lifts.

import { el } from "./dom.js";
import { Judge } from "./judge.js";
import { wiggle } from "./timeline.js";

/** @import { Contact, Target, Touch } from "./judge.js" */

const KINDS = /** @type {const} */ (["pad", "move", "undo", "once", "movable", "toy"]);
/** How long a grab waits for a second finger. It must stay well under the 100 ms that a table allows for drawing. */
const GRAB_AFTER_MS = 40;
/** A finger that pulls the top card off the pile has still drawn it. In heights of the pile. */
const PILE_SLIP = 1.4;
const OWN_CLICK_WITHIN_MS = 1500;

const judge = new Judge();
/** @type {Map<number, { touch: Touch, element: HTMLElement | null }>} */
const pointers = new Map();
let mouseRefused = false;
let wasKey = false;
/** When a finger was last judged. A busy browser may still add its own click, on whatever is under the finger by then. */
let fingerJudgedAt = -Infinity;

/** A quicker table takes quicker taps. @param {number} pace */
export function setTouchPace(pace) {
  judge.pace = pace;
}

/** Whether the latest input came from the keyboard. */
export const usesKeys = () => wasKey;

export const outdateTouches = () => judge.outdate();

/** @param {PointerEvent} event @returns {Contact} */
const contactOf = ({ clientX: x, clientY: y, width, height, timeStamp: time, pointerType }) => ({
  x,
  y,
  time,
  size: Math.max(width, height),
  precise: pointerType === "mouse",
});

/** @param {Event} event */
function elementAt({ target }) {
  const element = target instanceof Element && target.closest(".toy, .pad, .draggable");
  return element instanceof HTMLElement ? element : null;
}

/** @param {HTMLElement | null} element @returns {Target} */
function targetOf(element) {
  if (!element) return { kind: "none" };
  const kind = KINDS.find((each) => element.classList.contains(each)) ?? "card";
  if (kind === "pad") return { kind, seat: Number(element.dataset.seat) };
  return element.matches(".pile") ? { kind, slip: Number.parseFloat(element.style.height) * PILE_SLIP } : { kind };
}

/** @param {Touch | undefined} touch */
const followsTheFinger = (touch) => touch?.target.kind === "card" || touch?.target.kind === "movable";

/** @param {PointerEvent} event */
function begin(event) {
  if (event.button) return;
  // A primary pointer means that no other is down, so those whose end was never reported are released.
  if (event.isPrimary) for (const id of pointers.keys()) release(id);
  const element = elementAt(event);
  const touch = judge.down(contactOf(event), targetOf(element));
  pointers.set(event.pointerId, { touch, element });
  if (judge.lands(touch)) event.target?.dispatchEvent(new Event("land", { bubbles: true }));
  if (!element) return;
  element.classList.add("pressed");
  event.target?.addEventListener("touchend", withoutNativeClick, { passive: false });
  if (touch.target.kind !== "pad") return;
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
  judge.move(touch, contactOf(event));
  if (!element || !followsTheFinger(touch)) return;
  element.style.translate = touch.doubt ? "" : `${event.clientX - touch.start.x}px ${event.clientY - touch.start.y}px`;
}

/** @param {number} id */
function release(id) {
  const { touch, element } = pointers.get(id) ?? {};
  pointers.delete(id);
  if (touch) judge.cancel(touch);
  element?.classList.remove("pressed");
  if (element && followsTheFinger(touch)) element.style.translate = "";
}

/** @param {PointerEvent} event */
function end(event) {
  const { touch, element } = pointers.get(event.pointerId) ?? {};
  if (!touch) return;
  const contact = contactOf(event);
  const verdict = judge.up(touch, contact);
  release(event.pointerId);
  fingerJudgedAt = element && !contact.precise ? performance.now() : -Infinity;
  mouseRefused =
    verdict.kind === "nothing" ? verdict.why === "swipe" : verdict.kind === "drag" && touch.target.kind === "movable";
  if (!element?.isConnected) return;
  if (verdict.kind === "nothing") {
    if (verdict.why !== "nowhere" && verdict.why !== "repeat") showRefusal(element, contact);
  } else if (touch.target.kind === "card" || verdict.kind === "drag") {
    element.dispatchEvent(new CustomEvent("drop", { detail: { ...contact, from: touch.start } }));
  } else if (!contact.precise && !element.matches(":disabled")) {
    element.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX: contact.x, clientY: contact.y }));
  }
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

/** A mouse keeps the browser's click, unless that is a double one or ends a swipe. @param {MouseEvent} event */
function dropUnmeantClick(event) {
  if (!event.isTrusted || !event.detail) return;
  const judgedAlready = performance.now() - fingerJudgedAt < OWN_CLICK_WITHIN_MS;
  const element = elementAt(event);
  const isDouble = event.detail > 1 && element?.matches(".once, .move, .undo");
  if (element && (judgedAlready || mouseRefused || isDouble)) event.stopPropagation();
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
