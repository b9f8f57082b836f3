// A stall: its barn, the six places and its row of cards.

import { art, el, set, setBox, toy } from "../core/dom.js";
import { animalList, words } from "../speech/words.js";
import { ANIMALS, animalsOn, cardElement, peek } from "./card.js";
import { stallLayout } from "./stall-layout.js";

/** @import { Lane } from "./stall-layout.js" */

export const STALLS = [1, 2, 3, 4];

export class Stall {
  /** @type {HTMLElement[]} */
  cards = [];
  angle = 0;
  #layout = stallLayout({ x: 0, y: 0, w: 400, h: 80, flow: "right" });
  #row = el("span", "row");

  /** @param {number} number @param {() => void} [onTap] without it, the stall is only a picture */
  constructor(number, onTap) {
    this.number = number;
    this.barn = el("span", "barn", art(`stall-${number}`), el("span", "go", art("play")), art("warning", "stop"));
    this.places = ANIMALS.map((animal) => el("span", { class: "place", "data-animal": animal }, art(animal)));
    this.grid = el("span", "places", ...this.places);
    const parts = [this.barn, this.grid, this.#row];
    this.element = onTap
      ? toy("stall once", "", onTap, ...parts)
      : el("div", { class: "stall", role: "img" }, ...parts);
    set(this.element, { "data-stall": number, "data-testid": onTap && `stall-${number}` });
  }

  get cardWidth() {
    return this.#layout.cardWidth;
  }

  /** @param {Lane} lane */
  lay(lane) {
    this.#layout = stallLayout(lane);
    this.angle = lane.angle ?? 0;
    const { barn, places } = this.#layout;
    setBox(this.element, lane);
    setBox(this.barn, { ...barn, angle: -this.angle });
    setBox(this.grid, places);
    this.grid.style.setProperty("--columns", String(Math.round(Math.sqrt((6 * places.w) / places.h))));
    this.element.style.fontSize = `${Math.min(lane.w, lane.h, 150)}px`;
    this.element.dataset.flow = lane.flow;
    this.#spread();
  }

  /**
   * @param {readonly string[]} cards
   * @param {{ places?: boolean, light?: "fits" | "unfit" | null, offered?: string | null }} aids
   */
  show(cards, { places = true, light = null, offered = null } = {}) {
    const same = this.cards.findIndex((element, at) => element.dataset.card !== cards[at]);
    const gone = same < 0 ? [] : this.cards.splice(same);
    const added = cards.slice(this.cards.length).map((card) => cardElement(card));
    for (const element of gone) element.remove();
    this.cards.push(...added);
    if (added.length || gone.length) this.#spread();
    this.#row.append(...added);

    const present = animalsOn(...cards);
    for (const place of this.places) {
      const animal = place.dataset.animal ?? "";
      place.classList.toggle("filled", present.includes(animal));
      place.classList.toggle("wanted", light === "fits" && Boolean(offered?.includes(animal)));
    }
    const label = [
      words().stall(this.number, animalList(present), cards.length),
      places && cards.length && words().lacks(animalList(ANIMALS.filter((animal) => !present.includes(animal)))),
      light === "fits" && words().fits,
    ];
    set(this.element, { "aria-label": label.filter(Boolean).join(". "), "data-light": light });
    this.element.classList.toggle("no-places", !places);
    if (!offered) this.element.classList.remove("stopped");
  }

  /** The places and cards that show any of these animals. @param {string[]} animals */
  showing(animals) {
    return [...this.places, ...this.cards].filter(({ dataset }) =>
      animals.some((animal) => (dataset.animal ?? dataset.card)?.includes(animal)),
    );
  }

  #spread() {
    const names = this.cards.map((card) => card.dataset.card ?? "");
    const known = names.map((_, at) => animalsOn(...names.slice(0, at + 1)).length);
    const spots = this.#layout.cards(known.map((count, at) => count > (known[at - 1] ?? 0)));
    for (const [at, { box, shows }] of spots.entries()) {
      const card = /** @type {HTMLElement} */ (this.cards[at]);
      Object.assign(card.style, { translate: `${box.x}px ${box.y}px`, fontSize: `${this.cardWidth}px` });
      peek(card, shows);
    }
  }
}
