// A speech bubble of pictures, and the two signs that most of them use.

import { art, el } from "../core/dom.js";

/** @import { Content } from "../core/dom.js" */
/** @import { Timeline } from "../core/timeline.js" */
/** @import { Gable } from "../parts/shapes.js" */
/** @import { Board } from "./board.js" */

/**
 * Shows pictures on a stall's gable, or with null over the whole table, until the timeline's scene ends.
 * @param {Timeline} timeline @param {Board} board @param {number | null} stall @param {string} tone @param {Content[]} pictures
 */
export function bubble(timeline, board, stall, tone, ...pictures) {
  const element = timeline.stage(board.stage, el("div", `bubble ${tone} ${stall ? "" : "general"}`, ...pictures));
  const { x, y, size, room } = stall ? board.stall(stall).gable : (board.layout.overAll ?? acrossGables(board));
  element.style.fontSize = `${size}px`;
  element.style.fontSize = `${size * Math.min(1, room / element.offsetWidth)}px`;
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  return element;
}

/** A place across the upper gables, as large as the sky lets it be. @param {Board} board @returns {Gable} */
function acrossGables(board) {
  const { gable, plot } = board.stall(1);
  const size = Math.min(plot.berth, (gable.y * gable.size) / plot.berth);
  return { x: innerWidth / 2, y: gable.y, size, room: gable.room * 1.94 };
}

/** A picture with a small sign in its corner. @param {Content} picture @param {string} mark */
export const marked = (picture, mark) => el("span", "marked", picture, art(mark, "mark"));
export const arrow = () => el("span", "arrow");
