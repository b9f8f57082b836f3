// The rules of the modes with cards in hand, in pictures: for lessons, hints and refusals.

import { art, el } from "../core/dom.js";
import { ANIMALS, animalsOn, cardElement } from "../parts/card.js";
import { seatMedal } from "../parts/player.js";
import { arrow, burdened, hintPictures, marked, sixAnimals, takes } from "./bubbles.js";
import { goalPictures, lessonScene } from "./teaching.js";

/** @import { Content } from "../core/dom.js" */
/** @import { Hint, SeatView, Snapshot, Topic } from "../protocol.js" */
/** @import { LessonScene } from "./teaching.js" */

const plus = () => art("plus", "small-sign");
const equals = () => el("span", "equals");
const differs = () => el("span", "equals not");
/** @param {readonly (string | null)[]} cards */
const little = (cards) => el("span", "little", ...cards.map((card) => cardElement(card)));
const fiveCards = () => little(Array.from({ length: 5 }, () => null));

/** @param {Snapshot} state @param {number} stall */
const lastIn = (state, stall) => state.stalls[stall - 1]?.at(-1) ?? "";

/** What a stall lacks once these cards are in it too. @param {Snapshot} state @param {number} stall @param {string[]} cards */
export function missingIn(state, stall, ...cards) {
  const there = animalsOn(...(state.stalls[stall - 1] ?? []), ...cards);
  return ANIMALS.filter((animal) => !there.includes(animal));
}

/** "The last card here is another." @param {Snapshot} state @param {number} stall @param {string} card */
export const lastCardDiffers = (state, stall, card) => [
  cardElement(lastIn(state, stall)),
  differs(),
  marked(cardElement(card), "cross"),
];

/** "It is like none of the last cards, so you get a row." @param {Snapshot} state @param {string} card @param {SeatView} me */
export const matchesNothing = (state, card, me) => [
  little(state.stalls.map((row) => row.at(-1) ?? null)),
  differs(),
  cardElement(card),
  arrow(),
  burdened(me),
];

/** @param {Content} sixth @param {SeatView} seat */
const sixthTakes = (sixth, seat) => [fiveCards(), plus(), sixth, arrow(), burdened(seat)];

/** How this game is won. @param {Snapshot} state @returns {Content[]} */
export function handGoalPictures(state) {
  if (!state.variant.matches) return goalPictures(state);
  return [cardElement("duck"), equals(), cardElement("duck"), marked(art("cards"), "cross"), arrow(), art("crown")];
}

/** @param {Snapshot} state @param {Hint} hint @param {SeatView} me @param {SeatView} next */
export function handHintPictures(state, hint, me, next) {
  const [yes, card] = [[art("hint"), art("check")], hint.card ?? ""];
  const follows = () => [...yes, cardElement(lastIn(state, hint.stall)), equals(), cardElement(card)];
  /** @type {Partial<Record<Hint["reason"], () => { good: Content[], bad?: Content[] }>>} */
  const own = {
    prepares: () => ({
      good: [art("hint"), sixAnimals(missingIn(state, hint.stall, card)), plus(), cardElement(hint.animals.join("+"))],
    }),
    matches: () => ({ good: follows() }),
    fifth: () => ({ good: [...yes, fiveCards(), art("warning")] }),
    would_be_sixth: () => ({ good: follows(), bad: sixthTakes(marked(cardElement(card), "warning"), me) }),
    cheapest: () => ({ good: [...yes, little(state.stalls[hint.stall - 1] ?? []), arrow(), burdened(me)] }),
  };
  return own[hint.reason === "takes" ? "cheapest" : hint.reason]?.() ?? hintPictures(hint, me, next, state.variant);
}

/** @type {Topic[]} */
const WARNINGS = ["hold_back", "costly", "not_last", "sixth", "no_match"];
/** @type {Topic[]} These tell of what has happened, and point at nothing to tap. */
const REPORTS = ["took_full", "took_sixth", "took_row"];

/** @param {Snapshot} state @param {SeatView} mover @returns {LessonScene | undefined} */
export function handLessonScene(state, mover) {
  const { topic, stall = null } = state.lesson ?? {};
  if (!topic) return;
  const pictures = topicPictures(state, state.card ?? "", stall ?? 1, mover)[topic]?.();
  if (!pictures) return lessonScene(state, mover);
  return { stall, kind: WARNINGS.includes(topic) ? "no" : REPORTS.includes(topic) ? "" : "yes", pictures };
}

/**
 * @param {Snapshot} state @param {string} card @param {number} stall @param {SeatView} mover
 * @returns {Partial<Record<Topic, () => Content[]>>}
 */
function topicPictures(state, card, stall, mover) {
  const last = lastIn(state, stall);
  const taker = /** @type {SeatView} */ (state.seats.at(state.seats.indexOf(mover) - 1));
  const gets = state.variant.goal === "most" ? takes : burdened;
  const costly = Object.keys(state.plays).filter((each) => state.takes[each]?.length === state.plays[each]?.length);
  const shared = animalsOn(card).filter((animal) => last.includes(animal));
  return {
    most: () => handGoalPictures(state),
    fewest: () => handGoalPictures(state),
    choose: () => [art("hand-cards"), art("finger"), arrow(), art(`stall-${state.lesson?.place ?? stall}`)],
    refill: () => [cardElement(null), arrow(), art("hand-cards")],
    secret: () => [seatMedal(mover), little([null, null, null]), marked(art("eye"), "cross")],
    last_cards: () => [marked(cardElement(null), "cross"), art("hand-cards"), arrow(), art("stall-1")],
    find_filler: () => [sixAnimals(missingIn(state, stall)), plus(), art("hand-cards"), arrow(), takes(mover)],
    hold_back: () =>
      Object.keys(state.plays).map((each) => marked(cardElement(each), costly.includes(each) ? "warning" : "check")),
    costly: () => [sixAnimals(missingIn(state, stall)), plus(), cardElement(card), arrow(), burdened(mover)],
    took_full: () => [sixAnimals(), arrow(), gets(taker)],
    last_card: () => [cardElement(last), equals(), cardElement(card), art("check")],
    one_shared: () => [cardElement(last), ...shared.map((animal) => marked(art(animal), "check")), cardElement(card)],
    not_last: () => lastCardDiffers(state, stall, card),
    fifth: () => [cardElement(card), arrow(), fiveCards(), art("check")],
    sixth: () => sixthTakes(marked(cardElement(card), "warning"), mover),
    no_match: () => matchesNothing(state, card, mover),
    took_sixth: () => sixthTakes(cardElement(last), taker),
    took_row: () => [marked(cardElement(last), "cross"), arrow(), burdened(taker)],
  };
}
