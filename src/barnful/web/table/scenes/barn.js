// What happens at one barn: animals run in, are counted, look out of the closed doors and walk out to a paddock.

import { el } from "../../core/dom.js";
import { BERTHS } from "../../parts/animals.js";
import { animalsOn, missingFrom } from "../../parts/card.js";
import { sound } from "../../speech/sounds.js";
import { Actor } from "../../stage/actor.js";
import { sayFullBarn } from "../narration.js";
import { wantsCards } from "../turn.js";
import { bringToLife, spotOnCard, stepOut } from "./cards.js";
import { fly, poseAt, sparkle } from "./flights.js";
import { HOMECOMING_MS, walkHome } from "./homecoming.js";
import { answerFrom, feelUntilEnd, reactToTake } from "./reactions.js";
import { feelingOutside, sprinkle } from "./weather.js";

/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Barn } from "../../parts/barn.js" */
/** @import { Stall } from "../../parts/stall.js" */
/** @import { Board } from "../board.js" */
/** @import { Pose } from "./flights.js" */

const RUN_MS = 950;
const CARD_MS = 500;
/** The six are counted slowly enough for a child to count along. */
const EACH_CALL_MS = 260;
export const DOOR_MS = 280;
const BEHIND_DOORS_MS = 500;
/** From the card's placing until the last of a full barn's animals is in the paddock. */
export const FULL_BARN_MS = RUN_MS + BERTHS.length * EACH_CALL_MS + DOOR_MS + BEHIND_DOORS_MS + HOMECOMING_MS;
/** The neighbours look at a newcomer for so long. */
const CURIOUS_MS = 1900;

/**
 * Where a row's card lies.
 * @param {Barn} barn
 * @param {Element} [card] by default the newest
 */
function poseIn(barn, card = barn.cardElements.at(-1) ?? barn.sign) {
  return poseAt(card, barn.plot.berth * (barn.isPlain ? barn.cardWidth : 0.4));
}

/**
 * The card's animals run into their berths, and the card joins the fan.
 * @param {Timeline} timeline
 * @param {Board} board
 * @param {Barn} barn
 * @param {readonly string[]} row as it was
 * @param {string} card
 * @param {Pose} from
 */
export async function runIn(timeline, { stage, now }, barn, row, card, from) {
  barn.pretend([...row, card]);
  // Measuring would otherwise lay out the puppets of the newcomers, who are not to be seen yet.
  for (const animal of missingFrom(...row)) barn.resident(animal).element.hidden = true;
  const landing = poseIn(barn);
  barn.pretend(row);
  const animals = barn.isPlain ? [] : animalsOn(card);
  const flight = fly(timeline, stage, barn.isPlain ? card : null, from, landing, CARD_MS);
  await timeline.afterPaint();
  const runners = animals.map((animal) => stepOut(timeline, stage, animal, spotOnCard(from, animal, animals)));
  for (const runner of runners) runner.feel(feelingOutside(now.state));
  const runs = runners.map((runner) => runner.walkTo(barn.spotOf(runner.name), { on: timeline, ms: RUN_MS }));
  await Promise.all([flight, ...runs]);
  barn.pretend([...row, card]);
  sound("placed");
  for (const runner of runners) settleIn(barn.resident(runner.name), runner, stage, timeline.pace);
  const neighbours = animalsOn(...row).filter((animal) => !animals.includes(animal));
  for (const neighbour of neighbours) if (animals[0]) lookAWhile(barn.resident(neighbour), barn.spotOf(animals[0]));
}

/**
 * The one in the berth takes over from the runner, shakes itself dry and snuggles up. It does so in its own time,
 * so that the next card neither waits for it nor cuts it short.
 * @param {Actor} animal
 * @param {Actor} runner
 * @param {Element} stage
 * @param {number} pace
 */
function settleIn(animal, runner, stage, pace) {
  const on = animal.timeline;
  runner.element.remove();
  on.play(async () => {
    const usualWay = animal.way;
    on.pace = pace;
    on.onEnd(() => animal.face(usualWay));
    animal.face(runner.way);
    sprinkle(stage, animal, 0.5);
    await animal.perform("shakeDry", { on });
    feelUntilEnd(on, animal, "glad");
    await animal.turn(usualWay, { on });
    await animal.perform("snuggle", { on });
  });
}

/**
 * @param {Actor} neighbour
 * @param {Pose} spot
 */
function lookAWhile(neighbour, spot) {
  const on = neighbour.timeline;
  if (on.busy) return;
  on.play(() => {
    neighbour.lookAt(spot);
    on.onEnd(() => neighbour.lookAt());
    return on.wait(CURIOUS_MS);
  });
}

/**
 * Counts the six. Each jumps, calls and gets its number.
 * @param {Timeline} timeline
 * @param {Barn} barn
 */
export async function rollCall(timeline, barn) {
  for (const [at, name] of BERTHS.entries()) {
    // Among plain cards, each kind answers from the first card that shows it.
    const [card] = barn.isPlain ? barn.showing([name]) : [];
    const animal = (card && bringToLife(timeline, card).find((each) => each.name === name)) ?? barn.resident(name);
    timeline.mark(card, "counted");
    timeline.stage(barn.berth(name), el("b", "answer counted-as", String(at + 1)));
    feelUntilEnd(timeline, animal, "glad");
    animal.perform("jump", { on: timeline });
    sound(`count${at}`);
    if (timeline.pace) animal.call();
    await timeline.wait(EACH_CALL_MS);
  }
}

/**
 * Shows why a card may go anywhere: in every barn, those of its kinds are there already, and jump.
 * @param {Timeline} timeline
 * @param {Board} board
 * @param {string} card
 */
export function showAllAtHome(timeline, { stalls }, card) {
  for (const place of stalls.flatMap((stall) => stall.showing(animalsOn(card)))) {
    timeline.mark(place, "at-home");
    answerFrom(timeline, place, "glad", "jump");
  }
}

/**
 * Closes the doors. Each animal that is inside looks out of a window.
 * @param {Timeline} timeline
 * @param {Stall} stall
 * @param {readonly string[]} cards those inside
 */
export function closeDoors(timeline, stall, cards = stall.cards) {
  const faces = animalsOn(...cards).map((animal) => new Actor(animal));
  const windows = faces.map(({ name, element }) => el("span", { class: "window", "data-animal": name }, element));
  const half = Math.ceil(faces.length / 2);
  const leaves = [windows.slice(0, half), windows.slice(half)].map((each) => el("span", "leaf", ...each));
  const doors = timeline.stage(stall.building, el("span", "doors", ...leaves));
  const frames = [{ transform: "scaleX(0.02)" }, { transform: "none" }];
  return {
    faces,
    closed: Promise.all(leaves.map((each) => timeline.move(each, frames, DOOR_MS))),
    async open() {
      await Promise.all(leaves.map((each) => timeline.move(each, [...frames].reverse(), DOOR_MS)));
      doors.remove();
    },
  };
}

/**
 * The doors close on the six. When they open again, the row's animals walk to the player's paddock.
 * @param {Timeline} timeline
 * @param {Board} board
 * @param {Barn} barn
 * @param {number} seat
 * @param {() => void} settle ends the wait for this row, which the walk then takes over
 */
export async function handOut(timeline, board, barn, seat, settle) {
  const { cards } = barn;
  sayFullBarn(board.now.state, seat, cards.length);
  reactToTake(board, seat);
  const doors = closeDoors(timeline, barn);
  for (const face of doors.faces) face.feel("glad");
  await doors.closed;
  if (wantsCards(board.now.state)) sparkle(timeline, board.stage, barn.building);
  const lantern = board.team?.light(timeline, board, barn);
  await timeline.wait(BEHIND_DOORS_MS);
  barn.pretend([]);
  for (const answer of barn.building.querySelectorAll(".answer")) answer.remove();
  settle();
  const walk = walkHome(board, barn, seat, cards, (animal) => barn.spotOf(animal), timeline.pace);
  await Promise.all([doors.open(), lantern]);
  barn.pretend(null);
  await timeline.until(walk);
}
