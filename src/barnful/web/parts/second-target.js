// Guards the buttons that a drumming child must not set off by chance: the house, the way out of a lesson and the padlock.
// A finger's tap on one only brings up its picture in another place, after half a second. A tap there acts, and any
// other touch takes it away. A key, a mouse and a screen reader act at once, since nobody drums with those.

import { clearing } from "../core/clearing.js";
import { art, boxOf, el, set, setBox, toy } from "../core/dom.js";
import { pointAfter } from "../core/finger.js";
import { around, middleOf } from "../core/geometry.js";
import { FingerTap } from "../core/touches.js";
import { speak } from "../speech/voice.js";
import { words } from "../speech/words.js";
import { thisScreen } from "./navigation.js";

/** @import { Box } from "../core/geometry.js" */
/** @typedef {"home" | "skip" | "lock"} Picture */

const APPEARS_AFTER_MS = 500;
const STAYS_MS = 8000;
/** What a child taps while she plays, with the sun and the storm. The open card's place counts while it is empty too. */
const TAPPED = "button, .spot, .hand, .sun, .storm";
/** The dots that lead from the first target to the second are about this far apart. */
const DOT_PX = 26;

/** Ends the offer that is due or showing. */
let withdraw = () => {};

/**
 * A round button that a finger has to confirm. It has `data-guarded` while that is so.
 * @param {string} className @param {string} label @param {Picture} picture @param {() => void} action
 */
export function guardedToy(className, label, picture, action) {
  const button = toy(`round once ${className}`, label, onTap, art(picture));
  set(button, { "data-guarded": true });

  /** @param {Event} event */
  function onTap(event) {
    if (event instanceof FingerTap && button.hasAttribute("data-guarded")) offer(button, picture, action);
    else action();
  }
  return button;
}

/** @param {HTMLElement} first @param {Picture} picture @param {() => void} action */
function offer(first, picture, action) {
  withdraw();
  const layer = el("div", "second-step");
  const second = toy("round once second-target", first.getAttribute("aria-label") ?? "", confirm, art(picture));
  const over = new AbortController();
  let timer = setTimeout(appear, APPEARS_AFTER_MS);

  function end() {
    clearTimeout(timer);
    over.abort();
    layer.remove();
    set(first, { "data-asked": false });
  }

  function confirm() {
    end();
    action();
  }

  function appear() {
    if (document.querySelector("dialog[open]")) return end();
    // Before all else in the page, so that the style sheet can hide the finger that points at the game.
    document.body.prepend(layer);
    layer.append(second);
    point(layer, second, boxOf(first));
    speak(words().secondTarget[picture]);
    pointAfter();
    timer = setTimeout(end, STAYS_MS);
  }

  /**
   * Another touch on the first target begins the wait anew, so a double tap still leads on and a drumming never does.
   * @param {Event} event
   */
  function onTouch({ target }) {
    if (target === first) offer(first, picture, action);
    else if (target !== second) end();
  }

  withdraw = end;
  set(first, { "data-asked": true });
  set(second, { "data-testid": "second-target" });
  const options = { capture: true, signal: over.signal };
  addEventListener("pointerdown", onTouch, options);
  for (const type of ["keydown", "resize"]) addEventListener(type, end, options);
  thisScreen().addEventListener("abort", end, options);
}

/**
 * Puts the second target in a free place, with a trail of dots that leads there and a finger on it.
 * @param {HTMLElement} layer @param {HTMLElement} second @param {Box} first
 */
function point(layer, second, first) {
  const taken = [...document.querySelectorAll(`#screen :is(${TAPPED})`)].map(boxOf);
  const box = clearing({ w: innerWidth, h: innerHeight }, second.offsetWidth, first, taken);
  setBox(second, box);

  const from = middleOf(first);
  const to = middleOf(box);
  const count = Math.round(Math.hypot(to.x - from.x, to.y - from.y) / DOT_PX);
  for (let at = 2; at < count; at++) {
    const dot = el("i");
    setBox(dot, around(from.x + ((to.x - from.x) * at) / count, from.y + ((to.y - from.y) * at) / count, DOT_PX / 2));
    second.before(dot);
  }

  const finger = art("finger", to.y > innerHeight - 120 ? "finger from-above" : "finger");
  finger.style.translate = `${to.x}px ${to.y}px`;
  layer.append(finger);
}
