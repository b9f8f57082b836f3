// The one judge of touches: what was meant by a contact with the screen? It knows no element and no clock.

/**
 * What a touch began on.
 * - `move`: the pile or a stall. It is meant for the table as it was when the finger came down.
 * - `once`: changes the screen. `undo` is like it, but gives in to a child who insists.
 * - `toy`: harmless, so any finger will do. `card`: may be dragged. `pad`: grabs, for the `seat`.
 * - `movable`: a toy that may also be dragged.
 * @typedef {"move" | "once" | "undo" | "toy" | "movable" | "card" | "pad" | "none"} Kind
 * @typedef {{ kind: Kind, seat?: number, slip?: number }} Target
 */
/** @typedef {{ x: number, y: number, size: number, time: number, precise?: boolean }} Contact `precise` is a mouse */
/** @typedef {"palm" | "bunch" | "swipe" | "outdated" | "drumming" | "repeat" | "held" | "nowhere"} Doubt */
/** @typedef {{ start: Contact, target: Target, travel: number, doubt?: Doubt, haste?: Doubt }} Touch */
/** @typedef {{ kind: "tap" | "drag" | "grab" } | { kind: "nothing", why: Doubt }} Verdict */

const FINGER_PX = 150; // A flat finger on an iPad is up to 129 px wide, and a hand 230 or more.
const HAND_PX = 250;
const SLIP_PX = 60;
/** A thing that a tap has shifted less than this stays where it was. */
const NUDGE_PX = 20;
const TOGETHER_MS = 80;
const LONGEST_TAP_MS = 2000;
/** These two are at full pace. */
const BEAT_MS = 500;
const QUICKEST_MS = 250;
const BEATS_THAT_COUNT = 3;

/** @param {Contact} one @param {Contact} other */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

export class Judge {
  pace = 1;
  /** @type {Set<Touch>} */
  #down = new Set();
  /** @type {Map<number | undefined, { last: Touch, beats: number }>} Each seat's pads have a rhythm of their own. */
  #rhythms = new Map();

  /** @param {Contact} contact @param {Target} target */
  down(contact, target) {
    /** @type {Touch} */
    const touch = { start: contact, target, travel: 0 };
    if (contact.precise) return touch;
    if (contact.size > FINGER_PX) touch.doubt = "palm";
    else touch.haste = this.#beat(touch);
    this.#lookForAHand(touch);
    this.#down.add(touch);
    return touch;
  }

  /** Whether a contact that has just come down may act at once, where that does no harm. @param {Touch} touch */
  lands(touch) {
    return !touch.doubt;
  }

  /** The size is checked again at each move, since a palm is often small at first. @param {Touch} touch @param {Contact} contact */
  move(touch, contact) {
    touch.travel = Math.max(touch.travel, distance(touch.start, contact));
    if (contact.size > FINGER_PX) touch.doubt = "palm";
  }

  /** @param {Touch} touch @param {Contact} contact @returns {Verdict} */
  up(touch, contact) {
    this.move(touch, contact);
    this.#down.delete(touch);
    const { target, travel, doubt, haste, start } = touch;
    const slid = travel > (target.slip ?? SLIP_PX);
    if (target.kind === "none" || target.kind === "pad") return nothing("nowhere");
    if (target.kind === "toy") return doubt === "palm" || slid ? nothing(doubt ?? "swipe") : { kind: "tap" };
    if (target.kind === "movable" && travel < NUDGE_PX && doubt !== "palm")
      return haste ? nothing(haste) : { kind: "tap" };
    if (doubt) return nothing(doubt);
    if (target.kind === "movable") return { kind: "drag" };
    if (target.kind === "card") return { kind: travel ? "drag" : "tap" };
    if (slid) return nothing("swipe");
    if (haste) return nothing(haste);
    return contact.time - start.time > LONGEST_TAP_MS && !start.precise ? nothing("held") : { kind: "tap" };
  }

  /** Whether a contact on a pad is a grab. Ask shortly after it lands, when a second finger of that hand would have come. @param {Touch} touch @returns {Verdict} */
  grab({ doubt, haste }) {
    const why = doubt ?? (haste === "drumming" ? haste : undefined);
    return why ? nothing(why) : { kind: "grab" };
  }

  /** @param {Touch} touch */
  cancel(touch) {
    this.#down.delete(touch);
  }

  /** Spoils the contacts that are down, because the table has changed under them, or with `all` the whole screen. */
  outdate(all = false) {
    for (const touch of this.#down) {
      if (all || touch.target.kind === "move" || touch.target.kind === "card") touch.doubt ??= "outdated";
    }
  }

  /** @param {Touch} touch @returns {Doubt | undefined} */
  #beat(touch) {
    const { seat, kind } = touch.target;
    const { last, beats = 0 } = this.#rhythms.get(seat) ?? {};
    const gap = last ? touch.start.time - last.start.time : Infinity;
    const goesOn = last !== undefined && gap < BEAT_MS * this.pace;
    this.#rhythms.set(seat, { last: touch, beats: goesOn ? beats + 1 : 1 });
    if (!goesOn) return;
    const again = distance(last.start, touch.start) < SLIP_PX;
    // A toy may be drummed on, unless the first tap has only just uncovered it.
    if (kind === "movable") return again && last.target.kind === "once" ? "repeat" : undefined;
    if (again && kind === "undo" && last.target.kind === "undo" && last.haste && last.haste !== "repeat") return;
    if (beats >= BEATS_THAT_COUNT) return "drumming";
    if (again && !last.doubt) return "repeat";
    return gap < QUICKEST_MS * this.pace ? "drumming" : undefined;
  }

  /** Spoils fingers that land together, and three that lie close, as a whole hand. A palm that rests nearby spoils nothing. @param {Touch} touch */
  #lookForAHand(touch) {
    const others = [...this.#down].filter((other) => other.target.seat === touch.target.seat);
    /** @param {Touch} other */
    const isNear = (other) => distance(other.start, touch.start) < HAND_PX;
    /** @param {Touch} other */
    const areFingers = (other) => other.doubt !== "palm" && touch.doubt !== "palm";
    const together = others.filter(
      (other) => touch.start.time - other.start.time < TOGETHER_MS && (areFingers(other) || isNear(other)),
    );
    const close = others.filter((other) => areFingers(other) && isNear(other));
    const hand = close.length > 1 ? [...together, ...close] : together;
    for (const each of hand.length ? [touch, ...hand] : []) each.doubt ??= "bunch";
  }
}

/** @param {Doubt} why @returns {Verdict} */
const nothing = (why) => ({ kind: "nothing", why });
