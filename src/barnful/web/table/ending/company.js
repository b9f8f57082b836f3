// The animals who were left in the barns visit a player who has none. They are no line: they have no beds, stand
// in a knot before their own barn, and face her.

import { art, el, setBox } from "../../core/dom.js";
import { around } from "../../core/geometry.js";
import { liveAnimal } from "../../parts/animals.js";
import { GATHER_MS, seenAt } from "./line.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Spot } from "./line.js" */
/** @import { Friend } from "./outcome.js" */

/** In the barn's sizes: the width of the whole visit, an animal's size, and where each one's middle is. */
const WIDTH = 1.55;
const ANIMAL = 0.48;
const SPOTS = [
  { x: 0.26, y: 0.78 },
  { x: 0.58, y: 0.7 },
  { x: 0.96, y: 0.72 },
  { x: 1.3, y: 0.78 },
];
const SMALLEST_BARN = 48;
const APART_MS = 220;

export class Company {
  #barn = art("shelter");
  #friends;
  #inBarn;

  /**
   * @param {Friend[]} friends
   * @param {(stall: number) => Spot} inBarn where those of a stall were at the table
   */
  constructor(friends, inBarn) {
    this.#inBarn = inBarn;
    this.#friends = friends.map(({ animal, stall }) => {
      const actor = liveAnimal(animal);
      actor.face(-1);
      return { actor, stall, home: { x: 0, y: 0, w: 1, h: 1 } };
    });
    this.element = el("div", "company", this.#barn, ...this.#friends.map(({ actor }) => actor.element).reverse());
  }

  /**
   * Returns the width that they take up.
   * @param {Box} lane
   * @param {number} from
   * @param {number} room
   * @param {number} figure the player's size. A larger barn would look like a prize
   */
  lay(lane, from, room, figure) {
    const size = Math.min(Math.max(figure * 0.9, SMALLEST_BARN), lane.h * 0.88, room / WIDTH);
    const top = lane.h * 0.9 - size;
    setBox(this.#barn, { x: from + (WIDTH - 1) * size, y: top, w: size, h: size });
    for (const [at, friend] of this.#friends.entries()) {
      const { x, y } = SPOTS[at] ?? { x: 0, y: 0 };
      const box = around(from + x * size, top + y * size, ANIMAL * size);
      setBox(friend.actor.element, box);
      friend.home = { ...box, x: lane.x + box.x, y: lane.y + box.y };
    }
    return WIDTH * size;
  }

  /**
   * Brings them from their barns at the table.
   * @param {Timeline} on
   */
  gather(on) {
    const moves = this.#friends.map(({ actor, stall, home }) =>
      on.move(actor.element, [seenAt(this.#inBarn(stall), home), { transform: "none" }], GATHER_MS),
    );
    return Promise.all(moves);
  }

  /** @param {Timeline} on */
  rejoice(on) {
    const greetings = this.#friends.map(async ({ actor }, at) => {
      await on.wait(at * APART_MS);
      actor.feel("glad");
      await actor.perform("snuggle", { on });
    });
    return Promise.all(greetings);
  }
}
