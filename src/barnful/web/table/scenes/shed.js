// What happens at one shed: a card joins the row, and the row is taken.

import { art } from "../../core/dom.js";
import { animalsOn } from "../../parts/card.js";
import { sound } from "../../speech/sounds.js";
import { spotOnCard } from "./cards.js";
import { fly } from "./flights.js";
import { walkHome } from "./homecoming.js";
import { answerFrom, reactToTake } from "./reactions.js";

/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Spot } from "../../stage/actor.js" */
/** @import { Shed } from "../../parts/shed.js" */
/** @import { PlacedEvent } from "../../protocol.js" */
/** @import { Board } from "../board.js" */
/** @import { Pose } from "./flights.js" */

const EACH_COUNT_MS = 190;
const GREETING_MS = 900;

/**
 * @param {Timeline} timeline @param {Board} board @param {Shed} shed
 * @param {readonly string[]} row as it was @param {string} card @param {Pose} from
 */
export async function lineUp(timeline, board, shed, row, card, from) {
  shed.pretend(row);
  await fly(timeline, board.stage, card, from, shed.poseOf(row.length, row.length + 1), 420);
  shed.pretend([...row, card]);
  sound("placed");
}

/**
 * The new card's animals shake themselves dry, and those on the card that it matches jump for joy.
 * @param {Timeline} timeline
 * @param {Shed} shed
 */
export function greet(timeline, shed) {
  for (const [at, card] of shed.cardElements.slice(-2).entries())
    answerFrom(timeline, card, "glad", at ? "shakeDry" : "jump");
  return timeline.wait(GREETING_MS);
}

/**
 * The cards are counted, their animals walk to the player's paddock, and the new card moves up to the first place.
 * @param {Timeline} timeline @param {Board} board @param {Shed} shed
 * @param {PlacedEvent} event @param {boolean} sixth @param {() => void} settle
 */
export async function takeRow(timeline, board, shed, { seat, card, taken }, sixth, settle) {
  const row = shed.cards.slice(0, taken);
  timeline.stage(shed.cardElements[taken] ?? shed.building, art(sixth ? "warning" : "cross", "verdict"));
  timeline.mark(shed.element, "shown-no");
  sound("no");
  // A card that matches nothing is seen to be turned away by the last card of every row.
  for (const each of sixth ? [] : board.stalls) {
    const last = each.cardElements.at(each === shed ? taken - 1 : -1);
    if (!last) continue;
    timeline.mark(last, "refusing");
    timeline.stage(last, art("shake", "feeling"));
    answerFrom(timeline, last, "unwilling", "refuse");
  }
  await timeline.wait(sixth ? 450 : 1000);
  for (const [at, each] of shed.cardElements.slice(0, taken).entries()) {
    timeline.mark(each, "counted");
    answerFrom(timeline, each, "worried", "jump");
    sound(`count${at}`);
    await timeline.wait(EACH_COUNT_MS);
  }
  await timeline.wait(250);
  reactToTake(board, seat);
  shed.pretend([]);
  settle();
  /** @type {(animal: string, at: number) => Spot} */
  const onItsCard = (animal, at) => spotOnCard(shed.poseOf(at, taken + 1), animal, animalsOn(row[at] ?? ""));
  const walk = walkHome(board, shed, seat, row, onItsCard, timeline.pace);
  await fly(timeline, board.stage, card, shed.poseOf(taken, taken + 1), shed.poseOf(0, 1), 480, 600);
  shed.pretend(null);
  await timeline.until(walk);
}
