// The rules in pictures, so that they can be learnt with the sound off.

import { art, el } from "../core/dom.js";
import { ANIMALS, animalsOn, cardElement } from "../parts/card.js";
import { seatMedal } from "../parts/player.js";
import { STALLS } from "../parts/stall.js";
import { alreadyThere, arrow, burdened, marked, sixAnimals, takes, wouldFill } from "./bubbles.js";

/** @import { Content } from "../core/dom.js" */
/** @import { SeatView, Snapshot, Topic } from "../protocol.js" */
/** @typedef {{ stall: number | null, kind: "yes" | "no" | "", pictures: Content[] }} LessonScene */

/** How this game is won. @param {Snapshot} state @returns {Content[]} */
export function goalPictures({ variant }) {
  if (variant.goal === "fewest")
    return [marked(sixAnimals(), "warning"), marked(art("cards"), "cross"), arrow(), art("crown")];
  return [sixAnimals(), variant.grabs && art("call"), arrow(), art("cards"), arrow(), art("crown")];
}

/** "They are in every stall, so any will do", if that is so. @param {Snapshot} state @returns {Content[] | undefined} */
export function anywherePictures({ card, anywhere }) {
  if (!card || !anywhere) return;
  return [cardElement(card), arrow(), ...STALLS.map((stall) => marked(art(`stall-${stall}`), "check"))];
}

/** @type {Topic[]} */
const WARNINGS = ["only_new", "danger", "dodge", "forced", "must_take", "wrong_grab", "penalty"];

/**
 * What the owl says about the open card, in at most five pictures. Without a `stall` it is about the whole table.
 * @param {Snapshot} state @param {SeatView} mover
 * @returns {LessonScene | undefined}
 */
export function lessonScene(state, mover) {
  const { lesson, card } = state;
  if (!lesson?.topic || !card || state.covered) return;
  const { topic, stall } = lesson;
  if (topic === "look" && mover.mine && state.legal.length) return; // Now she is to tap after all.
  const pictures = (topicPictures(state, card, stall ?? 1, mover)[topic]?.() ?? []).filter(Boolean);
  return { stall, kind: WARNINGS.includes(topic) ? "no" : "yes", pictures };
}

/**
 * @param {Snapshot} state @param {string} card @param {number} stall @param {SeatView} mover
 * @returns {Partial<Record<Topic, () => Content[]>>}
 */
function topicPictures(state, card, stall, mover) {
  const there = animalsOn(...(state.stalls[stall - 1] ?? []));
  const missing = ANIMALS.filter((animal) => !there.includes(animal));
  const stillMissing = missing.filter((animal) => !animalsOn(card).includes(animal));
  const barn = () => art(`stall-${stall}`);
  const sum = () => [sixAnimals(missing), art("plus", "small-sign"), cardElement(card), arrow()];
  const hands = () => state.seats.map((seat) => marked(seatMedal(seat), "grab"));
  const grab = () => [...sum(), marked(barn(), "grab")];
  const notFull = () => [marked(barn(), "grab"), marked(sixAnimals(stillMissing), "cross")];
  const noWayOut = () => [...sum(), burdened(mover)];
  /** @param {string} animal */
  const judged = (animal) => (there.includes(animal) ? el("span", "faded", art(animal)) : marked(art(animal), "check"));
  return {
    first: () => [art("storm"), cardElement(card), arrow(), art(`stall-${state.lesson?.place ?? stall}`)],
    turns: () => state.seats.flatMap((seat, at) => [at > 0 && arrow(), seatMedal(seat)]),
    fits: () => [cardElement(card), arrow(), marked(barn(), "check")],
    only_new: () => alreadyThere(card, stall),
    mixed: () => [...animalsOn(card).map((animal) => art(animal)), arrow(), barn()],
    one_is_enough: () => [...animalsOn(card).map(judged), arrow(), barn()],
    anywhere: () => [cardElement(card), ...STALLS.map((each) => marked(art(`stall-${each}`), "check"))],
    almost: () => [cardElement(card), arrow(), sixAnimals(stillMissing)],
    fill: () => [...sum(), takes(mover)],
    most: () => [sixAnimals(), arrow(), art("cards"), arrow(), art("crown")],
    fewest: () => goalPictures(state),
    danger: () => wouldFill(mover),
    dodge: () => wouldFill(mover),
    forced: noWayOut,
    must_take: noWayOut,
    look: () => [art("eye"), cardElement(card), ...(state.card_no > 1 ? [] : [arrow(), marked(art("grab"), "cross")])],
    grab,
    grab_any_time: grab,
    several: () => [sixAnimals(), sixAnimals(), arrow(), ...hands()],
    left_over: () => [...hands(), cardElement(card), arrow(), art(`stall-${state.lesson?.place ?? stall}`)],
    wrong_grab: notFull,
    penalty: () => [...notFull(), arrow(), marked(art("cards"), "minus"), art("bin")],
  };
}
