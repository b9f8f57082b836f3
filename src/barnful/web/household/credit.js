// What a finished game brings: a present for each child, the robot's next skill or the next goal, the last result, and bedtime.

import { EVENING, noteGameOver } from "./bedtime.js";
import { givePresent } from "./farms.js";
import { noteGoal } from "./goals.js";
import { chosenPeople } from "./line-up.js";
import { noteLearnt } from "./people.js";
import { noteSkill } from "./skills.js";
import {
  followRematch,
  keyOf,
  knownTable,
  noteTable,
  peopleAt,
  playersAt,
  stopWatching,
  stopWatchingTheOldest,
} from "./tables.js";

/** @import { Growth, Mode, SeatView, TableInfo } from "../protocol.js" */
/** @import { Household } from "./household.js" */
/** @typedef {{ phase: string, mode: Mode, seats: SeatView[], card_no: number, grown?: Growth | null } & Parameters<typeof noteGoal>[2]} Standing */

/**
 * Credits a game once, however often it is called and by whichever tab. All of it is one change, with its marker.
 * @param {Household} home @param {string} id @param {Standing} game
 * @param {boolean} isSeen whether its end is on the screen, and was not just found out about later
 */
export function credit(home, id, game, isSeen) {
  const { phase, mode, seats, card_no, grown } = game;
  const { children: ids, credited, lesson } = knownTable(home, id);
  if (phase !== "over" || !ids || credited) return home;
  if (lesson) return noteLesson(noteTable(home, id, { credited: true }), id, { mode, seats });

  let next = noteTable(home, id, { credited: true }).set(EVENING, { result: { id, at: home.moment.now } });
  const players = peopleAt(home, id, seats);
  // A game that was finished before its first card is no game, or presents could be had for nothing.
  for (const [at, person] of card_no ? players.entries() : []) {
    if (person) next = noteLearnt(next, person.id, mode);
    if (person?.getsPresents) next = givePresent(next, ids[at] ?? person.id, id);
  }
  const childIds = players.flatMap((child) => child?.id ?? []);
  const areAllHere = seats.every((seat, at) => seat.bot || players[at]);
  if (grown && areAllHere && childIds.length) next = noteSkill(next, childIds, mode, grown);
  next = noteGoal(next, playersAt(home, id, seats), game);

  return noteGameOver(next, id, {
    isSeen,
    counts: card_no > 0 && players.some((person) => person && !person.isGrownUp),
  });
}

/** Those who are to play with her have watched her lesson. @param {Household} home @param {string} id @param {{ mode: Mode, seats: SeatView[] }} lesson */
export function noteLesson(home, id, { mode, seats }) {
  const learners = [...peopleAt(home, id, seats), ...chosenPeople(home)];
  return learners.reduce((next, child) => (child ? noteLearnt(next, child.id, mode) : next), home);
}

/** Takes up what has happened at the watched tables while nobody here was looking. @param {Household} home @param {TableInfo[]} tables */
export function catchUp(home, tables) {
  let next = home;
  for (const table of tables) {
    if (table.admitted) next = credit(next, table.id, table, false);
    if (table.next) next = stopWatching(followRematch(next, keyOf(next, table.id), table.next), [table.id]);
  }
  return stopWatchingTheOldest(next, tables);
}
