// The yard of the modes with cards in hand: the hand or its curtain, the others' small hands, the pile and two buttons.

import { art, el, set, setBox, toy } from "../../core/dom.js";
import { showMedal } from "../../parts/player.js";
import { nameOf, words } from "../../speech/words.js";
import { Holding, holderOf } from "../holding.js";
import { HAND, handLayout } from "../layout/hand.js";
import { isMyTurn, mover } from "../turn.js";
import { cardsOf, Hand, SmallHand } from "./held-cards.js";
import { layAsCard, pileIn, TurnMarker } from "./markers.js";

/** @import { Snapshot } from "../../protocol.js" */
/** @import { Actions, Board, Yard } from "../board.js" */

/** @implements {Yard} */
export class HandYard {
  pile = el("div", { class: "pile", role: "img" });
  turn = new TurnMarker();
  #drawPile = pileIn(this.pile);
  #awaited = el("span");
  #step = "";
  #actions;
  #state;

  /** @param {Actions} actions @param {Snapshot} state @param {{ curtain: boolean }} household */
  constructor(actions, state, household) {
    this.holding = new Holding(household);
    this.#actions = actions;
    this.#state = state;
    const size = state.variant.hand_size;
    this.hand = new Hand(size, (at) => this.choose(at), actions.drop);
    this.smallHands = state.seats.map(() => new SmallHand(size));
    this.curtain = toy("curtain once", "", () => this.#openCurtain(), art("curtain-wide"), this.#awaited);
    this.curtain.dataset.testid = "curtain";
    const [hint, undo] = /** @type {const} */ (["hint", "undo"]).map((does) => {
      /** @type {HTMLElement} */
      const button = toy(`round once offer ${does}`, words()[does], () => actions.extra(does, button), art(does));
      return button;
    });
    this.hint = /** @type {HTMLElement} */ (hint);
    this.undo = /** @type {HTMLElement} */ (undo);
    this.turn.element.classList.add("tappable");
    this.beforeStalls = [this.pile, this.turn.element, this.hand.element, this.curtain];
    this.afterStalls = [this.hint, this.undo, ...this.smallHands.map((each) => each.element)];
  }

  /** The card that is about to be played. */
  get card() {
    return this.hand.slots[this.holding.chosen ?? -1] ?? this.hand.element;
  }

  /** @param {Snapshot} state */
  lay({ seats, variant }) {
    const layout = handLayout(innerWidth, innerHeight, seats.length, variant.matches);
    layAsCard(this.pile, layout.pile);
    layAsCard(this.turn.element, layout.turn);
    for (const button of /** @type {const} */ (["hint", "undo"])) setBox(this[button], layout[button]);
    this.hand.lay(layout.hand);
    setBox(this.curtain, layout.hand);
    this.curtain.style.fontSize = `${layout.hand.w / HAND.w}px`;
    for (const [seat, box] of layout.held.entries()) this.smallHands[seat]?.lay(box);
    return layout;
  }

  /** @param {Snapshot} snapshot */
  see(snapshot) {
    this.#state = this.holding.see(snapshot);
    return this.#state;
  }

  /** @param {number} stall */
  moveTo = (stall) => /** @type {const} */ ({ type: "play", card: this.#state.card ?? "", stall });

  /** While a play can be taken back, a stray touch must not cut that time short. @param {Element | null} target */
  isHurriedBy = (target) => (this.#state.undo ? Boolean(target?.closest(".turn")) : !target?.closest(".hand"));

  focus() {
    (this.holding.isClosed ? this.curtain : this.hand.slots[0])?.focus({ preventScroll: true });
  }

  /** @param {string} key */
  press(key) {
    const at = Hand.placeOfKey(key);
    if (at >= 0) this.choose(at);
  }

  /** @param {number} at */
  choose(at) {
    const card = cardsOf(this.#state, this.#state.turn)[at];
    if (!card || !this.#state.plays[card]) return this.#actions.repeat();
    if (at === this.holding.chosen) return;
    this.holding.chosen = at;
    this.#actions.redraw();
  }

  #openCurtain() {
    this.holding.hasOpened = this.holding.isClosed;
    this.#actions.redraw();
  }

  /** Whichever shows this seat's cards. @param {Snapshot} state @param {number} seat */
  handOf = (state, seat) => (holderOf(state) === seat ? this.hand : /** @type {SmallHand} */ (this.smallHands[seat]));

  /** @param {Board} board */
  draw({ state, hint }) {
    const [{ isClosed, chosen }, holder, seat] = [this.holding, holderOf(state), mover(state)];
    const advised = hint?.card ?? state.lesson?.card;
    /** @param {string} card */
    const isNext = (card) =>
      state.card ? state.lesson?.place === null && card === advised : !advised || card === advised;
    this.hand.draw(state, isClosed ? null : holder, { chosen, hinted: hint?.card, isNext });
    for (const [at, small] of this.smallHands.entries()) small.draw(state, at, at === holder);
    set(this.curtain, { hidden: !isClosed, "data-next": isClosed, "aria-label": words().openCurtain(nameOf(seat)) });
    if (seat) showMedal(this.#awaited, seat);
    this.#drawPile(state);
    this.turn.draw(state);
    this.hint.hidden = !state.may_hint;
    this.undo.hidden = !state.undo;
    this.#bringFocus(`${state.card_no} ${state.phase} ${isClosed}`, isMyTurn(state));
  }

  /** At the keyboard each turn begins at the hand, and a button that has gone leaves the focus there. @param {string} step @param {boolean} isHers */
  #bringFocus(step, isHers) {
    const isWanted = document.documentElement.matches("[data-keys]") || document.activeElement?.matches("[hidden]");
    if (step !== this.#step && isHers && isWanted && !document.querySelector("dialog")) this.focus();
    this.#step = step;
  }
}
