// A puzzle as this screen has it. It differs from a game in its help: an allowed stall is not yet a good one.

import { AIDS, stepOf } from "../household/help.js";
import { Situation } from "../table/situation.js";

/** @import { Person } from "../household/people.js" */
/** @import { PuzzleHint, Snapshot } from "../protocol.js" */

export class PuzzleSituation extends Situation {
  /** @type {{ seq: number, hint: PuzzleHint } | undefined} */
  #given;

  /**
   * @param {Snapshot} state
   * @param {Person} person
   */
  constructor(state, person) {
    super(state, {
      curtain: false,
      stepOf: () => stepOf(person),
      matesOf: () => [],
      takesAnyTouch: () => person.anyTouch,
    });
  }

  /** The owl's hint, until the next move. */
  get advice() {
    return this.#given?.seq === this.state.seq ? this.#given.hint : undefined;
  }

  set advice(hint) {
    this.#given = hint && { seq: this.state.seq, hint };
  }

  /** @override */
  get hinted() {
    return this.advice?.stall ?? undefined;
  }

  /** @override */
  get mayAskForHint() {
    return super.mayAskForHint && !this.advice;
  }

  /**
   * The finger points only where the owl has advised.
   * @override
   */
  get pointedAt() {
    return this.hinted ? [this.hinted] : [];
  }

  /**
   * Lights that come while she thinks would be taken for the answer, so only the first step of help has any.
   * @override
   */
  get aids() {
    const aids = AIDS[this.step];
    return { ...aids, lights: aids.lights && !aids.waitMs, sparkle: false };
  }
}
