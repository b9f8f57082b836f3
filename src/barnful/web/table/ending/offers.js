// What can be done after a game: each child's present, and the big button.

import { art, refill, set, toy } from "../../core/dom.js";
import { pointAfter } from "../../core/finger.js";
import { goHome } from "../../parts/navigation.js";
import { words } from "../../speech/words.js";
import { Parcel } from "./parcel.js";

/** @import { Snapshot } from "../../protocol.js" */
/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Household } from "../household.js" */

export class Offers {
  #areOpen = false;
  #state;
  #household;

  /**
   * @param {Snapshot} state
   * @param {Household} household
   * @param {() => void} again
   */
  constructor(state, household, again) {
    this.#state = state;
    this.#household = household;
    /** For each seat. */
    this.parcels = household.children.map((child) =>
      child?.getsPresents && !state.lesson ? new Parcel(child) : undefined,
    );
    this.button = toy("round once green", "", () => (["moon", "home"].includes(this.#next) ? goHome() : again()));
    this.draw();
  }

  /**
   * What the big button shows and does. In a locked group it leads home, since it is now another child's turn.
   * @returns {"moon" | "play" | "home" | "again"}
   */
  get #next() {
    if (this.#household.asleep) return "moon";
    if (this.#state.lesson) return "play";
    return this.#household.locked && this.#state.seats.every((seat) => seat.bot || seat.mine) ? "home" : "again";
  }

  /** Draws the presents and the big button, and returns the presents that wait. The finger points at those first. */
  draw() {
    const picture = this.#next;
    refill(this.button, picture, () => art(picture));
    this.button.classList.toggle("good-night", picture === "moon");
    const waiting = this.parcels.flatMap((parcel) => (parcel?.gift.draw(this.#areOpen) ? parcel : []));
    set(this.button, {
      "data-next": this.#areOpen && !waiting.length,
      "aria-label": words()[picture === "moon" ? "goodNight" : picture],
    });
    return waiting;
  }

  /**
   * Lets the presents come.
   * @param {Timeline} timeline
   */
  open(timeline) {
    this.#areOpen = true;
    pointAfter();
    return Promise.all(this.draw().map((parcel) => parcel.deliver(timeline)));
  }

  /** Shows that the others have begun a rematch. Returns whether that is news. */
  beckon() {
    if (this.button.classList.contains("beckoning") || this.#household.asleep) return false;
    this.button.classList.add("beckoning");
    this.button.append(art("device", "locked"));
    return true;
  }
}
