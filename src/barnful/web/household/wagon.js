// Who waits at the start page's fence, and every change of who sits on the wagon.

import { isWithdrawn } from "../core/own-bots.js";
import { bedtime, setBedtime } from "./bedtime.js";
import {
  chosenPeople,
  chosenSeats,
  company,
  hasPlayer,
  isFull,
  isLocked,
  isRobot,
  nextMode,
  ROBOTS,
  robotSeat,
  sparePicture,
} from "./line-up.js";
import { addPerson, changePerson, NEW_PERSON, newId, people } from "./people.js";
import { setHeadStart, setSettings, settingOf } from "./settings.js";

/** @import { Mode, Picture } from "../protocol.js" */
/** @import { Household } from "./household.js" */
/** @import { Partner, SavedSeat } from "./settings.js" */
/** @typedef {Partner & { key: string, seat: SavedSeat }} Figure somebody who can hop onto the wagon */

/** Each visitor needs a picture of her own, and a place at the fence. */
export const MOST_VISITORS = 8;

/** @type {Picture[]} What a device that knows nobody offers. One becomes a child only when a game begins with it. */
const FOR_NEWCOMERS = ["tractor", "rainbow", "rocket", "butterfly"];

/** @param {SavedSeat} seat */
export const keyOfSeat = (seat) => ("child" in seat ? seat.child : `${seat.who} ${seat.picture}`);

/** @template {SavedSeat} Seat @param {Seat[]} seats */
const withoutRepeats = (seats) =>
  seats.filter((seat, at) => seats.findIndex((other) => keyOfSeat(other) === keyOfSeat(seat)) === at);

/** @param {SavedSeat} seat */
const isPersons = (seat) => "child" in seat || seat.who === "newcomer";

/** @param {SavedSeat} seat */
const isResident = (seat) =>
  isPersons(seat) || Object.keys(ROBOTS).some((who) => keyOfSeat(robotSeat(who)) === keyOfSeat(seat));

/** Guests, further robots and people on their own devices, also those whom an earlier release has seated. @param {Household} home */
export function visitors(home) {
  const seats = /** @type {Partner[]} */ (
    [...settingOf(home, "visitors"), ...chosenSeats(home)].filter((seat) => !isResident(seat))
  );
  return withoutRepeats(seats);
}

/** Everybody in the scene: children, grown-ups, visitors and then robots. A lock leaves only people to choose. @param {Household} home @returns {Figure[]} */
export function figures(home) {
  const known = people(home).filter((person) => person.known);
  const residents = [...known.filter((each) => !each.isGrownUp), ...known.filter((each) => each.isGrownUp)].map(
    ({ id, picture, name }) => ({ key: id, who: "child", picture, name, seat: { child: id } }),
  );
  const newcomers = (known.length ? [] : FOR_NEWCOMERS).map((picture) => ({ who: "newcomer", picture, name: "" }));
  const offered = [...visitors(home).filter(({ who }) => !isWithdrawn(who)), ...Object.keys(ROBOTS).map(robotSeat)];
  const riding = /** @type {Partner[]} */ (
    [...chosenSeats(home), company(home)].filter((seat) => seat && "who" in seat)
  );
  const partners = new Map(
    [...newcomers, ...(isLocked(home) ? [] : offered), ...riding].map((seat) => [keyOfSeat(seat), seat]),
  );
  return [...residents, ...[...partners].map(([key, seat]) => ({ ...seat, key, seat }))];
}

/** @param {Household} home @param {string} key */
export const isAboard = (home, key) => chosenSeats(home).some((seat) => keyOfSeat(seat) === key);

/** @param {Household} home @param {Figure} figure */
export const mayHop = (home, { key, seat }) =>
  (isPersons(seat) || !isLocked(home)) && (isAboard(home, key) || !isFull(home));

/** @param {Household} home @param {SavedSeat[]} seats */
function seat(home, seats) {
  // A visitor who hops off has to stay at the fence, also if only the wagon knew her.
  const staying = visitors(home).length > settingOf(home, "visitors").length && { visitors: visitors(home) };
  return setSettings(home, { seats, first: 0, ...staying });
}

/** Onto the wagon or off it, and nobody else moves. @param {Household} home @param {string} key */
export function hop(home, key) {
  const [figure, seats] = [figures(home).find((each) => each.key === key), chosenSeats(home)];
  if (!figure || !mayHop(home, figure)) return home;
  if (isAboard(home, key))
    return seat(
      home,
      seats.filter((each) => keyOfSeat(each) !== key),
    );
  // The partners that an adult has fixed stay behind the people, so that a child starts.
  const fixed = isLocked(home) ? seats.filter((each) => !isPersons(each)) : [];
  return seat(home, [...seats.filter((each) => !fixed.includes(each)), figure.seat, ...fixed]);
}

/** In a locked group, nobody is left on the wagon for the next child to play as. @param {Household} home */
export function emptyWagon(home) {
  const seats = chosenSeats(home);
  return isLocked(home) && seats.some(isPersons)
    ? seat(
        home,
        seats.filter((each) => !isPersons(each)),
      )
    : home;
}

/** Makes children of the newcomers' pictures on the wagon. @param {Household} home */
export function settleNewcomers(home) {
  let next = home;
  const seats = chosenSeats(home).map((each) => {
    if ("child" in each || each.who !== "newcomer") return each;
    next = addPerson(next, each.picture, "");
    return { child: people(next).find(({ picture }) => picture === each.picture)?.id ?? "" };
  });
  return next === home ? home : seat(next, seats);
}

/** Somebody new, who hops on at once. Her id is `newId`. @param {Household} home @param {Picture} picture @param {string} name */
export function welcome(home, picture, name) {
  const settled = settleNewcomers(home);
  const added = addPerson(settled, picture, name);
  const id = newId(home, picture);
  return added === settled || isAboard(added, id) ? added : hop(added, id);
}

/** For the green button. On a device that has only one person, it works without choosing her. @param {Household} home */
export function getReady(home) {
  const [settled, [only, other]] = [settleNewcomers(home), people(home)];
  if (hasPlayer(settled) || !only || other || isFull(settled)) return settled;
  return seat(changePerson(settled, only.id, {}), [{ child: only.id }, ...chosenSeats(settled)]);
}

/** It becomes somebody's own mode only when a game begins, since the next tap may be another child's. @param {Household} home @param {Mode} mode */
export function chooseMode(home, mode) {
  const lock = settingOf(home, "lock");
  return setSettings(home, lock ? { lock: { ...lock, mode } } : { tappedMode: mode });
}

/** The robot that one person has asked onto the wagon, after herself. @param {Household} home */
function chosenRobot(home) {
  const [one, two, more] = chosenSeats(home);
  const isPair = one && isPersons(one) && two && !more && "who" in two && isRobot(two) && !two.name;
  return isPair ? two.who : undefined;
}

/** Keeps the mode for whoever is about to play it. A robot that somebody alone has chosen is hers from now on. @param {Household} home */
export function noteSetOff(home) {
  const [chosen, mode, robot] = [chosenPeople(home), nextMode(home), chosenRobot(home)];
  const [person, other] = chosen;
  if (isLocked(home) || !person) return home;
  let next = other
    ? setSettings(home, { group: { ids: chosen.map(({ id }) => id), mode } })
    : changePerson(home, person.id, { ...(mode !== person.mode && { mode }), ...(robot && { robot }) });
  if (robot) next = seat(next, [{ child: person.id }]);
  return settingOf(home, "tappedMode") ? setSettings(next, { tappedMode: null }) : next;
}

/** A fresh game takes the place of a last one that has gone. @param {Household} home */
export const noteFreshGame = (home) =>
  bedtime(home).lastTable ? setBedtime(home, { lastGame: bedtime(home).isAskedFor }) : home;

/** Fixes the mode and the robot as they are now. @param {Household} home @param {boolean} locked */
export function lockSetUp(home, locked) {
  const robot = chosenRobot(home);
  const lock = { mode: nextMode(home), robot: robot ?? company(home)?.who ?? NEW_PERSON.robot };
  const next = locked && robot ? seat(home, chosenSeats(home).slice(0, 1)) : home;
  return setSettings(next, { lock: locked ? lock : null, tappedMode: null });
}

/** A guest, a further robot or somebody at her own device comes to the fence, and hops on if there is room. @param {Household} home @param {string} who */
export function addVisitor(home, who, name = "") {
  const visitor = { who, name, picture: sparePicture(home, who, visitors(home)) };
  const next = setSettings(setHeadStart(home, visitor.picture, 0), { visitors: [...visitors(home), visitor] });
  return isFull(next) ? next : seat(next, [...chosenSeats(next), visitor]);
}

/** Somebody who has played here waits at the fence from now on, if there is room. @param {Household} home @param {Partner} visitor */
export const keepVisitor = (home, visitor) =>
  visitors(home).length < MOST_VISITORS ? setSettings(home, { visitors: [...visitors(home), visitor] }) : home;

/** Gives a visitor another name or picture, or with null sends her away. @param {Household} home @param {string} key @param {Partial<Partner> | null} values */
export function changeVisitor(home, key, values) {
  /** Two may have become the same figure, and then one stays. @template {SavedSeat} Seat @param {Seat[]} seats */
  const changed = (seats) =>
    withoutRepeats(seats.flatMap((each) => (keyOfSeat(each) !== key ? each : values ? { ...each, ...values } : [])));
  return setSettings(home, { seats: changed(chosenSeats(home)), first: 0, visitors: changed(visitors(home)) });
}

/** Lets these seats be played from other devices, under the same pictures and names. @param {Household} home @param {(Partner & { child?: string })[]} players */
export function sendToOwnDevices(home, players) {
  const seats = chosenSeats(home).map((each) => {
    const player = players.find((one) => (one.child ?? keyOfSeat(one)) === keyOfSeat(each));
    return player ? { who: "device", picture: player.picture, name: player.name } : each;
  });
  return seat(home, seats);
}
