// Each change at the table as a little scene. The board already shows the truth, and no scene holds a move up:
// each barn has a timeline of its own, on which it may lag for a moment.

import { art } from "../core/dom.js";
import { Timeline } from "../core/timeline.js";
import { STALLS } from "../parts/stall.js";
import { sound } from "../speech/sounds.js";
import { closeDoors, poseIn, rollCall, walkIn } from "./barn-scenes.js";
import { bubble, callerPictures, marked } from "./bubbles.js";
import { fly, poseAt, sparkle } from "./flights.js";
import { isMyTurn, outrunBy, timeScale } from "./turn.js";

/** @import { GrabbedEvent, PlacedEvent, Snapshot, TakenBackEvent } from "../protocol.js" */
/** @import { Stall } from "../parts/stall.js" */
/** @import { Board } from "./board.js" */
/** @import { Pose } from "./flights.js" */

export class Scenes {
  #barns = STALLS.map(() => new Timeline());
  #yard = new Timeline();
  #checks = 0;
  /** @type {Pose | undefined} Where a dragged card was let go. */
  dropped;

  /** @param {Board} board @param {() => void} onChecked called when the grabs have been explained */
  constructor(board, onChecked) {
    this.board = board;
    this.onChecked = onChecked;
  }

  /** Whether grabs are being explained. The card is not placed meanwhile, or that would be cut off. */
  get checking() {
    return this.#checks > 0;
  }

  cancel() {
    this.#checks = 0;
    for (const timeline of [this.#yard, ...this.#barns]) timeline.cancel();
  }

  hurry() {
    for (const timeline of this.checking ? [] : this.#barns) timeline.hurry();
  }

  /** Plays the way from one snapshot to the next. @param {Snapshot} before @param {Snapshot} after */
  play(before, after) {
    for (const timeline of [this.#yard, ...this.#barns]) timeline.pace = timeScale(after);
    for (const event of after.events) {
      if (event.type === "revealed") this.#reveal(after);
      else if (event.type === "taken_back") this.#takeBack(event);
      else if (event.type === "placed" || event.type === "grabbed") {
        const timeline = /** @type {Timeline} */ (this.#barns[event.stall - 1]);
        const row = before.stalls[event.stall - 1] ?? [];
        if (event.type === "placed") timeline.play(() => this.#place(timeline, event, row));
        else timeline.play(() => this.#check(timeline, event, row, before));
      }
    }
    this.dropped = undefined;
  }

  #spot() {
    return this.dropped ?? poseAt(this.board.spot, this.board.layout.card.w);
  }

  /** @param {Snapshot} state */
  #reveal(state) {
    // In race the face must be there in the very first frame, with nothing in its way.
    if (state.variant.grabs) return this.cancel();
    // Whoever has a card to place must see the barns as they are.
    if (isMyTurn(state)) this.hurry();
    const { pile, card } = this.board.layout;
    const [x, y] = [pile.x + (pile.w - card.w) / 2 - card.x, pile.y + (pile.h - card.h) / 2 - card.y];
    const lying = `translate(${x}px, ${y}px) scale(0.1, ${pile.h / card.h})`;
    this.#yard.play(() => this.#yard.move(this.board.card, [{ transform: lying }, { transform: "none" }], 240));
  }

  /** @param {TakenBackEvent} event */
  #takeBack({ card, stall }) {
    this.cancel();
    const { board } = this;
    this.#yard.play(() => {
      this.#yard.mark(board.card, "awaited");
      const from = poseAt(board.stall(stall).barn, board.stall(stall).berthSize * 0.7);
      return fly(this.#yard, board.stage, card, from, this.#spot(), 350);
    });
  }

  /** @param {Timeline} timeline @param {PlacedEvent} event @param {readonly string[]} row */
  async #place(timeline, { seat, card, stall: number, taken }, row) {
    const stall = this.board.stall(number);
    const settle = this.#owe(timeline, seat, taken);
    await walkIn(timeline, this.board.stage, stall, row, card, this.#spot());
    if (!taken) return;
    await rollCall(timeline, stall);
    await this.#handOut(timeline, stall, seat, settle);
  }

  /** Keeps a player's line as it was until the cards have flown. @param {Timeline} timeline @param {number} seat @param {number} count */
  #owe(timeline, seat, count) {
    const settle = this.board.player(seat).owe(count);
    timeline.onEnd(settle);
    return settle;
  }

  /** @param {Timeline} timeline @param {Stall} stall @param {number} seat @param {() => void} settle */
  async #handOut(timeline, stall, seat, settle) {
    const { board } = this;
    const isGood = board.state.variant.goal === "most";
    sound("full");
    for (const [at, player] of board.players.entries()) {
      if (board.state.seats[at]?.bot) player.feel((at === seat) === isGood ? "cheering" : "groaning");
    }
    const open = await closeDoors(timeline, stall);
    if (isGood) sparkle(timeline, board.stage, stall.barn);
    else board.player(seat).getRainedOn();
    const [from, to] = [stall.cards.map((card) => poseIn(stall, card)), board.player(seat).endOfLine()];
    stall.pretend([]);
    for (const answer of stall.barn.querySelectorAll(".answer")) answer.remove();
    const stagger = Math.min(60, 300 / from.length);
    await Promise.all(from.map((pose, at) => fly(timeline, board.stage, null, pose, to, 480, at * stagger)));
    settle();
    await open();
  }

  /** @param {Timeline} timeline @param {GrabbedEvent} grab @param {readonly string[]} row @param {Snapshot} before */
  async #check(timeline, grab, row, before) {
    const { board } = this;
    const { seat, card, missing, gain } = grab;
    const stall = board.stall(grab.stall);
    const settle = this.#owe(timeline, seat, gain);
    this.#checks++;
    timeline.onEnd(() => {
      stall.pretend(null);
      if (this.#checks && !--this.#checks) this.onChecked();
    });
    stall.pretend([...row, card]);
    const caller = callerPictures(board.state.seats[seat], outrunBy(grab, before, board.state));
    const sign = bubble(timeline, board, grab.stall, "check", ...caller, gain < 0 && art("bin", "penalty"));
    await timeline.wait(150);
    await rollCall(timeline, stall, missing);
    sign.classList.add(missing.length ? "no" : "yes");
    sign.querySelector('[src$="grab.svg"]')?.replaceWith(missing.length ? marked(art("grab"), "cross") : art("call"));
    if (!missing.length) {
      if (!grab.keeps_card) stall.pretend(row);
      return this.#handOut(timeline, stall, seat, settle);
    }
    if (board.state.seats[seat]?.bot) board.player(seat).feel("groaning");
    await timeline.wait(400);
    const bin = sign.querySelector(".penalty");
    settle();
    if (!bin) return timeline.wait(1200);
    timeline.mark(bin, "due");
    await fly(timeline, board.stage, null, { ...board.player(seat).endOfLine(), width: 60 }, poseAt(bin, 16, 200), 900);
    await timeline.wait(300);
  }
}
