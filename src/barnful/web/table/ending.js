// The rulebook's ending: everybody's cards in lines side by side, counted together.

import { art, el, set, toy } from "../core/dom.js";
import { pointAfter } from "../core/finger.js";
import { Timeline } from "../core/timeline.js";
import { ANIMALS, CARD_SHAPE, cardElement, peek } from "../parts/card.js";
import { goHome } from "../parts/navigation.js";
import { seatMedal } from "../parts/player.js";
import { sound } from "../speech/sounds.js";
import { speak, tell } from "../speech/voice.js";
import { and, nameOf, words } from "../speech/words.js";
import { sparkle } from "./flights.js";

/** @import { Snapshot } from "../protocol.js" */

/** Up to here every number is said; beyond it the count hurries and says the tens. */
const SLOW_COUNT = 20;
const SMALLEST_CARD = 30;

export class Ending {
  timeline = new Timeline();

  /** @param {Snapshot} state @param {{ again: () => void, review: () => void }} actions */
  constructor(state, { again, review }) {
    this.state = state;
    this.timeline.pace = state.pace;
    const names = state.seats.filter((_, seat) => state.winners.includes(seat)).map(nameOf);
    this.verdict = words().wins(and(names), names.length);
    this.lines = state.seats.map((seat, at) => {
      const cards = (state.won[at] ?? []).map((card) => cardElement(card));
      const [track, count] = [el("div", "track", ...cards), el("b", "count", "0")];
      const wins = state.winners.includes(at);
      const who = el("div", "who", seatMedal(seat), art(wins ? "crown" : "heart", "prize"));
      const label = `${nameOf(seat)}: ${words().cards(cards.length)}`;
      const attributes = { class: "line", role: "img", "aria-label": label, "data-winner": wins };
      return { cards, track, count, wins, element: el("div", attributes, who, track, count) };
    });
    this.again = toy(
      "round once green",
      state.lesson ? words().play : words().again,
      again,
      art(state.lesson ? "play" : "again"),
    );
    const home = toy("round once", words().home, goHome, art("home"));
    const analyse = toy("round once adults", words().review, review, art("review"), art("lock", "locked"));
    this.stage = el("div", { class: "stage", "aria-hidden": "true" });
    const board = el("div", "lines", ...this.lines.map((line) => line.element));
    board.addEventListener(
      "pointerdown",
      () => this.element.matches(".counted") || this.timeline.play(() => this.#cheer()),
    );
    this.heading = el("h2", { tabindex: -1 }, this.verdict);
    this.element = el(
      "section",
      { class: "ending", "data-testid": "result" },
      el("header", {}, art(`mode-${state.mode}`), this.heading),
      board,
      el("div", "parade", ...ANIMALS.map((animal) => art(animal))),
      el("div", "actions", home, this.again, analyse),
      this.stage,
    );
  }

  /** Every line has the same spacing, so that the longer line is the one with more cards. */
  lay() {
    const [first] = this.lines;
    if (!first) return;
    this.element.style.setProperty("--line-width", `${first.element.clientWidth}px`);
    this.element.style.setProperty("--line-height", `${first.element.clientHeight}px`);
    const { clientWidth, clientHeight } = first.track;
    const longest = Math.max(...this.state.scores);
    // Rather smaller cards than ones whose animals are all covered.
    const halfShowing = Math.max(clientWidth / (0.5 + longest / 2), SMALLEST_CARD);
    const width = Math.min(clientHeight / CARD_SHAPE, clientWidth / 4, halfShowing);
    const step = Math.min(width * 1.06, (clientWidth - width) / Math.max(1, longest - 1));
    for (const { cards } of this.lines) {
      for (const [at, card] of cards.entries()) {
        Object.assign(card.style, { fontSize: `${width}px`, left: `${at * step}px` });
        peek(card, at === cards.length - 1 || step < width / 3 ? 1 : step / width);
      }
    }
  }

  begin() {
    this.lay();
    this.heading.focus({ preventScroll: true });
    this.timeline.play(async () => {
      tell(words().counting);
      const longest = this.state.pace ? Math.max(...this.state.scores) : 0;
      if (longest) await this.timeline.wait(1500);
      for (let count = 1; count <= longest; count++) {
        this.#layOut(count);
        sound("tick");
        const aloud = count <= SLOW_COUNT || count % 10 === 0 || count === longest;
        if (aloud) speak(String(count));
        await this.timeline.wait(aloud ? 720 : 160);
      }
      await this.#cheer();
    });
  }

  /** @param {number} upTo */
  #layOut(upTo) {
    for (const { cards, count } of this.lines) {
      for (const card of cards.slice(0, upTo)) card.classList.add("laid");
      count.textContent = String(Math.min(upTo, cards.length));
    }
  }

  async #cheer() {
    this.#layOut(Infinity);
    this.element.classList.add("counted");
    set(this.again, { "data-next": true });
    pointAfter();
    sound("cheer");
    tell(`${this.verdict} ${words().wellPlayed}`, true);
    for (let round = 0; round < 3; round++) {
      for (const line of this.lines) if (line.wins) sparkle(this.timeline, this.stage, line.element, 8);
      await this.timeline.wait(1200);
    }
  }
}
