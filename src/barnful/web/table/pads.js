// Each player's four pads in `race`, by finger or by key.

import { art, el, set } from "../core/dom.js";
import { STALLS } from "../parts/stall.js";
import { nameOf, words } from "../speech/words.js";
import { openCard } from "./turn.js";

/** @import { Snapshot } from "../protocol.js" */
/** @typedef {{ seat: number, stall: number, card_no: number, reaction_ms: number }} Grab */

/** For the first to the fifth player on this screen. These keys lie alike in English and German layouts. */
const KEYS = ["1234", "7890", "qwer", "uiop", "vbnm"];
/** Two fingers on one seat's pads within this time are a flat hand. It must stay well under the server's 100 ms. */
const FLAT_HAND_MS = 40;

export class Pads {
  #cardNo = 0;
  #shownAt = Infinity;
  /** @type {number[]} */
  #seatsHere = [];
  /** @type {Map<number, number>} each seat's grab that may yet prove to be a flat hand */
  #timers = new Map();
  /** @type {Map<number, number>} */
  #lastTouch = new Map();

  /** @param {number} seats @param {(grab: Grab) => void} onGrab */
  constructor(seats, onGrab) {
    this.onGrab = onGrab;
    this.buttons = Array.from({ length: seats }, (_, seat) => STALLS.map((stall) => this.#pad(seat, stall)));
    this.groups = this.buttons.map(() => el("div", "pads"));
  }

  /** @param {boolean[]} offered which seats have pads on this screen */
  offer(offered) {
    this.#seatsHere = offered.flatMap((has, seat) => (has ? [seat] : []));
    for (const [seat, group] of this.groups.entries()) {
      if (group.hasChildNodes() !== offered[seat])
        group.replaceChildren(...(offered[seat] ? (this.buttons[seat] ?? []) : []));
      group.hidden = !offered[seat];
    }
  }

  /** @param {Snapshot} state */
  draw(state) {
    const cardNo = state.phase === "grab" && openCard(state) ? state.card_no : 0;
    if (cardNo !== this.#cardNo) {
      [this.#cardNo, this.#shownAt] = [cardNo, Infinity];
      // Reactions count from the first frame that shows the card.
      requestAnimationFrame(() => {
        if (cardNo && cardNo === this.#cardNo) this.#shownAt = performance.now();
      });
    }
    for (const [order, seat] of this.#seatsHere.entries()) {
      this.groups[seat]?.classList.toggle("placing", state.legal.length > 0 && !state.lesson?.grab);
      const call = state.calls.find((each) => each.seat === seat);
      for (const [at, pad] of (this.buttons[seat] ?? []).entries()) {
        const key = KEYS[order]?.[at]?.toUpperCase() ?? "";
        set(pad, {
          "aria-label": words().pad(nameOf(state.seats[seat]), at + 1, key),
          "data-key": key,
          "data-live": cardNo > 0 && !call,
          "data-held": call?.stall === at + 1,
          "data-next": cardNo > 0 && !call && state.lesson?.grab === at + 1,
        });
      }
    }
  }

  /** @param {KeyboardEvent} event */
  press({ key, timeStamp }) {
    for (const [order, seat] of this.#seatsHere.entries()) {
      const stall = [...(KEYS[order] ?? "")].indexOf(key.toLowerCase()) + 1;
      if (stall) this.#grab(seat, stall, timeStamp, 0);
    }
  }

  /** @param {number} seat @param {number} stall */
  #pad(seat, stall) {
    const attributes = { type: "button", class: "pad", "data-testid": `grab-${seat}-${stall}` };
    const pad = el("button", attributes, art(`sign-${stall}`), art("call", "six-badge"), art("grab", "holding"));
    pad.addEventListener("pointerdown", (event) => {
      const flat = event.timeStamp - (this.#lastTouch.get(seat) ?? -Infinity) < FLAT_HAND_MS;
      this.#lastTouch.set(seat, event.timeStamp);
      if (flat) clearTimeout(this.#timers.get(seat));
      else if (!this.buttons[seat]?.some((other) => other !== pad && covers(event, other))) {
        this.#grab(seat, stall, event.timeStamp, FLAT_HAND_MS);
      }
    });
    // Enter, the space bar and screen readers click without a pointer.
    pad.addEventListener("click", (event) => event.detail === 0 && this.#grab(seat, stall, event.timeStamp, 0));
    return pad;
  }

  /** @param {number} seat @param {number} stall @param {number} time @param {number} wait */
  #grab(seat, stall, time, wait) {
    if (time < this.#shownAt) return;
    const grab = { seat, stall, card_no: this.#cardNo, reaction_ms: Math.round(time - this.#shownAt) };
    this.#timers.set(seat, setTimeout(this.onGrab, wait, grab));
  }
}

/** Whether the touch reaches well into the pad. A fingertip that grazes its rim does not. @param {PointerEvent} touch @param {Element} pad */
function covers(touch, pad) {
  const { left, top, width, height } = pad.getBoundingClientRect();
  return (
    Math.abs(touch.clientX - left - width / 2) < touch.width / 2 + width * 0.32 &&
    Math.abs(touch.clientY - top - height / 2) < touch.height / 2 + height * 0.32
  );
}
