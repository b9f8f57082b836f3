// Each change at the table as a little scene. The board already shows the truth, and no scene holds a move up:
// each barn has a timeline of its own, on which it may lag for a moment.

import { Timeline } from "../../core/timeline.js";
import { STALLS } from "../../parts/stall.js";
import { sound } from "../../speech/sounds.js";
import { timeScale } from "../turn.js";
import { closeDoors, poseIn, rollCall, walkIn } from "./barn.js";
import { fly, sparkle } from "./flights.js";

/** @import { PlacedEvent, Snapshot } from "../../protocol.js" */
/** @import { Stall } from "../../parts/stall.js" */
/** @import { Board } from "../board.js" */
/** @import { Pose } from "./flights.js" */

/** What the scenes of all modes share. */
export class Scenes {
  #barns = STALLS.map(() => new Timeline());
  inTheYard = new Timeline();
  /** @type {Pose | undefined} Where a dragged card was let go. */
  dropped;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** Whether grabs are being explained. The card is not placed meanwhile, or that would be cut off. */
  get checking() {
    return false;
  }

  /** @param {number} number */
  barn = (number) => /** @type {Timeline} */ (this.#barns[number - 1]);

  cancel() {
    for (const timeline of [this.inTheYard, ...this.#barns]) timeline.cancel();
  }

  hurry() {
    for (const timeline of this.checking ? [] : this.#barns) timeline.hurry();
  }

  /** @param {Snapshot} state */
  setPace(state) {
    for (const timeline of [this.inTheYard, ...this.#barns]) timeline.pace = timeScale(state);
  }

  /**
   * @param {Timeline} timeline @param {Stall} stall @param {PlacedEvent} event
   * @param {readonly string[]} row as it was @param {Pose} from @param {() => void} settle
   */
  async moveIn(timeline, stall, { seat, card, taken }, row, from, settle) {
    await walkIn(timeline, this.board.stage, stall, row, card, from);
    if (!taken) return;
    await rollCall(timeline, stall);
    await this.handOut(timeline, stall, seat, settle);
  }

  /** Keeps a player's line as it was until the cards have flown. @param {Timeline} timeline @param {number} seat @param {number} count */
  owe(timeline, seat, count) {
    const settle = this.board.player(seat).owe(count);
    timeline.onEnd(settle);
    return settle;
  }

  /** How the table takes it that this seat gets a row. @param {number} seat */
  react(seat) {
    const { board } = this;
    const isGood = board.state.variant.goal === "most";
    sound("full");
    for (const [at, player] of board.players.entries()) {
      if (board.state.seats[at]?.bot) player.feel((at === seat) === isGood ? "cheering" : "groaning");
    }
    if (!isGood) board.player(seat).getRainedOn();
  }

  /** @param {Timeline} timeline @param {Stall} stall @param {number} seat @param {() => void} settle */
  async handOut(timeline, stall, seat, settle) {
    const { board } = this;
    this.react(seat);
    const open = await closeDoors(timeline, stall);
    if (board.state.variant.goal === "most") sparkle(timeline, board.stage, stall.barn);
    const [from, to] = [stall.cards.map((card) => poseIn(stall, card)), board.player(seat).endOfLine()];
    stall.pretend([]);
    for (const answer of stall.barn.querySelectorAll(".answer")) answer.remove();
    const stagger = Math.min(60, 300 / from.length);
    await Promise.all(from.map((pose, at) => fly(timeline, board.stage, null, pose, to, 480, at * stagger)));
    settle();
    await open();
  }
}
