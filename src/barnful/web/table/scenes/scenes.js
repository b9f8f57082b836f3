// Plays each change at the table as a little scene. The board already shows the truth, and no scene holds a move up:
// each stall has a timeline of its own, on which it may lag for a moment.

import { cardElement } from "../../parts/card.js";
import { STALLS } from "../../parts/shapes.js";
import { Shed } from "../../parts/shed.js";
import { Timeline } from "../../stage/timeline.js";
import { sayAnywhere } from "../narration.js";
import { goesAnywhere } from "../options.js";
import { isMyTurn, mover, timeScale } from "../turn.js";
import { handOut, rollCall, runIn, showAllAtHome } from "./barn.js";
import { bringToLife, callInTurn } from "./cards.js";
import { carry, fly, poseAt } from "./flights.js";
import { checkGrab, VERDICT_MS } from "./grab.js";
import { greet, lineUp, takeRow } from "./shed.js";
import { feelingOutside } from "./weather.js";

/** @import { Barn } from "../../parts/barn.js" */
/** @import { GrabbedEvent, PlacedEvent, Snapshot, TakenBackEvent } from "../../protocol.js" */
/** @import { Board } from "../board.js" */
/** @import { Pose } from "./flights.js" */

/** A card from another player's hand is held up over its stall for so long, since nobody here has seen it yet. */
const HELD_UP_MS = 650;

export class Scenes {
  /** @type {Pose | undefined} Where a dragged card was let go. */
  dropped;
  #atStalls = STALLS.map(() => new Timeline());
  #inTheYard = new Timeline();
  #checks = 0;
  #hasSaidAnywhere = false;
  /** @type {Set<Timeline>} Those on which a row is still being won. */
  #takes = new Set();

  /** @param {Board} board @param {() => void} onChecked called when a round of grabs has been explained */
  constructor(board, onChecked) {
    this.board = board;
    this.onChecked = onChecked;
  }

  /** Whether grabs are being explained. */
  get isChecking() {
    return this.#checks > 0;
  }

  /** Whether a row is still being won. */
  get isTaking() {
    return this.#takes.size > 0;
  }

  /** Resolves once the rows that are being won have been handed out. */
  takesEnded() {
    return Promise.all([...this.#takes].map((timeline) => timeline.ended()));
  }

  cancel() {
    this.#checks = 0;
    const walks = this.board.players.map((player) => player.arrivals);
    for (const timeline of [this.#inTheYard, ...this.#atStalls, ...walks]) timeline.cancel();
    for (const particle of this.board.stage.querySelectorAll(".particle")) particle.remove();
  }

  hurry() {
    for (const timeline of this.isChecking ? [] : this.#atStalls) timeline.hurry();
  }

  /**
   * Plays the way from one snapshot to the next.
   * @param {Snapshot} before
   * @param {Snapshot} after
   * @param {boolean} bringsCard whether the next card comes although nobody has drawn it
   */
  play(before, after, bringsCard = false) {
    for (const timeline of [this.#inTheYard, ...this.#atStalls]) timeline.pace = timeScale(after);
    for (const event of after.events) {
      // In a race the face must be there in the very first frame, with nothing in its way.
      if (event.type === "revealed" && after.variant.grabs) return this.cancel();
      // Whoever has a card to place must see the stalls as they are.
      if (event.type === "revealed" && isMyTurn(after)) this.hurry();
      if (event.type === "taken_back") this.#takeBack(event, after);
      if (event.type !== "placed" && event.type !== "grabbed") continue;
      const timeline = /** @type {Timeline} */ (this.#atStalls[event.stall - 1]);
      timeline.play(() =>
        event.type === "placed" ? this.#place(timeline, event, before) : this.#check(timeline, event, before),
      );
    }
    const drawing = after.events.flatMap(({ type, seat }) => (type === "revealed" || type === "dealt" ? [seat] : []));
    if (drawing.length || bringsCard)
      this.#inTheYard.play(() => this.board.yard.bringIn(this.#inTheYard, this.board.layout, drawing));
    this.dropped = undefined;
  }

  /** @param {TakenBackEvent} event @param {Snapshot} state */
  #takeBack(event, state) {
    this.cancel();
    const [{ board }, timeline] = [this, this.#inTheYard];
    const { building, plot } = board.stall(event.stall);
    const [from, to] = [poseAt(building, plot.berth * 0.7), board.yard.poseOf(board.layout, state, event)];
    timeline.play(() => {
      if (board.now.card) timeline.mark(board.yard.card, "awaited");
      return fly(timeline, board.stage, event.card, from, to, 350);
    });
  }

  /** @param {Timeline} timeline @param {PlacedEvent} event @param {Snapshot} before */
  async #place(timeline, event, before) {
    const [{ board }, { seat, card, taken }] = [this, event];
    const [stall, row] = [board.stall(event.stall), before.stalls[event.stall - 1] ?? []];
    const settle = this.#lag(timeline, event, taken);
    let from = this.dropped ?? board.yard.poseOf(board.layout, before, event);
    if (before.phase === "play" && !before.seats[seat]?.mine && board.now.state.phase !== "over") {
      stall.pretend(row);
      const heldUp = poseAt(stall.building, Math.min(board.layout.card.w, stall.plot.berth * 1.5), -4);
      const shown = cardElement(card);
      const flight = carry(timeline, board.stage, shown, [from, heldUp], 420);
      const animals = bringToLife(timeline, shown);
      for (const animal of animals) animal.feel(feelingOutside(before));
      callInTurn(animals);
      await flight;
      await timeline.wait(HELD_UP_MS);
      shown.remove();
      from = heldUp;
    }
    if (stall instanceof Shed) {
      await lineUp(timeline, board, stall, row, card, from);
      await (taken ? takeRow(timeline, board, stall, event, event.fills, settle) : greet(timeline, stall));
    } else {
      if (goesAnywhere(before)) this.#explainAnywhere(timeline, event, before);
      await runIn(timeline, board, stall, row, card, from);
      if (!taken) return;
      await rollCall(timeline, stall);
      await handOut(timeline, board, stall, seat, settle);
    }
  }

  /**
   * Shows that a card has gone where its animals already are because no stall needs it. From somebody else that would
   * look like cheating, so the first time it is said too.
   * @param {Timeline} timeline
   * @param {PlacedEvent} event
   * @param {Snapshot} before
   */
  #explainAnywhere(timeline, { seat, card }, before) {
    timeline.afterPaint().then(() => showAllAtHome(timeline, this.board, card));
    if (this.#hasSaidAnywhere || before.lesson || before.seats[seat]?.mine) return;
    this.#hasSaidAnywhere = true;
    sayAnywhere();
  }

  /** @param {Timeline} timeline @param {GrabbedEvent} grab @param {Snapshot} before */
  #check(timeline, grab, before) {
    const [{ board }, settle] = [this, this.#lag(timeline, grab, grab.gain)];
    this.#checks++;
    let isHeldUp = true;
    const release = () => {
      if (isHeldUp && this.#checks && !--this.#checks) this.onChecked();
      isHeldUp = false;
    };
    timeline.onEnd(release);
    // In a lesson the owl's next act would compete with the rest of the scene.
    if (!before.lesson) timeline.wait(VERDICT_MS).then(release);
    const [barn, row] = [/** @type {Barn} */ (board.stall(grab.stall)), before.stalls[grab.stall - 1] ?? []];
    return checkGrab(timeline, board, barn, row, grab, settle);
  }

  /**
   * Lets a stall and a player's paddock lag behind until the scene ends. Returns the function that pays her earlier.
   * A row that she has taken is her moment: the sun stays on her, and until she is paid a robot on turn keeps out of sight.
   * @param {Timeline} timeline
   * @param {{ seat: number, stall: number }} event
   * @param {number} gain
   */
  #lag(timeline, { seat, stall }, gain) {
    const { board } = this;
    const pay = board.player(seat).paddock.owe(gain);
    const isBeforeARobot = gain > 0 && mover(board.now.state)?.bot;
    function settle() {
      pay();
      if (isBeforeARobot) board.field.classList.remove("counting");
    }
    timeline.onEnd(settle);
    if (isBeforeARobot) {
      timeline.mark(board.field, "counting");
      for (const element of [board.field, board.player(seat).element]) timeline.mark(element, "taking");
    }
    if (gain > 0) {
      this.#takes.add(timeline);
      timeline.onEnd(() => this.#takes.delete(timeline));
    }
    if (gain) board.team?.holdBack(timeline);
    timeline.onEnd(() => board.stall(stall).pretend(null));
    return settle;
  }
}
