// Reasons in pictures: why a stall refuses, why a hint is good, and whether a grab was right.

import { art, el } from "../core/dom.js";
import { BERTHS } from "../parts/animals.js";
import { animalsOn, cardElement } from "../parts/card.js";
import { seatMedal } from "../parts/player.js";

/** @import { Content } from "../core/dom.js" */
/** @import { Timeline } from "../core/timeline.js" */
/** @import { Gable } from "../parts/shapes.js" */
/** @import { Hint, SeatView, VariantInfo } from "../protocol.js" */
/** @import { Board } from "./board.js" */

/**
 * Pictures on a stall's gable, or with null over the whole table.
 * @param {Timeline} timeline @param {Board} board @param {number | null} stall @param {string} kind @param {Content[]} children
 */
export function bubble(timeline, board, stall, kind, ...children) {
  const element = timeline.stage(board.stage, el("div", `bubble ${kind} ${stall ? "" : "general"}`, ...children));
  const { x, y, size, room } = stall ? board.stall(stall).gable : overAll(board);
  element.style.fontSize = `${size}px`;
  element.style.fontSize = `${size * Math.min(1, room / element.offsetWidth)}px`;
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  return element;
}

/** Across the upper gables, as large as the sky lets it be. @param {Board} board @returns {Gable} */
function overAll(board) {
  const { gable, berthSize } = board.stall(1);
  const size = Math.min(berthSize, (gable.y * gable.size) / berthSize);
  return board.layout.overAll ?? { x: innerWidth / 2, y: gable.y, size, room: gable.room * 1.94 };
}

/** @param {Content} picture @param {string} mark */
export const marked = (picture, mark) => el("span", "marked", picture, art(mark, "mark"));
export const arrow = () => el("span", "arrow");

/** @param {readonly string[]} missing */
export function sixAnimals(missing = []) {
  const place = (/** @type {string} */ animal) =>
    el("span", missing.includes(animal) ? "place" : "place filled", art(animal));
  return el("span", "six", ...BERTHS.map(place));
}

/** "This card shows what lives here already." @param {string} card @param {number} stall */
export const alreadyThere = (card, stall) => [
  el("span", "lodgers", art(`stall-${stall}`), ...animalsOn(card).map((animal) => art(animal))),
  el("span", "equals"),
  marked(cardElement(card), "cross"),
];

/** "Stop: all six, and the cards would be yours." @param {SeatView} seat */
export const wouldFill = (seat) => [art("warning"), sixAnimals(), arrow(), burdened(seat)];

/** @param {SeatView} seat */
export const takes = (seat) => el("span", "takes", seatMedal(seat), art("cards"));

/** Where nobody wants cards, they bring a rain cloud. @param {SeatView} seat */
export const burdened = (seat) => el("span", "takes", seatMedal(seat), art("cards"), art("storm", "burden"));

/** What goes beside the good stall, and beside the one to keep away from. @param {Hint} hint @param {SeatView} me @param {SeatView} next @param {VariantInfo} variant */
export function hintPictures({ reason, animals, cards }, me, next, variant) {
  const yes = [art("hint"), art("check")];
  if (cards) return { good: [...yes, sixAnimals(), arrow(), (variant.goal === "most" ? takes : burdened)(me)] };
  if (reason === "would_fill") return { good: yes, bad: wouldFill(me) };
  if (reason === "leaves") return { good: yes, bad: [art("warning"), sixAnimals(animals), arrow(), takes(next)] };
  if (reason === "nearly_full" || reason === "roomy") return { good: [...yes, sixAnimals(animals)] };
  return { good: [...yes, ...animals.map((animal) => art(animal))] };
}

/** Who has grabbed, behind those who were slower. @param {SeatView | undefined} caller @param {SeatView[]} slower */
export const callerPictures = (caller, slower) => [
  ...slower.map((seat) => el("span", "slower", seatMedal(seat))),
  caller && seatMedal(caller),
  art("grab"),
];
