// What players with one goal have in common at the table: one line of cards, and the lanterns.

import { el, setBox } from "../core/dom.js";
import { CardLine } from "../parts/card-line.js";
import { Lanterns } from "../parts/lanterns.js";
import { cardsInAll } from "./turn.js";

/** @import { Box } from "../core/geometry.js" */
/** @import { Snapshot } from "../protocol.js" */

export class Team {
  /** A lantern is lit when the cards of its barn have arrived. */
  line = new CardLine((_, isOwed) =>
    this.lanterns.show((this.#state.filled ?? 0) - Number(isOwed), this.#state.card_no / cardsInAll(this.#state)),
  );
  element = el("div", "team-line", this.line.element);
  #state;

  /** @param {Snapshot} state */
  constructor(state) {
    this.#state = state;
    this.lanterns = new Lanterns(state.barns ?? 0);
  }

  /** @param {{ line: Box, lanterns: Box }} boxes */
  lay({ line, lanterns }) {
    setBox(this.element, line, line.h);
    setBox(this.lanterns.element, lanterns, lanterns.h);
  }

  /** @param {Snapshot} state */
  show(state) {
    this.#state = state;
    this.line.show(
      state.scores.reduce((sum, score) => sum + score),
      cardsInAll(state),
    );
  }
}
