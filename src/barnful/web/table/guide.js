// Says what comes next, and shows why a tap did nothing.

import { pointAfter } from "../core/finger.js";
import { stored } from "../core/store.js";
import { Timeline, wiggle } from "../core/timeline.js";
import { animalsOn } from "../parts/card.js";
import { sound } from "../speech/sounds.js";
import { announce, tell } from "../speech/voice.js";
import { and, animalList, nameOf, words } from "../speech/words.js";
import { alreadyThere, bubble, hintPictures, wouldFill } from "./bubbles.js";
import { anywherePictures, goalPictures, lessonScene } from "./teaching.js";
import { awaited, isLooking, isMyTurn, mover } from "./turn.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Hint, SeatView, Snapshot } from "../protocol.js" */
/** @import { Board } from "./board.js" */

const BUBBLE_MS = 4000;
const LESSON_MS = 60_000; // Long enough for anybody: the next move takes the bubble away.
const LIFT_MS = 1500;
const LESSON_POINTS_AFTER_MS = 1200;
const FIRST_ROUND = 2;

export class Guide {
  /** Its own timeline, at full length whatever the pace: a reason must not cut a scene short. */
  timeline = new Timeline();
  #lastPrompt = "";

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** Says what the table waits for, once. @param {Snapshot} state */
  prompt(state) {
    const text = promptFor(state);
    const key = `${state.seq} ${state.legal.length} ${text}`;
    if (key === this.#lastPrompt) return;
    this.#lastPrompt = key;
    const mine = isMyTurn(state);
    if (mine && state.phase === "draw") sound("turn");
    if (text) tell(text, true);
    if (mine && state.legal.length) announce(words().canGo(and(state.fits.map(String))));
    const firstCard = state.card_no === 0;
    pointAfter(state.lesson || firstCard ? LESSON_POINTS_AFTER_MS : undefined);
    if (firstCard && state.phase === "draw")
      this.#show(state.variant.grabs ? 1 : 2, "general", goalPictures(state), state.pace * LESSON_MS);
    else if (state.lesson) this.#teach(state);
    else if (mine && state.legal.length && stored().lights) this.#explainException(state);
  }

  /** It would look like a mistake that a stall takes an animal which it has. @param {Snapshot} state */
  #explainException(state) {
    const pictures = anywherePictures(state);
    if (!pictures) return;
    tell(words().reasons.any?.("", 0, 0) ?? "", true);
    this.#show(2, "yes general", pictures, BUBBLE_MS);
  }

  /** A lesson shows its point, and a refusing stall before she has tapped it. @param {Snapshot} state */
  #teach(state) {
    const seat = mover(state);
    const scene = seat && lessonScene(state, seat);
    if (scene) this.#show(scene.stall ?? 2, `${scene.kind}${scene.stall ? "" : " general"}`, scene.pictures, LESSON_MS);
  }

  /** @param {number} stall @param {string} kind @param {Child[]} pictures @param {number} ms */
  #show(stall, kind, pictures, ms) {
    this.timeline.play(() => {
      bubble(this.timeline, this.board.stage, this.board.stall(stall).element, kind, ...pictures);
      return this.timeline.wait(ms);
    });
  }

  /** Lifts the card that a move is about, while the server has yet to answer. @param {Element} card */
  lift(card) {
    this.timeline.play(() => {
      this.timeline.mark(card, "lifted");
      return this.timeline.wait(LIFT_MS);
    });
  }

  /** Answers a tap that is no move by pointing at what the table waits for. @param {Snapshot} state */
  nudge(state) {
    const { board } = this;
    if (isLooking(state)) return wiggle(board.clock);
    if (!isMyTurn(state)) return wiggle(board.turn);
    pointAfter(0);
    if (state.phase === "draw") wiggle(board.pile);
    announce(state.phase === "draw" ? words().tapPile : words().tapStall);
  }

  /** @param {Snapshot} state @param {number} number */
  refuse(state, number) {
    const animals = animalsOn(state.card ?? "");
    sound("no");
    wiggle(this.board.stall(number).element);
    tell(state.fits.includes(number) ? words().wouldFill : words().alreadyThere(animalList(animals), animals.length));
    this.#showRefusal(state, number);
  }

  /** @param {Snapshot} state @param {number} number */
  #showRefusal(state, number) {
    const [card, seat, stall] = [state.card, mover(state), this.board.stall(number)];
    if (!card || !seat) return;
    const fills = state.fits.includes(number);
    this.#show(number, fills ? "no warning" : "no", fills ? wouldFill(seat) : alreadyThere(card, number), BUBBLE_MS);
    const meant = fills ? stall.places.filter((place) => !place.matches(".filled")) : stall.showing(animalsOn(card));
    for (const each of meant) this.timeline.mark(each, "meant");
    // The stop sign stays, since the stall's light goes on saying that the card fits.
    stall.element.classList.toggle("stopped", fills);
  }

  /** @param {Snapshot} state @param {Hint} hint */
  hint(state, hint) {
    const [me, { board, timeline }] = [mover(state), this];
    if (!me) return;
    const next = /** @type {SeatView} */ (state.seats[(state.seats.indexOf(me) + 1) % state.seats.length]);
    const { good, bad } = hintPictures(hint, me, next);
    announce(words().stallName(hint.stall));
    tell(words().reasons[hint.reason]?.(animalList(hint.animals), hint.animals.length, hint.cards) ?? "");
    timeline.play(async () => {
      if (bad && hint.other) {
        const warning = bubble(timeline, board.stage, board.stall(hint.other).element, "no", ...bad);
        await timeline.wait(BUBBLE_MS * 0.6);
        warning.remove();
      }
      bubble(timeline, board.stage, board.stall(hint.stall).element, "yes", ...good);
      timeline.mark(board.stall(hint.stall).element, "hinted");
      await timeline.wait(BUBBLE_MS);
    });
  }
}

/** @param {Snapshot} state */
function promptFor(state) {
  const seat = mover(state);
  const [absent] = awaited(state);
  if (!seat) return state.phase === "wait" ? words().waiting : "";
  if (state.countdown_ms) return words().ready;
  if (absent) return words().isAway(nameOf(absent));
  const newToTheGame = state.card_no < FIRST_ROUND;
  if (state.phase === "draw") {
    if (!seat.mine) return words().theirTurn(nameOf(seat));
    return `${words().yourTurn(nameOf(seat))} ${newToTheGame ? words().tapPile : ""}`.trim();
  }
  if (state.lesson || !state.card || !seat.mine || isLooking(state)) return "";
  // In race the card was named long ago, and it is easy to forget whose turn it was.
  if (state.variant.grabs) return `${nameOf(seat)}: ${words().tapStall}`;
  return state.card_no <= FIRST_ROUND ? words().tapStall : "";
}
