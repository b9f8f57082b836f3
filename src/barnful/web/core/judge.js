// The one judge of touches: what was meant by a contact with the screen? It knows no element and no clock.
// It asks what a contact is, and never how quickly one follows another, except for the second half of a double tap.

import { ContactSizes } from "./contact-sizes.js";
import { distance, isInside } from "./geometry.js";

/** @import { Box } from "./geometry.js" */
/**
 * What a touch began on.
 * - `once`: a button that changes something, so a double tap on it is one tap.
 * - `stall`: like `once`, but meant for the card that showed when the finger came down.
 * - `card`: like `stall`, and it may be dragged.
 * - `toy`: harmless, so any finger will do. `movable`: a toy that may also be dragged.
 * - `paw`: a player's hand in a race, which is pushed out of its `box` or tapped.
 * - `grab`: a stall that is grabbed as soon as a finger lands on it.
 * @typedef {"once" | "stall" | "card" | "toy" | "movable" | "paw" | "grab" | "none"} Kind
 */
/**
 * With `anyTouch`, a long, sliding or large contact counts on it.
 * @typedef {{ kind: Kind, box?: Box, isPile?: boolean, isInHand?: boolean, anyTouch?: boolean }} Target
 */
/**
 * A `precise` contact is a mouse.
 * @typedef {{ x: number, y: number, size: number, time: number, atEdge?: boolean, precise?: boolean }} Contact
 */
/** @typedef {"palm" | "bunch" | "swipe" | "rest" | "outdated" | "twin" | "nowhere"} Doubt */
/**
 * @typedef {object} Touch
 * @property {Contact} start
 * @property {Contact} [end]
 * @property {Target} target
 * @property {number} travel the farthest that it has been from its start
 * @property {number} earlyTravel the same, within its first second
 * @property {number} top the highest that it has been
 * @property {number} size the largest that it has been
 * @property {number} [leftAt] when it left the hand that it began on, unless it is back there
 * @property {boolean} isTwin whether it is the second half of a double tap
 * @property {Doubt} [doubt] what speaks against it so far
 */
/** @typedef {{ kind: "tap" | "drag" | "grab" } | { kind: "nothing", why: Doubt }} Verdict */

/** How long a grab waits for a second finger. It must stay well under the 100 ms that a table allows for drawing. */
export const GRAB_AFTER_MS = 40;
/** A tap may slide this far. */
export const SLIP_PX = 52;
/** The second half of a double tap lands within this time of the first one's lift, and on the same spot. */
const DOUBLE_TAP_MS = 300;
const SAME_SPOT_PX = 36;
const HAND_PX = 250;
const NEXT_FINGER_PX = 90;
/** The fingers of one hand land within this time. */
const TOGETHER_MS = 80;
const EDGE_PX = 28;
/** A finger that pulls the top card off the pile has still drawn it. In heights of the pile. */
const PILE_SLIP = 1.4;
/** A thing that a tap has shifted less than this stays where it was. */
const NUDGE_PX = 20;
/** A contact that has been down for this long is no part of a hand that lands now, and may be resting. */
const RESTING_MS = 1000;
const LONGEST_TAP_MS = 2000;
/** A resting finger lies still, and then rolls as it lifts. */
const STILL_PX = 3;
const ROLL_PX = 9;
/** From leaving the hand to the lift. */
const LONGEST_STROKE_MS = 2000;

/**
 * Whether a spot is where thumbs hold a device.
 * @param {{ x: number, y: number }} spot @param {number} w @param {number} h
 */
export const isAtEdge = ({ x, y }, w, h) => Math.min(x, w - x, h - y) < EDGE_PX;

export class Judge {
  /** @type {Set<Touch>} */
  #down = new Set();
  /** @type {Touch | undefined} The latest tap that changed something. */
  #lastTap;
  #sizes = new ContactSizes();

  /** @param {Contact} contact @param {Target} target */
  down(contact, target) {
    const isTwin = this.#isTwin(contact);
    /** @type {Touch} */
    const touch = { start: contact, target, travel: 0, earlyTravel: 0, top: contact.y, size: 0, isTwin };
    if (contact.precise) return touch;
    this.move(touch, contact);
    if (!isOnItsOwn(target)) this.#lookForAHand(touch);
    this.#down.add(touch);
    return touch;
  }

  /**
   * Whether a contact that has just come down may act at once, where that does no harm.
   * @param {Touch} touch
   */
  lands(touch) {
    return !touch.doubt && !touch.isTwin;
  }

  /**
   * Whether a card or a paw is being dragged, although the finger has not lifted yet. A card in a hand must have been
   * pulled up out of it, since a stroke along the hand is a swipe.
   * @param {Touch} touch
   */
  carries({ target, doubt, travel, start, top, leftAt }) {
    if (target.kind === "paw") return leftAt !== undefined && !doubt;
    if (target.kind !== "card" || doubt) return false;
    if (start.precise) return travel > 0;
    return travel > SLIP_PX && !(target.isInHand && target.box && top > target.box.y);
  }

  /**
   * Follows a contact. Its size is checked again, since a palm is often small at first.
   * @param {Touch} touch @param {Contact} contact
   */
  move(touch, contact) {
    touch.travel = Math.max(touch.travel, distance(touch.start, contact));
    if (contact.time - touch.start.time < RESTING_MS) touch.earlyTravel = touch.travel;
    touch.top = Math.min(touch.top, contact.y);
    touch.size = Math.max(touch.size, contact.size);
    if (touch.target.kind === "paw") followStroke(touch, contact);
    this.#sizes.see(contact.size);
    if (!touch.target.anyTouch && this.#sizes.isPalm(contact.size, touch.start.size)) touch.doubt = "palm";
  }

  /** @param {Touch} touch @param {Contact} contact @returns {Verdict} */
  up(touch, contact) {
    this.move(touch, contact);
    this.#down.delete(touch);
    touch.end = contact;
    const { target, start, travel, size } = touch;
    const isLikeATap = contact.time - start.time < RESTING_MS && travel < SLIP_PX;
    if (isLikeATap && target.kind !== "none" && !start.precise) this.#sizes.learn(size);
    const verdict = this.#verdict(touch, contact);
    if (verdict.kind === "tap" && !isHarmless(target)) this.#lastTap = touch;
    return verdict;
  }

  /**
   * Says whether a contact on a stall is a grab. Ask shortly after it lands, when a second finger would have come.
   * @param {Touch} touch @returns {Verdict}
   */
  grab({ doubt }) {
    return doubt ? nothing(doubt) : { kind: "grab" };
  }

  /** @param {Touch} touch */
  cancel(touch) {
    this.#down.delete(touch);
  }

  /** Spoils the contacts that came down before the cards that show now, or with `all` before this whole screen. */
  outdate(all = false) {
    for (const touch of this.#down) {
      if (all || touch.target.kind === "stall" || touch.target.kind === "card") touch.doubt ??= "outdated";
    }
  }

  /** @param {Touch} touch @param {Contact} end @returns {Verdict} */
  #verdict(touch, end) {
    const { target, travel, doubt, isTwin } = touch;
    if (target.kind === "none" || target.kind === "grab") return nothing("nowhere");
    const isMoved = (target.kind === "movable" && travel >= NUDGE_PX) || this.carries(touch);
    if (doubt === "palm" || (doubt && (isMoved || !isHarmless(target)))) return nothing(doubt);
    if (isMoved) return { kind: "drag" };
    // A finger may wait on her hand, or come back to it, and lift without having meant anything.
    if (target.kind === "paw" && (isSwipe(touch, end) || isRest(touch, end))) return nothing("nowhere");
    if (isSwipe(touch, end)) return nothing("swipe");
    if (isTwin) return nothing("twin");
    return isRest(touch, end) ? nothing("rest") : { kind: "tap" };
  }

  /** @param {Contact} contact */
  #isTwin(contact) {
    const { start, end } = this.#lastTap ?? {};
    return Boolean(start && end && contact.time - end.time < DOUBLE_TAP_MS && distance(start, contact) < SAME_SPOT_PX);
  }

  /**
   * Spoils two contacts that land together side by side, and three fingers that lie close. What rests spoils nothing.
   * @param {Touch} touch
   */
  #lookForAHand(touch) {
    const { start, target } = touch;
    const near = [...this.#down].filter(
      (other) =>
        !isOnItsOwn(other.target) &&
        start.time - other.start.time < (other.start.atEdge ? TOGETHER_MS : RESTING_MS) &&
        distance(other.start, start) < HAND_PX,
    );
    const fingers = touch.doubt === "palm" ? [] : near.filter((other) => other.doubt !== "palm");
    /** A finger beside all buttons may be a sibling's, and makes no pair. @param {Touch} other */
    const isNextFinger = (other) =>
      other.target.kind !== "none" && target.kind !== "none" && distance(other.start, start) < NEXT_FINGER_PX;
    const together = near.filter(
      (other) => start.time - other.start.time < TOGETHER_MS && (!fingers.includes(other) || isNextFinger(other)),
    );
    const hand = fingers.length > 1 ? [...together, ...fingers] : together;
    for (const each of hand.length ? [touch, ...hand] : []) each.doubt ??= "bunch";
  }
}

/** @param {Doubt} why @returns {Verdict} */
const nothing = (why) => ({ kind: "nothing", why });

/** @param {Target} target */
const isHarmless = ({ kind }) => kind === "toy" || kind === "movable";

/**
 * Whether a contact is judged without its neighbours. In a race the fingers of several people lie close together.
 * @param {Target} target
 */
const isOnItsOwn = ({ kind, anyTouch }) => anyTouch || kind === "paw";

/**
 * Notes when a finger leaves the hand that it began on. One that only trembles on the rim has not left.
 * @param {Touch} touch
 * @param {Contact} contact
 */
function followStroke(touch, contact) {
  const { box, anyTouch } = touch.target;
  const isHome = (box && isInside(contact, box)) || distance(touch.start, contact) < NUDGE_PX;
  touch.leftAt = isHome ? undefined : (touch.leftAt ?? contact.time);
  if (!anyTouch && contact.time - (touch.leftAt ?? Infinity) > LONGEST_STROKE_MS) touch.doubt ??= "rest";
}

/** @param {Touch} touch @param {Contact} end */
function isSwipe({ target: { box, isPile, anyTouch }, travel }, end) {
  if (anyTouch && box && isInside(end, box)) return false;
  return travel > (isPile && box ? box.h * PILE_SLIP : SLIP_PX);
}

/** @param {Touch} touch @param {Contact} end */
function isRest({ target, start, travel, earlyTravel }, end) {
  if (target.anyTouch || start.precise || isHarmless(target)) return false;
  const hasRolledOff = earlyTravel < STILL_PX && travel > ROLL_PX;
  return hasRolledOff || end.time - start.time > LONGEST_TAP_MS;
}
