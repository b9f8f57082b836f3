// What every yard has: the pile, and the pictures of whose turn it is and whose move can be taken back.

import { art, artAddress, el, refill, set, toy } from "../../core/dom.js";
import { cardElement } from "../../parts/card.js";
import { medal, robotArt, showMedal } from "../../parts/player.js";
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

export class TurnMarker {
  #medal = el("span");
  #thinker = art("robot-thinking", "thinker");
  element = el("div", "turn", this.#thinker, this.#medal);

  /** @param {import("../situation.js").Situation} now */
  draw({ state, household }) {
    const seat = mover(state);
    set(this.element, { hidden: !seat, "data-robot": Boolean(seat?.bot) });
    if (seat?.bot) set(this.#thinker, { src: artAddress(robotArt(seat.picture, "thinking")) });
    if (seat) showMedal(this.#medal, seat, household.matesOf(seat));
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
