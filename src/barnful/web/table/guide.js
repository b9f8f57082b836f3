// The guide shows what to do next: it keeps a hint or a lesson's point in view, and shows why a tap did nothing.

import { pointAfter } from "../core/finger.js";
import { Timeline, wiggle } from "../core/timeline.js";
import { animalsOn, missingFrom } from "../parts/card.js";
import { sound } from "../speech/sounds.js";
import { bubble } from "./bubbles.js";
import { holdUpWords, isBeginning, sayHint, sayNudge, sayPrompt, sayRefusal } from "./narration.js";
import { isLooking } from "./options.js";
import { anywherePictures, goalPictures, hintPictures, lessonPoint, refusalPictures } from "./teaching.js";
import { isMyTurn, mover } from "./turn.js";

/** @import { Hint } from "../protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { Option } from "./options.js" */

const REFUSAL_MS = 4000;
const POINTS_SOON_MS = 1200;

export class Guide {
  /** The pictures that hold until the next move. */
  #standing = new Timeline();
  /** The answer to one tap. It takes its full time whatever the pace. */
  #passing = new Timeline();
  #prompted = "";

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.now = board.now;
  }

  clear() {
    this.#standing.cancel();
    this.#passing.cancel();
  }

  /** Shows what holds now, and says what the table waits for, once. */
  prompt() {
    const { state, lesson, chosen, isClosed } = this.now;
    this.#standing.hold(() => mover(state) && this.#showStanding());
    const prompt = `${state.seq} ${holdUpWords(state)} ${isLooking(state)} ${chosen} ${isClosed}`;
    if (prompt === this.#prompted) return;
    this.#prompted = prompt;
    if (chosen !== null) this.#passing.cancel();
    sayPrompt(this.now);
    const isNew = state.phase === "play" ? isBeginning(state) : state.card_no === 0;
    pointAfter(lesson?.grab ? 0 : lesson || isNew ? POINTS_SOON_MS : undefined);
  }

  /** Says a hint whose pictures are showing. @param {Hint} hint */
  explain(hint) {
    this.#passing.cancel();
    sayHint(this.now, hint);
    pointAfter(POINTS_SOON_MS);
  }

  /** Shows that a tap was heard, until the table answers. @param {Element} element */
  acknowledge(element, ms = 1500) {
    this.#passing.play(() => {
      this.#passing.mark(element, "asked");
      return this.#passing.wait(ms);
    });
  }

  /** Answers a tap that is no move by pointing at what the table waits for. */
  nudge(wasOnAStall = false) {
    const [{ yard, pads }, { state, lesson }] = [this.board, this.now];
    if (lesson?.grab && !state.calls.length) {
      pads.beckon(lesson.grab);
      sound("turn");
      return pointAfter(0);
    }
    const awaited = yard.awaited();
    if (awaited) wiggle(awaited);
    if (!isMyTurn(state) || isLooking(state)) return;
    pointAfter(0);
    sayNudge(this.now, wasOnAStall);
  }

  /** Shows why the card may not go to this stall. @param {Option} option */
  refuse(option) {
    const [{ board, now }, passing] = [this, this.#passing];
    const [stall, animals] = [board.stall(option.stall), animalsOn(option.card)];
    const wouldFill = option.against === "would_fill";
    const inTheWay = wouldFill ? missingFrom(...stall.cards) : animals;
    // The stall's light goes on saying that the card fits, so a stop sign stays beside it.
    if (wouldFill) now.stopped.add(option.stall);
    board.draw();
    sayRefusal(now, option);
    sound("no");
    wiggle(stall.element);
    passing.play(() => {
      bubble(passing, board, option.stall, wouldFill ? "no warning" : "no", ...refusalPictures(now, option));
      for (const each of stall.showing(inTheWay)) passing.mark(each, "meant");
      return passing.wait(REFUSAL_MS);
    });
    pointAfter(POINTS_SOON_MS / 2);
  }

  #showStanding() {
    const [{ board, now }, standing] = [this, this.#standing];
    const { state, hint, lesson } = now;
    /** @param {number} stall @param {string} look */
    const mark = (stall, look) => standing.mark(board.stall(stall).element, look);
    const point = lessonPoint(now);
    if (hint && now.hinted) {
      const { good, bad } = hintPictures(now, hint);
      bubble(standing, board, hint.stall, "yes", ...good);
      if (!bad || !hint.other) return;
      bubble(standing, board, hint.other, "no", ...bad);
      for (const look of ["shown-no", "warned"]) mark(hint.other, look);
    } else if (state.card_no === 0 && !now.card) {
      bubble(standing, board, null, "", ...goalPictures(state));
    } else if (point) {
      bubble(standing, board, point.stall, point.tone, ...point.pictures);
      if (!point.stall || !point.tone) return;
      // While everybody looks, only a barn that is to be grabbed may glow.
      if (lesson?.grab || !isLooking(state)) mark(point.stall, `shown-${point.tone}`);
      if (lesson?.topic === "danger" || lesson?.topic === "sixth") mark(point.stall, "warned");
    } else if (now.explainsAnywhere) {
      bubble(standing, board, null, state.variant.matches ? "no" : "yes", ...anywherePictures(now));
    }
  }
}
