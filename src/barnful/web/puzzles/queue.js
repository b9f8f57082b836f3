// A puzzle's yard: the open card, those that wait behind it in the rain, and the buttons that take cards back.

import { art, el, refill, set, setBox, toy } from "../core/dom.js";
import { middleOf } from "../core/geometry.js";
import { wiggle } from "../core/motion.js";
import { cardElement } from "../parts/card.js";
import { cardWords, words } from "../speech/words.js";
import { puzzleLayout } from "./layout.js";
import { puzzleWords } from "./words.js";

/** @import { Input } from "../table/input.js" */
/** @import { Situation } from "../table/situation.js" */
/** @import { Yard } from "../table/yards/yard.js" */

const STEP_MS = 380;

/** @implements {Yard} */
export class Queue {
  card = el("div", { class: "open-card", role: "img", "data-testid": "card" });
  #waiting = el("div", { class: "waiting", role: "img", "data-testid": "queue" });
  #rain = el("div", "downpour");
  /** A queue takes the place of the pile, and nobody takes turns. */
  pile = { element: this.#waiting };
  turn = this.pile;
  #cards;
  #slots;

  /**
   * @param {Situation} now
   * @param {Input} input
   * @param {readonly string[]} cards all of the puzzle's
   * @param {() => void} beginAgain
   */
  constructor(now, input, cards, beginAgain) {
    this.now = now;
    this.#cards = cards;
    this.layout = puzzleLayout(innerWidth, innerHeight, cards.length);
    this.#slots = cards.slice(1).map(() => el("span", "place"));
    this.#waiting.append(...this.#slots);
    /** @type {HTMLElement} */
    this.undo = toy("round once undo", words().undo, () => input.takeBack(this.undo), art("undo"));
    this.again = toy("round once begin-again", puzzleWords().startAgain, beginAgain, art("begin-again"));
    this.card.addEventListener("drop", (event) => input.drop(event));
    // A card that waits cannot be chosen, so a tap on it points out whose turn it is.
    this.#waiting.addEventListener("pointerdown", () => wiggle(this.card));
    this.card.tabIndex = -1;
    this.beforeStalls = [this.#rain, this.card, this.#waiting];
    this.afterStalls = [this.undo, this.again];
  }

  /** How many cards have been placed. */
  get placed() {
    return this.now.state.card_no - (this.now.state.card ? 1 : 0);
  }

  /** The places of the cards that have yet to be placed, the open one's first. */
  slotsOf = () => [this.card, ...this.#slots].slice(0, this.#cards.length - this.placed);
  slotOf = () => undefined;

  /**
   * @param {number} w
   * @param {number} h
   */
  lay(w, h) {
    this.layout = puzzleLayout(w, h, this.#cards.length);
    const { card, slots, undo, again } = this.layout;
    setBox(this.card, card, card.w);
    for (const [at, box] of slots.entries()) setBox(/** @type {HTMLElement} */ (this.#slots[at]), box, box.w);
    setBox(this.undo, undo);
    setBox(this.again, again);
    return this.layout;
  }

  draw() {
    const [{ card, mayPlace, state }, placed] = [this.now, this.placed];
    // Once a barn has filled that must not, the next card has not been opened, but it is still at the head of the queue.
    const [head, ...others] = this.#cards.slice(placed);
    refill(this.card, placed, () => head && cardElement(head));
    set(this.card, { hidden: !head, "aria-label": card && cardWords(card) });
    this.card.classList.toggle("draggable", mayPlace);
    for (const [at, slot] of this.#slots.entries())
      refill(slot, others[at], () => others[at] && cardElement(others[at]));
    set(this.#waiting, { "aria-label": puzzleWords().queue(others.map(cardWords)) });
    const { queue, slots, card: first } = this.layout;
    const last = slots[others.length - 1] ?? first;
    setBox(this.#rain, { ...queue, w: last.x + last.w - queue.x }, first.w);
    this.#rain.hidden = !head;
    // The buttons are about to go, and the focus would go with them.
    if (!state.undo && this.afterStalls.some((button) => button.matches(":focus"))) this.focus();
    this.undo.hidden = !state.undo;
    this.again.hidden = !state.undo || placed < 2;
  }

  focus() {
    this.card.focus({ preventScroll: true });
  }

  awaited = () => (this.now.card ? undefined : this.undo);

  isHurriedBy = () => false;

  /** @type {Yard["poseOf"]} */
  poseOf = ({ card }) => ({ ...middleOf(card), width: card.w, angle: 0 });

  /**
   * Everybody moves up by one place.
   * @param {import("../stage/timeline.js").Timeline} timeline
   */
  bringIn(timeline) {
    const boxes = [this.layout.card, ...this.layout.slots];
    const steps = this.slotsOf().map((slot, at) => {
      const [to = this.layout.card, from = to] = boxes.slice(at, at + 2);
      const [start, end] = [middleOf(from), middleOf(to)];
      const behind = `translate(${start.x - end.x}px, ${start.y - end.y}px) scale(${from.w / to.w})`;
      return timeline.move(slot, [{ transform: behind }, { transform: "none" }], STEP_MS, 150 + at * 50);
    });
    return Promise.all(steps);
  }
}
