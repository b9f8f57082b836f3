// What every guide does: it keeps a hint or a lesson's point in view, and shows why a tap did nothing.

import { pointAfter } from "../core/finger.js";
import { Timeline, wiggle } from "../core/timeline.js";
import { sound } from "../speech/sounds.js";
import { nameOf, words } from "../speech/words.js";
import { bubble } from "./bubbles.js";
import { waitingWords } from "./sign.js";
import { awaited, isLooking, isMyTurn } from "./turn.js";

/** @import { Content } from "../core/dom.js" */
/** @import { Hint, Snapshot } from "../protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { LessonScene } from "./teaching.js" */

const REFUSAL_MS = 4000;
export const POINTS_SOON_MS = 1200;

export class Guide {
  /** What holds until the next move. */
  standing = new Timeline();
  /** The answer to one tap. It takes its full time whatever the pace. */
  passing = new Timeline();

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  clear() {
    this.standing.cancel();
    this.passing.cancel();
  }

  /** @param {LessonScene} scene */
  showLesson({ stall, kind, pictures }) {
    const { board, standing } = this;
    const { lesson } = board.state;
    bubble(standing, board, stall, kind, ...pictures);
    if (!stall || !kind) return;
    // While everybody looks, only a barn that is to be grabbed may glow.
    if (lesson?.grab || !isLooking(board.state)) standing.mark(board.stall(stall).element, `shown-${kind}`);
    if (lesson?.topic === "danger" || lesson?.topic === "sixth") standing.mark(board.stall(stall).element, "warned");
  }

  /** @param {Hint} hint @param {{ good: Content[], bad?: Content[] }} pictures */
  showHint(hint, { good, bad }) {
    bubble(this.standing, this.board, hint.stall, "yes", ...good);
    if (!bad || !hint.other) return;
    bubble(this.standing, this.board, hint.other, "no", ...bad);
    for (const look of ["shown-no", "warned"]) this.standing.mark(this.board.stall(hint.other).element, look);
  }

  /** Shows that a tap was heard, until the table answers. @param {Element} element */
  acknowledge(element, ms = 1500) {
    this.passing.play(() => {
      this.passing.mark(element, "asked");
      return this.passing.wait(ms);
    });
  }

  /** @param {number} number @param {string} kind @param {Content[]} pictures @param {Element[]} meant what is in the card's way */
  showRefusal(number, kind, pictures, meant) {
    const { board, passing } = this;
    sound("no");
    wiggle(board.stall(number).element);
    passing.play(() => {
      bubble(passing, board, number, kind, ...pictures);
      for (const each of meant) passing.mark(each, "meant");
      return passing.wait(REFUSAL_MS);
    });
    pointAfter(POINTS_SOON_MS / 2);
  }
}

/** It would look like a mistake that a stall takes a card which does not fit it. @param {Board} board */
export const explainsAnywhere = ({ state, aids }) =>
  state.anywhere && !state.lesson && isMyTurn(state) && state.legal.length > 0 && aids.lights;

/** Why nobody can move, if that is so. @param {Snapshot} state */
export function holdUpWords(state) {
  const [absent] = awaited(state);
  if (state.phase === "wait") return waitingWords(state);
  if (state.countdown_ms) return words().ready;
  return absent ? words().isAway(nameOf(absent)) : "";
}
