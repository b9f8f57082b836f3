// The storm breaks over the closed barns, and a rainbow follows. Then the rulebook's ending: everybody's
// cards in lines, counted together.

import { art, el, refill, set, toy } from "../core/dom.js";
import { pointAfter } from "../core/finger.js";
import { mayFlourish, Timeline } from "../core/timeline.js";
import { giftButton } from "../farm/gift.js";
import { BERTHS, liveAnimal } from "../parts/animals.js";
import { ANIMALS, animalsOn, CARD_SHAPE, cardElement, peek } from "../parts/card.js";
import { goHome } from "../parts/navigation.js";
import { robotArt, seatMedal } from "../parts/player.js";
import { sound } from "../speech/sounds.js";
import { announce, speak, tell } from "../speech/voice.js";
import { and, nameOf, shortNames, words } from "../speech/words.js";
import { closeDoors } from "./scenes/barn.js";
import { sparkle } from "./scenes/flights.js";
import { timeScale, wantsCards } from "./turn.js";

/** @import { Household } from "./household.js" */
/** @import { Board } from "./board.js" */

/** Up to here every number is said; beyond it the count hurries and says the tens. */
const SLOW_COUNT = 20;
const SMALLEST_CARD = 30;
const LEAST_SHOWING = 0.4; // Of a covered card.
const LAST_MOVE_MS = { placed: 900, taken: 3000 };
const STORM_MS = 2400;
/** The buttons come this long after the count, so that the second half of a double tap does not land on "Play again". */
const BUTTONS_AFTER_MS = 1000;

export class Ending {
  timeline = new Timeline();
  /** @type {"storm" | "count" | "cheer" | "offer"} */
  #stage = "storm";
  #isBeckoning = false;

  /** @param {Board} board @param {() => void} again @param {Household} household */
  constructor(board, again, household) {
    const { state } = board.now;
    const children = state.lesson ? [] : household.children;
    this.household = household;
    this.board = board;
    this.state = state;
    this.timeline.pace = timeScale(state);
    const names = state.seats.filter((_, seat) => state.winners.includes(seat)).map(nameOf);
    this.verdict = words().wins(and(names), names.length);
    const labels = shortNames(state.seats);
    this.lines = state.seats.map((seat, at) => {
      const cards = (state.won[at] ?? []).map((card) => cardElement(card));
      const [track, count] = [el("div", "track", ...cards), el("b", "count", "0")];
      const wins = state.winners.includes(at);
      const robot = seat.bot && art(robotArt(seat.picture, wins ? "cheering" : "groaning"), "robot");
      const who = el(
        "div",
        "who",
        seatMedal(seat),
        robot,
        art(wins ? "crown" : "heart", "reward"),
        !wantsCards(state) && !wins && art("storm", "burden"),
        el("span", "name", labels[at]),
      );
      const label = `${nameOf(seat)}: ${words().cards(cards.length)}`;
      const line = el(
        "div",
        { class: "line", role: "img", "aria-label": label, "data-winner": wins },
        who,
        track,
        count,
      );
      const child = children[at];
      const gift = child && giftButton(child);
      const row = el("div", { class: "outcome", "data-picture": seat.picture }, line, gift?.element);
      return { cards, track, count, wins, gift, row, element: line };
    });
    this.again = toy("round once green", "", () => (["moon", "home"].includes(this.#next) ? goHome() : again()));
    this.heading = el("h2", { tabindex: -1 }, this.verdict);
    const [left, right] = [ANIMALS.slice(0, 3), ANIMALS.slice(3)].map((some) =>
      el("div", "parade", ...some.map(liveAnimal)),
    );
    this.element = el(
      "section",
      { class: "ending", "data-testid": "result" },
      el("header", {}, this.heading),
      el("div", { class: "lines", "data-gifts": children.some(Boolean) }, ...this.lines.map((line) => line.row)),
      el("div", "actions", left, this.again, right),
    );
    this.#drawOffers();
    const stopDrawing = household.subscribe(() => this.#drawOffers());
    this.leave = () => {
      stopDrawing();
      this.timeline.cancel();
    };
  }

  /** What the big button shows and does. In a locked group it leads home, since it is now another child's turn. @returns {"moon" | "play" | "home" | "again"} */
  get #next() {
    if (this.household.asleep) return "moon";
    if (this.state.lesson) return "play";
    return this.household.locked && this.state.seats.every((seat) => seat.bot || seat.mine) ? "home" : "again";
  }

  /** Draws the presents and the big button, and returns whether a present waits. The finger points at presents first. */
  #drawOffers() {
    const [picture, isOffering] = [this.#next, this.#stage === "offer"];
    refill(this.again, picture, () => art(picture));
    this.again.classList.toggle("good-night", picture === "moon");
    const waiting = this.lines.filter(({ gift }) => gift?.draw(isOffering));
    set(this.again, {
      "data-next": isOffering && !waiting.length,
      "aria-label": words()[picture === "moon" ? "goodNight" : picture],
    });
    return waiting.length > 0;
  }

  /** Every line has the same spacing, so that the longer line is the one with more cards. */
  lay() {
    const [first] = this.lines;
    if (!first) return;
    this.element.style.setProperty("--line-width", `${first.element.clientWidth}px`);
    this.element.style.setProperty("--line-height", `${first.element.clientHeight}px`);
    const { clientWidth, clientHeight } = first.track;
    const longest = Math.max(...this.state.scores);
    // In a long line the cards shrink, so that a part of each one's animals still shows.
    const partShowing = Math.max(clientWidth / (1 + (longest - 1) * LEAST_SHOWING), SMALLEST_CARD);
    const width = Math.min(clientHeight / CARD_SHAPE, clientWidth / 4, partShowing);
    const step = Math.min(width * 1.06, (clientWidth - width) / Math.max(1, longest - 1));
    for (const { cards } of this.lines) {
      for (const [at, card] of cards.entries()) {
        Object.assign(card.style, { fontSize: `${width}px`, left: `${at * step}px` });
        peek(card, at === cards.length - 1 || step < width / 3 ? 1 : step / width);
      }
    }
  }

  /** @param {boolean} live whether the last card has only just been placed */
  begin(live) {
    this.lay();
    this.heading.focus({ preventScroll: true });
    this.timeline.play(async () => {
      if (live && this.state.pace && mayFlourish()) await this.#storm();
      this.#stage = "count";
      this.board.element.classList.add("ended");
      tell(words().counting, true);
      await this.#count();
      await this.#cheer();
    });
  }

  /** Shows that the others have begun a rematch, and wait there. */
  beckon() {
    if (this.#isBeckoning || this.household.asleep) return;
    this.#isBeckoning = true;
    this.again.classList.add("beckoning");
    this.again.append(art("device", "locked"));
    announce(words().othersPlayOn);
    if (this.#stage === "cheer" || this.#stage === "offer") speak(words().othersPlayOn, true);
  }

  hurry() {
    if (this.#stage === "storm") this.timeline.hurry();
    else if (this.#stage === "count") this.timeline.play(() => this.#cheer());
  }

  async #storm() {
    const { board, timeline } = this;
    const took = this.state.events.some((event) => (event.type === "placed" ? event.taken : event.type === "grabbed"));
    await timeline.wait(took ? LAST_MOVE_MS.taken : LAST_MOVE_MS.placed);
    board.element.classList.add("storming");
    timeline.onEnd(() => board.element.classList.remove("storming"));
    sound("thunder");
    tell(words().allSafe, true);
    // Each barn has two large windows. Its own animals look out of them, and others if it has fewer than two.
    /** @param {number} at */
    const faces = (at) => {
      const all = BERTHS.map((_, place) => BERTHS[(2 * at + place + 3) % BERTHS.length] ?? "");
      const own = animalsOn(...(this.state.stalls[at] ?? []));
      return [...all.filter((animal) => own.includes(animal)), ...all.filter((animal) => !own.includes(animal))].slice(
        0,
        2,
      );
    };
    await Promise.all(board.stalls.map((stall, at) => closeDoors(timeline, stall, faces(at))));
    await timeline.wait(STORM_MS);
    board.element.classList.remove("storming");
    sound("shine");
  }

  async #count() {
    const longest = this.state.pace ? Math.max(...this.state.scores) : 0;
    if (longest) await this.timeline.wait(1500);
    for (let count = 1; count <= longest; count++) {
      this.#layOut(count);
      sound("tick");
      const aloud = count <= SLOW_COUNT || count % 10 === 0 || count === longest;
      if (aloud) speak(String(count));
      await this.timeline.wait(aloud ? 620 : 160);
    }
  }

  /** @param {number} upTo */
  #layOut(upTo) {
    for (const { cards, count } of this.lines) {
      for (const card of cards.slice(0, upTo)) card.classList.add("laid");
      count.textContent = String(Math.min(upTo, cards.length));
    }
  }

  async #cheer() {
    this.#stage = "cheer";
    this.#layOut(Infinity);
    this.element.classList.add("counted");
    sound("cheer");
    tell(`${this.verdict} ${words().wellPlayed}`, true);
    for (let round = 0; round < 3; round++) {
      for (const line of this.lines) if (line.wins) sparkle(this.timeline, this.board.stage, line.element);
      await this.timeline.wait(BUTTONS_AFTER_MS);
      if (round) continue;
      this.#stage = "offer";
      this.element.classList.add("offering");
      if (this.#drawOffers()) tell(words().giftWaits, true);
      if (this.household.asleep) tell(words().wasLastGame, true);
      pointAfter();
    }
  }
}
