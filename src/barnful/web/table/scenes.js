// Each change at the table as a little scene, with its sounds and words.

import { art, el } from "../core/dom.js";
import { animalsOn } from "../parts/card.js";
import { sound } from "../speech/sounds.js";
import { announce, tell } from "../speech/voice.js";
import { and, animalList, cardWords, nameOf, words } from "../speech/words.js";
import { checkPanel } from "./bubbles.js";
import { fly, poseAt, poseIn, sparkle } from "./flights.js";
import { openCard } from "./turn.js";

/** @import { Timeline } from "../core/timeline.js" */
/** @import { GrabbedEvent, PlacedEvent, SeatView, Snapshot, TakenBackEvent } from "../protocol.js" */
/** @import { Board } from "./board.js" */

/**
 * Plays the way from one snapshot to the next.
 * @param {Board} board @param {Timeline} timeline @param {Snapshot} before @param {Snapshot} after
 */
export async function playChange(board, timeline, before, after) {
  /** The table on the way: nothing is lit, and nothing is offered. */
  let moment = { ...before, legal: [], calls: [], undo: false, may_hint: false, lesson: after.lesson };
  /** @param {Partial<Snapshot>} changes */
  const draw = (changes) => {
    moment = Object.assign({}, moment, changes);
    board.draw(moment);
  };
  /** @param {number} seat */
  const name = (seat) => nameOf(after.seats[seat]);
  const spot = () => poseAt(board.spot, board.layout.card.w);
  /** @param {number} seat */
  const pocket = (seat) => poseAt(board.player(seat), 22, 20);
  /** @param {number} seat */
  const scored = (seat) => moment.scores.map((score, at) => (at === seat ? (after.scores[at] ?? 0) : score));
  /** @param {number} stall @param {readonly string[]} cards */
  const withRow = (stall, cards) => moment.stalls.map((row, at) => (at === stall - 1 ? [...cards] : row));

  /** @param {string} card */
  async function reveal(card) {
    board.draw(after);
    sayCard(after, card);
    // In race the face must be there in the very first frame.
    if (after.variant.grabs) return;
    const { pile, card: place } = board.layout;
    const lying = `perspective(700px) translate(${pile.x - place.x}px, ${pile.y - place.y}px) rotateY(-90deg)`;
    await timeline.move(board.card, [{ transform: lying }, { transform: "none" }], 380);
  }

  /** @param {PlacedEvent} event */
  async function place({ seat, card, stall: number, taken }) {
    const stall = board.stall(number);
    draw({ stalls: withRow(number, [...(moment.stalls[number - 1] ?? []), card]), card: null, phase: "place" });
    announce(words().placed(name(seat), number));
    const landing = stall.cards.at(-1);
    timeline.mark(landing, "awaited");
    await fly(timeline, board.stage, card, spot(), poseIn(stall), 480);
    landing?.classList.remove("awaited");
    sound("placed");
    if (!taken) return;
    tell(words().took(name(seat), taken));
    await cheer(number);
    await handOut(number, seat, false);
  }

  /** @param {number} number */
  function cheer(number) {
    sound("full");
    timeline.mark(board.stall(number).element, "full");
    if (after.variant.goal === "most") sparkle(timeline, board.stage, board.stall(number).element);
    return timeline.wait(1100);
  }

  /** @param {number} number @param {number} seat @param {boolean} withOpenCard */
  async function handOut(number, seat, withOpenCard) {
    const stall = board.stall(number);
    const cards = stall.cards.map((card) => ({ card: card.dataset.card ?? null, from: poseIn(stall, card) }));
    if (withOpenCard) cards.push({ card: moment.card, from: spot() });
    const [to, stagger] = [pocket(seat), Math.min(90, 500 / cards.length)];
    stall.element.classList.remove("full");
    draw({ stalls: withRow(number, []), card: withOpenCard ? null : moment.card });
    await Promise.all(cards.map(({ card, from }, at) => fly(timeline, board.stage, card, from, to, 650, at * stagger)));
    draw({ scores: scored(seat) });
    timeline.mark(board.player(seat), "richer");
    await timeline.wait(350);
  }

  /** @param {TakenBackEvent} event */
  async function takeBack({ card, stall }) {
    const from = poseIn(board.stall(stall));
    board.draw(after);
    tell(words().takenBack);
    timeline.mark(board.card, "awaited");
    await fly(timeline, board.stage, card, from, spot(), 400);
  }

  /** @param {GrabbedEvent} grab @param {SeatView[]} slower */
  async function check(grab, slower) {
    const { seat, stall, missing, gain } = grab;
    const { element, places } = checkPanel(grab, /** @type {SeatView} */ (after.seats[seat]), slower);
    // Where hands are counted, the looking is over.
    draw({ phase: "place", fits: [stall] });
    timeline.stage(board.stage, element);
    tell(words().grabbed(name(seat), stall), true);
    if (slower.length) announce(words().slower(and(slower.map(nameOf)), slower.length));
    for (const place of places) {
      await timeline.wait(240);
      place.classList.add("ticked");
      sound(place.matches(".filled") ? "tick" : "no");
    }
    if (!missing.length) {
      tell(words().took(name(seat), gain));
      await cheer(stall);
      element.remove();
      return handOut(stall, seat, grab.keeps_card);
    }
    const verdict = gain ? words().pays(name(seat)) : words().cannotPay(name(seat));
    tell(`${words().stillMissing(animalList(missing), missing.length)} ${verdict}`);
    await timeline.wait(900);
    if (gain) {
      const bin = art("bin");
      element.append(el("div", "penalty", bin));
      draw({ scores: scored(seat) });
      await fly(timeline, board.stage, null, { ...pocket(seat), width: 70 }, poseAt(bin, 26, 200), 1100);
    }
    await timeline.wait(gain ? 400 : 1000);
    element.remove();
  }

  const checked = after.events.flatMap((event) => (event.type === "grabbed" ? [event.seat] : []));
  const outrun = before.calls.filter((call) => !checked.includes(call.seat));
  for (const event of after.events) {
    if (event.type === "revealed") await reveal(event.card);
    if (event.type === "placed") await place(event);
    if (event.type === "taken_back") await takeBack(event);
    if (event.type === "grabbed") {
      const beaten = outrun.filter((call) => call.stall === event.stall || (!call.stall && checked.length === 1));
      await check(
        event,
        after.seats.filter((_, seat) => beaten.some((call) => call.seat === seat)),
      );
    }
  }
}

/** The words without the scenes: after a gap, or at no pace. @param {Snapshot} after @param {Snapshot | null} before */
export function tellChange(after, before) {
  for (const event of before ? after.events : []) {
    const name = nameOf(after.seats[event.seat]);
    const gain = (after.scores[event.seat] ?? 0) - (before?.scores[event.seat] ?? 0);
    if (event.type === "placed") announce(words().placed(name, event.stall));
    if (event.type === "grabbed") announce(words().grabbed(name, event.stall));
    if (event.type === "taken_back") tell(words().takenBack);
    else if (gain) tell(gain > 0 ? words().took(name, gain) : words().pays(name));
  }
  const card = openCard(after);
  if (card) sayCard(after, card);
}

/** Names the card that has just turned up. @param {Snapshot} state @param {string} card */
export function sayCard(state, card) {
  for (const [at, animal] of animalsOn(card).entries()) sound(animal, at * 0.45);
  const topic = state.lesson?.topic;
  if (topic) announce(words().revealed(cardWords(card)));
  tell(topic ? words().lesson[topic] : words().revealed(cardWords(card)));
}
