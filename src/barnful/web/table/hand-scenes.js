// Scenes with cards in hand: a card is played and replaced, and a shed's row is taken.

import { art, centreOf } from "../core/dom.js";
import { flourish } from "../core/timeline.js";
import { animalsOn } from "../parts/card.js";
import { Shed } from "../parts/shed.js";
import { sound } from "../speech/sounds.js";
import { announce, tell } from "../speech/voice.js";
import { cardWords, nameOf, words } from "../speech/words.js";
import { fly, poseAt, showAt } from "./scenes/flights.js";
import { Scenes } from "./scenes/scenes.js";

/** @import { Timeline } from "../core/timeline.js" */
/** @import { PlacedEvent, Snapshot, TakenBackEvent } from "../protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { Pose } from "./scenes/flights.js" */
/** @import { HandYard } from "./yards/hand.js" */

/** Another player's card is held up over its stall for so long, since nobody here has seen it yet. */
const HELD_UP_MS = 650;
const EACH_COUNT_MS = 190;

export class HandScenes extends Scenes {
  /** @param {Board} board @param {HandYard} yard */
  constructor(board, yard) {
    super(board);
    this.yard = yard;
  }

  /** The change in words. @param {Snapshot | null} before null after a gap @param {Snapshot} after */
  narrate(before, after) {
    for (const event of before ? after.events : []) {
      if (event.type === "taken_back") tell(words().takenBack);
      if (event.type !== "placed" || !before) continue;
      const [seat, { card, stall, taken }] = [after.seats[event.seat], event];
      const name = nameOf(seat);
      // In a lesson the owl has the word.
      const say = after.lesson ? announce : (/** @type {string} */ text) => tell(text, true);
      (seat?.mine ? announce : say)(words().plays(name, cardWords(card)));
      if (!seat?.mine) for (const [at, animal] of animalsOn(card).entries()) sound(animal, at * 0.45);
      announce(words().placed(name, stall));
      if (!taken) continue;
      if (!after.variant.matches) say(words().took(name, taken));
      else say(isSixth(before, event) ? words().tookSixth(name) : words().tookRow(name, taken));
    }
  }

  /** @param {Snapshot} before @param {Snapshot} after */
  play(before, after) {
    this.setPace(after);
    for (const event of after.events) {
      if (event.type === "taken_back") this.#takeBack(event, after);
      if (event.type !== "placed") continue;
      const [timeline, from] = [this.barn(event.stall), this.dropped ?? this.#poseInHand(before, event)];
      timeline.play(() => this.#playCard(timeline, event, before, from));
    }
    const dealt = after.events.flatMap((event) => (event.type === "dealt" ? [event.seat] : []));
    if (dealt.length) this.inTheYard.play(() => this.#deal(dealt, after));
    this.dropped = undefined;
  }

  /** @param {Snapshot} state @param {{ seat: number, card: string }} held */
  #poseInHand(state, { seat, card }) {
    const count = state.hand_sizes[seat] ?? 1;
    return this.yard.handOf(state, seat).poseOf(state.hands[seat]?.indexOf(card) ?? (count - 1) / 2, count);
  }

  /** Only the pictures travel, so a card can be tapped before it has arrived. @param {number[]} seats @param {Snapshot} state */
  #deal(seats, state) {
    const { pile } = this.board.layout;
    const flights = seats.map((seat, nth) => {
      const later = seats.slice(nth + 1).filter((each) => each === seat).length;
      const slot = this.yard.handOf(state, seat).slots[(state.hand_sizes[seat] ?? 0) - 1 - later];
      const [card, width] = [slot?.firstElementChild, slot?.offsetWidth];
      if (!slot || !card || !width) return undefined;
      const { x, y } = centreOf(slot);
      const [dx, dy] = [pile.x + pile.w / 2 - x, pile.y + pile.h / 2 - y];
      const lying = `translate(${dx}px, ${dy}px) scale(0, ${pile.w / width})`;
      return this.inTheYard.move(card, [{ transform: lying }, { transform: "none" }], 520, 380 + nth * 90);
    });
    return Promise.all(flights);
  }

  /** @param {TakenBackEvent} event @param {Snapshot} state */
  #takeBack(event, state) {
    this.cancel();
    const { barn, berthSize } = this.board.stall(event.stall);
    const [from, to] = [poseAt(barn, berthSize * 0.7), this.#poseInHand(state, event)];
    this.inTheYard.play(() => fly(this.inTheYard, this.board.stage, event.card, from, to, 350));
  }

  /** @param {Timeline} timeline @param {PlacedEvent} event @param {Snapshot} before @param {Pose} start */
  async #playCard(timeline, event, before, start) {
    const [{ board }, { seat, card }] = [this, event];
    const [stall, row] = [board.stall(event.stall), before.stalls[event.stall - 1] ?? []];
    const settle = this.owe(timeline, seat, event.taken);
    let from = start;
    timeline.onEnd(() => stall.pretend(null));
    stall.pretend(row);
    if (!before.seats[seat]?.mine && board.state.phase !== "over") {
      from = poseAt(stall.barn, Math.min(board.layout.card.w, stall.berthSize * 1.5), -4);
      await fly(timeline, board.stage, card, start, from, 420);
      await showAt(timeline, board.stage, card, from, HELD_UP_MS);
    }
    if (!(stall instanceof Shed)) return this.moveIn(timeline, stall, event, row, from, settle);
    await fly(timeline, board.stage, card, from, stall.poseOf(row.length, row.length + 1), 420);
    stall.pretend([...row, card]);
    sound("placed");
    if (event.taken) await this.#takeRow(timeline, stall, event, isSixth(before, event), settle);
  }

  /**
   * The cards are counted and go to the player, and the new one moves up to the first place.
   * @param {Timeline} timeline @param {Shed} shed @param {PlacedEvent} event @param {boolean} sixth @param {() => void} settle
   */
  async #takeRow(timeline, shed, { seat, card, taken }, sixth, settle) {
    const { board } = this;
    const row = shed.cards.slice(0, taken);
    timeline.stage(shed.cards[taken] ?? shed.barn, art(sixth ? "warning" : "cross", "verdict"));
    timeline.mark(shed.element, "shown-no");
    sound("no");
    await timeline.wait(450);
    for (const [at, each] of row.entries()) {
      timeline.mark(each, "counted");
      flourish(/** @type {Element} */ (each.firstElementChild), ["translateY(-14%) scale(1.12)"], 300);
      sound(`count${at}`);
      await timeline.wait(EACH_COUNT_MS);
    }
    await timeline.wait(250);
    this.react(seat);
    shed.pretend([]);
    const to = board.player(seat).endOfLine();
    const staying = fly(timeline, board.stage, card, shed.poseOf(taken, taken + 1), shed.poseOf(0, 1), 480, 200);
    await Promise.all([
      ...row.map(({ dataset }, at) =>
        fly(timeline, board.stage, dataset.card ?? null, shed.poseOf(at, taken + 1), to, 560, at * 70),
      ),
      staying.then(() => shed.pretend([card])),
    ]);
    settle();
  }
}

/** A card that is taken for matching nothing shares no animal with the last one. @param {Snapshot} before @param {PlacedEvent} event */
const isSixth = (before, { stall, card }) =>
  animalsOn(card).some((animal) => before.stalls[stall - 1]?.at(-1)?.includes(animal));
