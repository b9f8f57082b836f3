// The guide at a table with cards in hand. Where others may be listening, it says nothing about a hand.

import { pointAfter } from "../core/finger.js";
import { wiggle } from "../core/timeline.js";
import { animalsOn } from "../parts/card.js";
import { sound } from "../speech/sounds.js";
import { announce, tell } from "../speech/voice.js";
import { and, animalList, cardWords, nameOf, words } from "../speech/words.js";
import { alreadyThere, bubble } from "./bubbles.js";
import { explainsAnywhere, Guide, holdUpWords, POINTS_SOON_MS } from "./guide.js";
import {
  handGoalPictures,
  handHintPictures,
  handLessonScene,
  lastCardDiffers,
  matchesNothing,
  missingIn,
} from "./hand-teaching.js";
import { anywherePictures } from "./teaching.js";
import { isMyTurn, mover, nextAfter } from "./turn.js";

/** @import { Hint, SeatView, Snapshot } from "../protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { HandYard } from "./yards/hand.js" */

/** @type {Hint["reason"][]} The table leaves their animals out, since it names none that is not in the hand. */
const ABOUT_THE_MISSING = ["leaves", "nearly_full", "roomy"];

export class HandGuide extends Guide {
  #lastPrompt = "";

  /** @param {Board} board @param {HandYard} yard */
  constructor(board, yard) {
    super(board);
    this.yard = yard;
  }

  /** Shows what holds now, and says what the table waits for, once. */
  prompt() {
    const [{ state }, { holding }] = [this.board, this.yard];
    this.#showStanding(state);
    const [holdUp, seat] = [holdUpWords(state), mover(state)];
    const key = `${state.seq} ${holdUp} ${holding.chosen} ${holding.isClosed}`;
    if (key === this.#lastPrompt) return;
    this.#lastPrompt = key;
    if (holdUp) tell(holdUp, true);
    else if (state.card) this.#sayChosen(state, state.card);
    else if (seat) this.#sayTurn(state, seat);
    pointAfter(state.lesson || isFirstRound(state) ? POINTS_SOON_MS : undefined);
  }

  /** @param {Snapshot} state @param {SeatView} seat */
  #sayTurn(state, seat) {
    const [name, topic, { holding }] = [nameOf(seat), state.lesson?.topic, this.yard];
    if (seat.mine && !holding.hasOpened) sound("turn");
    if (topic) {
      if (state.card_no === 0) tell(words().lesson[state.variant.goal], true);
      tell(words().lesson[topic], true);
      if (seat.mine && topic.startsWith("took")) tell(words().choose, true);
    } else if (seat.bot) announce(words().theirTurn(name));
    else if (!seat.mine) tell(words().theirTurn(name), true);
    else if (holding.isClosed) tell(words().passOn(name), true);
    else if (holding.hasOpened) tell(words().choose);
    else tell(`${words().yourTurn(name)} ${isFirstRound(state) ? words().choose : ""}`.trim(), true);
  }

  /** @param {Snapshot} state @param {string} card */
  #sayChosen(state, card) {
    const topic = state.lesson?.topic;
    this.passing.cancel();
    if (this.yard.holding.isOverheard(state)) {
      sound("tick");
      tell(words().tapStall);
    } else {
      for (const [at, animal] of animalsOn(card).entries()) sound(animal, at * 0.45);
      tell(topic ? words().lesson[topic] : words().revealed(cardWords(card)));
      if (explainsAnywhere(this.board)) tell(anywhereWords(state), true);
      else if (!topic && isFirstRound(state)) tell(words().tapStall, true);
    }
    // Behind a curtain the next player would find this in the log. The stalls' own names say it too.
    if (!this.yard.holding.hasCurtain(state)) announce(words().canGo(and(state.legal.map(String))));
  }

  /** @param {Snapshot} state */
  #showStanding(state) {
    const [{ board, standing }, me, { card }] = [this, mover(state), state];
    standing.hold(() => {
      if (!me) return;
      const lesson = state.lesson && handLessonScene(state, me);
      if (board.hinted && board.hint) {
        const hint = withAnimals(state, board.hint);
        this.showHint(hint, handHintPictures(state, hint, me, nextAfter(state, me)));
      } else if (state.card_no === 0 && !card) bubble(standing, board, null, "", ...handGoalPictures(state));
      else if (lesson) this.showLesson(lesson);
      else if (card && explainsAnywhere(board)) {
        if (state.variant.matches) bubble(standing, board, null, "no", ...matchesNothing(state, card, me));
        else bubble(standing, board, null, "yes", ...(anywherePictures(state) ?? []));
      }
    });
  }

  /** @param {Hint} hint */
  hint(hint) {
    const { board, yard } = this;
    const hand = board.state.hands[board.state.turn ?? -1];
    if (!hand || !hint.card) return;
    board.hint = hint;
    yard.choose(hand.indexOf(hint.card));
    this.passing.cancel();
    board.draw();
    const { state } = board;
    this.#showStanding(state);
    const { reason, animals, cards } = withAnimals(state, hint);
    const because = words().reasons[reason];
    if (!this.yard.holding.hasCurtain(state)) announce(`${cardWords(hint.card)}: ${words().stallName(hint.stall)}`);
    tell(
      this.yard.holding.isOverheard(state)
        ? words().thisOne
        : (because?.(animalList(animals), animals.length, cards) ?? ""),
    );
    pointAfter(POINTS_SOON_MS);
  }

  /** Answers a tap that is no move by pointing at what the table waits for. @param {boolean} onAStall */
  nudge(onAStall = false) {
    const [{ state }, { yard }] = [this.board, this];
    if (!isMyTurn(state)) return wiggle(yard.turn.element);
    pointAfter(0);
    if (state.card) return;
    wiggle(yard.holding.isClosed ? yard.curtain : yard.hand.element);
    if (onAStall && !yard.holding.isClosed) tell(words().chooseFirst);
  }

  /** @param {number} number */
  refuse(number) {
    const { state } = this.board;
    const [card, { matches }] = [state.card ?? "", state.variant];
    const animals = animalsOn(card);
    const why = matches ? words().lastCardDiffers : words().alreadyThere(animalList(animals), animals.length);
    tell(this.yard.holding.isOverheard(state) ? words().notHere : why);
    const pictures = matches ? lastCardDiffers(state, number, card) : alreadyThere(card, number);
    this.showRefusal(number, "no", pictures, this.board.stall(number).showing(animals));
  }
}

/** @param {Snapshot} state */
const isFirstRound = (state) => state.card_no < state.seats.length;

/** @param {Snapshot} state */
const anywhereWords = ({ variant }) => (variant.matches ? words().noMatch : (words().reasons.any?.("", 0, 0) ?? ""));

/** @param {Snapshot} state @param {Hint} hint @returns {Hint} */
function withAnimals(state, hint) {
  if (!ABOUT_THE_MISSING.includes(hint.reason)) return hint;
  return { ...hint, animals: missingIn(state, hint.other ?? hint.stall, hint.card ?? "") };
}
