// Who plays the next game, and in which mode: children of this device, robots, guests, and people on their own devices.
// Only choices are saved. A lone child's robot and mode are read from her, so she can never be left with another's.

import { isWithdrawn } from "../core/own-bots.js";
import { LIMITS, ROBOT_PICTURES } from "../core/variants.js";
import { bedtime, setBedtime } from "./bedtime.js";
import { CHILD_PICTURES, changeChild, children, childWith, NEW_CHILD, realId } from "./children.js";
import { setHeadStart, setSettings, settingOf } from "./settings.js";

/** @import { Mode, Picture } from "../protocol.js" */
/** @import { Household } from "./household.js" */
/** @import { Partner, SavedSeat } from "./settings.js" */
/** @typedef {Partner & { headStartMs: number, child?: string }} Player For a child, `who` is "child". */

/** @param {Pick<Partner, "who">} seat */
export const isRobot = ({ who }) => !["child", "guest", "device"].includes(who);

/** @param {Household} home */
export const isLocked = (home) => settingOf(home, "lock") !== null;

/** @param {Household} home @param {string} who @param {Partner[]} others @returns {Partner} */
function newPartner(home, who, others) {
  const taken = [...others, ...children(home)].map((each) => each.picture);
  const pictures = isRobot({ who }) ? ROBOT_PICTURES : [...CHILD_PICTURES, ...ROBOT_PICTURES];
  const spare = [...pictures, ...CHILD_PICTURES].find((picture) => !taken.includes(picture));
  const unused = CHILD_PICTURES.find((picture) => others.every((seat) => seat.picture !== picture));
  return { who, picture: /** @type {Picture} */ (spare ?? unused), name: "" };
}

/** The saved seats. If all their children have been removed, what they chose goes with them. @param {Household} home @returns {SavedSeat[]} */
function standingSeats(home) {
  const saved = settingOf(home, "seats");
  /** @type {Set<string>} */
  const seen = new Set();
  /** @type {SavedSeat[]} */
  const seats = saved.flatMap((/** @type {SavedSeat} */ seat) => {
    if (!("child" in seat)) return /** @type {SavedSeat} */ (seat);
    const id = childWith(home, seat.child)?.id;
    return id && !seen.has(id) && seen.add(id) ? { child: id } : [];
  });
  const isOrphaned = !saved.length || (seats.length < saved.length && !seen.size);
  const [first] = children(home);
  return isOrphaned && first ? [{ child: first.id }] : seats;
}

/** Always a line-up that can be played, whoever has been removed or has changed her picture. @param {Household} home @returns {Player[]} */
export function lineUp(home) {
  const seats = standingSeats(home).map((seat) => {
    const child = "child" in seat && childWith(home, seat.child);
    if (!child) return /** @type {Player} */ ({ ...seat });
    const { id, picture, name, headStartMs } = child;
    return { who: "child", child: id, picture, name, headStartMs };
  });
  if (seats.length < LIMITS.fewestPlayers) {
    const robot = settingOf(home, "lock")?.robot ?? childWith(home, seats[0]?.child ?? "")?.robot ?? NEW_CHILD.robot;
    seats.push({ ...newPartner(home, robot, seats), headStartMs: 0 });
  }
  for (const [at, seat] of seats.entries()) {
    if (seat.child) continue;
    const clashes = seats.some((other, place) => other.picture === seat.picture && (other.child || place < at));
    if (clashes) seat.picture = newPartner(home, seat.who, seats).picture;
    if (isWithdrawn(seat.who)) seat.who = NEW_CHILD.robot;
    seat.headStartMs = settingOf(home, "headStarts")[seat.picture] ?? 0;
  }
  return seats;
}

/** @param {Household} home */
export const chosenChildren = (home) =>
  standingSeats(home).flatMap((seat) => ("child" in seat && childWith(home, seat.child)) || []);

/** @param {Household} home */
export const firstSeat = (home) => (settingOf(home, "first") < lineUp(home).length ? settingOf(home, "first") : 0);

/** How these children last played together, in whichever order they tap now. @param {Household} home @param {SavedSeat[]} seats */
function groupOf(home, seats) {
  /** @param {SavedSeat[]} all */
  const ids = (all) => all.flatMap((seat) => ("child" in seat ? realId(home, seat.child) : [])).sort();
  const group = settingOf(home, "group");
  return group && ids(seats).length > 1 && ids(group.seats).join() === ids(seats).join() ? group : null;
}

/** @param {Household} home @returns {Mode} */
export const nextMode = (home) =>
  settingOf(home, "lock")?.mode ??
  settingOf(home, "tappedMode") ??
  groupOf(home, standingSeats(home))?.mode ??
  chosenChildren(home)[0]?.mode ??
  NEW_CHILD.mode;

/** It becomes somebody's own mode only when a game begins, since the next tap may be another child's. @param {Household} home @param {Mode} mode */
export const chooseMode = (home, mode) => (isLocked(home) ? home : setSettings(home, { tappedMode: mode }));

/** Keeps the mode for whoever is about to play it. @param {Household} home */
export function noteSetOff(home) {
  const [[child, other], mode] = [chosenChildren(home), nextMode(home)];
  if (isLocked(home) || !child) return home;
  const kept = other
    ? setSettings(home, { group: { seats: standingSeats(home), mode } })
    : changeChild(home, child.id, mode === child.mode ? {} : { mode });
  return settingOf(home, "tappedMode") ? setSettings(kept, { tappedMode: null }) : kept;
}

/** A fresh game takes the place of a last one that has gone. @param {Household} home */
export const noteFreshGame = (home) =>
  bedtime(home).lastGame && bedtime(home).lastTable ? setBedtime(home, { lastGame: true }) : home;

/** @param {SavedSeat[]} seats @returns {Partner[]} */
const partnersAmong = (seats) => seats.flatMap((seat) => ("child" in seat ? [] : seat));

/** She gets her own robot, unless an adult has fixed the partners. @param {Household} home @param {string} id */
export function chooseAlone(home, id) {
  const [chosen, other] = chosenChildren(home);
  if (!childWith(home, id) || (chosen?.id === realId(home, id) && !other)) return home;
  const partners = isLocked(home) ? partnersAmong(standingSeats(home)) : [];
  return setSettings(home, { seats: [{ child: id }, ...partners].slice(0, LIMITS.mostPlayers), first: 0 });
}

/** @param {Household} home @param {string} id @returns {SavedSeat[]} */
function seatsAfterToggling(home, id) {
  const [seats, chosen] = [standingSeats(home), chosenChildren(home).map((child) => child.id)];
  const ids = chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id];
  // A robot that kept one child company does not join two, and a group's robots do not stay with one child.
  const dropsRobots = ids.length === 1 ? !isLocked(home) : seats.length === LIMITS.fewestPlayers;
  const partners = partnersAmong(seats).filter((seat) => !dropsRobots || !isRobot(seat));
  return ids.length ? [...ids.map((child) => ({ child })), ...partners] : seats;
}

/** @param {Household} home @param {string} id */
export const hasRoomFor = (home, id) => seatsAfterToggling(home, id).length <= LIMITS.mostPlayers;

/** She joins the others, or leaves them. @param {Household} home @param {string} id */
export function toggleChild(home, id) {
  if (!childWith(home, id) || !hasRoomFor(home, id)) return home;
  const seats = seatsAfterToggling(home, id);
  return setSettings(home, { seats: (!isLocked(home) && groupOf(home, seats)?.seats) || seats, first: 0 });
}

/** @param {Household} home @param {(Partner & { child?: string })[]} seats */
const setLineUp = (home, seats) =>
  setSettings(home, {
    seats: seats.map(({ child, who, picture, name }) => (child ? { child } : { who, picture, name })),
  });

/** Gives a seat to a robot, a guest or another device. One beyond the last adds a seat. @param {Household} home @param {number} number @param {string} who */
export function choosePartner(home, number, who) {
  /** @type {(Partner & { child?: string })[]} */
  const seats = lineUp(home);
  const [before, place] = [seats[number], Math.min(number, seats.length)];
  if (place >= LIMITS.mostPlayers) return home;
  const fresh = newPartner(home, who, [...seats.slice(0, place), ...seats.slice(place + 1)]);
  const staysARobot = before && isRobot(before) && isRobot(fresh);
  seats[place] = staysARobot ? { ...before, who } : fresh;
  const next = setLineUp(staysARobot ? home : setHeadStart(home, fresh.picture, 0), seats);
  const [child] = chosenChildren(next);
  const isHerRobot = child && seats.length === LIMITS.fewestPlayers && isRobot(fresh);
  return isHerRobot ? changeChild(next, child.id, { robot: who }) : next;
}

/** @param {Household} home @param {number} number @param {Partial<Player>} changes */
export const changeSeat = (home, number, changes) =>
  setLineUp(
    home,
    lineUp(home).map((seat, at) => (at === number ? { ...seat, ...changes } : seat)),
  );

/** @param {Household} home */
export const dropLastSeat = (home) =>
  lineUp(home).length > LIMITS.fewestPlayers ? setLineUp(home, lineUp(home).slice(0, -1)) : home;

/** @param {Household} home @param {boolean} locked */
export function lockSetUp(home, locked) {
  const lock = { mode: nextMode(home), robot: lineUp(home).find(isRobot)?.who ?? NEW_CHILD.robot };
  return setSettings(home, { lock: locked ? lock : null, tappedMode: null });
}
