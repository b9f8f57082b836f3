// The storm passes, and a rainbow follows. Then the rulebook's lines of cards come out as a parade of animals, the
// winner is cheered, whoever lost hears something kind, and the presents come.

import { art, centreOf, el, fillIfChanged, refill, set, setBox, toy } from "../../core/dom.js";
import { pointAfter } from "../../core/finger.js";
import { mayFlourish } from "../../core/motion.js";
import { goHome } from "../../parts/navigation.js";
import { sound } from "../../speech/sounds.js";
import { announce, caption, speak, tell } from "../../speech/voice.js";
import { and, nameOf, words } from "../../speech/words.js";
import { scatter } from "../../stage/particles.js";
import { Timeline } from "../../stage/timeline.js";
import { isTogether, timeScale } from "../turn.js";
import { isUndecided, partners, rivals, winnersNames } from "./cast.js";
import { kindThing } from "./kindness.js";
import { endingLayout } from "./layout.js";
import { Parcel } from "./parcel.js";
import { storm } from "./storm.js";

/** @import { Board } from "../board.js" */
/** @import { Household } from "../household.js" */

/** With more letters, the names of several winners need a smaller type. */
const LONG_VERDICT = 56;
const LINING_UP_MS = 900;
/** The longest march. One that is short enough to give each animal a whole beat is counted aloud. */
const [MARCH_MS, BEAT_MS] = [4200, 620];
const TROT_EVERY_MS = 1200;
const CHEERS = 3;
const SPARKS = ["sparkle", "heart", "sparkle", "sparkle", "heart", "sparkle"];
const SENTENCE_MS = { verdict: 2000, kind: 3600 };
/** The buttons come no sooner after the count, so that the second half of a double tap does not land on "Play again". */
const BUTTONS_AFTER_MS = 1000;

export class Ending {
  timeline = new Timeline();
  /** The sentences after the count. A touch hurries what is seen, and lets these finish. */
  #talk = new Timeline();
  /** The cheering, which goes on while the presents come. */
  #joy = new Timeline();
  /** @type {"storm" | "march" | "cheer" | "offer"} */
  #stage = "storm";
  #isBeckoning = false;
  /** Ends the wait for the presents. */
  #bringPresents = () => {};
  #board;
  #household;
  #state;
  #cast;
  /** @type {(Parcel | undefined)[]} For each seat. */
  #parcels;
  #header;
  #footer = el("footer");

  /** @param {Board} board @param {() => void} again @param {Household} household */
  constructor(board, again, household) {
    const last = board.now.state;
    const state = isUndecided(last) ? { ...last, winners: [] } : last;
    this.#board = board;
    this.#household = household;
    this.#state = state;
    this.timeline.pace = this.#talk.pace = this.#joy.pace = timeScale(state);
    this.#parcels = household.children.map((child) =>
      child?.getsPresents && !state.lesson ? new Parcel(child) : undefined,
    );
    this.#cast = (isTogether(state) ? partners : rivals)(state, this.#parcels, household.matesOf);
    const { verdict } = this.#cast;
    this.heading = el("h2", { tabindex: -1, class: verdict.length > LONG_VERDICT && "long" }, verdict);
    this.#header = el("header", {}, this.heading);
    this.again = toy("round once green", "", () => (["moon", "home"].includes(this.#next) ? goHome() : again()));
    this.element = el(
      "section",
      { class: "ending", "data-testid": "result" },
      this.#header,
      ...this.#cast.rows.map((row) => row.element),
      this.#footer,
      this.again,
    );
    this.#drawOffers();
    const stopDrawing = household.subscribe(() => this.#drawOffers());
    this.leave = () => {
      stopDrawing();
      this.timeline.cancel();
      this.#talk.cancel();
      this.#joy.cancel();
    };
  }

  /** The figures of a seat, once the table has gone. @param {number} seat */
  figureOf = (seat) => (this.#stage === "storm" ? undefined : this.#cast.figures[seat]?.element);

  /** In animals. */
  get #longest() {
    return Math.max(...this.#cast.lanes.map(({ size }) => size));
  }

  /** What the big button shows and does. In a locked group it leads home, since it is now another child's turn. @returns {"moon" | "play" | "home" | "again"} */
  get #next() {
    if (this.#household.asleep) return "moon";
    if (this.#state.lesson) return "play";
    return this.#household.locked && this.#state.seats.every((seat) => seat.bot || seat.mine) ? "home" : "again";
  }

  /** Draws the presents and the big button, and returns those that wait. The finger points at those first. */
  #drawOffers() {
    const [picture, isOffering] = [this.#next, this.#stage === "offer"];
    refill(this.again, picture, () => art(picture));
    this.again.classList.toggle("good-night", picture === "moon");
    const waiting = this.#parcels.flatMap((parcel) => (parcel?.gift.draw(isOffering) ? parcel : []));
    set(this.again, {
      "data-next": isOffering && !waiting.length,
      "aria-label": words()[picture === "moon" ? "goodNight" : picture],
    });
    return waiting;
  }

  /** Call this whenever the board may have been laid out, since the ending takes its buttons and its caption over. */
  lay() {
    const [board, { rows }] = [this.#board, this.#cast];
    const parade = { lanes: rows.length, longest: this.#longest, hasGifts: this.#parcels.some(Boolean) };
    const layout = endingLayout(innerWidth, innerHeight - board.inset, parade);
    for (const [at, box] of layout.lanes.entries()) rows[at]?.lay(box, layout.measures);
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
    announce(words().nextGameWaits);
    if (this.#stage === "cheer" || this.#stage === "offer") speak(words().nextGameWaits, true);
  }

  hurry() {
    if (this.#stage === "storm") return this.timeline.hurry();
    if (this.#stage === "march") this.#cheer();
    this.#bringPresents();
  }

  async #march() {
    const [{ timeline }, { lanes }, longest] = [this, this.#cast, this.#longest];
    if (!longest) return;
    const beat = Math.min(BEAT_MS, MARCH_MS / longest);
    tell(words().counting, true);
    await timeline.wait(LINING_UP_MS);
    const marches = lanes.map((lane) => lane.march(timeline, beat));
    const firstOut = lanes[0]?.firstOutMs(beat) ?? 0;
    // Every beat is timed from the start, so that the numbers keep up with the animals on a slow device.
    const beats = Array.from({ length: longest }, async (_, at) => {
      await timeline.wait(firstOut + at * beat);
      for (const lane of lanes) lane.count(at + 1);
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
      for (const lane of this.#cast.lanes) lane.count(Infinity);
      this.element.classList.add("counted");
      if (!isUndecided(this.#state)) {
        this.#board.element.classList.add("cheering");
        sound("fanfare");
      }
      announce(this.#cast.lanes.map(({ label }) => `${label}.`).join(" "));
      this.#talk.play(() => this.#sayHowItWent());
      this.#joy.play(() => this.#rejoice());
      await Promise.all([timeline.wait(BUTTONS_AFTER_MS), areDue]);
      this.#stage = "offer";
      this.element.classList.add("offering");
      pointAfter();
      await Promise.all(this.#drawOffers().map((parcel) => parcel.deliver(timeline)));
    });
  }

  /** The winners cheer, and the others clap for them or wave. Nobody is sad. */
  #rejoice() {
    const [on, { winners }, { figures, lanes }] = [this.#joy, this.#state, this.#cast];
    const animals = lanes.map((lane) => lane.rejoice(on));
    const players = figures.map(async (each, seat) => {
      const hasWon = winners.includes(seat);
      if (hasWon && on.pace) {
        const size = each.all[0]?.spot.width ?? 0;
        scatter(this.#board.stage, SPARKS, centreOf(each.element), { size: size / 3, spread: size, rise: size });
      }
      each.feel("glad", hasWon ? "cheers" : "");
      const trick = hasWon ? "cheer" : winners.length ? "clap" : "wave";
      for (let round = 0; round < CHEERS; round++) await each.perform(trick, { on });
    });
    return Promise.all([...players, ...animals]);
  }

  #sayVerdict() {
    const state = this.#state;
    const winners = state.seats.filter((_, seat) => state.winners.includes(seat));
    const verdict = winners.every(({ bot }) => bot) ? words().robotWins : words().hooray;
    const names = winnersNames(state, this.#household.matesOf);
    tell(isTogether(state) || !winners.length ? this.#cast.verdict : verdict(and(names), names.length), true);
    if (!winners.length) tell(`${words().together.allDry}.`, true);
  }

  async #sayHowItWent() {
    const [state, talk] = [this.#state, this.#talk];
    const hasLosers = state.winners.length > 0 && state.winners.length < state.seats.length;
    const losers = state.seats.flatMap(({ mine, bot }, seat) =>
      hasLosers && mine && !bot && !state.winners.includes(seat) ? seat : [],
    );
    this.#sayVerdict();
    if (state.lesson && !this.#household.asleep) tell(words().wasPractice, true);
    else if (hasLosers && !losers.length) tell(words().wellPlayed, true);
    for (const [at, seat] of losers.entries()) {
      await talk.wait(at ? SENTENCE_MS.kind : SENTENCE_MS.verdict);
      const { kind, n = 0, animal = "" } = kindThing(state, seat);
      tell(words().kindly[kind](nameOf(state.seats[seat]), n, animal), true);
    }
    // Said in one breath, both sentences stay in the caption. But a present is not promised to somebody who gets none.
    const [waiting, addressed] = [this.#drawOffers(), losers.at(-1)];
    const getsNone = addressed !== undefined && !waiting.some((parcel) => parcel === this.#parcels[addressed]);
    if (waiting.length && getsNone) await talk.wait(SENTENCE_MS.kind);
    if (waiting.length) tell(words().giftWaits, true);
    await talk.wait(SENTENCE_MS.verdict);
    this.#bringPresents();
    if (!this.#household.asleep) return;
    await talk.wait(SENTENCE_MS.kind);
    tell(words().wasLastGame, true);
  }
}
