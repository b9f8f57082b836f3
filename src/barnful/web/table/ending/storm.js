// After the last card the storm breaks over the closed barns, unless the lanterns keep it off.

import { art } from "../../core/dom.js";
import { middleOf } from "../../core/geometry.js";
import { sound } from "../../speech/sounds.js";
import { tell } from "../../speech/voice.js";
import { words } from "../../speech/words.js";
import { closeDoors, FULL_BARN_MS } from "../scenes/barn.js";
import { carry } from "../scenes/flights.js";
import { outcomeOf } from "./outcome.js";

/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Snapshot } from "../../protocol.js" */
/** @import { Board } from "../board.js" */

const LAST_MOVE_MS = { placed: 1600, taken: FULL_BARN_MS + 200 };
const FRIGHT_MS = 1100;
const SAFE_MS = 1300;
const LOOMS_MS = 800;
const FLARES_MS = 1200;
const FLEES_MS = 1100;
const SUNNY_MS = 600;
/** Up to so many lanterns each ring a note of the roll call's scale. */
const MOST_CHIMES = 16;
const NOTES = 6;

/**
 * Plays the weather's part of the ending, once the last move has been shown.
 * @param {Timeline} timeline
 * @param {Board} board
 * @param {Snapshot} state
 */
export async function storm(timeline, board, state) {
  const took = state.events.some((event) => (event.type === "placed" ? event.taken : event.type === "grabbed"));
  await timeline.wait(took ? LAST_MOVE_MS.taken : LAST_MOVE_MS.placed);
  await (outcomeOf(state) === "kept-off" ? turnAway(timeline, board) : breakOut(timeline, board, state));
}

/**
 * The storm breaks. Those inside start at the thunder, and are then glad to be dry.
 * @param {Timeline} timeline
 * @param {Board} board
 * @param {Snapshot} state
 */
async function breakOut(timeline, board, state) {
  timeline.mark(board.element, "storming");
  sound("thunder");
  tell(words().allSafe, true);
  const doors = board.stalls.map((stall, at) => closeDoors(timeline, stall, state.stalls[at] ?? []));
  const faces = doors.flatMap((each) => each.faces);
  for (const face of faces) face.feel("worried");
  await Promise.all(doors.map((each) => each.closed));
  await timeline.wait(FRIGHT_MS);
  for (const face of faces) face.feel("glad");
  await timeline.wait(SAFE_MS);
  board.element.classList.remove("storming");
  if (outcomeOf(state) !== "rained-in") sound("shine");
}

/**
 * The lanterns flare up one after another and their light drives the cloud off, so the barns stay open.
 * @param {Timeline} timeline
 * @param {Board} board
 */
async function turnAway(timeline, { element, scenery, stage, team, players, layout }) {
  const lanterns = team?.lanterns.all ?? [];
  // The barns hide much of the sky, so the cloud comes down in front of them.
  const cloud = art("storm");
  timeline.mark(scenery, "cloudless");
  const { x, y } = middleOf(layout.weather);
  const width = Math.min(innerWidth, innerHeight) * 0.5;
  const far = { x, y, width: layout.weather.h, angle: 0 };
  const near = { x: innerWidth / 2, y: innerHeight * 0.42, width, angle: 0 };
  const gone = { x: innerWidth * 0.8, y: -width / 4, width: width / 4, angle: 160 };
  sound("rumble");
  await carry(timeline, stage, cloud, [far, near], LOOMS_MS);
  tell(words().together.keptOff, true);
  for (const [at, lantern] of lanterns.entries()) {
    timeline.mark(lantern, "flaring");
    if (lanterns.length <= MOST_CHIMES) sound(`count${Math.floor((at * NOTES) / lanterns.length)}`);
    await timeline.wait(FLARES_MS / lanterns.length);
  }
  timeline.mark(element, "clearing");
  sound("shine");
  for (const player of players) player.feel("cheering");
  await carry(timeline, stage, cloud, [near, gone], FLEES_MS);
  await timeline.wait(SUNNY_MS);
}
