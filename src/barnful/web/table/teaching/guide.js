// The guide shows what to do next: it has a hint or a lesson's point acted, and shows why a tap did nothing.

import { pointAfter } from "../../core/finger.js";
import { wiggle } from "../../core/motion.js";
import { sound } from "../../speech/sounds.js";
import { tell } from "../../speech/voice.js";
import { words } from "../../speech/words.js";
import { clock } from "../../stage/clock.js";
import { Timeline } from "../../stage/timeline.js";
import { holdUpWords, isBeginning, sayAgain, sayHint, sayNudge, sayPrompt, sayRefusal } from "../narration.js";
import { isLooking } from "../options.js";
import { showGrab } from "../scenes/grab.js";
import { isMyTurn, timeScale } from "../turn.js";
import { Gestures } from "./gestures.js";
import { refusalScript, standingScript } from "./scripts.js";

/** @import { Hint } from "../../protocol.js" */
/** @import { Board } from "../board.js" */
/** @import { Option } from "../options.js" */
/** @import { Scenes } from "../scenes/scenes.js" */
/** @import { Situation } from "../situation.js" */
/** @import { Step } from "./steps.js" */
/**
 * What is acted and said by itself. A puzzle has other lines than a game.
 * @typedef {object} Lines
 * @property {(now: Situation) => Step[]} script
 * @property {(now: Situation) => unknown} sayPrompt
 * @property {(now: Situation) => unknown} sayAgain
 */

/** The last pose of a refusal stays for so long, whatever the pace. */
const REFUSAL_MS = 4000;
const POINTS_SOON_MS = 1200;
/** A child who has hesitated for so long is offered a hint, or sees the lesson's act once more. */
const HESITATION_MS = 7000;
/** An act waits for the card to be turned over. */
const CUE_MS = 350;
const LONGEST_ACT_MS = 20_000;

export class Guide {
  /** The act that is playing, and then its last pose. */
  #act = new Timeline();
  /** The answer to one tap. It takes its full time whatever the pace. */
  #answer = new Timeline();
  #standing = "";
  #prompted = "";
  #isPleased = false;

  /**
   * @param {Board} board
   * @param {Scenes} scenes
   * @param {Lines} lines
   */
  constructor(board, scenes, lines = { script: standingScript, sayPrompt, sayAgain }) {
    this.lines = lines;
    this.board = board;
    this.scenes = scenes;
    this.now = board.now;
  }

  /** @param {boolean} isPleased whether the move that has just been made was a good one */
  clear(isPleased = false) {
    [this.#standing, this.#isPleased, this.now.refused] = ["", isPleased, undefined];
    this.#act.cancel();
    this.#answer.cancel();
    this.#sendOwlHome();
  }

  /** Has acted what holds now, and says what the table waits for. Each happens once. */
  prompt() {
    const { state, lesson, chosen, isClosed, card } = this.now;
    const script = this.lines.script(this.now);
    // Without a script, the owl's pose and her offer of a hint depend on the rest.
    const standing = JSON.stringify([card, script.length ? script : [state.phase, isLooking(state), state.may_hint]]);
    if (standing !== this.#standing) this.#stand();
    this.#standing = standing;
    const prompt = `${state.seq} ${holdUpWords(state)} ${isLooking(state)} ${chosen} ${isClosed}`;
    if (prompt === this.#prompted) return;
    this.#prompted = prompt;
    if (chosen !== null) this.#answer.cancel();
    const say = () => prompt === this.#prompted && this.board.element.isConnected && this.lines.sayPrompt(this.now);
    // Nothing is said over a full barn, unless somebody has gone on to her card.
    const isLeftOver = state.events.some(({ type }) => type === "grabbed") && !lesson;
    if (this.scenes.isTaking && (!card || isLeftOver)) this.scenes.takesEnded().then(say);
    else this.lines.sayPrompt(this.now);
    const isNew = state.phase === "play" ? isBeginning(state) : state.card_no === 0;
    if (lesson?.grab && this.#freeHands.length) tell(words().paws.push, true);
    if (lesson?.grab) pointAfter(0);
    else if (!this.#isActing) pointAfter(lesson || isNew ? POINTS_SOON_MS : undefined);
  }

  /** Says and acts the last thing again. */
  repeat() {
    sound("hoot");
    if (this.now.refused) return this.refuse(this.now.refused);
    this.lines.sayAgain(this.now);
    this.#stand();
    if (this.board.owl.element.dataset.pose === "dozes") this.board.owl.flyTo(null, "sits", 0);
    if (!this.#isActing) this.nudge();
  }

  /** Says a hint that is being acted. @param {Hint} hint */
  explain(hint) {
    this.#answer.cancel();
    sayHint(this.now, hint);
  }

  /** Shows that a tap was heard, until the table answers. @param {Element} element */
  acknowledge(element, ms = 1500) {
    this.#answer.play(() => {
      this.#answer.mark(element, "asked");
      return this.#answer.wait(ms);
    });
  }

  /** Answers a tap that is no move by pointing at what the table waits for. @param {number | null} stall the one that was tapped */
  nudge(stall = null) {
    const [{ yard }, { state }] = [this.board, this.now];
    if (stall && state.variant.grabs) this.#answerInARace(stall);
    if (state.lesson?.grab) return pointAfter(0);
    const awaited = yard.awaited();
    if (awaited) wiggle(awaited);
    if (!isMyTurn(state) || isLooking(state)) return;
    pointAfter(0);
    sayNudge(this.now, stall !== null);
  }

  /** Shows why the card may not go to this stall. @param {Option} option */
  refuse(option) {
    const { board, now } = this;
    // The stall lacks the animal and still refuses it, so a barrier stays before it.
    if (option.against === "would_fill") now.stopped.add(option.stall);
    now.refused = option;
    board.draw();
    sayRefusal(now, option);
    wiggle(board.stall(option.stall).element);
    this.#perform(refusalScript(now, option), 0, REFUSAL_MS, () => this.#stand());
  }

  /**
   * Answers a tap on a stall that neither grabs nor places. With several people at this screen a barn cannot tell
   * whose finger it was, so their hands show the way.
   * @param {number} stall
   */
  #answerInARace(stall) {
    const [{ board }, hands, wanted] = [this, this.#freeHands, this.now.lesson?.grab];
    wiggle(board.stall(stall).element);
    sound("tick");
    if (!hands[0]) return;
    const { seat } = hands[0];
    if (wanted) this.#answer.play(() => showGrab(this.#answer, board, seat, wanted).then(() => this.#answer.wait(500)));
    else for (const hand of hands) hand.beckon(stall);
    if (wanted || !this.now.lesson) tell(wanted ? words().paws.push : words().paws.ifFull);
  }

  /** The hands on this screen that can still grab. */
  get #freeHands() {
    const { grabs } = this.board;
    return grabs.shown.filter(({ seat }) => grabs.mayGrab(seat));
  }

  #stand(isRepeat = false) {
    const [{ state }, script] = [this.now, this.lines.script(this.now)];
    this.now.refused = undefined;
    this.board.labelOwl();
    this.#perform(script, CUE_MS, HESITATION_MS, () => {
      if (state.lesson && isMyTurn(state) && !isRepeat) this.#stand(true);
      else if (this.now.mayAskForHint && !script.length) this.board.owl.offerHint();
    });
  }

  /**
   * Plays a script after a cue, and calls `then` once its last pose has stood for a while.
   * @param {Step[]} script @param {number} cueMs @param {number} holdMs @param {() => void} then
   */
  #perform(script, cueMs, holdMs, then) {
    const act = this.#act;
    act.pace = timeScale(this.now.state);
    const gestures = new Gestures(act, this.board);
    // The owl sets off at once, so that she need not go home between two acts.
    if (script[0]?.does === "fly") gestures.fly(script[0]);
    else this.#sendOwlHome();
    act.hold(async () => {
      if (script.length || this.#isTakeTeaching) {
        // The finger waits, since it would draw her eyes away from the act. Only a grab cannot wait.
        if (!this.now.lesson?.grab) pointAfter(LONGEST_ACT_MS);
        act.mark(this.board.element, "acting");
        if (this.#isTakeTeaching) await act.until(this.scenes.takesEnded());
        await act.wait(cueMs).then(() => gestures.play(script));
        this.board.element.classList.remove("acting");
        pointAfter(0);
      }
      act.onEnd(clock.after(holdMs, then));
    });
  }

  /** In a lesson a real take shows the rule. An act would compete with it, and the next tap would cut it short. */
  get #isTakeTeaching() {
    return Boolean(this.now.lesson) && this.scenes.isTaking;
  }

  get #isActing() {
    return this.board.element.classList.contains("acting");
  }

  #sendOwlHome() {
    const { state } = this.now;
    const isNeeded = state.lesson || state.card_no === 0 || state.seats.length === 1;
    const isOver = state.phase === "over";
    const cheers = isOver ? state.winners.length > 0 : this.#isPleased;
    const pose = cheers ? "cheers" : isLooking(state) ? "watches" : isNeeded || isOver ? "sits" : "dozes";
    this.board.owl.flyTo(null, pose, timeScale(state));
  }
}
