// Turns each snapshot into what is seen and heard: first the board, then the words, the scenes and the next prompt.

import { el, fill, set } from "../core/dom.js";
import { outdateTouches } from "../core/touches.js";
import { speakWith } from "../parts/speaking.js";
import { tell } from "../speech/voice.js";
import { words } from "../speech/words.js";
import { Board } from "./board.js";
import { Ending } from "./ending/ending.js";
import { sayChange, sayGreeting, sayLights } from "./narration.js";
import { News } from "./news.js";
import { PileTurner } from "./pile-turner.js";
import { praiseFor } from "./praise.js";
import { Scenes } from "./scenes/scenes.js";
import { LightsTimer } from "./search.js";
import { Situation } from "./situation.js";
import { Guide } from "./teaching/guide.js";
import { YoungOnes } from "./young.js";

/** @import { Hint, Reaction, Snapshot } from "../protocol.js" */
/** @import { Exits } from "./board.js" */
/** @import { Greetings } from "./greetings.js" */
/** @import { Household } from "./household.js" */
/** @import { Input } from "./input.js" */
/** @import { Sign } from "./sign.js" */

/** Says on the table's root how the game stands. @param {HTMLElement} element @param {Snapshot} state */
export function markTable(element, { phase, turn, card_no }) {
  set(element, { "data-testid": "table", "data-phase": phase, "data-turn": turn, "data-card-no": card_no });
}

export class Presentation {
  /** @type {Ending | undefined} */
  ending;
  #isLastGame = false;
  #leaving = new AbortController();
  #cardsShown = "";
  #turner;
  #young;
  #lights = new LightsTimer(() => this.#lightUp());
  #signsWatcher;

  /**
   * @param {HTMLElement} element the table's root @param {Snapshot} state
   * @param {{ household: Household, sign: Sign, input: Input, exits: Exits, greetings: Greetings }} parts
   */
  constructor(element, state, { household, sign, input, exits, greetings }) {
    this.element = element;
    this.household = household;
    this.sign = sign;
    this.exits = exits;
    this.greetings = greetings;
    this.now = new Situation(state, household);
    this.board = new Board(this.now, input, exits);
    this.scenes = new Scenes(this.board, () => queueMicrotask(() => this.#leaving.signal.aborted || this.#prompt()));
    this.guide = new Guide(this.board, this.scenes);
    this.#young = new YoungOnes(this.board, household);
    const signs = el("div", "signs", sign.element, greetings.element);
    this.news = new News(signs, household.key.id);
    this.#signsWatcher = new ResizeObserver(() => this.#makeRoom(signs.offsetHeight));
    this.#signsWatcher.observe(signs);
    const isWatched = () =>
      !document.hidden && !document.querySelector("dialog[open]") && !this.now.isChecking && !this.scenes.isTaking;
    this.#turner = new PileTurner(household.pileTurnsFor, isWatched, () => input.turnCard());
    fill(element, el("h1", "unseen", "Barnful"), this.board.element, signs);
    speakWith(this.board.owl, this.#leaving.signal);
    this.board.draw();
    this.board.yard.focus();
    sayGreeting(state);
  }

  /** @param {Snapshot} state @param {Snapshot | null} before null after a gap */
  follow(state, before) {
    const hasMoved = before?.seq !== state.seq;
    markTable(this.element, state);
    if (!before) this.scenes.cancel();
    // A draw may have been lost in the gap.
    if (!before) this.#turner.stop();
    const praise = hasMoved && before && this.now.isUnaided ? praiseFor(before, state) : undefined;
    this.now.follow(state);
    if (hasMoved) this.guide.clear(Boolean(praise));
    // A hint leaves the focus on the owl, where the space bar would not do what it does everywhere else.
    if (hasMoved && this.board.owl.element.matches(":focus")) this.board.yard.focus();
    this.board.draw();
    this.#followTouchSettings();
    this.drawSign();
    sayChange(before, state, praise);
    if (before && hasMoved && state.pace) this.scenes.play(before, state);
    this.#young.follow(Boolean(before) && hasMoved);
    this.greetings.follow(state);
    this.news.follow(state, before);
    this.#showLastGame();
    this.ending?.lay();
    if (state.next) this.ending?.beckon();
    this.#prompt();
  }

  /** Shows a change that no snapshot tells of: a chosen card, an opened curtain, or another step of help. */
  redraw() {
    this.now.follow(this.now.state);
    this.board.draw();
    this.#followTouchSettings();
    this.#showLastGame();
    this.#prompt();
  }

  /** @param {Hint} given */
  showHint(given) {
    const hint = this.now.takeHint(given);
    if (!hint) return;
    this.scenes.hurry();
    this.redraw();
    this.guide.explain(hint);
  }

  /** @param {Reaction} reaction */
  showReaction(reaction) {
    const figure = this.ending?.figureOf(reaction.seat) ?? this.board.player(reaction.seat).element;
    this.greetings.show(reaction, this.now.state, figure.querySelector(".medal") ?? figure);
  }

  /** @param {boolean} live whether the last card has only just been placed */
  showEnding(live) {
    this.ending = new Ending(this.board, this.exits.again, this.household, () => this.#young.leave());
    this.board.field.after(this.ending.element);
    this.ending.begin(live);
    if (this.now.state.next) this.ending.beckon();
  }

  drawSign() {
    this.sign.draw(this.now.state, this.exits);
  }

  resize() {
    this.#young.settle();
    this.scenes.cancel();
    this.guide.clear();
    this.board.lay();
    this.ending?.lay();
    this.redraw();
  }

  leave() {
    this.#leaving.abort();
    this.#signsWatcher.disconnect();
    this.#young.leave();
    this.#lights.stop();
    this.#turner.stop();
    this.scenes.cancel();
    this.guide.clear();
    this.ending?.leave();
  }

  /** The table moves up for the signs below it, so that they cover nothing. @param {number} height */
  #makeRoom(height) {
    if (height === this.board.inset) return;
    this.board.inset = height;
    this.resize();
  }

  #followTouchSettings() {
    if (this.#cardsShown !== this.now.cardsShown) outdateTouches();
    this.#cardsShown = this.now.cardsShown;
    set(this.element, { "data-any-touch": `${this.now.takesAnyTouch}` });
    this.#turner.follow(this.now.state);
  }

  /** Shows what can be done next, unless grabs are still being explained. */
  #prompt() {
    const { now, scenes } = this;
    if (now.isChecking !== scenes.isChecking) {
      now.isChecking = scenes.isChecking;
      this.board.draw();
    }
    this.#lights.follow(now);
    if (!now.isChecking) this.guide.prompt();
  }

  #lightUp() {
    this.redraw();
    sayLights(this.now);
  }

  /** Tells the children once that this game is the last, so that bedtime is no surprise. */
  #showLastGame() {
    const { isLastGame } = this.household;
    if (isLastGame && !this.#isLastGame) tell(words().comesLast, true);
    this.#isLastGame = isLastGame;
    this.element.classList.toggle("last-game", isLastGame);
  }
}
