// Which hands this screen shows, and which card is chosen. It knows no element.

import { isMyTurn } from "./turn.js";

/** @import { LessonView, Snapshot } from "../protocol.js" */

/** @param {Snapshot} state */
const seatsHere = ({ seats }) => seats.flatMap((seat, at) => (seat.mine ? [at] : []));

/** The seat whose cards are shown large: the only one here, or else the one on turn. @param {Snapshot} state */
export function holderOf(state) {
  const here = seatsHere(state);
  return state.turn !== null && here.length === 1 ? (here[0] ?? null) : state.turn;
}

export class Holding {
  /** @type {number | null} The chosen card's place in the hand. */
  chosen = null;
  /** Whether the player on turn has opened the curtain. */
  hasOpened = false;
  /** Whether the curtain waits for her. */
  isClosed = false;
  #turn = "";

  /** @param {{ curtain: boolean }} household */
  constructor(household) {
    this.household = household;
  }

  /** Alone on a device, there is nobody to hide from. @param {Snapshot} state */
  hasCurtain = (state) => this.household.curtain && seatsHere(state).length > 1;

  /** Whether somebody who must not know the hand may be listening. @param {Snapshot} state */
  isOverheard = (state) => this.hasCurtain(state) || state.seats.some((seat) => !seat.mine && !seat.bot);

  /**
   * The snapshot without what the curtain hides, and with the chosen card as its open card. So barns, aids and
   * refusals need not know about hands, and nothing on the page can show a hidden one.
   * @param {Snapshot} snapshot @returns {Snapshot}
   */
  see(snapshot) {
    const turn = `${snapshot.phase} ${snapshot.turn} ${snapshot.card_no} ${isMyTurn(snapshot)} ${this.hasCurtain(snapshot)}`;
    if (turn !== this.#turn) [this.#turn, this.chosen, this.hasOpened] = [turn, null, false];
    if (!this.hasCurtain(snapshot)) {
      this.isClosed = false;
      return this.#withChosen(snapshot);
    }
    this.isClosed = isMyTurn(snapshot) && !this.hasOpened;
    const hands = snapshot.hands.map((hand, seat) => (this.hasOpened && seat === snapshot.turn ? hand : null));
    if (this.hasOpened) return this.#withChosen({ ...snapshot, hands });
    return { ...snapshot, hands, plays: {}, takes: {}, fit_nowhere: [], may_hint: false };
  }

  /** @param {Snapshot} state @returns {Snapshot} */
  #withChosen(state) {
    const card = this.chosen === null ? undefined : state.hands[state.turn ?? 0]?.[this.chosen];
    const legal = card && state.plays[card];
    if (!legal) return state;
    const [fills, anywhere] = [state.takes[card] ?? [], state.fit_nowhere.includes(card)];
    const lesson = state.lesson && lessonFor(card, state.lesson, state.variant.goal === "most" ? [] : fills);
    return { ...state, card, legal, fits: legal, fills, anywhere, lesson };
  }
}

/**
 * If her card must cost her cards and the lesson's need not, no stall is pointed at.
 * @param {string} card @param {LessonView} lesson @param {number[]} costly @returns {LessonView}
 */
function lessonFor(card, lesson, costly) {
  const { topic = null, stall = null, place = 0 } = lesson.chosen?.find((each) => each.card === card) ?? {};
  return { ...lesson, topic, stall, place: costly.includes(place) && !lesson.fills ? null : place };
}
