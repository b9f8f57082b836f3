// Says what comes next, keeps a hint or a lesson's point in view, and shows why a tap did nothing.

import { pointAfter } from "../core/finger.js";
import { flourish, Timeline, wiggle } from "../core/timeline.js";
import { animalsOn } from "../parts/card.js";
import { sound } from "../speech/sounds.js";
import { announce, tell } from "../speech/voice.js";
import { and, animalList, nameOf, words } from "../speech/words.js";
import { alreadyThere, bubble, hintPictures, wouldFill } from "./bubbles.js";
import { waitingWords } from "./sign.js";
import { anywherePictures, goalPictures, lessonScene } from "./teaching.js";
import { awaited, isLooking, isMyTurn, mover } from "./turn.js";

/** @import { Hint, SeatView, Snapshot } from "../protocol.js" */
/** @import { Board } from "./board.js" */

const REFUSAL_MS = 4000;
const POINTS_SOON_MS = 1200;
const FIRST_ROUND = 2;

export class Guide {
  /** What holds until the next move. */
  #standing = new Timeline();
  /** The answer to one tap. It takes its full time whatever the pace. */
  #passing = new Timeline();
  #lastPrompt = "";
  /** @type {Hint | undefined} */
  #hint;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  clear() {
    this.#standing.cancel();
    this.#passing.cancel();
  }

  /** Shows what holds now, and says what the table waits for, once. @param {Snapshot} state */
  prompt(state) {
    this.#showStanding(state);
    const text = promptFor(state);
    const key = `${state.seq} ${state.legal.length} ${text}`;
    if (key === this.#lastPrompt) return;
    this.#lastPrompt = key;
    const [mine, seat] = [isMyTurn(state), mover(state)];
    if (mine && state.phase === "draw") sound("turn");
    if (text) tell(text, true);
    else if (seat && state.phase === "draw") announce(words().theirTurn(nameOf(seat)));
    if (mine && state.legal.length) announce(words().canGo(and(state.fits.map(String))));
    if (explainsAnywhere(this.board)) tell(words().reasons.any?.("", 0, 0) ?? "", true);
    pointAfter(state.lesson?.grab ? 0 : state.lesson || state.card_no === 0 ? POINTS_SOON_MS : undefined);
  }

  /** @param {Snapshot} state */
  #showStanding(state) {
    const [{ board }, timeline, me] = [this, this.#standing, mover(state)];
    timeline.hold(() => {
      if (!me) return;
      const lesson = state.lesson && lessonScene(state, me);
      if (board.hinted && this.#hint) this.#showHint(state, this.#hint, me);
      else if (state.card_no === 0) bubble(timeline, board, null, "", ...goalPictures(state));
      else if (lesson) {
        bubble(timeline, board, lesson.stall, lesson.kind, ...lesson.pictures);
        // While everybody looks, only a barn that is to be grabbed may glow.
        if (lesson.stall && (state.lesson?.grab || !isLooking(state)))
          timeline.mark(board.stall(lesson.stall).element, `shown-${lesson.kind}`);
        if (lesson.stall && state.lesson?.topic === "danger")
          timeline.mark(board.stall(lesson.stall).element, "warned");
      } else if (explainsAnywhere(board)) bubble(timeline, board, null, "yes", ...(anywherePictures(state) ?? []));
    });
  }

  /** @param {Snapshot} state @param {Hint} hint @param {SeatView} me */
  #showHint(state, hint, me) {
    const next = /** @type {SeatView} */ (state.seats[(state.seats.indexOf(me) + 1) % state.seats.length]);
    const { good, bad } = hintPictures(hint, me, next, state.variant);
    bubble(this.#standing, this.board, hint.stall, "yes", ...good);
    if (!bad || !hint.other) return;
    bubble(this.#standing, this.board, hint.other, "no", ...bad);
    for (const look of ["shown-no", "warned"]) this.#standing.mark(this.board.stall(hint.other).element, look);
  }

  /** @param {Snapshot} state @param {Hint} hint */
  hint(state, hint) {
    this.#passing.cancel();
    [this.#hint, this.board.hinted] = [hint, hint.stall];
    this.board.draw(state);
    this.#showStanding(state);
    announce(words().stallName(hint.stall));
    tell(words().reasons[hint.reason]?.(animalList(hint.animals), hint.animals.length, hint.cards) ?? "");
    pointAfter(POINTS_SOON_MS);
  }

  /** Shows that a tap was heard, until the table answers. @param {Element} element */
  acknowledge(element, ms = 1500) {
    this.#passing.play(() => {
      this.#passing.mark(element, "asked");
      return this.#passing.wait(ms);
    });
  }

  /** Answers a tap that is no move by pointing at what the table waits for. @param {Snapshot} state */
  nudge(state) {
    const { board } = this;
    if (state.lesson?.grab && !state.calls.length) {
      for (const pad of board.field.querySelectorAll(".pad[data-next]"))
        flourish(pad, ["scale(1.7)", "scale(1.5)"], 700);
      sound("turn");
      return pointAfter(0);
    }
    if (isLooking(state)) return wiggle(board.clock);
    if (!isMyTurn(state)) return wiggle(board.turn);
    pointAfter(0);
    if (state.phase === "draw") wiggle(board.pile);
    announce(state.phase === "draw" ? words().tapPile : words().tapStall);
  }

  /** @param {Snapshot} state @param {number} number */
  refuse(state, number) {
    const [{ board }, timeline, card, seat] = [this, this.#passing, state.card, mover(state)];
    if (!card || !seat) return;
    const [stall, animals, fills] = [board.stall(number), animalsOn(card), state.fits.includes(number)];
    sound("no");
    wiggle(stall.element);
    tell(fills ? words().wouldFill : words().alreadyThere(animalList(animals), animals.length));
    timeline.play(() => {
      bubble(
        timeline,
        board,
        number,
        fills ? "no warning" : "no",
        ...(fills ? wouldFill(seat) : alreadyThere(card, number)),
      );
      const meant = stall.showing(animals).filter((each) => !fills || each.dataset.count === "0");
      for (const each of meant) timeline.mark(each, "meant");
      return timeline.wait(REFUSAL_MS);
    });
    pointAfter(POINTS_SOON_MS / 2);
    // The stop sign stays, since the stall's light goes on saying that the card fits.
    stall.element.classList.toggle("stopped", fills);
  }
}

/** It would look like a mistake that a stall takes an animal which it has. @param {Board} board */
const explainsAnywhere = ({ state, aids }) =>
  state.anywhere && !state.lesson && isMyTurn(state) && state.legal.length > 0 && aids.lights;

/** @param {Snapshot} state */
function promptFor(state) {
  const seat = mover(state);
  const [absent] = awaited(state);
  if (!seat) return state.phase === "wait" ? waitingWords(state) : "";
  if (state.countdown_ms) return words().ready;
  if (absent) return words().isAway(nameOf(absent));
  const newToTheGame = state.card_no < FIRST_ROUND;
  if (state.phase === "draw") {
    // A robot has drawn before its name could be said.
    if (!seat.mine) return seat.bot ? "" : words().theirTurn(nameOf(seat));
    return `${words().yourTurn(nameOf(seat))} ${newToTheGame ? words().tapPile : ""}`.trim();
  }
  // What follows from the grabs is said once they have been explained.
  if (state.lesson?.topic && state.events.some((event) => event.type === "grabbed"))
    return words().lesson[state.lesson.topic];
  if (state.lesson || !state.card || !seat.mine || isLooking(state)) return "";
  // In race the card was named long ago, and it is easy to forget whose turn it was.
  if (state.variant.grabs) return `${nameOf(seat)}: ${words().tapStall}`;
  return state.card_no <= FIRST_ROUND ? words().tapStall : "";
}
