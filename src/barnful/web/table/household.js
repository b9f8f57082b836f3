// All that a table reads from this device's household, and all that it tells it.

import { backend } from "../backend/backend.js";
import { credit, followSeats, noteLesson } from "../household/credit.js";
import { judgeTrial, noteFirstTaps, stepOf } from "../household/help.js";
import { isLocked } from "../household/line-up.js";
import { peopleWith } from "../household/people.js";
import { rematchOptions } from "../household/rematch.js";
import { introduction, playersAt } from "../household/seats.js";
import { followRematch, forgetResult, knownTable, noteTable, stopWatching, watch } from "../household/tables.js";
import { followOnWagon } from "../household/their-game.js";
import { openTable } from "../parts/navigation.js";
import { save, whenAnswered } from "../parts/notice.js";
import { onDay, today } from "../saved/day.js";
import { seatEarlier } from "../saved/earlier-seats.js";
import { change, home, onChange, setting } from "../saved/home.js";
import { tell } from "../speech/voice.js";
import { choiceName, words } from "../speech/words.js";

/** @import { Key } from "../backend/types.js" */
/** @import { Visit } from "../backend/visit.js" */
/** @import { Person } from "../household/people.js" */
/** @import { ClientMessage, SeatView, Snapshot } from "../protocol.js" */
/** @typedef {import("../household/help.js").FirstTap & { seat: number }} FirstTap */

/** A name that is being typed is told to the table only after such a pause. */
const TYPING_MS = 500;

/** @param {Snapshot | null} state */
const whoSits = (state) =>
  JSON.stringify(
    state?.seats.map(({ person, picture, name, bot, free, mine, away, bedtime }) => [
      person,
      picture,
      name,
      bot,
      free,
      mine,
      away,
      bedtime,
    ]),
  );

export class Household {
  /** @type {(Person | undefined)[]} For each seat, the person who plays it at this device. */
  children = [];
  /** @type {Person[]} */
  #mates = [];
  /** @type {Snapshot | undefined} */
  #state;

  /** The plan for the rematch that the table last got, as JSON. */
  #plan = "{}";
  /** @type {Map<number, string>} For each seat, the introduction that is on its way to the table, as JSON. */
  #introduced = new Map();
  #typingTimer = 0;
  /** @type {Set<string>} Those who have been told that they play under another picture. */
  #borrowers = new Set();
  #send;

  /** @param {Key} key @param {(message: ClientMessage) => boolean} send */
  constructor(key, send) {
    this.key = key;
    this.#send = send;
  }

  /** @param {number} seat */
  stepOf = (seat) => stepOf(this.children[seat]);

  /** Whether a long, sliding, large or repeated contact counts for this seat. @param {number} seat */
  takesAnyTouch = (seat) => Boolean(this.children[seat]?.anyTouch);

  /** @param {number} seat */
  pileTurnsFor = (seat) => Boolean(this.children[seat]?.pileTurns);

  /** In a lesson, the others from the wagon share the learner's seat, so that nobody is left out. @param {SeatView} seat */
  matesOf = (seat) => (seat.mine ? this.#mates : []);

  /** Whether an adult wants hands hidden while the device is passed on. */
  get curtain() {
    return setting("curtain");
  }

  /** Whether no game follows this one, because the time is up here or at the device of somebody who has invited her. */
  get asleep() {
    const { host, seats = [] } = this.#state ?? {};
    return today().phase !== "day" || (!host && seats.some(({ bedtime, mine }) => bedtime && !mine));
  }

  get locked() {
    return isLocked(home());
  }

  /** Whether this game is under way, and the animals sleep after it. */
  get isLastGame() {
    return today().phase === "last" && this.#state?.phase !== "over";
  }

  /** Calls the listener when any of the above may have changed. Returns the function that stops it. @param {() => void} listener */
  subscribe(listener) {
    const stopHearing = onChange(() => {
      if (!this.#state) return;
      this.#read(this.#state);
      this.#tellPlan(this.#state);
      clearTimeout(this.#typingTimer);
      this.#typingTimer = setTimeout(() => this.#introduce(), document.querySelector("input:focus") ? TYPING_MS : 0);
      listener();
    });
    let { phase } = today();
    const stopFollowing = onDay((day) => {
      if (day.phase === phase) return;
      phase = day.phase;
      this.tellBedtime();
      listener();
    });
    return () => {
      stopHearing();
      stopFollowing();
    };
  }

  /** Takes every snapshot, before it is drawn. @param {Snapshot} state @param {Snapshot | null} before null after a gap */
  follow(state, before) {
    const hasMoved = whoSits(state) !== whoSits(before);
    const hasBegun = state.card_no > 0 && !before?.card_no;
    if (hasMoved || hasBegun || state.next !== before?.next) save((now) => this.#visit(now, state));
    if (hasMoved) this.#read(state);
    // After a gap the server may have been restarted, and have forgotten the plan.
    if (!before && this.#plan !== "{}") this.#plan = "";
    this.#state = state;
    if (hasMoved) {
      this.tellBedtime();
      this.#tellPlan(state);
      this.#introduced.clear();
      this.#introduce();
    }
    if (!before && this.#mates.length) tell(words().practiseTogether, true);
  }

  /**
   * Credits a finished game, and lets each player's help move. The ending is shown once this resolves, and says so if
   * it could not be saved.
   * @param {Snapshot} state
   * @param {FirstTap[]} taps
   */
  async noteEnd(state, taps) {
    const ids = this.children.flatMap((person) => person?.id ?? []);
    await save((now) => {
      const credited = credit(this.#visit(now, state), this.key.id, state, true);
      return ids.reduce(judgeTrial, this.#withTaps(credited, taps));
    });
  }

  /**
   * Keeps the first taps of a game that is left unfinished.
   * @param {FirstTap[]} taps
   */
  noteLeaving(taps) {
    if (taps.length) save((now) => this.#withTaps(now, taps));
  }

  /** The game that follows the lesson begins once this resolves. @param {Snapshot} state */
  skipLesson(state) {
    return change((now) => noteLesson(now, this.key.id, state.mode));
  }

  /** Each device leaves a result when it is ready, whoever has begun the rematch. @param {Visit} visit @param {Snapshot} state */
  playAgain(visit, state) {
    if (today().phase !== "day") return;
    const options = state.host && rematchOptions(home(), this.key.id, state);
    const begun = visit.request({ type: "rematch", ...options }, (now) => now.next !== null);
    whenAnswered(begun, () => openTable({ ...visit.key, id: visit.state?.next ?? visit.key.id }));
  }

  /** The table is gone, or this device has lost its seat. */
  turnedAway() {
    save((now) => forgetResult(now, this.key.id));
  }

  /** @param {import("../household/household.js").Household} now @param {Snapshot} state */
  #visit(now, state) {
    const { id } = this.key;
    const known = seatEarlier(watch(now, this.key), id, state.seats, Boolean(backend.device));
    const seated = followSeats(noteTable(known, id, { joined: !state.host, lesson: Boolean(state.lesson) }), id, state);
    if (state.lesson) return stopWatching(seated, [id]);
    if (state.next) return followRematch(seated, this.key, state.next);
    return followOnWagon(seated, id, state, knownTable(known, id).people ?? []);
  }

  /**
   * @param {import("../household/household.js").Household} now
   * @param {FirstTap[]} taps
   */
  #withTaps(now, taps) {
    const of = (/** @type {number} */ at) => taps.filter(({ seat }) => seat === at);
    return this.children.reduce((next, person, at) => (person ? noteFirstTaps(next, person.id, of(at)) : next), now);
  }

  /** @param {Snapshot} state */
  #read({ seats }) {
    const { learners = [] } = knownTable(home(), this.key.id);
    this.children = playersAt(home(), this.key.id, seats);
    this.#mates = peopleWith(home(), learners).filter((learner) => !this.children.includes(learner));
  }

  /** Keeps each seat of this device as its player is now. What a broken link has swallowed is sent after the gap. */
  #introduce() {
    const state = this.#state;
    for (const [at, person] of this.children.entries()) {
      if (!state || state.next || !person) continue;
      const news = introduction(person, at, state);
      const text = JSON.stringify(news);
      if (news && this.#introduced.get(at) !== text && this.#send({ type: "introduce", ...news }))
        this.#introduced.set(at, text);
      const shown = news?.picture ?? state.seats[at]?.picture ?? person.picture;
      if (shown === person.picture || state.phase === "over" || this.#borrowers.has(person.id)) continue;
      this.#borrowers.add(person.id);
      queueMicrotask(() => tell(words().borrows(choiceName(person), words().pictures[shown]), true));
    }
  }

  /** A guest may be the first to tap "Play again", so the host's options wait at the table. @param {Snapshot} state */
  #tellPlan(state) {
    if (!state.host || state.next || state.seats.every((seat) => seat.bot || seat.mine)) return;
    const options = rematchOptions(home(), this.key.id, state);
    if (JSON.stringify(options) !== this.#plan && this.#send({ type: "plan", ...options }))
      this.#plan = JSON.stringify(options);
  }

  /** Lets those at other devices know whether the day's time is up here, so that they do not wait in vain. */
  tellBedtime() {
    const [seats, bedtime] = [this.#state?.seats ?? [], today().phase !== "day"];
    const isNews = seats.some((seat) => seat.mine && Boolean(seat.bedtime) !== bedtime);
    if (isNews && seats.some((seat) => !seat.bot && !seat.mine)) this.#send({ type: "bedtime", bedtime });
  }
}
