// How figures take what happens: players cheer or groan at a take, and animals let a card in or turn it away.

import { sound } from "../../speech/sounds.js";
import { actorIn } from "../../stage/actor.js";
import { isTogether, wantsCards } from "../turn.js";
import { bringToLife } from "./cards.js";

/** @import { Actor } from "../../stage/actor.js" */
/** @import { Feeling } from "../../stage/moves.js" */
/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Board } from "../board.js" */

/**
 * Shows what a take means to its player. With one goal for all, everybody cheers.
 * @param {Board} board
 * @param {number} seat
 */
export function reactToTake({ now: { state }, players }, seat) {
  sound("full");
  for (const [at, player] of players.entries())
    if (at === seat || isTogether(state)) player.feel(wantsCards(state) ? "cheering" : "groaning");
  if (!wantsCards(state)) players[seat]?.getRainedOn();
}

/**
 * Shows what somebody else's take means to each robot, once her moment is over. A person's figure never gloats.
 * @param {Board} board
 * @param {number} seat
 */
export function reactAsRivals({ now: { state }, players }, seat) {
  for (const [at, player] of players.entries())
    if (at !== seat && state.seats[at]?.bot && !isTogether(state))
      player.feel(wantsCards(state) ? "groaning" : "cheering");
}

/**
 * Gives a figure a feeling for the rest of a scene.
 * @param {Timeline} timeline
 * @param {Actor} actor
 * @param {Feeling} feeling
 */
export function feelUntilEnd(timeline, actor, feeling) {
  actor.feel(feeling);
  timeline.onEnd(() => actor.feel("content"));
}

/**
 * Lets those who are seen in a berth or on a card answer with a feeling and a trick.
 * @param {Timeline} timeline
 * @param {HTMLElement} place
 * @param {Feeling} feeling
 * @param {import("../../stage/moves.js").TrickName} trick
 */
export function answerFrom(timeline, place, feeling, trick) {
  const animals = place.matches(".card") ? bringToLife(timeline, place) : [actorIn(place)];
  for (const animal of animals) {
    if (!animal || animal.element.hidden) continue;
    feelUntilEnd(timeline, animal, feeling);
    animal.perform(trick, { on: timeline });
  }
}
