// The guide at a table where each turn reveals a card.

import { pointAfter } from "../core/finger.js";
import { flourish, wiggle } from "../core/timeline.js";
import { animalsOn } from "../parts/card.js";
import { sound } from "../speech/sounds.js";
import { announce, tell } from "../speech/voice.js";
import { and, animalList, nameOf, words } from "../speech/words.js";
import { alreadyThere, bubble, hintPictures, wouldFill } from "./bubbles.js";
import { explainsAnywhere, Guide, holdUpWords, POINTS_SOON_MS } from "./guide.js";
import { anywherePictures, goalPictures, lessonScene } from "./teaching.js";
import { isLooking, isMyTurn, mover, nextAfter } from "./turn.js";

/** @import { Hint, Snapshot } from "../protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { PileYard } from "./yards/pile.js" */

const FIRST_ROUND = 2;

export class PileGuide extends Guide {
  #lastPrompt = "";

  /** @param {Board} board @param {PileYard} yard */
  constructor(board, yard) {
    super(board);
    this.yard = yard;
  }

  /** Shows what holds now, and says what the table waits for, once. */
  prompt() {
    const { state } = this.board;
    this.#showStanding(state);
    const text = holdUpWords(state) || promptFor(state);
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
    const [{ board, standing }, me] = [this, mover(state)];
    standing.hold(() => {
      if (!me) return;
      const lesson = state.lesson && lessonScene(state, me);
      if (board.hint) this.showHint(board.hint, hintPictures(board.hint, me, nextAfter(state, me), state.variant));
      else if (state.card_no === 0) bubble(standing, board, null, "", ...goalPictures(state));
      else if (lesson) this.showLesson(lesson);
      else if (explainsAnywhere(board)) bubble(standing, board, null, "yes", ...(anywherePictures(state) ?? []));
    });
  }

  /** @param {Hint} hint */
  hint(hint) {
    this.passing.cancel();
    this.board.hint = hint;
    this.board.draw();
    this.#showStanding(this.board.state);
    announce(words().stallName(hint.stall));
    tell(words().reasons[hint.reason]?.(animalList(hint.animals), hint.animals.length, hint.cards) ?? "");
    pointAfter(POINTS_SOON_MS);
  }

  /** Answers a tap that is no move by pointing at what the table waits for. */
  nudge() {
    const { board, yard } = this;
    const { state } = board;
    if (state.lesson?.grab && !state.calls.length) {
      for (const pad of board.field.querySelectorAll(".pad[data-next]"))
        flourish(pad, ["scale(1.7)", "scale(1.5)"], 700);
      sound("turn");
      return pointAfter(0);
    }
    if (isLooking(state)) return wiggle(yard.clock);
    if (!isMyTurn(state)) return wiggle(yard.turn.element);
    pointAfter(0);
    if (state.phase === "draw") wiggle(yard.pile);
    announce(state.phase === "draw" ? words().tapPile : words().tapStall);
  }

  /** @param {number} number */
  refuse(number) {
    const { state } = this.board;
    const [card, seat] = [state.card, mover(state)];
    if (!card || !seat) return;
    const [stall, animals, fills] = [this.board.stall(number), animalsOn(card), state.fits.includes(number)];
    tell(fills ? words().wouldFill : words().alreadyThere(animalList(animals), animals.length));
    const meant = stall.showing(animals).filter((each) => !fills || each.dataset.count === "0");
    this.showRefusal(number, fills ? "no warning" : "no", fills ? wouldFill(seat) : alreadyThere(card, number), meant);
    // The stop sign stays, since the stall's light goes on saying that the card fits.
    stall.element.classList.toggle("stopped", fills);
  }
}

/** @param {Snapshot} state */
function promptFor(state) {
  const seat = mover(state);
  if (!seat) return "";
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
