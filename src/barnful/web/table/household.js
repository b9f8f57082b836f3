// All that a table reads from this device's household, and all that it tells it.

import { bedtime, noteGameUnderWay } from "../household/bedtime.js";
import { credit, noteLesson } from "../household/credit.js";
import { rememberGuests } from "../household/guests.js";
import { isLocked, learningWith } from "../household/line-up.js";
import { people, USUAL_AIDS } from "../household/people.js";
import { rematchOptions } from "../household/rematch.js";
import { followRematch, forgetResult, peopleAt, sitDown, stopWatching, watch } from "../household/tables.js";
import { openTable } from "../parts/navigation.js";
import { save, whenAnswered } from "../parts/notice.js";
import { change, home, onChange, setting } from "../saved/home.js";
import { tell } from "../speech/voice.js";
import { words } from "../speech/words.js";

/** @import { Key } from "../backend/types.js" */
/** @import { Visit } from "../backend/visit.js" */
/** @import { Person } from "../household/people.js" */
/** @import { ClientMessage, SeatView, Snapshot } from "../protocol.js" */
/** @typedef {import("../household/people.js").Aids} Aids */

/** @param {Snapshot | null} state */
const whoSits = (state) => state?.seats.map(({ picture, name, free, mine }) => [picture, name, free, mine]).join();

export class Household {
  /** @type {(Person | undefined)[]} For each seat. */
  children = [];
  /** For a person who is none of the children. */
  #otherAids = USUAL_AIDS;
  /** @type {ReturnType<typeof learningWith>} */
  #mates = [];
  /** @type {Snapshot | undefined} */
  #state;

  /** The plan for the rematch that the table last got, as JSON. */
  #plan = "{}";
  #send;

  /** @param {Key} key @param {(message: ClientMessage) => boolean} send */
  constructor(key, send) {
    this.key = key;
    this.#send = send;
  }

  /** @param {number} seat @returns {Aids} */
  aidsOf = (seat) => this.children[seat] ?? this.#otherAids;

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

  get asleep() {
    return bedtime(home()).asleep;
  }

  get locked() {
    return isLocked(home());
  }

  /** Whether this game is under way, and the animals sleep after it. */
  get isLastGame() {
    return bedtime(home()).lastGame && !this.#state?.lesson && this.#state?.phase !== "over";
  }

  /** Calls the listener when any of the above may have changed. Returns the function that stops it. @param {() => void} listener */
  subscribe(listener) {
    return onChange(() => {
      if (!this.#state) return;
      this.#read(this.#state);
      this.#noteLastGame();
      this.#tellPlan(this.#state);
      listener();
    });
  }

  /** Takes every snapshot, before it is drawn. @param {Snapshot} state @param {Snapshot | null} before null after a gap */
  follow(state, before) {
    const hasMoved = !before?.seats.every((seat, at) => seat.mine === state.seats[at]?.mine);
    const hasBegun = state.card_no > 0 && !before?.card_no;
    if (hasMoved || hasBegun || state.next !== before?.next) save((now) => this.#visit(now, state));
    if (state.host && whoSits(state) !== whoSits(before)) save((now) => rememberGuests(now, this.key.id, state.seats));
    if (hasMoved) this.#read(state);
    // After a gap the server may have been restarted, and have forgotten the plan.
    if (!before && this.#plan !== "{}") this.#plan = "";
    this.#state = state;
    this.#noteLastGame();
    if (hasMoved) this.#tellPlan(state);
    if (!before && this.#mates.length) tell(words().practiseTogether, true);
  }

  /** Credits a finished game. The ending is shown once this resolves, and says so if it could not be saved. @param {Snapshot} state */
  async noteEnd(state) {
    await save((now) => credit(sitDown(now, this.key.id, state), this.key.id, state, true));
  }

  /** The game that follows the lesson begins once this resolves. @param {Snapshot} state */
  skipLesson(state) {
    return change((now) => noteLesson(now, this.key.id, state));
  }

  /** Each device leaves a result when it is ready, whoever has begun the rematch. @param {Visit} visit @param {Snapshot} state */
  playAgain(visit, state) {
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
    const seated = sitDown(watch(now, this.key), this.key.id, state);
    if (state.lesson) return stopWatching(seated, [this.key.id]);
    return state.next ? followRematch(seated, this.key, state.next) : seated;
  }

  /** @param {Snapshot} state */
  #read({ seats, lesson }) {
    this.#mates = lesson && seats[0] ? learningWith(home(), seats[0].picture) : [];
    this.children = peopleAt(home(), this.key.id, seats);
    this.#otherAids = this.children.find(Boolean) ?? people(home())[0] ?? USUAL_AIDS;
  }

  /** A guest may be the first to tap "Play again", so the host's options wait at the table. @param {Snapshot} state */
  #tellPlan(state) {
    if (!state.host || state.next || state.seats.every((seat) => seat.bot || seat.mine)) return;
    const options = rematchOptions(home(), this.key.id, state);
    if (JSON.stringify(options) !== this.#plan && this.#send({ type: "plan", ...options }))
      this.#plan = JSON.stringify(options);
  }

  #noteLastGame() {
    const isUnderWay = this.isLastGame && this.#state?.card_no && !document.hidden;
    if (isUnderWay && !bedtime(home()).lastTable) save((now) => noteGameUnderWay(now, this.key.id));
  }
}
