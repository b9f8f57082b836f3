// Each player's four pads in `race`: the barns in miniature, by finger or by key.

import { art, el, fillIfChanged, refill, set, setBox } from "../core/dom.js";
import { flourish } from "../core/motion.js";
import { medal } from "../parts/player.js";
import { STALLS } from "../parts/shapes.js";
import { nameOf, words } from "../speech/words.js";
import { isLooking } from "./options.js";

/** @import { Box } from "../core/geometry.js" */
/** @import { SeatView } from "../protocol.js" */
/** @import { Situation } from "./situation.js" */
/** @typedef {{ seat: number, stall: number, card_no: number, reaction_ms: number }} Grab */

/** For the first to the fifth player on this screen. Keys count by position, and are named as in English and German. */
const KEYS = ["1234", "7890", "QWER", "UIOP", "VBNM"];

/** The key at this position, whatever the layout puts on it. @param {KeyboardEvent} event */
export const keyAt = ({ code, key }) => code.match(/^(?:Digit|Numpad|Key)(.)$/)?.[1] ?? key.toUpperCase();

export class Pads {
  #cardNo = 0;
  #shownAt = Infinity;
  #barnGrabbedAt = -Infinity;
  /** @type {number[]} */
  #seatsHere = [];

  /** @param {Situation} now @param {(grab: Grab) => void} onGrab */
  constructor(now, onGrab) {
    this.now = now;
    this.onGrab = onGrab;
    this.buttons = now.state.seats.map((_, seat) => STALLS.map((stall) => this.#pad(seat, stall)));
    this.owners = this.buttons.map(() => el("span", "owner"));
    this.groups = this.buttons.map(() => el("div", "pads"));
  }

  /** @param {(Box | undefined)[]} boxes for the seats that have pads on this screen */
  lay(boxes) {
    this.#seatsHere = boxes.flatMap((box, seat) => (box ? [seat] : []));
    for (const [seat, group] of this.groups.entries()) {
      const box = boxes[seat];
      fillIfChanged(group, box ? [...(this.buttons[seat] ?? []), ...this.owners.slice(seat, seat + 1)] : []);
      group.hidden = !box;
      if (box) setBox(group, box);
    }
  }

  draw() {
    const { state, card, offers, household } = this.now;
    const cardNo = state.phase === "grab" && card ? state.card_no : 0;
    if (cardNo !== this.#cardNo) {
      [this.#cardNo, this.#shownAt] = [cardNo, Infinity];
      // Reactions count from the first frame that shows the card.
      requestAnimationFrame(() => {
        if (cardNo && cardNo === this.#cardNo) this.#shownAt = performance.now();
      });
    }
    for (const [order, seat] of this.#seatsHere.entries()) {
      const group = /** @type {HTMLElement} */ (this.groups[seat]);
      group.classList.toggle("stepped-back", offers.length > 0 && !isLooking(state) && !state.lesson?.grab);
      const { picture } = /** @type {SeatView} */ (state.seats[seat]);
      refill(/** @type {Element} */ (this.owners[seat]), picture, () => medal(picture));
      set(group, { "data-picture": picture, "data-any-touch": `${household.takesAnyTouch(seat)}` });
      const call = state.calls.find((each) => each.seat === seat);
      for (const [at, pad] of (this.buttons[seat] ?? []).entries()) {
        const key = KEYS[order]?.[at] ?? "";
        set(pad, {
          "aria-label": words().pad(nameOf(state.seats[seat]), at + 1, key),
          "data-key": key,
          "data-live": cardNo > 0 && !call,
          "data-sparkles": cardNo > 0 && !call && household.aidsOf(seat).sparkle && offers[at]?.takes,
          "data-held": call?.stall === at + 1,
        });
      }
    }
  }

  /** Lets the pads for this stall swell for a moment. @param {number} stall */
  beckon(stall) {
    for (const pad of this.#seatsHere.flatMap((seat) => this.buttons[seat]?.[stall - 1] ?? []))
      flourish(pad, ["scale(1.7)", "scale(1.5)"], 700);
  }

  /** Grabs for the one person on this screen, once for each card. @param {number} stall @param {number} time */
  grabBarn(stall, time) {
    const { grabber } = this.now;
    if (grabber === undefined || time < this.#shownAt || this.#barnGrabbedAt > this.#shownAt) return;
    this.#barnGrabbedAt = time;
    this.#grab(grabber, stall, time);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    for (const [order, seat] of this.#seatsHere.entries()) {
      const stall = [...(KEYS[order] ?? "")].indexOf(keyAt(event)) + 1;
      if (stall) this.#grab(seat, stall, event.timeStamp);
    }
  }

  /** @param {number} seat @param {number} stall */
  #pad(seat, stall) {
    const attributes = { type: "button", class: "pad", "data-seat": seat, "data-testid": `grab-${seat}-${stall}` };
    const pad = el("button", attributes, art(`stall-${stall}`), art("grab", "holding"));
    pad.addEventListener("grab", (event) => this.#grab(seat, stall, /** @type {CustomEvent} */ (event).detail));
    // Enter, the space bar and screen readers click without a pointer.
    pad.addEventListener("click", (event) => event.detail === 0 && this.#grab(seat, stall, event.timeStamp));
    return pad;
  }

  /** @param {number} seat @param {number} stall @param {number} time */
  #grab(seat, stall, time) {
    if (time < this.#shownAt) return;
    this.onGrab({ seat, stall, card_no: this.#cardNo, reaction_ms: Math.round(time - this.#shownAt) });
  }
}
