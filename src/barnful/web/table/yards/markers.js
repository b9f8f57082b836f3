// What every yard has: the pile, and the picture of whose turn it is.

import { art, el, set, setBox } from "../../core/dom.js";
import { cardElement } from "../../parts/card.js";
import { showMedal } from "../../parts/player.js";
import { words } from "../../speech/words.js";
import { cardsInAll, mover } from "../turn.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Snapshot } from "../../protocol.js" */

/** For what takes its size from its font size, as cards and medals do. @param {HTMLElement} element @param {Box} box */
export function layAsCard(element, box) {
  setBox(element, box);
  element.style.fontSize = `${box.w}px`;
}

/** Makes an element the pile. Returns the function that draws it. @param {HTMLElement} pile */
export function pileIn(pile) {
  const left = el("b", "left");
  pile.append(cardElement(null), left);
  pile.dataset.testid = "pile";
  return (/** @type {Snapshot} */ state) => {
    if (left.textContent !== String(state.left)) left.textContent = String(state.left);
    pile.style.setProperty("--height", (state.left / cardsInAll(state)).toFixed(1));
    set(pile, { "aria-label": words().pile(state.left), "data-empty": state.left === 0 && !state.countdown_ms });
  };
}

export class TurnMarker {
  #medal = el("span");
  element = el("div", "turn", art("robot-thinking", "thinker"), this.#medal);

  /** @param {Snapshot} state */
  draw(state) {
    const seat = mover(state);
    set(this.element, { hidden: !seat, "data-robot": Boolean(seat?.bot) });
    if (seat) showMedal(this.#medal, seat);
  }
}
