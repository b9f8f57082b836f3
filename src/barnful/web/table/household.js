// All that a table reads from this device's household, and all that it tells it.

import { backend } from "../backend/backend.js";
import { fallAsleepIfDue, noteGameUnderWay } from "../core/bedtime.js";
import { children, noteLearnt, savedChild, USUAL_AIDS } from "../core/children.js";
import { earnThing } from "../core/farms.js";
import { chosenChildren, isLocked } from "../core/line-up.js";
import { carrySeating, childIdsAt, noteSeating } from "../core/seating.js";
import { noteSkill } from "../core/skills.js";
import { onStore, store, stored } from "../core/store.js";
import { tell } from "../speech/voice.js";
import { nameOf, words } from "../speech/words.js";
import { playAgain } from "./rematch.js";

/** @import { Key } from "../backend/types.js" */
/** @import { Visit } from "../backend/visit.js" */
/** @import { Child } from "../core/children.js" */
/** @import { Snapshot } from "../protocol.js" */
/** @typedef {Child["aids"]} Aids */

export class Household {
  /** @type {(Child | undefined)[]} For each seat. */
  children = [];
  /** For a person who is none of the children. */
  #otherAids = USUAL_AIDS;
  /** @type {Snapshot | undefined} */
  #state;

  /** @param {Key} key */
  constructor(key) {
    this.key = key;
  }

  /** @param {number} seat @returns {Aids} */
  aidsOf = (seat) => this.children[seat]?.aids ?? this.#otherAids;

  /** Whether an adult wants hands hidden while the device is passed on. */
  get curtain() {
    return stored().curtain;
  }

  get asleep() {
    return stored().asleep;
  }

  get locked() {
    return isLocked();
  }

  /** Whether this game is under way, and the animals sleep after it. */
  get isLastGame() {
    return stored().lastGame && !this.#state?.lesson && this.#state?.phase !== "over";
  }

  /** Calls the listener when any of the above may have changed. Returns the function that stops it. @param {() => void} listener */
  subscribe(listener) {
    return onStore(() => {
      if (!this.#state) return;
      this.#read(this.#state);
      this.#noteLastGame();
      listener();
    });
  }

  /** Takes every snapshot, before it is drawn. @param {Snapshot} state @param {Snapshot | null} before null after a gap */
  follow(state, before) {
    const { key } = this;
    if (state.lesson) backend.forget(key);
    else if (!before || (state.card_no && !before.card_no)) backend.remember(key);
    if (state.next && !before?.next) backend.remember({ ...key, id: state.next }, false);
    if (state.next) carrySeating(key.id, state.next);
    if (!before?.seats.every((seat, at) => seat.mine === state.seats[at]?.mine)) {
      if (!state.lesson) noteSeating(key, state);
      this.#read(state);
    }
    this.#state = state;
    this.#noteLastGame();
    if (state.lesson && !before && chosenChildren().length > 1) tell(words().othersWatch(nameOf(state.seats[0])), true);
  }

  /**
   * Credits a finished game. The ending is shown once this resolves.
   * @param {Snapshot} state @param {boolean} live whether this screen saw the last move
   */
  async noteEnd(state, live) {
    this.#noteLearnt(state);
    if (state.lesson) return;
    const ids = this.children.flatMap((child) => child?.id ?? []);
    const isNew = ids.filter((id) => earnThing(id, this.key.id)).length > 0;
    const areAllHere = state.seats.every((seat, at) => seat.bot || this.children[at]);
    if (isNew && areAllHere && state.grown) noteSkill(ids, state.mode, state.grown);
    if (!isNew && !live) return;
    store({ result: { ...this.key, at: Date.now() } });
    fallAsleepIfDue();
  }

  /** The game that follows the lesson begins once this resolves. @param {Snapshot} state */
  async skipLesson(state) {
    this.#noteLearnt(state);
  }

  /** @param {Visit} visit @param {Snapshot} state */
  playAgain(visit, state) {
    playAgain(visit, state);
  }

  /** The table is gone, or this device has lost its seat. */
  turnedAway() {
    if (stored().result.id === this.key.id) store({ result: { id: "", token: "", at: 0 } });
  }

  /** @param {Snapshot} state */
  #read({ seats }) {
    this.children = childIdsAt(this.key.id, seats).map((id, at) =>
      id && seats[at]?.mine ? savedChild(id) : undefined,
    );
    this.#otherAids = (this.children.find(Boolean) ?? children()[0])?.aids ?? USUAL_AIDS;
  }

  #noteLastGame() {
    if (this.isLastGame && this.#state?.card_no && !document.hidden) noteGameUnderWay(this.key.id);
  }

  /** Marks the mode as learnt for those who played, and for those who watched a lesson. @param {Snapshot} state */
  #noteLearnt({ mode, seats, lesson }) {
    const watchers = lesson ? chosenChildren().map(({ id }) => id) : [];
    for (const id of new Set([...childIdsAt(this.key.id, seats), ...watchers])) if (id) noteLearnt(id, mode);
  }
}
