// Tells drumming from quick play. Touches that follow each other closely are a run, and a long run is a drumming.
// The start of a drumming looks like quick play, so a hasty tap waits until the run has ended, and is dropped if it goes on.

import { distance } from "./geometry.js";

/** @import { Touch } from "./judge.js" */

/** These are at full pace, from one landing to the next. A run goes on within a beat, and a drumming until a pause. */
export const BEAT_MS = 550;
const PAUSE_MS = 950;
const QUICKEST_MS = 200;
/** Touches beside all buttons keep a drumming going only for so long, since they may be somebody else's. */
const STRAYS_MS = 2500;
/** Stamps are rounded, so a gap of exactly one beat may measure a little less. */
export const ROUNDING_MS = 2;
const BEATS_THAT_COUNT = 4;
/** A grab cannot wait, so pads allow one beat less. */
const BEATS_ON_PADS = 3;
/** So many different people or cards in a row are one beat. */
const MOST_PICKS = 5;
const SAME_SPOT_PX = 60;
/** After so many runs that were quick play, hasty taps no longer wait, until somebody drums. */
const RUNS_FOR_TRUST = 2;

/** Whether it is one of several alike, among which a player may go to and fro. @param {Touch} touch */
const isPick = ({ target }) => target.kind === "pick" || target.kind === "card";

export class Rhythm {
  /** @type {Touch[]} */
  #run = [];
  /** @type {Touch[]} */
  #waiting = [];
  #beats = 0;
  #isDrumming = false;
  #heardAt = -Infinity;
  /** When the run was last kept going, by a beat or by one that missed. */
  #beatAt = -Infinity;
  #strayAt = -Infinity;
  /** Until then, touches beside all buttons are taken for somebody else's. */
  #hasCompanyUntil = -Infinity;
  #quickRuns = 0;
  #pace = 1;

  /** Takes a touch on something that acts, and says what speaks against it. @param {Touch} touch @param {number} pace @returns {Touch["haste"]} */
  beat(touch, pace) {
    const { time } = touch.start;
    const last = this.#run.at(-1);
    this.#pace = pace;
    const goesOn = this.#isDrumming ? time - this.#heardAt < PAUSE_MS * pace : time < this.endsAt;
    [this.#heardAt, this.#beatAt] = [time, time];
    if (time - this.#strayAt < QUICKEST_MS * pace) this.#hasCompanyUntil = time + STRAYS_MS * pace;
    if (!last || !goesOn) {
      [this.#run, this.#beats, this.#isDrumming] = [[touch], 1, false];
      return;
    }
    const isNewPick = isPick(last) && isPick(touch) && this.#run.every(({ target }) => target.id !== touch.target.id);
    this.#run.push(touch);
    if (touch.isTwin) this.#beats += last.isTwin ? BEATS_THAT_COUNT : 0;
    else if (!isNewPick || this.#run.length > MOST_PICKS) this.#beats += 1;
    const most = touch.target.kind === "pad" ? BEATS_ON_PADS : BEATS_THAT_COUNT;
    if (this.#beats > most) [this.#isDrumming, this.#waiting, this.#quickRuns] = [true, [], 0];
    if (this.#isDrumming) return this.#insists() ? undefined : "drumming";
    if (isNewPick) return touch.target.kind === "pick" && this.#beats === 1 ? undefined : "hasty";
    return last.end && !touch.isTwin && time - last.start.time < QUICKEST_MS * pace ? "drumming" : "hasty";
  }

  /**
   * Takes a palm, or a touch on nothing that acts. A single one in time with the run is a beat that has missed.
   * Two in a row, or one out of time, are somebody else's.
   * @param {Touch} touch @param {number} pace
   */
  stray({ start: { time } }, pace) {
    const lastAt = this.#run.at(-1)?.start.time ?? -Infinity;
    const isSecond = this.#strayAt > lastAt && time - this.#strayAt < PAUSE_MS * pace;
    if (isSecond || time - lastAt < QUICKEST_MS * pace) this.#hasCompanyUntil = time + STRAYS_MS * pace;
    this.#strayAt = time;
    if (time > this.#hasCompanyUntil && time < this.endsAt) this.#beatAt = time;
    if (time - lastAt < STRAYS_MS * pace && time - this.#heardAt < PAUSE_MS * pace) this.#heardAt = time;
  }

  /** Takes a touch out of the run, because it has turned out to be a thumb that rests. @param {Touch} touch */
  forget(touch) {
    if (!this.#isDrumming && this.#run.includes(touch)) this.#beats -= 1;
    if (!this.#isDrumming) this.#run = this.#run.filter((each) => each !== touch);
  }

  /** When the run is over, unless it goes on. */
  get endsAt() {
    return this.#beatAt + BEAT_MS * this.#pace - ROUNDING_MS;
  }

  get isWaitedFor() {
    return this.#waiting.length > 0;
  }

  /** Returns whether this tap has to wait for the end of its run, and keeps it if so. @param {Touch} touch @param {number} time */
  holds(touch, time) {
    const isInDoubt = touch.target.kind === "exit" || (touch.haste === "hasty" && this.#quickRuns < RUNS_FOR_TRUST);
    const waits = this.isWaitedFor || (isInDoubt && time < this.endsAt);
    if (waits) this.#waiting.push(touch);
    return waits;
  }

  /** Gives up the taps that have waited, if their run is over. @param {number} time */
  settle(time) {
    if (time < this.endsAt) return [];
    if (this.#waiting.some(({ haste }) => haste)) this.#quickRuns += 1;
    return this.#waiting.splice(0).filter(({ doubt }) => !doubt);
  }

  get waiting() {
    return [...this.#waiting];
  }

  /** Whether this is the third beat in a row on the take-back arrow. A child who hammers on it means it. */
  #insists() {
    const isOnTheArrow = (/** @type {number} */ back) => this.#run.at(-back)?.target.kind === "undo";
    return [1, 2, 3].every(isOnTheArrow) && !isOnTheArrow(4);
  }
}

/** Whether the later touch is the second half of a double tap. @param {Touch} first @param {Touch} later */
export function areTwins(first, later) {
  if (first.target.id !== undefined && first.target.id === later.target.id) return true;
  // People and cards stand close together, so a tap on the next one is near too.
  const reach = isPick(first) && isPick(later) ? SAME_SPOT_PX / 2 : SAME_SPOT_PX;
  return distance(first.start, later.start) < reach;
}
