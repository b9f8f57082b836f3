// What happens at one barn: animals walk in, answer the roll call, and look out of the closed doors.

import { art, el } from "../../core/dom.js";
import { flourish } from "../../core/timeline.js";
import { BERTHS } from "../../parts/animals.js";
import { animalsOn } from "../../parts/card.js";
import { sound } from "../../speech/sounds.js";
import { fly, hop, poseAt } from "./flights.js";

/** @import { Timeline } from "../../core/timeline.js" */
/** @import { Stall } from "../../parts/stall.js" */
/** @import { Pose } from "./flights.js" */

const WALK_MS = 620;
const EACH_CALL_MS = 170;
const DOOR_MS = 280;

/** Where a row's card lies. @param {Stall} stall @param {Element} [card] by default the newest */
export function poseIn(stall, card = stall.cards.at(-1) ?? stall.sign) {
  return poseAt(card, stall.berthSize * (stall.isPlain ? 0.67 : 0.4));
}

/**
 * The card's animals hop into their berths, and the card joins the fan.
 * @param {Timeline} timeline @param {Element} stage @param {Stall} stall
 * @param {readonly string[]} row as it was @param {string} card @param {Pose} from
 */
export async function walkIn(timeline, stage, stall, row, card, from) {
  timeline.onEnd(() => stall.pretend(null));
  stall.pretend([...row, card]);
  const berthed = stall.isPlain ? [] : animalsOn(card);
  const [landing, goals] = [
    poseIn(stall),
    berthed.map((animal) => poseAt(stall.berth(animal), stall.berthSize * 0.94)),
  ];
  stall.pretend(row);
  const start = { ...from, width: from.width * (berthed.length > 1 ? 0.65 : 0.9) };
  const [, ...walkers] = await Promise.all([
    fly(timeline, stage, stall.isPlain ? card : null, from, landing, WALK_MS * 0.8),
    ...goals.map((goal, at) => hop(timeline, stage, berthed[at] ?? "", start, goal, WALK_MS - at * 60, at * 90)),
  ]);
  for (const walker of walkers) walker.remove();
  stall.pretend([...row, card]);
  sound("placed");
}

/** Each berth gets its tick, or a cross. @param {Timeline} timeline @param {Stall} stall @param {readonly string[]} missing */
export async function rollCall(timeline, stall, missing = []) {
  timeline.mark(stall.element, "calling");
  for (const [at, animal] of BERTHS.entries()) {
    const [berth, isMissing] = [stall.berth(animal), missing.includes(animal)];
    timeline.stage(berth, art(isMissing ? "cross" : "check", "answer"));
    timeline.mark(berth, isMissing ? "absent" : "present");
    if (!isMissing) flourish(berth, ["translateY(-16%) scale(1.06)"], 300);
    sound(isMissing ? "no" : `count${at}`);
    await timeline.wait(EACH_CALL_MS);
  }
}

/**
 * Closes the doors, with a face in each window. Resolves to the function that opens them again.
 * @param {Timeline} timeline @param {{ barn: Element }} stall
 */
export async function closeDoors(timeline, stall, faces = BERTHS) {
  /** @param {string[]} animals */
  const leaf = (animals) =>
    el("span", "leaf", ...animals.map((animal) => el("span", { class: "window", "data-animal": animal })));
  const half = Math.ceil(faces.length / 2);
  const leaves = [leaf(faces.slice(0, half)), leaf(faces.slice(half))];
  const doors = timeline.stage(stall.barn, el("span", "doors", ...leaves));
  const frames = [{ transform: "scaleX(0.02)" }, { transform: "none" }];
  await Promise.all(leaves.map((each) => timeline.move(each, frames, DOOR_MS)));
  return async () => {
    await Promise.all(leaves.map((each) => timeline.move(each, [...frames].reverse(), DOOR_MS)));
    doors.remove();
  };
}
