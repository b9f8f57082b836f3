// The animals of the card that is about to be placed are out in the weather, and mind it more as the storm nears.

import { centreOf } from "../../core/dom.js";
import { scatter } from "../../stage/particles.js";
import { Timeline } from "../../stage/timeline.js";
import { stormNearness } from "../turn.js";
import { bringToLife, callInTurn } from "./cards.js";

/** @import { Actor } from "../../stage/actor.js" */
/** @import { Snapshot } from "../../protocol.js" */
/** @import { Board } from "../board.js" */

/** Each has an equal share of a game. The style sheet gives a card its sky by these names. */
const WEATHERS = /** @type {const} */ (["sunny", "cloudy", "drizzly", "rainy"]);
/** They look at the player first, so that she sees who they are. */
const BEFORE_GLANCE_MS = 700;
const GLANCE_MS = 1100;

/** @param {Snapshot} state */
const weatherOf = (state) => WEATHERS[Math.floor(stormNearness(state) * WEATHERS.length)] ?? "rainy";

/**
 * How an animal feels while it is outside.
 * @param {Snapshot} state
 */
export const feelingOutside = (state) => (["sunny", "cloudy"].includes(weatherOf(state)) ? "content" : "worried");

/**
 * Lets drops fly from a figure, or with a negative `rise` fall on it.
 * @param {Element} stage
 * @param {Actor} actor
 * @param {number} rise in the figure's widths
 */
export function sprinkle(stage, actor, rise) {
  const { x, y, width } = actor.spot;
  const from = { x, y: y + (Math.min(0, rise) * width) / 1.5 };
  const spread = width * (rise > 0 ? 0.95 : 0.4);
  scatter(stage, Array(5).fill("drop"), from, { size: width * 0.2, spread, rise: rise * width });
}

export class Outdoors {
  #timeline = new Timeline();
  /** @type {HTMLElement | null} */
  #card = null;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** Brings the card that is about to be placed to life, unless it is alive already. */
  follow() {
    const { now, yard } = this.board;
    const card = now.card ? /** @type {HTMLElement | null} */ (yard.card.querySelector(".card")) : null;
    if (card === this.#card) return;
    this.#card = card;
    card ? this.#timeline.hold(() => this.#standOutside(card)) : this.#timeline.cancel();
  }

  /** @param {HTMLElement} card */
  async #standOutside(card) {
    const { now, scenery, stage } = this.board;
    const on = this.#timeline;
    const weather = weatherOf(now.state);
    on.mark(card, weather);
    await on.afterPaint();
    const animals = bringToLife(on, card);
    for (const animal of animals) animal.feel(feelingOutside(now.state));
    if (!now.isSecret) callInTurn(animals);
    if (weather === "sunny") return;
    await on.wait(BEFORE_GLANCE_MS);
    const cloud = centreOf(scenery.querySelector(".storm") ?? scenery);
    for (const animal of animals) {
      animal.lookAt(cloud);
      animal.feel("worried");
      // In a race nothing may get in front of the card.
      if (weather !== "cloudy" && !now.state.variant.grabs) sprinkle(stage, animal, -0.7);
    }
    await on.wait(GLANCE_MS);
    for (const animal of animals) {
      animal.lookAt();
      animal.feel(feelingOutside(now.state));
      if (weather === "rainy") animal.perform("shiver", { on, ms: 1000 });
    }
  }
}
