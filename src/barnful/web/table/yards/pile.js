// The yard of the modes where each turn reveals a card: the pile, the open card, and one button beside them.

import { art, el, fill, set, setBox, toy } from "../../core/dom.js";
import { cardElement } from "../../parts/card.js";
import { cardWords, words } from "../../speech/words.js";
import { pileLayout } from "../layout/pile.js";
import { raceLayout } from "../layout/race.js";
import { isLooking, isMyTurn, openCard } from "../turn.js";
import { layAsCard, pileIn, TurnMarker } from "./markers.js";

/** @import { Snapshot } from "../../protocol.js" */
/** @import { Actions, Board, Yard } from "../board.js" */

/** @implements {Yard} */
export class PileYard {
  /** The open card's place. It shows whose turn it is. */
  spot = el("div", "spot");
  card = el("div", { class: "open-card draggable", "data-testid": "card" });
  turn = new TurnMarker();
  #timeLeft = el("span");
  clock = el("div", { class: "clock", hidden: true }, art("eye"), el("span", "time", this.#timeLeft));
  /** @type {"undo" | "hint" | null} */
  #extraDoes = null;
  #drawPile;

  /** @param {Actions} actions */
  constructor(actions) {
    /** @type {HTMLElement} */
    this.pile = toy("pile move", "", () => actions.pile(this.pile));
    this.#drawPile = pileIn(this.pile);
    const tapExtra = () => this.#extraDoes && actions.extra(this.#extraDoes, extra);
    /** @type {HTMLElement} */
    const extra = toy("round once extra", "", tapExtra, art("undo"), art("hint"));
    this.extra = extra;
    this.card.addEventListener("drop", actions.drop);
    this.beforeStalls = [this.pile, this.spot, this.card, this.turn.element, this.clock];
    this.afterStalls = [extra];
  }

  /** @param {Snapshot} state */
  lay({ variant, seats }) {
    const [w, h, mine] = [innerWidth, innerHeight, seats.map((seat) => seat.mine)];
    const layout = variant.grabs ? raceLayout(w, h, mine) : pileLayout(w, h, seats.length);
    layAsCard(this.pile, layout.pile);
    for (const element of [this.spot, this.card, this.turn.element, this.clock]) layAsCard(element, layout.card);
    this.extra.hidden = !layout.extra;
    if (layout.extra) setBox(this.extra, layout.extra);
    return layout;
  }

  /** @param {Snapshot} snapshot */
  see = (snapshot) => snapshot;

  /** @param {number} stall */
  moveTo = (stall) => /** @type {const} */ ({ type: "place", stall });

  isHurriedBy = () => true;

  focus() {
    this.pile.focus({ preventScroll: true });
  }

  /** @param {Board} board */
  draw({ state, mayPlace }) {
    const card = openCard(state);
    if ((card ?? undefined) !== this.card.dataset.showing) fill(this.card, card && cardElement(card));
    set(this.card, { "data-showing": card, hidden: !card, role: "img", "aria-label": card && cardWords(card) });
    this.card.classList.toggle("draggable", mayPlace);
    this.#drawPile(state);
    set(this.pile, { "data-next": state.phase === "draw" && isMyTurn(state) });
    this.turn.draw(state);
    this.turn.element.classList.toggle("aside", Boolean(card) || state.variant.grabs);
    this.#drawClock(state);
    const does = state.undo ? "undo" : state.may_hint ? "hint" : null;
    this.#extraDoes = does;
    this.extra.classList.toggle("undo", does === "undo");
    set(this.extra, {
      "aria-label": state.undo ? words().undo : words().hint,
      "data-does": does,
      "aria-disabled": `${!does}`,
    });
  }

  /** The eyes, over a bar that runs out with the looking time. @param {Snapshot} state */
  #drawClock(state) {
    const wasHidden = this.clock.hidden;
    this.clock.hidden = !isLooking(state) || !state.look_left_ms || !openCard(state);
    if (wasHidden && !this.clock.hidden) this.#timeLeft.style.animationDuration = `${state.look_left_ms}ms`;
  }
}
