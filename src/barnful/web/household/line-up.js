// Who plays the next game, and in which mode. That is whoever sits on the start page's wagon, in that order.
// Only the taps are saved. The mode and the robots are read from the riders' group, so no group has another's.

import { isWithdrawn } from "../core/own-bots.js";
import { groupValues } from "./groups.js";
import { isRobot, peopleWith, personWith, residents, sparePicture, USUAL_ROBOT } from "./people.js";
import { settingOf } from "./settings.js";

/** @import { Mode } from "../protocol.js" */
/** @import { Household } from "./household.js" */
/** @import { Person } from "./people.js" */

/** @param {{ id: string }[]} people */
export const idsIn = (people) => people.map(({ id }) => id);

/** @param {Household} home */
export const isLocked = (home) => settingOf(home, "lock") !== null;

/**
 * Those who have these ids. Robi stands in for a user's own bot that the server no longer offers.
 * @param {Household} home
 * @param {string[]} ids
 */
const available = (home, ids) =>
  peopleWith(
    home,
    ids.map((id) => (isWithdrawn(personWith(home, id)?.bot) ? USUAL_ROBOT : id)),
  );

/**
 * Those who have been tapped onto the wagon. Until anybody has been, that is the first who lives here.
 * @param {Household} home
 */
export const chosen = (home) => available(home, settingOf(home, "riders") ?? idsIn(residents(home).slice(0, 1)));

/** @param {Household} home */
export const chosenPeople = (home) => chosen(home).filter((rider) => !isRobot(rider));

/**
 * The ids of the group that rides.
 * @param {Household} home
 */
export const ridingGroup = (home) => idsIn(chosenPeople(home));

/**
 * The robots that come with the group, unless one has been tapped. Nobody alone is left without one.
 * @param {Household} home
 */
function groupRobots(home) {
  const [ids, lock] = [ridingGroup(home), settingOf(home, "lock")];
  if (chosen(home).some(isRobot)) return [];
  const wanted = lock ? (ids.length === 1 ? [lock.robot] : []) : (groupValues(home, ids, "robots")[0] ?? []);
  const robots = available(home, wanted).filter(isRobot);
  return robots.length || ids.length !== 1 ? robots : peopleWith(home, [USUAL_ROBOT]);
}

/**
 * The one robot who joins somebody alone. He rides the pony, and not the wagon.
 * @param {Household} home
 */
export function company(home) {
  const [robot, other] = groupRobots(home);
  return other || chosen(home).length > 1 ? undefined : robot;
}

/**
 * Everybody who plays the next game, from the one who starts.
 * @param {Household} home
 */
export const lineUp = (home) => [...chosen(home), ...groupRobots(home)];

/**
 * Those who sit on the wagon itself.
 * @param {Household} home
 */
export const riders = (home) => (company(home) ? chosen(home) : lineUp(home));

/**
 * These players as they look at one table. Pictures are how a child tells them apart, so a twin borrows another.
 * @param {Household} home
 * @param {Person[]} players
 */
export function toldApart(home, players) {
  const seated = [...players];
  for (const [at, player] of players.entries()) {
    if (players.some(({ picture, twin }) => picture === player.picture && twin < player.twin))
      seated[at] = { ...player, picture: sparePicture(home, player.kind, seated) };
  }
  return seated;
}

/**
 * The riders who play at this device.
 * @param {Household} home
 */
export const playersHere = (home) => chosenPeople(home).filter(({ kind }) => kind !== "guest");

/**
 * The riders' own mode. A group that has none yet goes on with what was shown before its last member hopped on.
 * @param {Household} home
 * @returns {Mode}
 */
export function nextMode(home) {
  const ids = ridingGroup(home);
  const modes = [...ids, ""].flatMap((_, late) => groupValues(home, ids.slice(0, ids.length - late), "mode"));
  return settingOf(home, "lock")?.mode ?? modes[0] ?? "classic";
}
