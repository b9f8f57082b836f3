// A player's own hand in `race`. It lies at her edge, follows her finger, and stays on the barn that she has grabbed.

import { el, refill, set, setBox } from "../core/dom.js";
import { pointAfter } from "../core/finger.js";
import { distance, middleOf } from "../core/geometry.js";
import { SLIP_PX } from "../core/judge.js";
import { flourish, wiggle } from "../core/motion.js";
import { glove } from "../parts/glove.js";
import { sound } from "../speech/sounds.js";
import { nameOf, words } from "../speech/words.js";
import { Timeline } from "../stage/timeline.js";
import { Hand } from "./scenes/hands.js";

/** @import { Box } from "../core/geometry.js" */
/** @import { Stroke } from "../core/touches.js" */
/** @import { SeatView } from "../protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { Grabs } from "./grabs.js" */
/** @import { Place } from "./layout/places.js" */

/** How a hand is turned to point in from each edge, in degrees. */
const INWARDS = { bottom: 0, left: 90, top: 180, right: -90 };
const ONTO_THE_BARN_MS = 140;
const HOME_MS = 180;
/** A hand that shows the way to a barn goes so far. In widths of the hand. */
const BECKON = 0.7;

export class Paw {
  /** @type {Box | undefined} Where it lies. Somebody who races alone has no hand until she grabs. */
  box;
  /** Whether it is following a finger. */
  isPushed = false;
  /** The hand's time away from its place. */
  #outing = new Timeline();
  /** @type {Hand | undefined} */
  #hand;
  /** @type {number | undefined} The stall that it lies on. */
  #stall;
  #uses = 0;
  #glove = el("span", "resting");

  /**
   * @param {Board} board
   * @param {Grabs} grabs
   * @param {number} seat
   */
  constructor(board, grabs, seat) {
    this.board = board;
    this.grabs = grabs;
    this.seat = seat;
    this.element = el("button", { type: "button", class: "toy paw", hidden: true }, this.#glove);
    /** @param {Event} event */
    const strokeOf = (event) => /** @type {CustomEvent<Stroke>} */ (event).detail;
    this.element.addEventListener("carry", (event) => this.#follow(strokeOf(event)));
    this.element.addEventListener("letgo", () => this.#letGo());
    this.element.addEventListener("drop", (event) => this.#drop(strokeOf(event)));
    // Only Enter, the space bar and screen readers click.
    this.element.addEventListener("click", () => this.#tap());
  }

  /** @param {Place} place */
  lay({ paw, edge }) {
    this.box = paw;
    this.comeHome();
    set(this.element, { hidden: !paw, "data-testid": paw && `paw-${this.seat}` });
    if (paw) setBox(this.element, paw, paw.w);
    this.element.style.setProperty("--turn", `${INWARDS[edge]}deg`);
  }

  /**
   * @param {object} now
   * @param {number | undefined} now.stall the one that she has grabbed
   * @param {string} now.keys
   * @param {boolean} now.isLive whether she can grab
   * @param {boolean} now.isReady
   */
  show({ stall, keys, isLive, isReady }) {
    const { state, household } = this.board.now;
    if (stall !== this.#stall) stall ? this.#lieOn(stall) : this.comeHome();
    if (!this.box) return;
    const owner = /** @type {SeatView} */ (state.seats[this.seat]);
    refill(this.#glove, owner.picture, () => glove(owner.picture));
    set(this.element, {
      "aria-label": words().paws.label(nameOf(owner), [...keys].join(" ")),
      "aria-pressed": `${isReady}`,
      "data-picture": owner.picture,
      "data-any-touch": `${household.takesAnyTouch(this.seat)}`,
      "data-key": keys,
      "data-live": isLive,
    });
  }

  /**
   * Leaves its place empty while the hand is elsewhere on the stage. Returns the function that ends that.
   * @returns {() => void}
   */
  lend() {
    let isLent = true;
    this.#uses++;
    this.element.classList.add("lent");
    return () => {
      if (isLent && !--this.#uses) this.element.classList.remove("lent");
      isLent = false;
    };
  }

  comeHome() {
    this.#outing.cancel();
    [this.#hand, this.#stall, this.isPushed] = [undefined, undefined, false];
  }

  /**
   * Starts towards a stall and comes back, to show that it is the hand that grabs.
   * @param {number} stall
   */
  beckon(stall) {
    if (!this.box) return;
    const [from, to] = [middleOf(this.box), middleOf(this.board.stall(stall).plot)];
    const share = (this.box.w * BECKON) / distance(from, to);
    const there = `translate(${(to.x - from.x) * share}px, ${(to.y - from.y) * share}px) scale(1.2)`;
    flourish(this.element, [there, "none", there], 900);
  }

  #setOut() {
    if (!this.#hand) this.#outing.hold(() => (this.#hand = new Hand(this.#outing, this.board, this.seat)));
    return /** @type {Hand} */ (this.#hand);
  }

  /** @param {Stroke} stroke */
  #follow(stroke) {
    if (!this.grabs.mayGrab(this.seat, stroke.leftAt)) return;
    if (!this.isPushed) {
      this.comeHome();
      this.isPushed = true;
      this.#pointOn();
    }
    this.#setOut().put(stroke);
  }

  async #letGo() {
    if (!this.isPushed) return;
    this.isPushed = false;
    this.#pointOn();
    // A grab sends the hand elsewhere, and then this way home never ends.
    await this.#hand?.goHome(HOME_MS);
    this.comeHome();
  }

  /** @param {Stroke} stroke */
  #drop(stroke) {
    const { from, leftAt, time } = stroke;
    const isGrab = leftAt !== undefined && this.grabs.mayGrab(this.seat, leftAt);
    if (isGrab && this.grabs.strokeEnds(this.seat, stroke)) return;
    if (distance(from, stroke) <= SLIP_PX) this.#tap(from.time, time);
    else wiggle(this.element);
  }

  /**
   * @param {number} [landedAt]
   * @param {number} [liftedAt]
   */
  #tap(landedAt, liftedAt) {
    if (!this.grabs.mayGrab(this.seat, landedAt)) return wiggle(this.element);
    sound("tick");
    this.grabs.makeReady(this.seat, liftedAt);
    this.#pointOn();
  }

  /** @param {number} stall */
  #lieOn(stall) {
    [this.#stall, this.isPushed] = [stall, false];
    this.#setOut().reach(stall, ONTO_THE_BARN_MS);
  }

  /** In a lesson, moves the pointing finger on between her hand and the barn. */
  #pointOn() {
    if (!this.board.now.lesson?.grab) return;
    this.board.draw();
    pointAfter(0);
  }
}
