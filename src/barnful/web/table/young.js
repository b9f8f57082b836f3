// The children's young animals at the table. Each peeps over its card when that shows, runs to her, and stays there.

import { boxOf, el, setBox } from "../core/dom.js";
import { noteDayPlayed, youngOf } from "../household/young.js";
import { save } from "../parts/notice.js";
import { youngFigure } from "../parts/young.js";
import { home } from "../saved/home.js";
import { announce, speak } from "../speech/voice.js";
import { words } from "../speech/words.js";
import { clock } from "../stage/clock.js";
import { isFound } from "./hiding.js";
import { poseAt } from "./scenes/flights.js";
import { timeScale } from "./turn.js";

/** @import { YoungActor } from "../parts/young.js" */
/** @import { Spot } from "../stage/actor.js" */
/** @import { Board } from "./board.js" */
/** @import { Household } from "./household.js" */

const PEEP_MS = 1100;
const RUN_MS = 1500;

export class YoungOnes {
  /** @type {Map<string, { seat: number, figure: YoungActor, holder: HTMLElement }>} Those who are found, by their child. */
  #found = new Map();
  #hasLeft = false;
  #hasBegun = false;
  #board;
  #household;

  /**
   * @param {Board} board
   * @param {Household} household
   */
  constructor(board, household) {
    this.#board = board;
    this.#household = household;
  }

  /**
   * Catches up with the table once that has been painted, so that no move waits for it.
   * @param {boolean} isLive whether a move has just been made
   */
  async follow(isLive) {
    await clock.nextFrame();
    const [{ state }, { children, key }] = [this.#board.now, this.#household];
    if (this.#hasLeft || state.lesson) return;
    for (const [id, { seat }] of this.#found) if (children[seat]?.id !== id) this.#remove(id);
    const isOpening = !this.#hasBegun && state.card_no === 0;
    this.#hasBegun = true;
    for (const [seat, child] of children.entries()) {
      const young = child && youngOf(home(), child.id);
      if (!young) continue;
      // She would otherwise miss it at her side.
      if (isOpening) speak(words().young.hides(young.name), true);
      const today = home().at({ ...home().moment, now: Date.now() });
      if (isLive && state.card_no && noteDayPlayed(today, child.id) !== today)
        save((now) => noteDayPlayed(now, child.id));
      if (this.#found.has(child.id) || !isFound(state, young.kind, `${key.id} ${child.id}`)) continue;
      const figure = youngFigure(young, state.seats[seat] ?? child);
      const holder = el("span", "beside-her", figure.element);
      this.#found.set(child.id, { seat, figure, holder });
      this.#board.player(seat).picture.append(holder);
      figure.face(1);
      if (!isLive) continue;
      announce(words().young.found(young.name));
      if (!state.variant.grabs) speak(words().young.found(young.name), true);
      this.#runToHer(figure, holder, seat);
    }
  }

  /** Puts everybody beside her child at once, as a new layout needs. */
  settle() {
    for (const { figure } of this.#found.values()) figure.timeline.cancel();
  }

  /** Takes them off the table for good. */
  leave() {
    this.#hasLeft = true;
    for (const id of this.#found.keys()) this.#remove(id);
  }

  /** @param {string} id */
  #remove(id) {
    this.#found.get(id)?.figure.timeline.cancel();
    this.#found.get(id)?.holder.remove();
    this.#found.delete(id);
  }

  /**
   * The top edge of the open card, where it covers none of the card's animals, or else the stall that a card has gone to.
   * @returns {Spot}
   */
  get #hidingPlace() {
    const { layout, now, stall } = this.#board;
    const placed = now.state.events.flatMap((event) => ("stall" in event ? [stall(event.stall)] : [])).at(-1);
    if (placed && !now.state.card) return poseAt(placed.building, placed.plot.berth);
    const { x, y, w } = layout.card;
    const width = w * 0.8;
    return { x: x + w / 2, y: Math.max(width * 0.6, y - width * 0.36), width };
  }

  /**
   * @param {YoungActor} figure
   * @param {HTMLElement} holder
   * @param {number} seat
   */
  #runToHer(figure, holder, seat) {
    const [on, place] = [figure.timeline, this.#hidingPlace];
    on.pace = timeScale(this.#board.now.state);
    on.play(async () => {
      // It runs on the stage, where it passes in front of the cards.
      const onStage = on.stage(this.#board.stage, el("span", "runs-to-her"));
      setBox(onStage, boxOf(figure.element));
      onStage.append(figure.element);
      on.onEnd(() => {
        holder.append(figure.element);
        figure.standAt(null);
        figure.face(1);
        figure.feel("content");
      });
      figure.standAt({ ...place, y: place.y + place.width / 2, width: place.width / 5 });
      figure.feel("glad");
      figure.call();
      await figure.hopTo(place, { on });
      await figure.perform("wave", { on, ms: PEEP_MS });
      await figure.walkTo(null, { on, ms: RUN_MS });
      this.#board.player(seat).figures.perform("wave");
      await figure.perform("snuggle", { on });
    });
  }
}
