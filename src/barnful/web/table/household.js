// A table and this device's children: whose aids apply, and what a finished game brings them.

import { children, noteLearnt, savedChild, USUAL_AIDS } from "../core/children.js";
import { earnThing } from "../core/farms.js";
import { chosenChildren } from "../core/line-up.js";
import { carrySeating, childIdsAt, noteSeating } from "../core/seating.js";
import { noteSkill } from "../core/skills.js";
import { tell } from "../speech/voice.js";
import { nameOf, words } from "../speech/words.js";

/** @import { Key } from "../backend/types.js" */
/** @import { Aids, Child } from "../core/children.js" */
/** @import { Snapshot } from "../protocol.js" */

export class Household {
  /** @type {(Child | undefined)[]} For each seat. */
  children = [];
  /** For a person who is none of the children. */
  #otherAids = USUAL_AIDS;

  /** @param {Key} key */
  constructor(key) {
    this.key = key;
  }

  /** @param {Snapshot} state @param {Snapshot | null} before */
  follow(state, before) {
    if (state.next) carrySeating(this.key.id, state.next);
    if (before?.seats.every((seat, at) => seat.mine === state.seats[at]?.mine)) return;
    if (!state.lesson) noteSeating(this.key, state);
    this.read(state);
    if (state.lesson && !before && chosenChildren().length > 1) tell(words().othersWatch(nameOf(state.seats[0])), true);
  }

  /** @param {Snapshot} state */
  read({ seats }) {
    this.children = childIdsAt(this.key.id, seats).map((id, at) =>
      id && seats[at]?.mine ? savedChild(id) : undefined,
    );
    this.#otherAids = (this.children.find(Boolean) ?? children()[0])?.aids ?? USUAL_AIDS;
  }

  /** @param {number} seat @returns {Aids} */
  aidsOf = (seat) => this.children[seat]?.aids ?? this.#otherAids;

  /** Those who are to play with her have watched her lesson. @param {Snapshot} state */
  noteLearnt({ mode, seats, lesson }) {
    const watchers = lesson ? chosenChildren().map(({ id }) => id) : [];
    for (const id of new Set([...childIdsAt(this.key.id, seats), ...watchers])) if (id) noteLearnt(id, mode);
  }

  /** Safe to repeat. Returns whether this device had not seen the end before. @param {Snapshot} state */
  noteEnd(state) {
    this.noteLearnt(state);
    if (state.lesson) return false;
    const ids = this.children.flatMap((child) => child?.id ?? []);
    const isNew = ids.filter((id) => earnThing(id, this.key.id)).length > 0;
    const areAllHere = state.seats.every((seat, at) => seat.bot || this.children[at]);
    if (isNew && areAllHere && state.grown) noteSkill(ids, state.mode, state.grown);
    return isNew;
  }
}
