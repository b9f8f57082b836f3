// A hand of cards: large on its rail, or small beside a seat. A face that must not be seen is not in the page at all.

import { art, el, refill, set, setBox } from "../../core/dom.js";
import { CARD_SHAPE, cardElement } from "../../parts/card.js";
import { cardWords, nameOf, words } from "../../speech/words.js";
import { HAND } from "../layout/hand.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Input } from "../input.js" */
/** @import { Pose } from "../scenes/flights.js" */
/** @import { Situation } from "../situation.js" */

export const HAND_KEYS = ["A", "S", "D"];
const FAN_DEGREES = 3;

/** @param {number} at @param {number} count */
const fromMiddle = (at, count) => at - (count - 1) / 2;

/** @param {HTMLElement} slot @param {string | null | undefined} card null for its back, and undefined for none */
function put(slot, card) {
  refill(slot, card, () => card !== undefined && cardElement(card));
  set(slot, { hidden: card === undefined });
}

export class Hand {
  element = el("div", { class: "hand", role: "group" });
  #box = { x: 0, y: 0, w: 0, h: 0 };

  /** @param {number} size @param {Input} input */
  constructor(size, input) {
    this.slots = Array.from({ length: size }, (_, at) => {
      const slot = el("button", { type: "button", class: "hand-card", "aria-keyshortcuts": HAND_KEYS[at] });
      // A card is chosen by a tap, or once a drag is under way. As it lands, a palm may still look like a finger.
      for (const type of ["carry", "click", "drop"]) slot.addEventListener(type, () => input.choose(at));
      slot.addEventListener("drop", (event) => input.drop(event));
      return slot;
    });
    this.element.append(...this.slots, el("span", "rail"));
  }

  /** @param {Box} box */
  lay(box) {
    this.#box = box;
    setBox(this.element, box, box.w / HAND.w);
  }

  /** @param {number} at @param {number} count @returns {Pose} */
  poseOf(at, count) {
    const { x, y, w, h } = this.#box;
    const [width, off] = [w / HAND.w, fromMiddle(at, count)];
    return { x: x + w / 2 + off * HAND.step * width, y: y + h / 2, width, angle: off * FAN_DEGREES };
  }

  /** @param {Situation} now @param {number | null} seat */
  draw(now, seat) {
    const { state, chosen, hint, lesson } = now;
    const [cards, holder, isLive] = [now.cardsOf(seat), state.seats[seat ?? -1], now.options.length > 0];
    const advised = hint?.card ?? lesson?.card;
    // Once she has chosen, the finger points at a card only if the lesson has no stall for hers.
    const isPointing = chosen === null || lesson?.place === null;
    set(this.element, {
      hidden: !holder,
      "data-picture": holder?.picture,
      "data-live": isLive,
      "aria-label": words().cardsOf(nameOf(holder)),
    });
    for (const [at, slot] of this.slots.entries()) {
      const card = cards[at];
      const playable = isLive && card ? card : null;
      // Of two alike, only the first is pointed at.
      const isFirst = playable !== null && cards.indexOf(playable) === at;
      put(slot, card);
      slot.style.setProperty("--off", String(fromMiddle(at, cards.length)));
      slot.classList.toggle("draggable", Boolean(playable));
      set(slot, {
        "data-testid": playable && `hand-${at + 1}`,
        "data-next": isFirst && isPointing && playable === (advised ?? playable),
        "aria-label": card ? cardWords(card) : words().hidden(1),
        "aria-pressed": playable && `${at === chosen}`,
        "aria-disabled": `${!playable}`,
      });
    }
  }
}

export class SmallHand {
  #eye = art("eye", "seen");
  element = el("div", { class: "small-hand", role: "img" });
  #box = { x: 0, y: 0, w: 0, h: 0 };

  /** @param {number} size */
  constructor(size) {
    this.slots = Array.from({ length: size }, () => el("span"));
    this.element.append(...this.slots, this.#eye);
  }

  /** @param {Box} box */
  lay(box) {
    this.#box = box;
    setBox(this.element, box, box.h / CARD_SHAPE);
  }

  /** @param {number} at @param {number} count @returns {Pose} */
  poseOf(at, count) {
    const { x, y, w, h } = this.#box;
    return { x: x + w / 2 + (fromMiddle(at, count) * h) / CARD_SHAPE, y: y + h / 2, width: h / CARD_SHAPE, angle: 0 };
  }

  /** @param {Situation} now @param {number} seat @param {boolean} isLarge whether the large hand shows its cards */
  draw(now, seat, isLarge) {
    const cards = isLarge ? [] : now.cardsOf(seat);
    const wasSeen = now.state.handovers.some((each) => each.seat === seat && each.to !== "bot");
    for (const [at, slot] of this.slots.entries()) put(slot, cards[at]);
    const label = [
      words().cardsOf(nameOf(now.state.seats[seat])),
      ...(cards[0] === null ? [words().hidden(cards.length)] : cards.map((card) => cardWords(card ?? ""))),
      ...(wasSeen ? [words().seenByAnother] : []),
    ];
    set(this.#eye, { hidden: !wasSeen });
    set(this.element, { hidden: !cards.length && !wasSeen, "aria-label": label.join("; ") });
  }
}
