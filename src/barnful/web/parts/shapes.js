// The number and proportions of the table's parts, which the layouts share with them.

/** @import { Box } from "../core/geometry.js" */
/** @typedef {Box & { berth: number, fan: "left" | "right" | "front" | "none" }} Plot where a stall stands */
/** @typedef {{ x: number, y: number, width: number, angle: number }} Pose where the middle of a moving thing is, and its size */

export const STALLS = [1, 2, 3, 4];
/** In berths: a barn, and the room that its fan of cards needs beside it or in front. */
export const BARN = { w: 3.44, h: 3.05, fanBeside: 0.5, fanInFront: 0.42 };
/** In berths, each of which is 100 long in art/shed-N.svg. */
export const SHED = { w: 6.6, h: 1.8 };
