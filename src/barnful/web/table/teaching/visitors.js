// The animals of the card, while they are out on the table in an act. They are only pretending, and place nothing.

import { spotOnCard, stepOut } from "../scenes/cards.js";
import { poseAt } from "../scenes/flights.js";
import { feelingOutside } from "../scenes/weather.js";

/** @import { Actor, Spot } from "../../stage/actor.js" */
/** @import { Feeling, TrickName } from "../../stage/moves.js" */
/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Board } from "../board.js" */

export class Visitors {
  /** @type {Map<string, Actor>} */
  #out = new Map();

  /**
   * @param {Timeline} timeline
   * @param {Board} board
   */
  constructor(timeline, board) {
    this.timeline = timeline;
    this.board = board;
  }

  /** The card that they come from. */
  get card() {
    return poseAt(this.board.yard.card, this.board.layout.card.w);
  }

  /**
   * Each animal goes from where it is, or from the card.
   * @param {string[]} animals
   * @param {(animal: string) => Spot} goalOf
   * @param {number} ms
   */
  walk(animals, goalOf, ms) {
    const { timeline, board } = this;
    timeline.mark(board.yard.card, "vacated");
    const walks = animals.map((animal) => {
      const visitor = this.#out.get(animal) ?? this.#stepOut(animal, animals);
      return visitor.walkTo(goalOf(animal), { on: timeline, ms });
    });
    return Promise.all(walks);
  }

  /**
   * Everybody turns to a door and knocks on it.
   * @param {(animal: string) => Spot} doorOf
   * @param {number} ms
   */
  knock(doorOf, ms) {
    const on = this.timeline;
    const knocks = [...this.#out].map(async ([animal, visitor]) => {
      await visitor.turn(doorOf(animal).x - visitor.spot.x, { on, ms: ms / 2 });
      await visitor.perform("knock", { on, ms });
    });
    return Promise.all(knocks);
  }

  /**
   * @param {Feeling} feeling
   * @param {TrickName} [trick]
   * @param {string[]} animals by default all that are out
   */
  feel(feeling, trick, animals = [...this.#out.keys()]) {
    for (const visitor of animals.map((animal) => this.#out.get(animal))) {
      visitor?.feel(feeling);
      if (trick) visitor?.perform(trick, { on: this.timeline });
    }
  }

  /**
   * Ends the act. The card has its animals again, and those who were let in stay as a faint reminder.
   * @param {boolean} wereLetIn
   */
  finish(wereLetIn) {
    this.board.yard.card.classList.remove("vacated");
    for (const { element } of this.#out.values()) wereLetIn ? element.classList.add("faint") : element.remove();
    this.#out.clear();
  }

  /**
   * @param {string} animal
   * @param {string[]} company
   */
  #stepOut(animal, company) {
    const visitor = stepOut(this.timeline, this.board.stage, animal, spotOnCard(this.card, animal, company));
    visitor.element.classList.add("visitor");
    visitor.feel(feelingOutside(this.board.now.state));
    this.#out.set(animal, visitor);
    return visitor;
  }
}
