// A hand on its way to a barn. It is at the end of its player's sleeve, so that it is plain whose it is.

import { art, el } from "../../core/dom.js";
import { distance, middleOf } from "../../core/geometry.js";
import { mayFlourish } from "../../core/motion.js";
import { glove } from "../../parts/glove.js";
import { sound } from "../../speech/sounds.js";

/** @import { SeatView } from "../../protocol.js" */
/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Board } from "../board.js" */
/** @typedef {{ x: number, y: number }} Point */

/** In berths. */
const HAND_WIDTH = 1.15;
/** Hands on one barn lie so far apart, each on its player's side. In widths of a hand. */
const APART = 0.45;
/** Where on the gable a hand comes down, in berths. The owl sits on the left while she has a grab acted. */
const MIDDLE = 1.72;
const BESIDE_THE_OWL = 2.7;
const QUICK_MS = 320;
const SLOW_MS = 1000;
const SLAP_MS = 350;

/** @type {(from: Point, to: Point, share: number) => Point} */
const between = (from, to, share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });

export class Hand {
  #sleeve = el("span", "sleeve");
  #palm;
  #home;
  #at;
  #width;
  /** Counts its moves, so that a new one ends the one before it. */
  #moves = 0;
  #giveBack;
  #isPretended;

  /**
   * @param {Timeline} timeline
   * @param {Board} board
   * @param {number} seat
   * @param {boolean} isPretended a pretended hand is pale, and leaves the real one in its place
   */
  constructor(timeline, board, seat, isPretended = false) {
    const { picture } = /** @type {SeatView} */ (board.now.state.seats[seat]);
    const paw = board.grabs.paws[seat];
    this.timeline = timeline;
    this.board = board;
    this.#isPretended = isPretended;
    this.#home = this.#at = paw?.box ? middleOf(paw.box) : board.player(seat).pose;
    /** The sleeve begins beside a player's figure, and not on her face. */
    this.shoulder = paw?.box ? 0 : board.player(seat).pose.width / 2;
    this.#width = Math.max(paw?.box?.w ?? 0, board.stall(1).plot.berth * HAND_WIDTH);
    this.#palm = el("span", "palm", glove(picture));
    this.element = el("span", { class: "reaching", "data-picture": picture }, this.#sleeve, this.#palm);
    this.element.classList.toggle("pale", isPretended);
    this.element.style.fontSize = `${this.#width}px`;
    this.#giveBack = isPretended ? undefined : paw?.lend();
    timeline.stage(board.stage, this.element);
    timeline.onEnd(() => this.#giveBack?.());
    this.#draw(this.#home, middleOf(board.layout.pile));
  }

  /**
   * Is there at once.
   * @param {Point} point
   */
  put(point) {
    this.#moves++;
    this.#draw(point);
  }

  /**
   * Goes to a stall, or a share of the way. It comes down on the gable, where it hides no berth.
   * @param {number} stall
   * @param {number} ms
   */
  reach(stall, ms, share = 1) {
    const gable = this.board.stall(stall).spot(this.#isPretended ? BESIDE_THE_OWL : MIDDLE, 0.44, HAND_WIDTH);
    this.element.classList.add("stretched");
    const spot = { ...gable, x: gable.x + this.#width * APART * this.#sideOf(gable) };
    return this.#moveTo(between(this.#home, spot, share), ms);
  }

  /** @param {number} ms */
  async goHome(ms) {
    await this.#moveTo(this.#home, ms);
    this.element.remove();
    this.#giveBack?.();
  }

  /** Shows the finger that pushes it. */
  showFinger() {
    this.#palm.append(art("finger", "pushing"));
  }

  /**
   * Comes down on the barn first.
   * @param {number} stall
   */
  async grab(stall, ms = QUICK_MS) {
    await this.reach(stall, ms);
    const slap = art("knock", "slap");
    this.#palm.prepend(slap);
    this.timeline.wait(SLAP_MS).then(() => slap.remove());
    if (this.timeline.pace) sound("knock");
  }

  /**
   * Draws up beside the hand that was there first, and goes back empty. It was not wrong, so it gets no cross.
   * @param {number} stall
   */
  async comeTooLate(stall) {
    this.element.classList.add("slower");
    await this.reach(stall, SLOW_MS, 0.8);
    await this.goHome(400);
  }

  /** Is crossed out where it is, and goes back. */
  async giveUp() {
    const cross = this.#palm.appendChild(art("cross", "crossed"));
    await this.timeline.wait(600);
    cross.remove();
    await this.goHome(400);
  }

  /**
   * From -1 for a player on the left of a point to 1 for one on its right.
   * @param {Point} point
   */
  #sideOf(point) {
    return (this.#home.x - point.x) / distance(this.#home, point);
  }

  /**
   * Never resolves if another move takes its place. With reduced motion the hand jumps, and the time still passes.
   * @param {Point} to
   * @param {number} ms
   * @returns {Promise<void>}
   */
  #moveTo(to, ms) {
    const [from, move] = [this.#at, ++this.#moves];
    const isLatest = () => move === this.#moves;
    /** @param {number} share */
    const draw = (share) => isLatest() && this.#draw(between(from, to, mayFlourish() ? share : 1));
    return new Promise((resolve) => this.timeline.wait(ms, draw).then(() => isLatest() && resolve()));
  }

  /**
   * @param {Point} point
   * @param {Point} towards what the fingers point at
   */
  #draw(point, towards = point) {
    const home = this.#home;
    this.#at = { x: point.x, y: point.y };
    if (distance(home, towards) > 1)
      this.element.style.setProperty("--turn", `${Math.atan2(towards.x - home.x, home.y - towards.y)}rad`);
    const length = Math.max(0, distance(home, point) - this.shoulder - this.#width * 0.4);
    this.#palm.style.translate = `${point.x}px ${point.y}px`;
    this.#sleeve.style.translate = `${point.x}px ${point.y}px`;
    this.#sleeve.style.height = `${length}px`;
  }
}
