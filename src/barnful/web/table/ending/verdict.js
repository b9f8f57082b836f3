// The words of the ending: its heading, and what the owl says once the cards are counted.

import { el, set } from "../../core/dom.js";
import { tell } from "../../speech/voice.js";
import { and, choiceName, nameOf, words } from "../../speech/words.js";
import { isTogether } from "../turn.js";
import { kindThing } from "./kindness.js";
import { outcomeOf } from "./outcome.js";

/** @import { Snapshot } from "../../protocol.js" */
/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Household } from "../household.js" */
/** @import { Offers } from "./offers.js" */

const SENTENCE_MS = { verdict: 2000, kind: 3600 };

export class Verdict {
  heading = el("h2", { tabindex: -1 });
  #state;
  #household;
  /** The winners' names, with those who have shared a winner's seat. */
  #names;

  /**
   * @param {Snapshot} state
   * @param {Household} household
   */
  constructor(state, household) {
    this.#state = state;
    this.#household = household;
    this.#names = state.seats.flatMap((seat, at) =>
      state.winners.includes(at) ? [nameOf(seat), ...household.matesOf(seat).map(choiceName)] : [],
    );
  }

  get #text() {
    const { barns, filled } = this.#state;
    if (outcomeOf(this.#state) === "undecided") return words().noWinner;
    if (barns) return words().together.verdict(barns - (filled ?? 0));
    return words().wins(and(this.#names), this.#names.length);
  }

  /** Writes the heading as large as it fits its box. Where even small type does not, the crowns tell who has won. */
  write() {
    const { heading } = this;
    const isCut = () => heading.scrollHeight > heading.clientHeight + 1;
    heading.textContent = this.#text;
    set(heading, { class: null, "aria-label": this.#text });
    if (isCut()) heading.className = "long";
    if (isCut() && this.#names.length > 1) heading.textContent = words().sharedWin(this.#names.length);
  }

  sayWhoWon() {
    const [state, names] = [this.#state, this.#names];
    const areRobots = state.winners.every((seat) => state.seats[seat]?.bot);
    const cheer = areRobots ? words().robotWins : words().hooray;
    tell(isTogether(state) || !names.length ? this.#text : cheer(and(names), names.length), true);
    if (!names.length) tell(`${words().together.allDry}.`, true);
  }

  /**
   * Says something kind to each who has lost, and what comes next.
   * @param {Timeline} talk
   * @param {Offers} offers
   * @param {() => Promise<void>} showTricks plays the young animals' shows, if any are due
   * @param {() => void} onPresents called when it is time for the presents
   */
  async sayMore(talk, offers, showTricks, onPresents) {
    const state = this.#state;
    const hasLosers = state.winners.length > 0 && state.winners.length < state.seats.length;
    const losers = state.seats.flatMap(({ mine, bot }, seat) =>
      hasLosers && mine && !bot && !state.winners.includes(seat) ? seat : [],
    );
    if (state.lesson && !this.#household.asleep) tell(words().wasPractice, true);
    else if (hasLosers && !losers.length) tell(words().wellPlayed, true);
    for (const [at, seat] of losers.entries()) {
      await talk.wait(at ? SENTENCE_MS.kind : SENTENCE_MS.verdict);
      const { kind, n = 0, animal = "" } = kindThing(state, seat);
      tell(words().kindly[kind](nameOf(state.seats[seat]), n, animal), true);
    }
    await showTricks();
    // Said in one breath, both sentences stay in the caption. But a present is not promised to somebody who gets none.
    const [waiting, addressed] = [offers.draw(), losers.at(-1)];
    const getsNone = addressed !== undefined && !waiting.some((parcel) => parcel === offers.parcels[addressed]);
    if (waiting.length && getsNone) await talk.wait(SENTENCE_MS.kind);
    if (waiting.length) tell(words().giftWaits, true);
    await talk.wait(SENTENCE_MS.verdict);
    onPresents();
    if (!this.#household.asleep) return;
    await talk.wait(SENTENCE_MS.kind);
    tell(words().wasLastGame, true);
  }
}
