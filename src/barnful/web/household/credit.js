// What a finished game brings: a present for each child, the robot's next skill or the next goal, and the last result.

import { EVENING } from "./day.js";
import { givePresent } from "./farms.js";
import { noteFirstGameOver } from "./first-game.js";
import { noteLevel } from "./goals.js";
import { noteGuests } from "./guests.js";
import { livesHere, noteLearnt } from "./people.js";
import { groupAt, idsAt, noteSeats, peopleAt } from "./seats.js";
import { noteSkill } from "./skills.js";
import { followRematch, keyOf, knownTable, noteTable, stopWatching, stopWatchingTheOldest } from "./tables.js";
import { noteDayPlayed } from "./young.js";

/** @import { Growth, Mode, SeatView, TableInfo } from "../protocol.js" */
/** @import { Household } from "./household.js" */
/** @typedef {{ phase: string, mode: Mode, seats: SeatView[], card_no: number, grown?: Growth | null, next_level?: number | null }} Standing */

/**
 * Credits a game once, however often it is called and by whichever tab. All of it is one change, with its marker.
 * @param {Household} home @param {string} id @param {Standing} game
 * @param {boolean} isSeen whether its end is on the screen, and was not just found out about later
 */
export function credit(home, id, game, isSeen) {
  const { phase, mode, seats, card_no, grown, next_level } = game;
  const { credited, lesson } = knownTable(home, id);
  if (phase !== "over" || credited) return home;
  if (lesson) return noteLesson(noteTable(home, id, { credited: true }), id, mode);

  let next = noteTable(home, id, { credited: true }).set(EVENING, { result: { id, at: home.moment.now } });
  const [ids, group] = [idsAt(home, id, seats), groupAt(home, id, seats)];
  // A child's farm is here, even if she has played on another device.
  const players = peopleAt(home, id, seats).map((each, at) =>
    each && (seats[at]?.mine || livesHere(each)) ? each : undefined,
  );
  // A game that was finished before its first card is no game, or presents could be had for nothing.
  for (const [at, person] of card_no ? players.entries() : []) {
    if (person) next = noteLearnt(next, person.id, mode);
    if (person && isSeen) next = noteDayPlayed(next, person.id);
    // The present is saved under the id in her seat, so that two devices agree on it even if she has been joined.
    if (person?.getsPresents) next = givePresent(next, ids[at] ?? person.id, id);
  }
  if (grown && group.length) next = noteSkill(next, group, mode, grown);
  if (typeof next_level === "number" && group.length) next = noteLevel(next, group, mode, next_level);
  if (card_no) next = noteFirstGameOver(next);
  return next;
}

/**
 * Marks the mode as learnt for everybody for whom the lesson was opened.
 * @param {Household} home
 * @param {string} id
 * @param {Mode} mode
 */
export function noteLesson(home, id, mode) {
  const { people = [], learners = people } = knownTable(home, id);
  return learners.reduce((next, learner) => noteLearnt(next, learner, mode), home);
}

/**
 * Takes up who sits at a table now. Call it before anything is credited there.
 * @param {Household} home
 * @param {string} id
 * @param {{ mode: Mode, seats: SeatView[] }} table
 */
export const followSeats = (home, id, table) => noteSeats(noteGuests(home, id, table.seats), id, table);

/**
 * Takes up what has happened at these tables while nobody here was looking.
 * @param {Household} home
 * @param {TableInfo[]} tables
 */
export function catchUp(home, tables) {
  let next = home;
  for (const table of tables) {
    if (table.admitted) next = credit(followSeats(next, table.id, table), table.id, table, false);
    if (table.next) next = stopWatching(followRematch(next, keyOf(next, table.id), table.next), [table.id]);
  }
  return stopWatchingTheOldest(next, tables);
}
