// Keeps a tap that slides from being lost. A browser takes a slide of about 18 px for scrolling and cancels the touch,
// even where nothing scrolls, and after any slide it makes no click.

import { SLIP_PX } from "./judge.js";

/** @import { Touch } from "./judge.js" */

/** The adults' controls. They keep the browser's own click, which also moves the focus and ends the typing. */
const CONTROLS = "button, a, label, summary";
/** Up to here, every browser makes its own click. */
const STEADY_PX = 8;

/**
 * Whether an element lies in a list that is longer than its room.
 * @param {Element | null} element @returns {boolean}
 */
function isInLongList(element) {
  if (!element) return false;
  const overflows = element.scrollHeight > element.clientHeight + 1;
  return (overflows && getComputedStyle(element).overflowY === "auto") || isInLongList(element.parentElement);
}

/**
 * Keeps the browser from scrolling under a finger that is on a button, unless there is something to scroll.
 * @param {TouchEvent} event
 */
export function holdStill(event) {
  const { target, targetTouches, touches, cancelable } = event;
  if (!cancelable || !(target instanceof Element) || !target.closest(`${CONTROLS}, .toy`)) return;
  const mayZoom =
    (touches.length > targetTouches.length || (visualViewport?.scale ?? 1) > 1) && target.closest(".sheet");
  if (!mayZoom && !target.matches("input") && !isInLongList(target)) event.preventDefault();
}

/**
 * The adults' control on which a touch was a sliding tap, if it was one.
 * @param {Touch} touch @param {EventTarget | null} landedOn
 */
export function controlSlidOn({ start, travel, doubt }, landedOn) {
  if (start.precise || doubt || travel <= STEADY_PX || travel > SLIP_PX) return undefined;
  const control = landedOn instanceof Element && !landedOn.matches("input[type=range]") && landedOn.closest(CONTROLS);
  return control instanceof HTMLElement ? control : undefined;
}
