// Small pictures that fly from a point and fade: sparkles, hearts, drops of water, birds and crumbs.

import { art, setBox } from "../core/dom.js";
import { around } from "../core/geometry.js";
import { mayFlourish } from "../core/motion.js";

/** @import { Point } from "./gait.js" */

const FLIGHT_MS = 800;

/**
 * Lets pictures fly out in a fan. Nothing waits for them, and with reduced motion there are none.
 * @param {Element} parent it must not clip or transform what it holds
 * @param {string[]} pictures one for each particle
 * @param {Point} from on the screen
 * @param {{ size: number, spread: number, rise: number }} flight in px. With a negative `rise` they fall.
 */
export function scatter(parent, pictures, from, { size, spread, rise }) {
  for (const [at, picture] of mayFlourish() ? pictures.entries() : []) {
    const side = pictures.length > 1 ? (2 * at) / (pictures.length - 1) - 1 : 0;
    const [x, y] = [side * spread, -rise * (1 - 0.4 * Math.abs(side)) * (at % 2 ? 1 : 0.8)];
    const particle = art(picture, "particle");
    setBox(particle, around(from.x, from.y, size));
    parent.append(particle);
    const transform = ["scale(.4)", `translate(${x * 0.7}px, ${y * 0.9}px)`, `translate(${x}px, ${y}px)`];
    particle.animate({ transform, opacity: [1, 1, 0] }, FLIGHT_MS).onfinish = () => particle.remove();
  }
}
