// Who waits at the start page's fence, and every change of who sits on the wagon.

import { isWithdrawn } from "../core/own-bots.js";
import { LIMITS } from "../core/variants.js";
import { isNewDevice } from "./first-game.js";
import { changeGroup, GROUP, groupValues } from "./groups.js";
import { chosen, company, idsIn, isLocked, lineUp, nextMode, playersHere, riders, ridingGroup } from "./line-up.js";
import {
  addPerson,
  everybody,
  isRobot,
  livesHere,
  NEWCOMERS,
  newId,
  PERSON,
  personWith,
  ROBOTS,
  residents,
  sparePicture,
  USUAL_ROBOT,
} from "./people.js";
import { setSettings, settingOf } from "./settings.js";

/** @import { Mode } from "../protocol.js" */
/** @import { Household } from "./household.js" */
/** @import { Kind, Person, Values } from "./people.js" */

/** So many have room at the fence besides those who live here. */
export const MOST_VISITORS = 8;

/**
 * The visitors, guests and robots who have a record here although they do not live here.
 * @param {Household} home
 */
export const visitors = (home) =>
  everybody(home).filter((each) => !livesHere(each) && home.facts(PERSON + each.id).size);

/**
 * Everybody in the start page's scene. A lock leaves only those who live here, and whoever plays with them.
 * A new device's own three robots wait out of sight, even the one who will join her first game.
 * @param {Household} home
 */
export function onShow(home) {
  const playing = lineUp(home);
  const isOffered = (/** @type {Person} */ each) => (isLocked(home) ? livesHere(each) : !isWithdrawn(each.bot));
  const waits = (/** @type {Person} */ each) => ROBOTS.has(each.id) && isNewDevice(home) && !isAboard(home, each.id);
  return everybody(home).filter((each) => !waits(each) && (isOffered(each) || playing.includes(each)));
}

/**
 * @param {Household} home
 * @param {string} id
 */
export const isAboard = (home, id) => idsIn(riders(home)).includes(id);

/**
 * The riders who stay when this one hops. A group's robots leave with the group, so only another robot keeps them.
 * @param {Household} home
 * @param {Person} hopper
 */
const staying = (home, hopper) => (isRobot(hopper) ? riders(home) : chosen(home)).filter(({ id }) => id !== hopper.id);

/**
 * @param {Household} home
 * @param {Person} person
 */
export const mayHop = (home, person) =>
  (livesHere(person) || !isLocked(home)) && staying(home, person).length < LIMITS.mostPlayers;

/**
 * @param {Household} home
 * @param {{ id: string }[]} people
 */
export const seatOnWagon = (home, people) => setSettings(home, { riders: idsIn(people) });

/**
 * Moves somebody onto the wagon or off it.
 * @param {Household} home
 * @param {string} id
 */
export function hop(home, id) {
  const person = personWith(home, id);
  if (!person || !mayHop(home, person)) return home;
  const others = staying(home, person);
  if (isAboard(home, person.id)) {
    // A robot who came with the group would come straight back.
    const cameAlong = !chosen(home).includes(person);
    return seatOnWagon(cameAlong ? changeGroup(home, ridingGroup(home), { robots: [] }) : home, others);
  }
  // The partners that an adult has fixed stay behind the people, so that a child starts.
  const fixed = isLocked(home) ? others.filter((each) => !livesHere(each)) : [];
  return seatOnWagon(home, [...others.filter((each) => !fixed.includes(each)), person, ...fixed]);
}

/**
 * Takes the people off a locked wagon, so that nobody is left there for the next child to play as.
 * @param {Household} home
 */
export function emptyWagon(home) {
  const fixed = chosen(home).filter((each) => !livesHere(each));
  return isLocked(home) && fixed.length < chosen(home).length ? seatOnWagon(home, fixed) : home;
}

/**
 * Makes children of a new device's pictures on the wagon. They keep the mode that they have tapped.
 * @param {Household} home
 */
export function settleNewcomers(home) {
  let next = home;
  const settled = chosen(home).map(({ id, picture }) => {
    if (!NEWCOMERS.has(id)) return { id };
    next = addPerson(next, newId(home, picture), { picture });
    return { id: newId(home, picture) };
  });
  return next === home ? home : chooseMode(seatOnWagon(next, settled), nextMode(home));
}

/**
 * Adds somebody, who hops on at once if there is room.
 * @param {Household} home
 * @param {string} id
 * @param {Values} values
 */
export function welcome(home, id, values) {
  const added = addPerson(settleNewcomers(home), id, values);
  return isAboard(added, id) ? added : hop(added, id);
}

/**
 * Adds a visitor, a guest or a further robot, under a picture that nobody else has.
 * @param {Household} home
 * @param {Kind} kind
 */
export function addVisitor(home, kind, bot = "") {
  const picture = sparePicture(home, kind);
  return welcome(home, newId(home, picture), { kind, picture, ...(bot && { bot }) });
}

/**
 * Readies the wagon for the green button. On a device that has at most one person, nobody needs to choose her.
 * @param {Household} home
 */
export function getReady(home) {
  const [first] = everybody(home);
  const mayAssume = !playersHere(home).length && residents(home).length < 2 && first && mayHop(home, first);
  if (!mayAssume) return settleNewcomers(home);
  const seated = seatOnWagon(home, [first, ...chosen(home)]);
  const [tapped] = groupValues(home, ridingGroup(home), "mode");
  return settleNewcomers(tapped ? chooseMode(seated, tapped) : seated);
}

/**
 * Gives the riders of this moment a mode.
 * @param {Household} home
 * @param {Mode} mode
 */
export function chooseMode(home, mode) {
  const lock = settingOf(home, "lock");
  return lock ? setSettings(home, { lock: { ...lock, mode } }) : changeGroup(home, ridingGroup(home), { mode });
}

/**
 * Notes that the riders begin a game or go on with one. Its mode and its robots are their group's from now on.
 * @param {Household} home
 */
export function noteSetOff(home) {
  const [ids, robots, mode] = [ridingGroup(home), idsIn(chosen(home).filter(isRobot)), nextMode(home)];
  if (isLocked(home) || !ids.length) return home;
  // A mode that was tapped on an empty wagon has now found its riders.
  let next = home.without(GROUP, ["mode"]);
  if (groupValues(home, ids, "mode")[0] !== mode) next = changeGroup(next, ids, { mode });
  return robots.length ? setSettings(changeGroup(next, ids, { robots }), { riders: ids }) : next;
}

/**
 * Fixes the mode and the partners as they are now, or frees them.
 * @param {Household} home
 * @param {boolean} locked
 */
export function lockSetUp(home, locked) {
  if (!locked) return setSettings(home, { lock: null });
  const ready = noteSetOff(home);
  const lock = { mode: nextMode(home), robot: company(ready)?.id ?? USUAL_ROBOT };
  return setSettings(seatOnWagon(ready, riders(ready)), { lock });
}
