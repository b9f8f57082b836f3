// The one judge of touches: what was meant by a contact with the screen? It knows no element and no clock.

import { ContactSizes } from "./contact-sizes.js";
import { distance, isInside, split } from "./geometry.js";
import { areTwins, BEAT_MS, Rhythm, ROUNDING_MS } from "./rhythm.js";

/** @import { Box } from "./geometry.js" */
/**
 * What a touch began on.
 * - `move`: the pile or a stall. It is meant for the table as it was when the finger came down.
 * - `once`: changes the screen. Four kinds are like it: `undo` gives in to a child who insists, `exit` always waits to
 *   see whether a drumming follows, `curtain` stays shut just after a move, and of `pick` several may be tapped quickly.
 * - `toy`: harmless, so any finger will do. `movable`: a toy that may also be dragged.
 * - `card`: may be dragged. `pad`: grabs for the `seat`, and is one of the four in its `group`.
 * @typedef {"move" | "once" | "undo" | "exit" | "curtain" | "pick" | "toy" | "movable" | "card" | "pad" | "none"} Kind
 */
/**
 * `id` tells one target from another. With `anyTouch`, a long, sliding, large or repeated contact counts on it.
 * @typedef {{ kind: Kind, id?: unknown, box?: Box, seat?: number, group?: Box, isPile?: boolean, anyTouch?: boolean }} Target
 */
/** @typedef {{ x: number, y: number, size: number, time: number, atEdge?: boolean, precise?: boolean }} Contact `precise` is a mouse */
/** @typedef {"palm" | "bunch" | "swipe" | "outdated" | "drumming" | "repeat" | "held" | "nowhere"} Doubt */
/**
 * @typedef {object} Touch
 * @property {Contact} start
 * @property {Contact} [end]
 * @property {Target} target
 * @property {number} travel the farthest that it has been from its start
 * @property {number} size the largest that it has been
 * @property {Doubt} [doubt] what speaks against the contact itself
 * @property {"hasty" | "drumming"} [haste] what speaks against its timing
 * @property {boolean} [isTwin] whether it is the second half of a double tap
 */
/** @typedef {{ kind: "tap" | "drag" | "grab" | "wait" } | { kind: "nothing", why: Doubt }} Verdict after `wait`, see `settle` */

/** How long a grab waits for a second finger. It must stay well under the 100 ms that a table allows for drawing. */
export const GRAB_AFTER_MS = 40;
const HAND_PX = 250;
const NEXT_FINGER_PX = 90;
const EDGE_PX = 28;
const SLIP_PX = 55;
/** A resting finger rolls at least this far as it lifts, where a slow tap stays in its place. */
const ROLL_PX = 24;
/** A finger that pulls the top card off the pile has still drawn it. In heights of the pile. */
const PILE_SLIP = 1.4;
/** A thing that a tap has shifted less than this stays where it was. */
const NUDGE_PX = 20;
/** A drag that ends a drumming must be this long, in widths of the card. Every stall's middle is farther away. */
const DRUMMED_DRAG = 1.2;
const TOGETHER_MS = 80;
/** A contact that has been down for this long is resting, and no part of a hand that lands now. */
const RESTING_MS = 1000;
const LONGEST_TAP_MS = 2000;
/** At full pace. */
const CURTAIN_MS = 900;

/** Whether a spot is where thumbs hold a device. @param {{ x: number, y: number }} spot @param {number} w @param {number} h */
export const isAtEdge = ({ x, y }, w, h) => Math.min(x, w - x, h - y) < EDGE_PX;

/** Whether a tap on it changes anything that matters. @param {Touch} touch */
const acts = ({ target }) => !["none", "toy", "movable"].includes(target.kind);

export class Judge {
  pace = 1;
  /** @type {Set<Touch>} */
  #down = new Set();
  /** @type {Touch | undefined} The latest that landed on anything. */
  #latest;
  #sizes = new ContactSizes();
  #rhythm = new Rhythm();
  /** @type {Map<number, Rhythm>} Each seat's pads have a rhythm of their own. */
  #padRhythms = new Map();
  #movedAt = -Infinity;

  /** @param {Contact} contact @param {Target} target */
  down(contact, target) {
    /** @type {Touch} */
    const touch = { start: contact, target, travel: 0, size: 0 };
    if (contact.precise) return touch;
    this.move(touch, contact);
    touch.isTwin = this.#latest && this.#repeats(this.#latest, touch);
    if (!target.anyTouch) {
      this.#lookForAHand(touch);
      this.#listen(touch);
    }
    if (target.kind !== "none") this.#latest = touch;
    this.#down.add(touch);
    return touch;
  }

  /** Whether a contact that has just come down may act at once, where that does no harm. @param {Touch} touch */
  lands(touch) {
    return !touch.doubt;
  }

  /** Whether a card is being dragged, although the finger has not lifted yet. @param {Touch} touch */
  carries({ target, doubt, haste, travel, start }) {
    const least = Math.max(SLIP_PX, haste === "drumming" ? (target.box?.w ?? 0) * DRUMMED_DRAG : 0);
    return target.kind === "card" && !doubt && travel > (start.precise ? 0 : least);
  }

  /** The size is checked again at each move, since a palm is often small at first. @param {Touch} touch @param {Contact} contact */
  move(touch, contact) {
    touch.travel = Math.max(touch.travel, distance(touch.start, contact));
    touch.size = Math.max(touch.size, contact.size);
    this.#sizes.see(contact.size);
    if (!touch.target.anyTouch && this.#sizes.isPalm(contact.size)) touch.doubt = "palm";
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
    if (verdict.kind !== "nothing" && (target.kind === "move" || target.kind === "card")) this.#movedAt = contact.time;
    const mayWait = verdict.kind === "tap" && acts(touch) && !start.precise && !target.anyTouch;
    return mayWait && this.#rhythm.holds(touch, contact.time) ? { kind: "wait" } : verdict;
  }

  /** When to call `settle`, if any tap waits. */
  get settlesAt() {
    return this.#rhythm.isWaitedFor ? this.#rhythm.endsAt : undefined;
  }

  /** The taps that have waited and count after all, in order. Call it before each `down` too. @param {number} time */
  settle(time) {
    return this.#rhythm.settle(time);
  }

  /** Whether a contact on a pad is a grab. Ask shortly after it lands, when a second finger of that hand would have come. @param {Touch} touch @returns {Verdict} */
  grab(touch) {
    const why = touch.doubt ?? (this.#isFist(touch) ? "palm" : touch.haste === "drumming" ? touch.haste : undefined);
    return why ? nothing(why) : { kind: "grab" };
  }

  /** @param {Touch} touch */
  cancel(touch) {
    this.#down.delete(touch);
  }

  /** Spoils the contacts that are down or wait, because the table has changed under them, or with `all` the whole screen. */
  outdate(all = false) {
    for (const touch of [...this.#down, ...this.#rhythm.waiting]) {
      if (all || touch.target.kind === "move" || touch.target.kind === "card") touch.doubt ??= "outdated";
    }
  }

  /** @param {Touch} touch @param {Contact} end @returns {Verdict} */
  #verdict(touch, end) {
    const { target, travel, doubt, haste, start, isTwin } = touch;
    const { kind, box, anyTouch } = target;
    if (kind === "none" || kind === "pad") return nothing("nowhere");
    const slip = target.isPile && box ? box.h * PILE_SLIP : SLIP_PX;
    const slid = travel > slip && !(anyTouch && box && isInside(end, box));
    if (kind === "toy") return doubt === "palm" || slid ? nothing(doubt ?? "swipe") : { kind: "tap" };
    if (kind === "movable" && travel < NUDGE_PX && doubt !== "palm")
      return isTwin ? nothing("repeat") : { kind: "tap" };
    if (doubt) return nothing(doubt);
    if (kind === "movable" || this.carries(touch)) return { kind: "drag" };
    if (slid) return nothing("swipe");
    if (start.precise) return { kind: "tap" };
    if (haste === "drumming") return nothing(haste);
    // A twin without haste is the beat with which a child insists, unless the first tap was no beat at all.
    if (isTwin && (haste || kind !== "undo" || anyTouch)) return nothing("repeat");
    if (kind === "curtain" && start.time - this.#movedAt < CURTAIN_MS * this.pace) return nothing("repeat");
    const mayBeResting = (start.atEdge && kind === "move") || travel > ROLL_PX;
    const longest = mayBeResting ? RESTING_MS : LONGEST_TAP_MS;
    return end.time - start.time > longest && !anyTouch ? nothing("held") : { kind: "tap" };
  }

  /** @param {Touch} first @param {Touch} touch */
  #repeats(first, touch) {
    const { kind, anyTouch } = touch.target;
    const isSoon = touch.start.time - first.start.time < BEAT_MS * this.pace - ROUNDING_MS;
    if (!isSoon || first.doubt === "palm" || !areTwins(first, touch)) return false;
    // A toy may be drummed on, unless the first tap has only just uncovered it.
    if (kind === "movable") return acts(first);
    return anyTouch ? kind !== "move" : Boolean(first.end);
  }

  /** Passes a touch on to its rhythm. @param {Touch} touch */
  #listen(touch) {
    const { seat } = touch.target;
    if (seat !== undefined && !this.#padRhythms.has(seat)) this.#padRhythms.set(seat, new Rhythm());
    const rhythm = this.#padRhythms.get(seat ?? -1) ?? this.#rhythm;
    for (const other of this.#down) if (other.start.atEdge) rhythm.forget(other);
    if (acts(touch) && touch.doubt !== "palm") touch.haste = rhythm.beat(touch, this.pace);
    else rhythm.stray(touch, this.pace);
  }

  /** Whether a contact is broad and covers the middles of three of a player's pads. @param {Touch} touch */
  #isFist({ target: { group, anyTouch }, start, size }) {
    if (!group || anyTouch || !this.#sizes.isBroad(size)) return false;
    const middles = split(group, 2, 2, 0).map(({ x, y, w, h }) => ({ x: x + w / 2, y: y + h / 2 }));
    return middles.filter((middle) => distance(middle, start) < size / 2).length > 2;
  }

  /** Spoils fingers that land together, and three that lie close, as a whole hand. What rests nearby spoils nothing. @param {Touch} touch */
  #lookForAHand(touch) {
    /** @param {Touch} other */
    const age = (other) => touch.start.time - other.start.time;
    /** @param {Touch} other */
    const apart = (other) => distance(other.start, touch.start);
    /** @param {Touch} other */
    const areFingers = (other) => other.doubt !== "palm" && touch.doubt !== "palm";
    /** A finger beside all buttons may be a sibling's, so it belongs to this hand only if it is next to it. @param {Touch} other */
    const isThisHand = (other) => {
      if (!areFingers(other)) return apart(other) < HAND_PX;
      return (acts(other) && acts(touch) && other.target.seat === touch.target.seat) || apart(other) < NEXT_FINGER_PX;
    };
    const isRival = (/** @type {Touch} */ { target: { seat } }) =>
      seat !== touch.target.seat && (seat ?? -1) >= 0 && touch.target.kind === "pad";
    const others = [...this.#down].filter((other) => !isRival(other) && !other.target.anyTouch);
    const together = others.filter((other) => age(other) < TOGETHER_MS && isThisHand(other));
    const close = others.filter(
      (other) =>
        age(other) < (other.start.atEdge ? TOGETHER_MS : RESTING_MS) && areFingers(other) && apart(other) < HAND_PX,
    );
    const hand = close.length > 1 ? [...together, ...close] : together;
    for (const each of hand.length ? [touch, ...hand] : []) each.doubt ??= "bunch";
  }
}

/** @param {Doubt} why @returns {Verdict} */
const nothing = (why) => ({ kind: "nothing", why });
