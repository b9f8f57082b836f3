// The way from a stall to a paddock. It keeps to the lanes, so that nobody seems to walk into another stall.

import { distance } from "../../core/geometry.js";
import { isSide } from "./places.js";

/** @import { Box, Point } from "../../core/geometry.js" */
/** @import { Edge } from "./places.js" */

/** A corner that comes within so many pixels of the last is cut. */
const SHORTEST_LEG = 30;

/**
 * The corners on the way: out of the stall's front, along that lane, and if need be up or down between the stalls.
 * @param {Point} from
 * @param {Box} plot the stall's
 * @param {Box[]} plots those of all stalls
 * @param {Point} to
 * @param {Edge} edge the paddock's
 * @returns {Point[]}
 */
export function cornersBetween(from, plot, plots, to, edge) {
  const lane = plot.y + plot.h;
  const column = plots.filter(({ x }) => x === plot.x);
  const isInTheWay = !isSide(edge) && (edge === "top" || column.some(({ y }) => y > plot.y));
  const isOnTheLeft = plots.some(({ x }) => x > plot.x);
  const aisle = !isInTheWay ? to.x : isOnTheLeft ? plot.x + plot.w : plot.x;
  const corners = [
    { x: from.x, y: lane },
    { x: aisle, y: lane },
    { x: aisle, y: to.y },
  ];
  return corners.filter(
    (corner, at) => distance(corner, corners[at - 1] ?? from) >= SHORTEST_LEG && distance(corner, to) > 0,
  );
}
