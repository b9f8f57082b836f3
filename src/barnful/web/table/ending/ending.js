// Takes the ending through its stages: the storm, the parade, the cheering, and the presents.
// Before the presents, a child meets her young animal, or sees its new trick.

import { centreOf, el, fillIfChanged, setBox } from "../../core/dom.js";
import { mayFlourish } from "../../core/motion.js";
import { writeNames } from "../../parts/name-tags.js";
import { sound } from "../../speech/sounds.js";
import { announce, caption, freeCaption, speak } from "../../speech/voice.js";
import { words } from "../../speech/words.js";
import { scatter } from "../../stage/particles.js";
import { Timeline } from "../../stage/timeline.js";
import { isTogether, timeScale } from "../turn.js";
import { partners, rivals } from "./cast.js";
import { Escort } from "./escort.js";
import { hasYetToMeet, meet } from "./meeting.js";
import { Offers } from "./offers.js";
import { outcomeOf } from "./outcome.js";
import { parade } from "./parade.js";
import { storm } from "./storm.js";
import { Verdict } from "./verdict.js";

/** @import { Board } from "../board.js" */
/** @import { Household } from "../household.js" */

const CHEERS = 3;
const SPARKS = ["sparkle", "heart", "sparkle", "sparkle", "heart", "sparkle"];
/** The buttons come no sooner after the count, so that the second half of a double tap does not land on "Play again". */
const BUTTONS_AFTER_MS = 1000;
/** The winners are cheered for so long before a child meets her young animal. */
const MEETING_AFTER_MS = 2000;

export class Ending {
  timeline = new Timeline();
  /** The sentences after the count. A touch hurries what is seen, and lets these finish. */
  #talk = new Timeline();
  /** The cheering, which goes on while the presents come. */
  #joy = new Timeline();
  /** @type {"storm" | "parade" | "cheer"} */
  #stage = "storm";
  /** Ends the wait for the presents. */
  #bringPresents = () => {};
  #board;
  #state;
  #outcome;
  #offers;
  #cast;
  #verdict;
  /** For each seat, the child there if she has a young animal or is to get one. */
  #keepers;
  #escorts;
  #onTableGone;
  #header;
  #footer = el("footer");

  /**
   * @param {Board} board
   * @param {() => void} again
   * @param {Household} household
   * @param {() => void} onTableGone
   */
  constructor(board, again, household, onTableGone) {
    this.#onTableGone = onTableGone;
    this.#outcome = outcomeOf(board.now.state);
    const state = this.#outcome === "undecided" ? { ...board.now.state, winners: [] } : board.now.state;
    this.#board = board;
    this.#state = state;
    this.timeline.pace = this.#talk.pace = this.#joy.pace = timeScale(state);
    this.#offers = new Offers(state, household, again);
    this.#keepers = household.children.map((child) => (child?.getsPresents && !state.lesson ? child : undefined));
    this.#escorts = this.#keepers.map(
      (child, at) => child && new Escort(child.id, state.seats[at] ?? child, () => board.player(at).pose),
    );
    this.#cast = (isTogether(state) ? partners : rivals)(board, state, this.#offers.parcels, this.#escorts);
    this.#verdict = new Verdict(state, household);
    this.#header = el("header", {}, this.#verdict.heading);
    const parts = [this.#header, ...this.#cast.elements, this.#footer, this.#offers.button];
    this.element = el("section", { class: "ending", "data-testid": "result" }, ...parts);
    const stopDrawing = household.subscribe(() => this.#offers.draw());
    this.leave = () => {
      stopDrawing();
      for (const timeline of [this.timeline, this.#talk, this.#joy]) timeline.cancel();
    };
  }

  /**
   * The figures of a seat, once the table has gone.
   * @param {number} seat
   */
  figureOf = (seat) => (this.#stage === "storm" ? undefined : this.#cast.players[seat]?.figures.element);

  /** Call this whenever the board may have been laid out, since the ending takes its buttons and its caption over. */
  lay() {
    const board = this.#board;
    const layout = this.#cast.lay(innerWidth, innerHeight - board.inset);
    setBox(this.#header, layout.heading);
    setBox(this.#offers.button, layout.again);
    setBox(this.#footer, layout.caption);
    this.#verdict.write();
    const nameTags = this.#cast.players.map(({ nameTag }) => nameTag);
    writeNames(nameTags, this.#state.seats);
    if (this.#stage === "storm") return;
    board.element.style.setProperty("--sky-height", `${layout.horizon}px`);
    board.layCorners(layout);
    setBox(board.adults, layout.adults);
    fillIfChanged(this.#footer, [caption]);
    freeCaption();
  }

  /** The children who have yet to meet their young animal. A game without a card brings none. */
  get #newcomers() {
    return this.#keepers.flatMap((child) => (child && this.#state.card_no && hasYetToMeet(child) ? child : []));
  }

  /** @param {boolean} live whether the last card has only just been placed */
  begin(live) {
    this.lay();
    this.#verdict.heading.focus({ preventScroll: true });
    // At a slow tempo she would wait too long for her young animal.
    if (this.#newcomers.length) this.timeline.pace = Math.min(1, this.timeline.pace);
    const moves = this.#state.pace > 0 && mayFlourish();
    this.timeline.play(async () => {
      if (live && moves) await storm(this.timeline, this.#board, this.#state);
      this.#stage = "parade";
      this.#onTableGone();
      for (const escort of this.#escorts) escort?.draw();
      this.#board.element.classList.add("ended");
      this.#board.element.classList.toggle("rained-in", this.#outcome === "rained-in");
      this.lay();
      if (moves) await parade(this.timeline, this.#cast.lanes);
      this.#cheer();
    });
  }

  /** Shows that the others have begun a rematch, and wait there. */
  beckon() {
    if (!this.#offers.beckon()) return;
    announce(words().nextGameWaits);
    if (this.#stage === "cheer") speak(words().nextGameWaits, true);
  }

  hurry() {
    if (this.#stage === "storm") return this.timeline.hurry();
    if (this.#stage === "parade") this.#cheer();
    this.#bringPresents();
  }

  #cheer() {
    const { timeline } = this;
    const hasWinners = this.#state.winners.length > 0;
    this.#stage = "cheer";
    timeline.play(async () => {
      for (const lane of this.#cast.lanes) lane.count(Infinity);
      this.element.classList.add("counted");
      this.#board.element.classList.toggle("cheering", hasWinners);
      if (hasWinners) sound("fanfare");
      if (this.#outcome === "rained-in") sound("comfort");
      announce(this.#cast.summary);
      this.#verdict.sayWhoWon();
      this.#joy.play(() => this.#rejoice());
      const newcomers = this.#newcomers;
      if (newcomers.length) {
        await timeline.wait(MEETING_AFTER_MS);
        await meet(timeline, newcomers);
        for (const escort of this.#escorts) escort?.draw();
      }
      const areDue = new Promise((resolve) => {
        this.#bringPresents = () => resolve(true);
      });
      this.#talk.play(() =>
        this.#verdict.sayMore(this.#talk, this.#offers, () => this.#showTricks(), this.#bringPresents),
      );
      await Promise.all([timeline.wait(BUTTONS_AFTER_MS), areDue]);
      this.element.classList.add("offering");
      await this.#offers.open(timeline);
    });
  }

  async #showTricks() {
    for (const escort of this.#escorts) await escort?.show(this.#talk);
  }

  /** The winners cheer, and the others clap for them. Without winners they only wave, but nobody is sad. */
  #rejoice() {
    const [on, { winners }] = [this.#joy, this.#state];
    const players = this.#cast.players.map(async ({ figures }, seat) => {
      if (!winners.length) return figures.perform("wave", { on });
      const hasWon = winners.includes(seat);
      if (hasWon && on.pace) {
        const size = figures.all[0]?.spot.width ?? 0;
        scatter(this.#board.stage, SPARKS, centreOf(figures.element), { size: size / 3, spread: size, rise: size });
      }
      figures.feel("glad", hasWon ? "cheers" : "");
      for (let round = 0; round < CHEERS; round++) await figures.perform(hasWon ? "cheer" : "clap", { on });
    });
    return Promise.all([...players, ...this.#escorts.map((escort) => escort?.rejoice(on)), this.#cast.rejoice(on)]);
  }
}
