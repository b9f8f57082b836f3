// A player's search for a stall: whether help has come for her card, and what she tapped first.

import { clock } from "../stage/clock.js";

/** @import { FirstTap, HelpStep } from "../household/help.js" */
/** @import { Option } from "./options.js" */
/** @import { Situation } from "./situation.js" */

/** Turns are known by their `card_no`, so a move that is taken back is no new chance to be right. */
export class Search {
  /** @type {Set<string>} Each turn and card for which help has come. */
  #helped = new Set();
  /** @type {Map<number, boolean>} For each turn, whether its only tap so far was right and unaided. */
  #found = new Map();
  /** @type {(FirstTap & { seat: number })[]} Those that count, until the household has been told. */
  #counted = [];

  /**
   * @param {number} cardNo
   * @param {string | null} card
   */
  help(cardNo, card) {
    this.#helped.add(`${cardNo} ${card}`);
  }

  /**
   * @param {number} cardNo
   * @param {string | null} card
   */
  isHelped(cardNo, card) {
    return this.#helped.has(`${cardNo} ${card}`);
  }

  /**
   * Whether she has found a stall at her first tap and unaided, or undefined before any tap.
   * @param {number} cardNo
   */
  wasFound(cardNo) {
    return this.#found.get(cardNo);
  }

  /**
   * Notes a tap on a stall. A wrong one brings help.
   * @param {{ cardNo: number, seat: number, step: HelpStep, isLit: boolean }} turn
   * @param {Option} tapped
   * @param {Option[]} offers all of that card's
   */
  tap({ cardNo, seat, step, isLit }, tapped, offers) {
    if (tapped.against) this.help(cardNo, tapped.card);
    const isFirst = !this.#found.has(cardNo);
    const isFound = isFirst && !isLit && !this.isHelped(cardNo, tapped.card);
    const risk = offers.filter(({ against }) => against).length / offers.length;
    this.#found.set(cardNo, isFound);
    if (isFirst && risk) this.#counted.push({ seat, step, isFound, risk });
  }

  /** Hands over the first taps that count, each only once. */
  takeCounted() {
    return this.#counted.splice(0);
  }
}

/** Brings the lights once a player has had her card for as long as her step allows. */
export class LightsTimer {
  #awaited = "";
  #callOff = () => {};
  #onLit;

  /** @param {() => void} onLit */
  constructor(onLit) {
    this.#onLit = onLit;
  }

  /** @param {Situation} now */
  follow(now) {
    const { mayHelp, isLit, aids, card, state } = now;
    const awaited = mayHelp && aids.lights && !isLit ? `${state.card_no} ${card} ${aids.waitMs}` : "";
    if (awaited === this.#awaited) return;
    this.stop();
    this.#awaited = awaited;
    if (!awaited) return;
    this.#callOff = clock.after(aids.waitMs, () => {
      // A wrong tap may have brought them already.
      if (now.isLit) return;
      now.search.help(state.card_no, card);
      this.#onLit();
    });
  }

  stop() {
    this.#callOff();
    this.#awaited = "";
  }
}
