// Each player's four pads in `race`: the barns in miniature, by finger or by key.

import { art, el, fill, set, setBox } from "../core/dom.js";
import { medal } from "../parts/player.js";
import { STALLS } from "../parts/stall.js";
import { nameOf, words } from "../speech/words.js";
import { openCard } from "./turn.js";

/** @import { Aids } from "./household.js" */
/** @import { Box } from "../core/geometry.js" */
/** @import { SeatView, Snapshot } from "../protocol.js" */
/** @typedef {{ seat: number, stall: number, card_no: number, reaction_ms: number }} Grab */

/** For the first to the fifth player on this screen. Keys count by position, and are named as in English and German. */
const KEYS = ["1234", "7890", "QWER", "UIOP", "VBNM"];

/** The key at this position, whatever the layout puts on it. @param {KeyboardEvent} event */
export const keyAt = ({ code, key }) => code.match(/^(?:Digit|Numpad|Key)(.)$/)?.[1] ?? key.toUpperCase();

export class Pads {
  #cardNo = 0;
  #shownAt = Infinity;
  /** @type {number[]} */
  #seatsHere = [];

  /** @param {number} seats @param {(grab: Grab) => void} onGrab */
  constructor(seats, onGrab) {
    this.onGrab = onGrab;
    this.buttons = Array.from({ length: seats }, (_, seat) => STALLS.map((stall) => this.#pad(seat, stall)));
    this.owners = this.buttons.map(() => el("span", "owner"));
    this.groups = this.buttons.map(() => el("div", "pads"));
  }

  /** @param {(Box | undefined)[]} boxes for the seats that have pads on this screen */
  lay(boxes) {
    this.#seatsHere = boxes.flatMap((box, seat) => (box ? [seat] : []));
    for (const [seat, group] of this.groups.entries()) {
      const box = boxes[seat];
      if (group.hasChildNodes() !== Boolean(box))
        fill(group, ...(box ? [...(this.buttons[seat] ?? []), this.owners[seat]] : []));
      group.hidden = !box;
      if (box) setBox(group, box);
    }
  }

  /** @param {Snapshot} state @param {(seat: number) => Aids} aidsOf */
  draw(state, aidsOf) {
    const cardNo = state.phase === "grab" && openCard(state) ? state.card_no : 0;
    if (cardNo !== this.#cardNo) {
      [this.#cardNo, this.#shownAt] = [cardNo, Infinity];
      // Reactions count from the first frame that shows the card.
      requestAnimationFrame(() => {
        if (cardNo && cardNo === this.#cardNo) this.#shownAt = performance.now();
      });
    }
    for (const [order, seat] of this.#seatsHere.entries()) {
      const group = /** @type {HTMLElement} */ (this.groups[seat]);
      group.classList.toggle("stepped-back", state.legal.length > 0 && !state.lesson?.grab);
      const { picture } = /** @type {SeatView} */ (state.seats[seat]);
      if (group.dataset.picture !== picture) this.owners[seat]?.replaceChildren(medal(picture));
      set(group, { "data-picture": picture });
      const call = state.calls.find((each) => each.seat === seat);
      for (const [at, pad] of (this.buttons[seat] ?? []).entries()) {
        const key = KEYS[order]?.[at] ?? "";
        set(pad, {
          "aria-label": words().pad(nameOf(state.seats[seat]), at + 1, key),
          "data-key": key,
          "data-live": cardNo > 0 && !call,
          "data-sparkles": cardNo > 0 && !call && aidsOf(seat).sparkle && state.fills.includes(at + 1),
          "data-held": call?.stall === at + 1,
          "data-next": cardNo > 0 && !call && state.lesson?.grab === at + 1,
        });
      }
    }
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
