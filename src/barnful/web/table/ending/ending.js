// The storm passes, and a rainbow follows. Then the rulebook's lines of cards come out as a parade of animals, the
// winner is cheered, whoever lost hears something kind, and the presents come.

import { art, el, fillIfChanged, refill, set, setBox, toy } from "../../core/dom.js";
import { pointAfter } from "../../core/finger.js";
import { mayFlourish, Timeline } from "../../core/timeline.js";
import { goHome } from "../../parts/navigation.js";
import { sound } from "../../speech/sounds.js";
import { announce, caption, speak, tell } from "../../speech/voice.js";
import { and, nameOf, shortNames, words } from "../../speech/words.js";
import { sparkle } from "../scenes/flights.js";
import { timeScale, wantsCards } from "../turn.js";
import { kindThing } from "./kindness.js";
import { FIRST_OUT_MS, Lane } from "./lane.js";
import { endingLayout } from "./layout.js";
import { storm } from "./storm.js";

/** @import { Board } from "../board.js" */
/** @import { Household } from "../household.js" */

/** With more letters, the names of several winners need a smaller type. */
const LONG_VERDICT = 56;
const LINING_UP_MS = 900;
/** The longest march. One that is short enough to give each animal a whole beat is counted aloud. */
const [MARCH_MS, BEAT_MS] = [4200, 620];
const TROT_EVERY_MS = 1200;
const SENTENCE_MS = { verdict: 2000, kind: 3600 };
/** The buttons come no sooner after the count, so that the second half of a double tap does not land on "Play again". */
const BUTTONS_AFTER_MS = 1000;

export class Ending {
  timeline = new Timeline();
  /** The sentences after the count. A touch hurries what is seen, and lets these finish. */
  #talk = new Timeline();
  /** @type {"storm" | "march" | "cheer" | "offer"} */
  #stage = "storm";
  #isBeckoning = false;
  /** Ends the wait for the presents. */
  #bringPresents = () => {};
  #board;
  #household;
  #state;
  #lanes;
  #header;
  #footer = el("footer");

  /** @param {Board} board @param {() => void} again @param {Household} household */
  constructor(board, again, household) {
    const { state } = board.now;
    this.#board = board;
    this.#household = household;
    this.#state = state;
    this.timeline.pace = this.#talk.pace = timeScale(state);
    const names = shortNames(state.seats);
    this.#lanes = state.seats.map(
      (seat, at) =>
        new Lane({
          seat,
          name: names[at] ?? "",
          cards: state.won[at] ?? [],
          crowned: state.winners.includes(at),
          // A winner with the shortest line still has something to show.
          hasGarden: state.winners.includes(at) && (!wantsCards(state) || !state.scores[at]),
          child: state.lesson ? undefined : household.children[at],
        }),
    );
    this.winners = state.seats.filter((_, seat) => state.winners.includes(seat));
    const verdict = words().wins(and(this.winners.map(nameOf)), this.winners.length);
    this.heading = el("h2", { tabindex: -1, class: verdict.length > LONG_VERDICT && "long" }, verdict);
    this.#header = el("header", {}, this.heading);
    this.again = toy("round once green", "", () => (["moon", "home"].includes(this.#next) ? goHome() : again()));
    this.element = el(
      "section",
      { class: "ending", "data-testid": "result" },
      this.#header,
      ...this.#lanes.map((lane) => lane.element),
      this.#footer,
      this.again,
    );
    this.#drawOffers();
    const stopDrawing = household.subscribe(() => this.#drawOffers());
    this.leave = () => {
      stopDrawing();
      this.timeline.cancel();
      this.#talk.cancel();
    };
  }

  /** What the big button shows and does. In a locked group it leads home, since it is now another child's turn. @returns {"moon" | "play" | "home" | "again"} */
  get #next() {
    if (this.#household.asleep) return "moon";
    if (this.#state.lesson) return "play";
    return this.#household.locked && this.#state.seats.every((seat) => seat.bot || seat.mine) ? "home" : "again";
  }

  /** Draws the presents and the big button, and returns the lanes where a present waits. The finger points at those first. */
  #drawOffers() {
    const [picture, isOffering] = [this.#next, this.#stage === "offer"];
    refill(this.again, picture, () => art(picture));
    this.again.classList.toggle("good-night", picture === "moon");
    const waiting = this.#lanes.filter(({ gift }) => gift?.draw(isOffering));
    set(this.again, {
      "data-next": isOffering && !waiting.length,
      "aria-label": words()[picture === "moon" ? "goodNight" : picture],
    });
    return waiting;
  }

  /** Call this whenever the board may have been laid out, since the ending takes its buttons and its caption over. */
  lay() {
    const [board, lanes] = [this.#board, this.#lanes];
    const parade = { lanes: lanes.length, longest: Math.max(...this.#state.scores) };
    const layout = endingLayout(innerWidth, innerHeight - board.inset, {
      ...parade,
      hasGifts: lanes.some(({ gift }) => gift),
    });
    for (const [at, box] of layout.lanes.entries()) lanes[at]?.lay(box, layout.measures);
    setBox(this.#header, layout.heading);
    setBox(this.again, layout.again);
    setBox(this.#footer, layout.caption);
    if (this.#stage === "storm") return;
    board.element.style.setProperty("--sky-height", `${layout.horizon}px`);
    board.layCorners(layout);
    setBox(board.adults, layout.adults);
    fillIfChanged(this.#footer, [caption]);
    set(caption, { class: "caption", style: null, "data-letters": null });
  }

  /** @param {boolean} live whether the last card has only just been placed */
  begin(live) {
    this.lay();
    this.heading.focus({ preventScroll: true });
    const moves = this.#state.pace > 0 && mayFlourish();
    this.timeline.play(async () => {
      if (live && moves) await storm(this.timeline, this.#board, this.#state);
      this.#stage = "march";
      this.#board.element.classList.add("ended");
      this.lay();
      if (moves) await this.#march();
      this.#cheer();
    });
  }

  /** Shows that the others have begun a rematch, and wait there. */
  beckon() {
    if (this.#isBeckoning || this.#household.asleep) return;
    this.#isBeckoning = true;
    this.again.classList.add("beckoning");
    this.again.append(art("device", "locked"));
    announce(words().othersPlayOn);
    if (this.#stage === "cheer" || this.#stage === "offer") speak(words().othersPlayOn, true);
  }

  hurry() {
    if (this.#stage === "storm") return this.timeline.hurry();
    if (this.#stage === "march") this.#cheer();
    this.#bringPresents();
  }

  async #march() {
    const [{ timeline }, longest] = [this, Math.max(...this.#state.scores)];
    if (!longest) return;
    const beat = Math.min(BEAT_MS, MARCH_MS / longest);
    tell(words().counting, true);
    await timeline.wait(LINING_UP_MS);
    const marches = this.#lanes.map((lane) => lane.march(timeline, beat));
    // Every beat is timed from the start, so that the numbers keep up with the animals on a slow device.
    const beats = Array.from({ length: longest }, async (_, at) => {
      await timeline.wait(FIRST_OUT_MS + at * beat);
      for (const lane of this.#lanes) lane.count(at + 1);
      if (beat === BEAT_MS) speak(String(at + 1));
      if (at % Math.ceil(TROT_EVERY_MS / beat) === 0) sound("trot");
    });
    await Promise.all([...marches, ...beats]);
    await timeline.wait(BEAT_MS);
  }

  #cheer() {
    const { timeline } = this;
    this.#stage = "cheer";
    const areDue = new Promise((resolve) => {
      this.#bringPresents = () => resolve(true);
    });
    timeline.play(async () => {
      for (const lane of this.#lanes) lane.count(Infinity);
      this.element.classList.add("counted");
      this.#board.element.classList.add("cheering");
      sound("fanfare");
      announce(this.#lanes.map(({ label }) => `${label}.`).join(" "));
      this.#talk.play(() => this.#sayHowItWent());
      for (const seat of this.#state.winners)
        sparkle(timeline, this.#board.stage, this.#lanes[seat]?.leader ?? this.element);
      await Promise.all([timeline.wait(BUTTONS_AFTER_MS), areDue]);
      this.#stage = "offer";
      this.element.classList.add("offering");
      pointAfter();
      await Promise.all(this.#drawOffers().map((lane) => lane.deliver(timeline)));
    });
  }

  async #sayHowItWent() {
    const [state, talk, { winners }] = [this.#state, this.#talk, this];
    const verdict = winners.every(({ bot }) => bot) ? words().robotWins : words().hooray;
    const losers = state.seats.flatMap(({ mine, bot }, seat) =>
      mine && !bot && !state.winners.includes(seat) ? seat : [],
    );
    tell(verdict(and(winners.map(nameOf)), winners.length), true);
    if (!losers.length && winners.length < state.seats.length) tell(words().wellPlayed, true);
    for (const [at, seat] of losers.entries()) {
      await talk.wait(at ? SENTENCE_MS.kind : SENTENCE_MS.verdict);
      const { kind, n = 0, animal = "" } = kindThing(state, seat);
      tell(words().kindly[kind](nameOf(state.seats[seat]), n, animal), true);
    }
    // Said in one breath, both sentences stay in the caption. But a present is not promised to somebody who gets none.
    const [waiting, lastAddressed] = [this.#drawOffers(), this.#lanes[losers.at(-1) ?? -1]];
    if (waiting.length && lastAddressed && !waiting.includes(lastAddressed)) await talk.wait(SENTENCE_MS.kind);
    if (waiting.length) tell(words().giftWaits, true);
    await talk.wait(SENTENCE_MS.verdict);
    this.#bringPresents();
    if (!this.#household.asleep) return;
    await talk.wait(SENTENCE_MS.kind);
    tell(words().wasLastGame, true);
  }
}
