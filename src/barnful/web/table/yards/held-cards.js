// A hand of cards: large on its rail, or small beside a seat. What is not to be seen is not there at all.

import { art, el, fill, set } from "../../core/dom.js";
import { CARD_SHAPE, cardElement } from "../../parts/card.js";
import { cardWords, nameOf, words } from "../../speech/words.js";
import { HAND } from "../layout/hand.js";
import { layAsCard } from "./markers.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Snapshot } from "../../protocol.js" */
/** @import { Pose } from "../scenes/flights.js" */

const KEYS = "ASD";
const FAN_DEGREES = 3;

/** Each card, or null for its back. @param {Snapshot} state @param {number | null} seat @returns {(string | null)[]} */
export const cardsOf = ({ hands, hand_sizes }, seat) =>
  seat === null ? [] : (hands[seat] ?? Array.from({ length: hand_sizes[seat] ?? 0 }, () => null));

/** @param {number} at @param {number} count */
const fromMiddle = (at, count) => at - (count - 1) / 2;

/** @param {HTMLElement} slot @param {string | null | undefined} card undefined leaves it empty */
function put(slot, card) {
  const showing = card === undefined ? undefined : (card ?? "back");
  if (slot.dataset.showing !== showing) fill(slot, card !== undefined && cardElement(card));
  set(slot, { "data-showing": showing, hidden: !showing });
}

export class Hand {
  element = el("div", { class: "hand", role: "group" });
  #box = { x: 0, y: 0, w: 0, h: 0 };

  /** @param {number} size @param {(at: number) => void} onChoose @param {(event: Event) => void} onDrop */
  constructor(size, onChoose, onDrop) {
    this.slots = Array.from({ length: size }, (_, at) => {
      const slot = el("button", { type: "button", class: "hand-card", "aria-keyshortcuts": KEYS[at] });
      // At the finger's landing, so that the barns light up while she drags.
      for (const type of ["pointerdown", "click", "drop"]) slot.addEventListener(type, () => onChoose(at));
      slot.addEventListener("drop", (/** @type {Event} */ event) => {
        const { x, y } = /** @type {CustomEvent<{ x: number, y: number }>} */ (event).detail;
        if (!document.elementsFromPoint(x, y).includes(slot)) onDrop(event);
      });
      return slot;
    });
    this.element.append(...this.slots, el("span", "rail"));
  }

  /** @param {string} key @returns {number} the place of its card, or -1 */
  static placeOfKey = (key) => [...KEYS].indexOf(key);

  /** @param {Box} box */
  lay(box) {
    this.#box = box;
    layAsCard(this.element, box);
    this.element.style.fontSize = `${box.w / HAND.w}px`;
  }

  /** @param {number} at @param {number} count @returns {Pose} */
  poseOf(at, count) {
    const { x, y, w, h } = this.#box;
    const [width, off] = [w / HAND.w, fromMiddle(at, count)];
    return { x: x + w / 2 + off * HAND.step * width, y: y + h / 2, width, angle: off * FAN_DEGREES };
  }

  /**
   * @param {Snapshot} state @param {number | null} seat
   * @param {{ chosen: number | null, hinted?: string | null, isNext: (card: string) => boolean }} now
   */
  draw(state, seat, { chosen, hinted, isNext }) {
    const [cards, holder] = [cardsOf(state, seat), state.seats[seat ?? -1]];
    const isLive = Object.keys(state.plays).length > 0;
    set(this.element, {
      hidden: !holder,
      "data-picture": holder?.picture,
      "data-live": isLive,
      "aria-label": words().cardsOf(nameOf(holder)),
    });
    for (const [at, slot] of this.slots.entries()) {
      const card = cards[at];
      const playable = isLive && card ? card : null;
      // Of two alike, only one is pointed at.
      const isFirst = playable !== null && cards.indexOf(playable) === at;
      put(slot, card);
      slot.style.setProperty("--off", String(fromMiddle(at, cards.length)));
      slot.classList.toggle("draggable", Boolean(playable));
      set(slot, {
        "data-testid": playable && `hand-${at + 1}`,
        "data-next": isFirst && isNext(playable),
        "data-hinted": isFirst && playable === hinted,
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
    layAsCard(this.element, box);
    this.element.style.fontSize = `${box.h / CARD_SHAPE}px`;
  }

  /** @param {number} at @param {number} count @returns {Pose} */
  poseOf(at, count) {
    const { x, y, w, h } = this.#box;
    return { x: x + w / 2 + (fromMiddle(at, count) * h) / CARD_SHAPE, y: y + h / 2, width: h / CARD_SHAPE, angle: 0 };
  }

  /** @param {Snapshot} state @param {number} seat @param {boolean} isLarge whether the large hand shows its cards */
  draw(state, seat, isLarge) {
    const cards = isLarge ? [] : cardsOf(state, seat);
    const wasSeen = state.handovers.some((each) => each.seat === seat && each.to !== "bot");
    for (const [at, slot] of this.slots.entries()) put(slot, cards[at]);
    const label = [
      words().cardsOf(nameOf(state.seats[seat])),
      ...(cards[0] === null ? [words().hidden(cards.length)] : cards.map((card) => cardWords(card ?? ""))),
      ...(wasSeen ? [words().seenByAnother] : []),
    ];
    this.#eye.hidden = !wasSeen;
    set(this.element, { hidden: !cards.length && !wasSeen, "aria-label": label.join("; ") });
  }
}
