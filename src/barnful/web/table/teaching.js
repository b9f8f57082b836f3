// The rules in pictures, so that they can be learnt with the sound off.

import { art, el } from "../core/dom.js";
import { animalsOn, cardElement } from "../parts/card.js";
import { STALLS } from "../parts/stall.js";
import { arrow, marked, sixAnimals, takes } from "./bubbles.js";

/** @import { Child } from "../core/dom.js" */
/** @import { SeatView, Snapshot } from "../protocol.js" */

/** How this game is won. @param {Snapshot} state @returns {Child[]} */
export function goalPictures({ variant }) {
  if (variant.goal === "fewest")
    return [marked(sixAnimals(), "warning"), marked(art("cards"), "cross"), arrow(), art("crown")];
  return [sixAnimals(), variant.grabs && art("call"), arrow(), art("cards"), arrow(), art("crown")];
}

/** "They are in every stall, so any will do", if that is so. @param {Snapshot} state @returns {Child[] | undefined} */
export function anywherePictures({ card, anywhere }) {
  if (!card || !anywhere) return;
  return [cardElement(card), arrow(), ...STALLS.map((stall) => marked(art(`stall-${stall}`), "check"))];
}

/**
 * The stall that the open card teaches something about, and the pictures for it.
 * @param {Snapshot} state @param {SeatView} mover @returns {{ stall: number, pictures: Child[] } | undefined}
 */
export function lessonPictures({ lesson, card }, mover) {
  const stall = lesson?.grab ?? lesson?.place;
  if (!lesson || !card || !stall) return;
  const { brings, fills } = lesson;
  const sum = [sixAnimals(brings), art("plus", "small-sign"), cardElement(card), arrow()];
  if (fills && lesson.grab) return { stall, pictures: [...sum, art("call"), marked(art(`sign-${stall}`), "grab")] };
  if (fills) return { stall, pictures: [...sum, takes(mover)] };
  if (lesson.topic !== "one_is_enough") return;
  const judged = animalsOn(card).map((animal) =>
    brings.includes(animal) ? marked(art(animal), "check") : el("span", "faded", art(animal)),
  );
  return { stall, pictures: [...judged, arrow(), art(`stall-${stall}`)] };
}
