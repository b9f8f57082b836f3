// Turns strokes, taps and keys into grabs, and times each from the first frame that showed the card.

import { set } from "../core/dom.js";
import { isInside } from "../core/geometry.js";
import { wiggle } from "../core/motion.js";
import { Paw } from "./paw.js";

/** @import { Board } from "./board.js" */
/** @import { Place } from "./layout/places.js" */
/** @typedef {{ seat: number, stall: number, card_no: number, reaction_ms: number }} Grab */

/** For the first to the fifth hand on this screen. Keys count by position, and are named as in English and German. */
const KEYS = ["1234", "7890", "QWER", "UIOP", "VBNM"];
const READY_MS = 1500;
/** A grab that the table has not confirmed after so long was lost on the way. */
const CONFIRMED_WITHIN_MS = 2000;

/**
 * The key at this position, whatever the layout puts on it.
 * @param {KeyboardEvent} event
 */
export const keyAt = ({ code, key }) => code.match(/^(?:Digit|Numpad|Key)(.)$/)?.[1] ?? key.toUpperCase();

export class Grabs {
  /** The number of the card that can be grabbed, or 0. */
  #cardNo = 0;
  #shownAt = Infinity;
  /** @type {{ seat: number, until: number }[]} The hands that were tapped for this card, the latest first. */
  #tapped = [];
  /** @type {Map<number, number>} By seat, the stalls of grabs that are on their way to the table. */
  #sent = new Map();
  /** @type {Set<number>} */
  #timers = new Set();

  /**
   * @param {Board} board
   * @param {(grab: Grab) => void} send
   */
  constructor(board, send) {
    this.board = board;
    this.send = send;
    this.paws = board.now.state.seats.map((_, seat) => new Paw(board, this, seat));
  }

  /** The hands that lie on this screen. There are none for somebody who races alone. */
  get shown() {
    return this.paws.filter((paw) => paw.box);
  }

  /** @param {Place[]} places */
  lay(places) {
    for (const [seat, place] of places.entries()) this.paws[seat]?.lay(place);
  }

  draw() {
    const { state, card } = this.board.now;
    const cardNo = state.phase === "grab" && card ? state.card_no : 0;
    if (cardNo !== this.#cardNo) this.#begin(cardNo);
    const [wanted, { shown }] = [state.lesson?.grab, this];
    for (const paw of this.paws) {
      const isReady = this.#ready().includes(paw.seat);
      const isDue = Boolean(wanted && paw.box) && this.mayGrab(paw.seat);
      const keys = KEYS[shown.indexOf(paw)] ?? "";
      paw.show({ stall: this.#stallOf(paw.seat), keys, isLive: this.mayGrab(paw.seat), isReady });
      // In a lesson the finger points at her hand, and once she has touched that, at the barn.
      const isInUse = isReady || paw.isPushed;
      set(paw.element, { "data-next": isDue && !isInUse });
      if (wanted && isDue && isInUse) set(this.board.stall(wanted).element, { "data-next": true });
    }
    for (const { element, number } of this.board.stalls)
      set(element, { "data-grabbable": this.#seatFor(number) !== undefined });
  }

  /**
   * Tells whether a seat of this screen has its grab left for a card that showed at this time.
   * @param {number} seat
   */
  mayGrab(seat, time = Infinity) {
    return this.#cardNo > 0 && time >= this.#shownAt && !this.#stallOf(seat);
  }

  /**
   * Lets the next tap on a stall be this hand's grab.
   * @param {number} seat
   * @param {number} [time] of the tap. Without one the hand stays ready, since a screen reader needs longer
   */
  makeReady(seat, time = Infinity) {
    this.#tapped = [{ seat, until: time + READY_MS }, ...this.#tapped.filter((each) => each.seat !== seat)];
    if (time < Infinity) this.#redrawAfter(READY_MS + 1 + time - performance.now());
    this.board.draw();
  }

  /**
   * Grabs the stall under the end of a stroke. Returns whether there is one.
   * @param {number} seat
   * @param {{ x: number, y: number, time: number }} end
   */
  strokeEnds(seat, end) {
    const stall = this.board.layout.plots.findIndex((plot) => isInside(end, plot)) + 1;
    if (stall) this.#grab(seat, stall, end.time);
    return stall > 0;
  }

  /**
   * Grabs for the hand that is ready, or for somebody who races alone. Returns whether the tap was a grab.
   * @param {number} stall
   * @param {number} time
   */
  tapStall(stall, time) {
    const seat = this.#seatFor(stall, time);
    if (seat === undefined || !this.mayGrab(seat, time)) return false;
    this.#grab(seat, stall, time);
    return true;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    for (const [order, { seat, element }] of this.shown.entries()) {
      const stall = [...(KEYS[order] ?? "")].indexOf(keyAt(event)) + 1;
      if (stall && this.mayGrab(seat, event.timeStamp)) this.#grab(seat, stall, event.timeStamp);
      else if (stall) wiggle(element);
    }
  }

  /** @param {number} cardNo */
  #begin(cardNo) {
    [this.#cardNo, this.#shownAt, this.#tapped] = [cardNo, Infinity, []];
    this.#sent.clear();
    for (const timer of this.#timers) clearTimeout(timer);
    this.#timers.clear();
    for (const paw of this.paws) paw.comeHome();
    requestAnimationFrame(() => {
      if (cardNo && cardNo === this.#cardNo) this.#shownAt = performance.now();
    });
  }

  /** The seats whose hands are ready, the one that was tapped last first. */
  #ready(time = performance.now()) {
    return this.#tapped.flatMap(({ seat, until }) => (time <= until && this.mayGrab(seat) ? [seat] : []));
  }

  /**
   * The seat for which a tap on this stall grabs.
   * @param {number} stall
   */
  #seatFor(stall, time = performance.now()) {
    const { now } = this.board;
    if (this.shown.length) return this.#ready(time)[0];
    return now.grabsOn(stall) ? now.grabber : undefined;
  }

  /**
   * The stall that a seat of this screen has grabbed.
   * @param {number} seat
   */
  #stallOf(seat) {
    return this.board.now.state.calls.find((call) => call.seat === seat)?.stall ?? this.#sent.get(seat);
  }

  /**
   * @param {number} seat
   * @param {number} stall
   * @param {number} time
   */
  #grab(seat, stall, time) {
    this.send({ seat, stall, card_no: this.#cardNo, reaction_ms: Math.round(time - this.#shownAt) });
    this.#sent.set(seat, stall);
    this.#redrawAfter(CONFIRMED_WITHIN_MS, () => this.#sent.delete(seat));
    this.board.draw();
  }

  /** @param {number} ms */
  #redrawAfter(ms, change = () => {}) {
    const redraw = () => {
      change();
      if (this.board.element.isConnected) this.board.draw();
    };
    this.#timers.add(setTimeout(redraw, ms));
  }
}
