// What a barn and a shed share: a place on the table, a row of cards, and the marks that help a child to choose.

import { art, el, set, setBox, toy } from "../core/dom.js";
import { words } from "../speech/words.js";
import { cardElement } from "./card.js";
import { BARN } from "./shapes.js";

/** @import { Plot, Pose } from "./shapes.js" */
/**
 * @typedef {object} Marks
 * @property {"silhouettes" | "animals" | "cards"} look
 * @property {"fits" | "unfit" | null} [light]
 * @property {"sparkle" | "warning" | null} [omen] that the card would take this row
 * @property {string | null} [offered] the card that is about to be placed
 * @property {boolean} [anywhere] that the card may go here only because it fits nowhere
 */

const SPARKLES = 4;

export class Stall {
  /** @type {readonly string[]} The row as it is drawn. */
  cards = [];
  /** @type {HTMLElement[]} One for each of those cards. */
  cardElements = [];
  /** @type {Marks} */
  marks = { look: "cards" };
  /** @type {Plot} */
  plot = { x: 0, y: 0, w: 0, h: 0, berth: 0, fan: "front" };
  /** @type {readonly string[]} */
  #truth = [];
  /** @type {readonly string[] | null} */
  #pretended = null;
  #shown = "";

  /**
   * @param {number} number @param {HTMLElement} building @param {HTMLElement} row the part of it that holds the cards
   * @param {() => void} [onTap] without it, the stall is only a picture
   */
  constructor(number, building, row, onTap) {
    this.number = number;
    this.building = building;
    this.row = row;
    this.sign = el("span", "gable-sign", art(`sign-${number}`));
    const sparkles = el("span", "sparkles", ...Array.from({ length: SPARKLES }, () => art("sparkle")));
    building.append(this.sign, art("warning", "stop"), sparkles);
    this.element = onTap ? toy("stall", "", onTap, building) : el("div", { class: "stall", role: "img" }, building);
    set(this.element, { "data-stall": number, "data-testid": onTap && `stall-${number}` });
  }

  /** @param {Plot} plot */
  lay(plot) {
    this.plot = plot;
    setBox(this.element, plot, plot.berth);
    this.#draw();
  }

  /** @param {readonly string[]} cards @param {Marks} marks */
  show(cards, marks) {
    const shown = JSON.stringify([cards, marks]);
    if (shown === this.#shown) return;
    [this.#truth, this.marks, this.#shown] = [cards, marks, shown];
    const label = [...this.describe(cards), marks.omen && words().omens[marks.omen]].filter(Boolean).join(". ");
    set(this.element, {
      "aria-label": label,
      "data-look": marks.look,
      "data-light": marks.light,
      "data-lit": marks.light === "fits",
      "data-omen": marks.omen,
    });
    this.#draw();
  }

  /** Shows a row that has passed, for a scene, and with null the true one again. @param {readonly string[] | null} cards */
  pretend(cards) {
    this.#pretended = cards;
    this.#draw();
  }

  /** A spot on the building, given in berths from its top left corner. @param {number} x @param {number} y @param {number} width @returns {Pose} */
  spot(x, y, width) {
    const { plot } = this;
    const left = plot.x + (plot.fan === "left" ? BARN.fanBeside * plot.berth : 0);
    return { x: left + x * plot.berth, y: plot.y + y * plot.berth, width: width * plot.berth, angle: 0 };
  }

  /** The sentences for a screen reader. @abstract @param {readonly string[]} _cards @returns {unknown[]} */
  describe(_cards) {
    return [];
  }

  /** Puts the cards in their places, and draws whatever else the building shows of them. @abstract */
  arrange() {}

  #draw() {
    const cards = this.#pretended ?? this.#truth;
    const differs = this.cards.findIndex((card, at) => card !== cards[at]);
    for (const element of differs < 0 ? [] : this.cardElements.splice(differs)) element.remove();
    const added = cards.slice(this.cardElements.length).map((card) => cardElement(card));
    this.cards = cards;
    this.cardElements.push(...added);
    this.arrange();
    this.row.append(...added);
  }
}
