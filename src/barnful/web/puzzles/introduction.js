// The owl imagines a duck who tries two barns, and so shows what a kind of puzzle asks for. It gives no solution away.

import { art } from "../core/dom.js";
import { BERTHS } from "../parts/animals.js";
import { Lanterns } from "../parts/lanterns.js";
import { BARN } from "../parts/shapes.js";
import { tell } from "../speech/voice.js";
import { Actor } from "../stage/actor.js";
import { Daydream } from "../table/teaching/daydream.js";
import { smallBarn } from "./goal-sign.js";
import { puzzleWords } from "./words.js";

const WALKER = "duck";
/** In the bubble's units. */
const BERTH = 2.7;
const BARNS = { y: 11.4, nearlyFull: 8.6, roomy: 21.4 };
const FLOWERS = { y: 16.4, xs: [7.4, 10.4, 19.6, 22.6], size: 2.9 };
const WALK_MS = 1100;
const VERDICT_MS = 2300;

export class Introduction extends Daydream {
  /** @param {"lanterns" | "none"} kind */
  async play(kind) {
    const on = this.timeline;
    const others = BERTHS.filter((animal) => animal !== WALKER);
    const nearlyFull = this.#barn(others, BARNS.nearlyFull);
    const roomy = this.#barn(others.slice(0, 1), BARNS.roomy);
    const lanterns = new Lanterns(1);
    lanterns.element.removeAttribute("data-testid");
    if (kind === "lanterns") this.put(lanterns.element, 15, 4.6, 4.4, 5.4).style.fontSize = `${this.unit * 5.4}px`;
    const bed = (/** @type {string} */ picture) =>
      kind === "none" ? FLOWERS.xs.map((x) => this.put(art(picture, "dreamt"), x, FLOWERS.y, FLOWERS.size)) : [];
    const flowers = bed("flower");
    const walker = new Actor(WALKER);
    this.put(walker.element, 15, 14.4, BERTH * 1.2);
    await on.wait(900);

    const tries = kind === "lanterns" ? [roomy, nearlyFull] : [nearlyFull, roomy];
    for (const [at, { barn, x }] of tries.entries()) {
      const [isRight, berths] = [at === 1, [...barn.querySelectorAll(".berth")]];
      const { x: left, y, width } = /** @type {Element} */ (berths[BERTHS.indexOf(WALKER)]).getBoundingClientRect();
      await walker.walkTo({ x: left + width / 2, y: y + width / 2, width }, { on, ms: WALK_MS });
      if (barn === nearlyFull.barn) await this.#count(berths);
      lanterns.show(Number(isRight));
      tell(puzzleWords().introduction[kind][at] ?? "");
      this.sound(isRight ? "welcome" : kind === "none" ? "thunder" : "no");
      walker.feel(isRight ? "glad" : "worried");
      // Where the lantern stays dark, it is the lantern that gets the cross, since the move itself is allowed.
      const signs =
        kind === "lanterns" && !isRight
          ? lanterns.dark.map((lantern) => lantern.appendChild(art("cross", "dreamt unlit crossed")))
          : [this.put(art(isRight ? "check" : "cross", "dreamt crossed"), x, BARNS.y - 4.4, 4)];
      if (kind === "none") signs.push(this.put(art(isRight ? "sun" : "storm", "dreamt"), 15, 4.6, 6.4));
      if (!isRight) signs.push(...bed("mud"));
      for (const flower of flowers) flower.hidden = !isRight;
      await on.wait(VERDICT_MS);
      if (isRight) break;
      for (const sign of signs) sign.remove();
      for (const flower of flowers) flower.hidden = false;
      for (const berth of berths) berth.classList.remove("lit-up");
      walker.feel("content");
      await walker.walkTo(null, { on, ms: WALK_MS / 2 });
    }
    await this.end();
  }

  /**
   * @param {string[]} animals
   * @param {number} x
   */
  #barn(animals, x) {
    const barn = this.put(smallBarn(animals), x, BARNS.y, BARN.w * BERTH, BARN.h * BERTH);
    barn.style.fontSize = `${this.unit * BERTH}px`;
    return { barn, x };
  }

  /** @param {Element[]} berths */
  async #count(berths) {
    for (const [at, berth] of berths.entries()) {
      berth.classList.add("lit-up");
      this.sound(`count${at}`);
      await this.timeline.wait(150);
    }
  }
}
