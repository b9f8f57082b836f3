// The players as figures: a person's picture is the head on a small body, and a robot has a body of his own.

import { set } from "../core/dom.js";
import { ROBOT_PICTURES } from "../core/variants.js";
import { Actor } from "../stage/actor.js";

/** @import { Picture } from "../protocol.js" */

/**
 * The style sheets colour her clothes by `data-picture`, and mark the second with one picture by `data-twin`.
 * @param {{ picture: Picture, twin?: number }} player
 */
export function figureOf({ picture, twin = 0 }) {
  const looks = ROBOT_PICTURES.includes(picture)
    ? { file: `robot-${picture}` }
    : { file: "figure", wears: `player-${picture}` };
  const figure = new Actor(picture, looks);
  figure.element.classList.add("player-figure");
  set(figure.element, { "data-picture": picture, "data-twin": twin > 0 && twin + 1 });
  return figure;
}
