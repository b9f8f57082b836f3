// Reasons in pictures: why a stall refuses, why a hint is good, and whether a grab was right.

import { aimIn, art, centreOf, clamp, el } from "../core/dom.js";
import { ANIMALS, animalsOn, cardElement } from "../parts/card.js";
import { seatMedal } from "../parts/player.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Timeline } from "../core/timeline.js" */
/** @import { GrabbedEvent, Hint, SeatView } from "../protocol.js" */

/**
 * A speech bubble that points at the element, from above if there is room.
 * @param {Timeline} timeline @param {Element} stage @param {Element} target @param {string} kind @param {Child[]} children
 */
export function bubble(timeline, stage, target, kind, ...children) {
  const element = timeline.stage(stage, el("div", `bubble ${kind}`, ...children));
  const box = target.getBoundingClientRect();
  const [middle, width, height] = [centreOf(aimIn(target)).x, element.offsetWidth, element.offsetHeight];
  const inset = Math.max(0, box.height - 150) / 2;
  const below = box.top + inset < height + 8;
  const left = clamp(4, Math.max(middle - width / 2, Math.min(box.left, middle - 24)), innerWidth - width - 4);
  element.classList.toggle("below", below);
  element.style.setProperty("--tail", `${clamp(24, middle - left, width - 24)}px`);
  element.style.left = `${left}px`;
  element.style.top = `${below ? box.bottom - inset + 6 : box.top + inset - height - 6}px`;
  return element;
}

/** @param {Child} picture @param {string} mark */
export const marked = (picture, mark) => el("span", "marked", picture, art(mark, "mark"));
export const arrow = () => el("span", "arrow");

/** @param {readonly string[]} missing */
export function sixAnimals(missing = []) {
  const place = (/** @type {string} */ animal) =>
    el("span", missing.includes(animal) ? "place" : "place filled", art(animal));
  return el("span", "six", ...ANIMALS.map(place));
}

/** "This card shows what lives here already." @param {string} card @param {number} stall */
export const alreadyThere = (card, stall) => [
  el("span", "lodgers", art(`stall-${stall}`), ...animalsOn(card).map((animal) => art(animal))),
  el("span", "equals"),
  marked(cardElement(card), "cross"),
];

/** "Stop: all six, and the cards would be yours." @param {SeatView} seat */
export const wouldFill = (seat) => [art("warning"), sixAnimals(), arrow(), takes(seat)];

/** @param {SeatView} seat */
export const takes = (seat) => el("span", "takes", seatMedal(seat), art("cards"));

/** What goes beside the good stall, and beside the one to keep away from. @param {Hint} hint @param {SeatView} me @param {SeatView} next */
export function hintPictures({ reason, animals, cards }, me, next) {
  const yes = [art("hint"), art("check")];
  if (cards) return { good: [...yes, sixAnimals(), arrow(), takes(me)] };
  if (reason === "would_fill") return { good: yes, bad: wouldFill(me) };
  if (reason === "leaves") return { good: yes, bad: [art("warning"), sixAnimals(animals), arrow(), takes(next)] };
  if (reason === "nearly_full" || reason === "roomy") return { good: [...yes, sixAnimals(animals)] };
  return { good: [...yes, ...animals.map((animal) => art(animal))] };
}

/** The check of a grab, to be ticked off. @param {GrabbedEvent} grab @param {SeatView} caller @param {SeatView[]} slower */
export function checkPanel({ stall, missing }, caller, slower) {
  const places = ANIMALS.map((animal) => {
    const lacking = missing.includes(animal);
    return el("span", lacking ? "place" : "place filled", art(animal), art(lacking ? "cross" : "check", "mark"));
  });
  const late = slower.map((seat) => el("span", "slower", seatMedal(seat)));
  const head = el("div", "caller", ...late, seatMedal(caller), art("call"), marked(art(`stall-${stall}`), "grab"));
  return { places, element: el("div", "check", head, el("div", "ticks", ...places)) };
}
