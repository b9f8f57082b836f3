// Scenes where each turn reveals a card: it turns up, is placed or taken back, and grabs are checked.

import { art } from "../core/dom.js";
import { bubble, callerPictures, marked } from "./bubbles.js";
import { narrate } from "./narration.js";
import { rollCall } from "./scenes/barn.js";
import { fly, poseAt } from "./scenes/flights.js";
import { Scenes } from "./scenes/scenes.js";
import { isMyTurn, outrunBy } from "./turn.js";

/** @import { Timeline } from "../core/timeline.js" */
/** @import { Stall } from "../parts/stall.js" */
/** @import { GrabbedEvent, PlacedEvent, Snapshot, TakenBackEvent } from "../protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { PileYard } from "./yards/pile.js" */

export class PileScenes extends Scenes {
  #checks = 0;
  narrate = narrate;

  /** @param {Board} board @param {PileYard} yard @param {() => void} onChecked called when the grabs have been explained */
  constructor(board, yard, onChecked) {
    super(board);
    this.yard = yard;
    this.onChecked = onChecked;
  }

  get checking() {
    return this.#checks > 0;
  }

  cancel() {
    this.#checks = 0;
    super.cancel();
  }

  /** Plays the way from one snapshot to the next. @param {Snapshot} before @param {Snapshot} after */
  play(before, after) {
    this.setPace(after);
    for (const event of after.events) {
      if (event.type === "revealed") this.#reveal(after);
      else if (event.type === "taken_back") this.#takeBack(event);
      else if (event.type === "placed" || event.type === "grabbed") {
        const [timeline, row] = [this.barn(event.stall), before.stalls[event.stall - 1] ?? []];
        if (event.type === "placed") timeline.play(() => this.#place(timeline, event, row));
        else timeline.play(() => this.#check(timeline, event, row, before));
      }
    }
    this.dropped = undefined;
  }

  /** @param {number} number */
  #stall = (number) => /** @type {Stall} */ (this.board.stall(number));

  #spot() {
    return this.dropped ?? poseAt(this.yard.spot, this.board.layout.card.w);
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
    this.inTheYard.play(() => this.inTheYard.move(this.yard.card, [{ transform: lying }, { transform: "none" }], 240));
  }

  /** @param {TakenBackEvent} event */
  #takeBack({ card, stall }) {
    this.cancel();
    const { board } = this;
    this.inTheYard.play(() => {
      this.inTheYard.mark(this.yard.card, "awaited");
      const from = poseAt(board.stall(stall).barn, board.stall(stall).berthSize * 0.7);
      return fly(this.inTheYard, board.stage, card, from, this.#spot(), 350);
    });
  }

  /** @param {Timeline} timeline @param {PlacedEvent} event @param {readonly string[]} row */
  #place(timeline, event, row) {
    const settle = this.owe(timeline, event.seat, event.taken);
    return this.moveIn(timeline, this.#stall(event.stall), event, row, this.#spot(), settle);
  }

  /** @param {Timeline} timeline @param {GrabbedEvent} grab @param {readonly string[]} row @param {Snapshot} before */
  async #check(timeline, grab, row, before) {
    const { board } = this;
    const { seat, card, missing, gain } = grab;
    const stall = this.#stall(grab.stall);
    const settle = this.owe(timeline, seat, gain);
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
      return this.handOut(timeline, stall, seat, settle);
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
