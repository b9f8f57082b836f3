// One puzzle on the table: the game's own board, scenes and guide, with a queue in place of the pile.

import { behindGate } from "../adults/gate.js";
import { art, set, toy } from "../core/dom.js";
import { pointAfter } from "../core/finger.js";
import { wiggle } from "../core/motion.js";
import { outdateTouches } from "../core/touches.js";
import { speakWith } from "../parts/speaking.js";
import { sound } from "../speech/sounds.js";
import { announce, clearCaption, tell } from "../speech/voice.js";
import { cardWords, words } from "../speech/words.js";
import { Timeline } from "../stage/timeline.js";
import { openRoomFromStart } from "../start/start.js";
import { Board } from "../table/board.js";
import { Input } from "../table/input.js";
import { markTable } from "../table/presentation.js";
import { sparkle } from "../table/scenes/flights.js";
import { Scenes } from "../table/scenes/scenes.js";
import { Guide } from "../table/teaching/guide.js";
import { GoalSign } from "./goal-sign.js";
import { hintScript, hintWords } from "./hints.js";
import { Introduction } from "./introduction.js";
import { Queue } from "./queue.js";
import { crossOut, goBack, showOrder } from "./scenes.js";
import { PuzzleSituation } from "./situation.js";
import { puzzleWords } from "./words.js";

/** @import { Person } from "../household/people.js" */
/** @import { Attempt, PuzzleHint, Snapshot } from "../protocol.js" */
/** @import { Commands } from "../table/input.js" */
/** @import { Team } from "../table/team.js" */
/** @import { Reward } from "./reward.js" */

/** The last card's animals run in before anything is said about the outcome. */
const RUN_IN_MS = 1200;
/** She has this long to look at what went wrong, or to take back a single card, before all go back. */
const BEFORE_GOING_BACK_MS = 3300;
/** How near the storm is while animals wait outside. */
const RAINY = 0.82;

export class PuzzleTable {
  /** A puzzle has no ending that a touch could hurry. */
  ending = undefined;
  /** The introduction, the queue's own scenes, or what follows the last card. */
  #story = new Timeline();
  #leaving = new AbortController();
  /** @type {Reward | undefined} */
  #reward;
  #attempt;
  #ways;

  /**
   * @param {HTMLElement} element the table's root
   * @param {Person} person
   * @param {Attempt} attempt
   * @param {Snapshot} state
   * @param {Commands & { beginAgain: () => void, toTheTree: () => void }} ways
   */
  constructor(element, person, attempt, state, ways) {
    this.element = element;
    this.person = person;
    this.#attempt = attempt;
    this.#ways = ways;
    /** @type {Input} */
    const input = new Input(ways, () => this);
    this.now = new PuzzleSituation(this.#asHers(state), person);
    this.queue = new Queue(this.now, input, attempt.cards, ways.beginAgain);
    const home = toy("round once home-button", puzzleWords().tree, ways.toTheTree, art("owl-tree"));
    const label = puzzleWords().puzzle(attempt.cards.length);
    this.board = new Board(
      this.now,
      input,
      { adults: behindGate(openRoomFromStart) },
      { yard: this.queue, home, label },
    );
    this.team = /** @type {Team} */ (this.board.team);
    this.sign = new GoalSign(this.team.lanterns, () => this.introduce());
    this.board.field.prepend(this.sign.element);
    this.sign.lay(this.queue.layout.goal);
    this.scenes = new Scenes(this.board, () => {});
    this.guide = new Guide(this.board, this.scenes, {
      script: () => (this.now.advice ? hintScript(this.now, this.now.advice) : []),
      sayPrompt: ({ card }) => card && announce(words().revealed(cardWords(card))),
      sayAgain: () => tell(this.now.advice ? hintWords(this.now.advice) : puzzleWords().goal(attempt.barns)),
    });
    element.append(this.board.element);
    input.listen(element, this.#leaving.signal);
    speakWith(this.board.owl, this.#leaving.signal);
    this.#draw();
    this.queue.focus();
  }

  /** Which introduction this puzzle has. */
  get kind() {
    return this.#attempt.barns ? "lanterns" : "none";
  }

  /**
   * Says the goal, and shows the order of the queue.
   * @param {() => void} [afterIntroduction] if this is given, the goal is acted first
   */
  begin(afterIntroduction) {
    if (this.now.state.phase === "over") return this.#fail();
    if (afterIntroduction) return this.introduce(afterIntroduction);
    tell(puzzleWords().goal(this.#attempt.barns));
    this.guide.prompt();
    this.#story.play(() => showOrder(this.#story, this.board));
  }

  introduce(then = () => {}) {
    if (this.now.state.phase === "over") return;
    this.guide.clear();
    tell(puzzleWords().goal(this.#attempt.barns));
    this.#story.play(async () => {
      await new Introduction(this.#story, this.board).play(this.kind);
      then();
      tell(puzzleWords().goal(this.#attempt.barns));
      wiggle(this.sign.element);
      this.guide.prompt();
      await showOrder(this.#story, this.board);
    });
  }

  /**
   * Shows the position after a card has been placed, or after some have been taken back.
   * @param {Attempt} attempt
   * @param {Snapshot} state
   */
  follow(attempt, state) {
    const [before, undone] = [this.now.state, this.#attempt.placings.slice(attempt.placings.length)];
    this.#attempt = attempt;
    this.#story.cancel();
    if (undone.length) this.scenes.cancel();
    this.now.advice = undefined;
    this.now.follow(this.#asHers(state));
    this.guide.clear();
    clearCaption();
    outdateTouches();
    this.#draw();
    const coming = attempt.cards.slice(attempt.placings.length);
    if (undone.length) {
      this.#story.play(() => goBack(this.#story, this.board, coming.slice(0, undone.length), undone));
    } else {
      announce(words().placed(this.person.name || words().pictures[this.person.picture], attempt.placings.at(-1) ?? 0));
      this.scenes.play(before, this.now.state, true);
    }
    if (state.phase !== "over") this.guide.prompt();
    else if (!state.winners.length) this.#fail();
  }

  /** @param {PuzzleHint} hint */
  showHint(hint) {
    this.#story.cancel();
    this.scenes.hurry();
    this.now.advice = hint;
    this.guide.clear();
    this.redraw();
    if (hint.stall) announce(words().stallName(hint.stall));
    tell(hintWords(hint));
    if (hint.stall) return;
    this.board.owl.flyTo(null, "warns", 1);
    wiggle(this.queue.undo);
    pointAfter(0);
  }

  /**
   * Lets the sun out once the last animals are in, and shows what she has earned.
   * @param {Reward} reward
   * @param {string} remark
   */
  celebrate(reward, remark) {
    const { board } = this;
    this.#story.play(async () => {
      await this.#story.wait(RUN_IN_MS);
      // The barn has been counted and its lantern lit by then. Its animals may still be on their way to her.
      await this.#story.until(this.team.allLit());
      this.now.follow({ ...this.now.state, storm: 0 });
      this.#reward = reward;
      reward.lay(this.queue.layout);
      board.field.append(reward.element);
      board.element.classList.add("solved");
      this.#draw();
      sound("fanfare");
      tell(`${puzzleWords().solved} ${remark}`, true);
      board.player(0).feel("cheering");
      board.owl.flyTo(null, "cheers", 1);
      sparkle(this.#story, board.stage, this.sign.element);
      reward.next?.focus({ preventScroll: true });
      pointAfter(3000);
    });
  }

  redraw() {
    this.#draw();
    if (this.now.state.phase !== "over") this.guide.prompt();
  }

  resize() {
    this.scenes.cancel();
    this.guide.clear();
    // What follows the last card places nothing by the old layout, and must still happen.
    if (this.now.state.phase !== "over") this.#story.cancel();
    this.board.lay();
    this.sign.lay(this.queue.layout.goal);
    this.#reward?.lay(this.queue.layout);
    this.redraw();
  }

  leave() {
    this.#leaving.abort();
    this.#story.cancel();
    this.scenes.cancel();
    this.guide.clear();
  }

  #draw() {
    markTable(this.element, this.now.state);
    set(this.element, { "data-any-touch": `${this.now.takesAnyTouch}` });
    this.board.draw();
    set(this.queue.undo, { "data-next": this.now.advice?.reason === "back" });
  }

  /** Shows what is amiss, and then calls everybody back. */
  #fail() {
    const story = this.#story;
    story.play(async () => {
      await story.wait(RUN_IN_MS);
      const { barns, placings } = this.#attempt;
      if (!barns) crossOut(story, this.board, placings.at(-1) ?? 1);
      await story.until(this.team.allLit());
      sound("comfort");
      tell(barns ? puzzleWords().missed : puzzleWords().crowded);
      this.sign.showUnmet(story);
      this.board.player(0).feel("groaning");
      this.board.owl.flyTo(null, "warns", 1);
      await story.wait(BEFORE_GOING_BACK_MS);
      this.#ways.beginAgain();
    });
  }

  /**
   * Python knows nothing of who is solving the puzzle, or of the weather.
   * @param {Snapshot} state
   */
  #asHers(state) {
    const { picture, name } = this.person;
    const seats = state.seats.map((seat) => ({ ...seat, picture, name, named: Boolean(name.trim()) }));
    return { ...state, seats, storm: RAINY };
  }
}
