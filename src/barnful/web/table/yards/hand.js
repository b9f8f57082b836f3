// The yard of the modes with cards in hand: the hand or its curtain, the others' small hands, the pile and the take-back.

import { art, centreOf, el, set, setBox, toy } from "../../core/dom.js";
import { around, middleOf } from "../../core/geometry.js";
import { usesKeys } from "../../core/touches.js";
import { showMedal } from "../../parts/player.js";
import { nameOf, words } from "../../speech/words.js";
import { HAND, handLayout } from "../layout/hand.js";
import { holderOf, isMyTurn, mover } from "../turn.js";
import { Hand, SmallHand } from "./held-cards.js";
import { Pile, TurnMarker, UndoButton } from "./markers.js";

/** @import { Snapshot } from "../../protocol.js" */
/** @import { Input } from "../input.js" */
/** @import { Situation } from "../situation.js" */
/** @import { Yard } from "./yard.js" */

/** @implements {Yard} */
export class HandYard {
  pile = new Pile(el("div", { class: "pile tappable", role: "img" }));
  turn = new TurnMarker();
  #onCurtain = el("span");
  #step = "";

  /** @param {Situation} now @param {Input} input */
  constructor(now, input) {
    const { variant, seats } = now.state;
    this.now = now;
    this.hand = new Hand(variant.hand_size, input);
    this.smallHands = seats.map(() => new SmallHand(variant.hand_size));
    this.curtain = toy("curtain once", "", () => input.openCurtain(), art("curtain-wide"), this.#onCurtain);
    set(this.curtain, { "data-testid": "curtain" });
    this.cord = toy("round once cord", words().shutCurtain, () => input.shutCurtain(), art("curtain"));
    set(this.cord, { "data-testid": "shut-curtain" });
    this.undo = new UndoButton((button) => input.takeBack(button));
    this.turn.element.classList.add("tappable");
    this.beforeStalls = [this.pile.element, this.turn.element, this.hand.element, this.curtain];
    this.afterStalls = [this.cord, this.undo.element, ...this.smallHands.map((each) => each.element)];
  }

  get card() {
    return this.hand.slots[this.now.chosen ?? -1] ?? this.hand.element;
  }

  /** @param {number} seat */
  slotsOf = (seat) => this.#handOf(this.now.state, seat).slots.filter((slot) => !slot.hidden);

  /** @param {string} card */
  slotOf = (card) => this.hand.slots[this.now.cardsOf(holderOf(this.now.state)).indexOf(card)];

  /** @type {Yard["lay"]} */
  lay(w, h, company) {
    const layout = handLayout(w, h, company, this.now.state.variant.matches);
    setBox(this.pile.element, layout.pile, layout.pile.w);
    setBox(this.turn.element, layout.turn, layout.turn.w);
    setBox(this.undo.element, layout.undo);
    // The cord lies on the pile, which is only a picture here.
    const { x, y } = middleOf(layout.pile);
    setBox(this.cord, around(x, y, layout.undo.w));
    setBox(this.curtain, layout.hand, layout.hand.w / HAND.w);
    this.hand.lay(layout.hand);
    for (const [seat, { hand }] of layout.seats.entries()) if (hand) this.smallHands[seat]?.lay(hand);
    return layout;
  }

  draw() {
    const { now } = this;
    const { state, isClosed } = now;
    const [holder, seat] = [holderOf(state), mover(state)];
    this.hand.draw(now, isClosed ? null : holder);
    for (const [at, small] of this.smallHands.entries()) small.draw(now, at, at === holder);
    set(this.curtain, { hidden: !isClosed, "data-next": isClosed, "aria-label": words().openCurtain(nameOf(seat)) });
    set(this.cord, { hidden: !now.hasOpened });
    if (seat) showMedal(this.#onCurtain, seat, now.household.matesOf(seat));
    this.pile.draw(state);
    this.turn.draw(this.now);
    this.undo.draw(state);
    this.#bringFocus(`${state.card_no} ${state.phase} ${isClosed}`);
  }

  focus() {
    (this.now.isClosed ? this.curtain : this.hand.slots[0])?.focus({ preventScroll: true });
  }

  awaited() {
    const { state, card, isClosed } = this.now;
    if (!isMyTurn(state)) return this.turn.element;
    return card ? undefined : isClosed ? this.curtain : this.hand.element;
  }

  /** While a play can be taken back, no stray touch may cut that time short. @param {Element | null} target */
  isHurriedBy = (target) => !this.now.state.undo && !this.hand.element.contains(target);

  /** @type {Yard["poseOf"]} */
  poseOf(_layout, state, { seat, card }) {
    const count = state.hand_sizes[seat] ?? 1;
    return this.#handOf(state, seat).poseOf(state.hands[seat]?.indexOf(card) ?? (count - 1) / 2, count);
  }

  /** Only the pictures travel, so a card can be tapped before it has arrived. @type {Yard["bringIn"]} */
  bringIn(timeline, { pile }, seats) {
    const { state } = this.now;
    const flights = seats.map((seat, nth) => {
      const later = seats.slice(nth + 1).filter((each) => each === seat).length;
      const slot = this.#handOf(state, seat).slots[(state.hand_sizes[seat] ?? 0) - 1 - later];
      const [card, width] = [slot?.firstElementChild, slot?.offsetWidth];
      if (!slot || !card || !width) return undefined;
      const { x, y } = centreOf(slot);
      const [dx, dy] = [pile.x + pile.w / 2 - x, pile.y + pile.h / 2 - y];
      const lying = `translate(${dx}px, ${dy}px) scale(0, ${pile.w / width})`;
      return timeline.move(card, [{ transform: lying }, { transform: "none" }], 520, 380 + nth * 90);
    });
    return Promise.all(flights);
  }

  /** Whichever shows this seat's cards. @param {Snapshot} state @param {number} seat */
  #handOf = (state, seat) => (holderOf(state) === seat ? this.hand : /** @type {SmallHand} */ (this.smallHands[seat]));

  /** Moves the focus to the hand at each of her turns, if she uses the keyboard or the focused button has gone. @param {string} step */
  #bringFocus(step) {
    if (step === this.#step) return;
    this.#step = step;
    const isWanted = usesKeys() || document.activeElement?.matches("[hidden]");
    if (isMyTurn(this.now.state) && isWanted && !document.querySelector("dialog")) this.focus();
  }
}
