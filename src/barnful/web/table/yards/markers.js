// What every yard has: the pile, and the picture of whose turn it is.

import { art, artAddress, el, refill, set } from "../../core/dom.js";
import { cardElement } from "../../parts/card.js";
import { robotArt, showMedal } from "../../parts/player.js";
import { words } from "../../speech/words.js";
import { cardsInAll, mover } from "../turn.js";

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

  /** @param {Snapshot} state */
  draw(state) {
    const seat = mover(state);
    set(this.element, { hidden: !seat, "data-robot": Boolean(seat?.bot) });
    if (seat?.bot) set(this.#thinker, { src: artAddress(robotArt(seat.picture, "thinking")) });
    if (seat) showMedal(this.#medal, seat);
  }
}
