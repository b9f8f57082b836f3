// What happens at one barn: animals walk in, answer the roll call and look out of the closed doors, and a grab is checked.

import { art, el } from "../../core/dom.js";
import { flourish } from "../../core/motion.js";
import { BERTHS } from "../../parts/animals.js";
import { animalsOn } from "../../parts/card.js";
import { seatMedal } from "../../parts/player.js";
import { sound } from "../../speech/sounds.js";
import { wantsCards } from "../turn.js";
import { carry, fly, hop, poseAt, sparkle } from "./flights.js";
import { reactToTake } from "./reactions.js";

/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Barn } from "../../parts/barn.js" */
/** @import { Stall } from "../../parts/stall.js" */
/** @import { GrabbedEvent, SeatView } from "../../protocol.js" */
/** @import { Board } from "../board.js" */
/** @import { Pose } from "./flights.js" */

const WALK_MS = 620;
const EACH_CALL_MS = 170;
const DOOR_MS = 280;

/** Where a row's card lies. @param {Barn} barn @param {Element} [card] by default the newest */
function poseIn(barn, card = barn.cardElements.at(-1) ?? barn.sign) {
  return poseAt(card, barn.plot.berth * (barn.isPlain ? 0.67 : 0.4));
}

/**
 * The card's animals hop into their berths, and the card joins the fan.
 * @param {Timeline} timeline @param {Board} board @param {Barn} barn
 * @param {readonly string[]} row as it was @param {string} card @param {Pose} from
 */
export async function walkIn(timeline, { stage }, barn, row, card, from) {
  barn.pretend([...row, card]);
  const berthed = barn.isPlain ? [] : animalsOn(card);
  const [landing, goals] = [poseIn(barn), berthed.map((animal) => poseAt(barn.berth(animal), barn.plot.berth * 0.94))];
  barn.pretend(row);
  const start = { ...from, width: from.width * (berthed.length > 1 ? 0.65 : 0.9) };
  const [, ...walkers] = await Promise.all([
    fly(timeline, stage, barn.isPlain ? card : null, from, landing, WALK_MS * 0.8),
    ...goals.map((goal, at) => hop(timeline, stage, berthed[at] ?? "", start, goal, WALK_MS - at * 60, at * 90)),
  ]);
  for (const walker of walkers) walker.remove();
  barn.pretend([...row, card]);
  sound("placed");
}

/** Each berth gets its tick, or a cross. @param {Timeline} timeline @param {Barn} barn @param {readonly string[]} missing */
export async function rollCall(timeline, barn, missing = []) {
  timeline.mark(barn.element, "calling");
  for (const [at, animal] of BERTHS.entries()) {
    const [berth, isMissing] = [barn.berth(animal), missing.includes(animal)];
    timeline.stage(berth, art(isMissing ? "cross" : "check", "answer"));
    timeline.mark(berth, isMissing ? "absent" : "present");
    if (!isMissing) flourish(berth, ["translateY(-16%) scale(1.06)"], 300);
    sound(isMissing ? "no" : `count${at}`);
    await timeline.wait(EACH_CALL_MS);
  }
}

/**
 * Closes the doors, with a face in each window. Resolves to the function that opens them again.
 * @param {Timeline} timeline @param {Stall} stall
 */
export async function closeDoors(timeline, stall, faces = BERTHS) {
  /** @param {string[]} animals */
  const leaf = (animals) =>
    el("span", "leaf", ...animals.map((animal) => el("span", { class: "window", "data-animal": animal })));
  const half = Math.ceil(faces.length / 2);
  const leaves = [leaf(faces.slice(0, half)), leaf(faces.slice(half))];
  const doors = timeline.stage(stall.building, el("span", "doors", ...leaves));
  const frames = [{ transform: "scaleX(0.02)" }, { transform: "none" }];
  await Promise.all(leaves.map((each) => timeline.move(each, frames, DOOR_MS)));
  return async () => {
    await Promise.all(leaves.map((each) => timeline.move(each, [...frames].reverse(), DOOR_MS)));
    doors.remove();
  };
}

/**
 * Behind closed doors the barn is emptied, and its cards fly to the player.
 * @param {Timeline} timeline @param {Board} board @param {Barn} barn @param {number} seat @param {() => void} settle
 */
export async function handOut(timeline, board, barn, seat, settle) {
  reactToTake(board, seat);
  const open = await closeDoors(timeline, barn);
  if (wantsCards(board.now.state)) sparkle(timeline, board.stage, barn.building);
  const [from, to] = [barn.cardElements.map((card) => poseIn(barn, card)), board.lineOf(seat).end];
  barn.pretend([]);
  for (const answer of barn.building.querySelectorAll(".answer")) answer.remove();
  const stagger = Math.min(60, 300 / from.length);
  const [lantern, spark] = [board.team?.lanterns.dark[0], art("sparkle")];
  await Promise.all([
    ...from.map((pose, at) => fly(timeline, board.stage, null, pose, to, 480, at * stagger)),
    lantern && carry(timeline, board.stage, spark, [poseAt(barn.building, barn.plot.berth), poseAt(lantern, 40)], 700),
  ]);
  spark.remove();
  settle();
  await open();
}

/**
 * The roll call shows whether a grab was right. Then the row is handed out, or a card goes to the bin.
 * @param {Timeline} timeline @param {Board} board @param {Barn} barn @param {readonly string[]} row as it was
 * @param {GrabbedEvent} grab @param {SeatView[]} slower @param {() => void} settle
 */
export async function checkGrab(timeline, board, barn, row, { seat, card, missing, gain, keeps_card }, slower, settle) {
  const [caller, player] = [board.now.state.seats[seat], board.player(seat)];
  /** @param {SeatView} seat */
  const handOf = (seat, look = "") => el("span", `reaching ${look}`, art("grab"), seatMedal(seat));
  const hand = caller && handOf(caller);
  timeline.stage(barn.building, el("span", "grabbers", ...slower.map((each) => handOf(each, "slower")), hand));
  barn.pretend([...row, card]);
  await timeline.wait(150);
  await rollCall(timeline, barn, missing);
  if (!missing.length) {
    if (!keeps_card) barn.pretend(row);
    return handOut(timeline, board, barn, seat, settle);
  }
  hand?.classList.add("refusing");
  hand?.append(art("shake", "feeling"));
  if (caller?.bot) player.feel("groaning");
  await timeline.wait(400);
  settle();
  if (!gain) return timeline.wait(1200);
  const bin = timeline.stage(barn.building, art("bin", "penalty"));
  await fly(timeline, board.stage, null, { ...player.line.end, width: 60 }, poseAt(bin, 16, 200), 900);
  await timeline.wait(300);
}
