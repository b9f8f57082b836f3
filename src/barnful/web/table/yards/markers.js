// What every yard has: the pile, and the pictures of whose turn it is and whose move can be taken back.

import { art, el, fillIfChanged, refill, set, toy } from "../../core/dom.js";
import { cardElement } from "../../parts/card.js";
import { badgeOf, SeatFigures } from "../../parts/figures.js";
import { medal } from "../../parts/player.js";
import { nameOf, words } from "../../speech/words.js";
import { cardsInAll, lastPlacer, mover } from "../turn.js";

/** @import { Snapshot } from "../../protocol.js" */

export class Pile {
  #left = el("b", "left");

  /** @param {HTMLElement} element a button, or only a picture */
  constructor(element) {
    this.element = element;
    element.append(cardElement(null), this.#left);
    set(element, { "data-testid": "pile" });
  }

  /** @param {Snapshot} state */
  draw(state) {
    refill(this.#left, state.left, () => String(state.left));
    this.element.style.setProperty("--height", (state.left / cardsInAll(state)).toFixed(1));
    set(this.element, { "aria-label": words().pile(state.left), "data-empty": !state.left && !state.countdown_ms });
  }
}

/** The player whose turn it is, beside the pile. A person waves, and a robot thinks. */
export class TurnMarker {
  element = el("div", "turn");
  /** @type {SeatFigures[]} Each seat's, from its first turn on. */
  #figures = [];
  #hadCard = false;

  /** @param {import("../situation.js").Situation} now */
  draw({ state, household }) {
    const seat = mover(state);
    set(this.element, { hidden: !seat });
    if (!seat) return;
    const at = state.seats.indexOf(seat);
    const figures = this.#figures[at] ?? new SeatFigures();
    this.#figures[at] = figures;
    figures.show(seat, household.matesOf(seat), { badge: badgeOf(seat) });
    figures.feel("content", seat.bot ? "thinks" : "");
    if (!this.element.contains(figures.element)) figures.perform(seat.bot ? "ponder" : "wave");
    // She hops aside for the card that she has turned.
    else if (state.card && !this.#hadCard) figures.perform("jump");
    this.#hadCard = Boolean(state.card);
    fillIfChanged(this.element, [figures.element]);
  }
}

/** The take-back arrow. It has the picture of the player whose move it takes back, unless she is alone on this screen. */
export class UndoButton {
  #owner = el("span", "whose");

  /** @param {(button: HTMLElement) => void} onTap */
  constructor(onTap) {
    /** @type {HTMLElement} */
    this.element = toy("round once undo", "", () => onTap(this.element), art("undo"), this.#owner);
  }

  /** @param {Snapshot} state */
  draw(state, hasRoom = true) {
    const seat = state.seats.filter(({ mine }) => mine).length > 1 ? state.seats[lastPlacer(state) ?? -1] : undefined;
    refill(this.#owner, seat?.picture, () => seat && medal(seat.picture));
    const label = seat ? words().undoOf(nameOf(seat)) : words().undo;
    set(this.element, { hidden: !state.undo || !hasRoom, "aria-label": label });
  }
}
