// How a grab is checked: the hands race to the barn, and the barn shows who was right.

import { art } from "../../core/dom.js";
import { animalsOn } from "../../parts/card.js";
import { sound } from "../../speech/sounds.js";
import { DOOR_MS, handOut, rollCall } from "./barn.js";
import { carry, fly } from "./flights.js";
import { Hand } from "./hands.js";

/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Barn } from "../../parts/barn.js" */
/** @import { GrabbedEvent } from "../../protocol.js" */
/** @import { Board } from "../board.js" */

/** For so long after a round of grabs, help and prompts wait. By then the roll call has shown who was right. */
export const VERDICT_MS = 2000;
const SHOWN_PUSH_MS = 1100;
const WRONG_MS = 250;
/** What a wrong grab lacked stays in sight for at least so long. */
const MISSING_MS = 1400;

/**
 * Acts a grab. Where she has a hand to push, a finger pushes it slowly enough to be copied.
 * @param {Timeline} timeline
 * @param {Board} board
 * @param {number} seat
 * @param {number} stall
 */
export function showGrab(timeline, board, seat, stall) {
  const hand = new Hand(timeline, board, seat, true);
  if (!board.grabs.paws[seat]?.box) return hand.grab(stall);
  hand.showFinger();
  return hand.grab(stall, SHOWN_PUSH_MS);
}

/**
 * The hands race to the barn, and a full one is counted and handed out. Any other shows what it lacks, and the grab is
 * paid for.
 * @param {Timeline} timeline
 * @param {Board} board
 * @param {Barn} barn
 * @param {readonly string[]} row as it was
 * @param {GrabbedEvent} grab
 * @param {() => void} settle
 */
export async function checkGrab(timeline, board, barn, row, { seat, card, missing, gain, keeps_card, outrun }, settle) {
  barn.pretend(row);
  const { seats } = board.now.state;
  /** @param {number} at */
  function handOf(at) {
    const hand = new Hand(timeline, board, at);
    // The hands of this screen have been lying on the barn since they grabbed it.
    if (seats[at]?.mine) hand.reach(barn.number, 0);
    return hand;
  }
  for (const slower of outrun) handOf(slower).comeTooLate(barn.number);
  const hand = handOf(seat);
  if (!missing.length) {
    await hand.grab(barn.number);
    barn.pretend([...row, card]);
    await rollCall(timeline, barn);
    if (!keeps_card) barn.pretend(row);
    timeline.wait(DOOR_MS).then(() => hand.goHome(480));
    return handOut(timeline, board, barn, seat, settle);
  }
  // A wrong grab gets no slap and is over soon, so that a right one at another barn has everybody's eyes.
  showMissing(timeline, barn, missing);
  await hand.reach(barn.number, WRONG_MS);
  for (const animal of animalsOn(...row).map(barn.resident)) {
    animal.feel("unwilling");
    animal.perform("refuse", { on: timeline });
  }
  board.player(seat).feel("groaning");
  await Promise.all([hand.giveUp(), timeline.wait(MISSING_MS), gain && pay(timeline, board, barn, seat, settle)]);
}

/**
 * Crosses out the empty berths.
 * @param {Timeline} timeline
 * @param {Barn} barn
 * @param {readonly string[]} missing
 */
function showMissing(timeline, barn, missing) {
  sound("no");
  for (const berth of missing.map(barn.berth)) {
    timeline.stage(berth, art("cross", "answer"));
    timeline.mark(berth, "absent");
  }
}

/**
 * A card rises from the player's paddock, large enough to be missed, and drops into a bin on the barn.
 * @param {Timeline} timeline
 * @param {Board} board
 * @param {Barn} barn
 * @param {number} seat
 * @param {() => void} settle
 */
async function pay(timeline, { stage, player }, barn, seat, settle) {
  const { end } = player(seat).paddock;
  const raised = { ...end, y: end.y - barn.plot.berth * 0.7, width: barn.plot.berth, angle: -8 };
  const bin = barn.spot(2.75, 0.4, 1.3);
  const overBin = { ...bin, y: bin.y - bin.width * 0.3, width: bin.width * 0.6, angle: 15 };
  carry(timeline, stage, art("bin", "penalty"), [{ ...bin, width: 1 }, bin], 250);
  settle();
  await fly(timeline, stage, null, end, raised, 600);
  await fly(timeline, stage, null, raised, overBin, 800);
  await fly(timeline, stage, null, overBin, { ...bin, width: bin.width * 0.3 }, 300);
  sound("knock");
  await timeline.wait(200);
}
