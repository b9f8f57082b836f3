// Who plays the next game, and in which mode. That is whoever sits on the start page's wagon, in that order.
// Only choices are saved. The robot and the mode of somebody alone are read from her, so she never has another's.

import { isWithdrawn } from "../core/own-bots.js";
import { LIMITS } from "../core/variants.js";
import { CHILD_PICTURES, NEW_PERSON, people, personWith, realId } from "./people.js";
import { settingOf } from "./settings.js";

/** @import { Mode, Picture } from "../protocol.js" */
/** @import { Household } from "./household.js" */
/** @import { Partner, SavedSeat } from "./settings.js" */
/** @typedef {Partner & { headStartMs: number, child?: string }} Player For one of the device's people, `who` is "child". */

/** @type {Record<string, Picture>} The three robots who live on every device, from the gentlest on, each with its face. */
export const ROBOTS = { gentle: "beep", growing: "robot", strong: "bolt" };

/** @param {Pick<Partner, "who">} seat */
export const isRobot = ({ who }) => !["child", "newcomer", "guest", "device"].includes(who);

/** @param {Household} home */
export const isLocked = (home) => settingOf(home, "lock") !== null;

/** A picture that nobody else on this device has, as long as one is left. @param {Household} home @param {string} who @param {Partner[]} others */
export function sparePicture(home, who, others) {
  const pictures = [...(isRobot({ who }) ? [robotSeat("").picture] : []), ...[...CHILD_PICTURES].reverse()];
  const free = pictures.filter((picture) => others.every((seat) => seat.picture !== picture));
  return /** @type {Picture} */ (
    free.find((picture) => people(home).every((each) => each.picture !== picture)) ?? free[0]
  );
}

/** @param {string} who @returns {Partner} */
export const robotSeat = (who) => ({ who, picture: (Object.hasOwn(ROBOTS, who) && ROBOTS[who]) || "cog", name: "" });

/** The chosen seats, from the one who starts. Until anybody has chosen, that is the first person. @param {Household} home @returns {SavedSeat[]} */
export function chosenSeats(home) {
  const [saved, first] = [settingOf(home, "seats"), settingOf(home, "first")];
  if (!saved)
    return people(home)
      .flatMap(({ id, known }) => (known ? { child: id } : []))
      .slice(0, 1);
  /** @type {Set<string>} */
  const seen = new Set();
  return [...saved.slice(first), ...saved.slice(0, first)].flatMap((seat) => {
    if (!("child" in seat)) return /** @type {SavedSeat} */ (seat);
    const id = personWith(home, seat.child)?.id;
    return id && !seen.has(id) && seen.add(id) ? { child: id } : [];
  });
}

/** @param {Household} home */
export const chosenPeople = (home) =>
  chosenSeats(home).flatMap((seat) => ("child" in seat && personWith(home, seat.child)) || []);

/** The robot who joins somebody who is alone on the wagon. @param {Household} home */
export function company(home) {
  const [seat, other] = chosenSeats(home);
  if (!seat || other || ("who" in seat && isRobot(seat))) return undefined;
  const who = settingOf(home, "lock")?.robot ?? chosenPeople(home)[0]?.robot ?? NEW_PERSON.robot;
  return robotSeat(isWithdrawn(who) ? NEW_PERSON.robot : who);
}

/** The seats of the next table. No two have the same picture, whoever has changed hers. @param {Household} home @returns {Player[]} */
export function lineUp(home) {
  const robot = company(home);
  const seats = [...chosenSeats(home), ...(robot ? [robot] : [])].map((seat) => {
    const person = "child" in seat && personWith(home, seat.child);
    if (!person) return /** @type {Player} */ ({ ...seat });
    const { id, picture, name, headStartMs } = person;
    return { who: "child", child: id, picture, name, headStartMs };
  });
  for (const [at, seat] of seats.entries()) {
    if (seat.child) continue;
    seat.headStartMs = settingOf(home, "headStarts")[seat.picture] ?? 0;
    const clashes = seats.some((other, place) => other.picture === seat.picture && (other.child || place < at));
    if (clashes) seat.picture = sparePicture(home, seat.who, seats);
    if (isWithdrawn(seat.who)) seat.who = NEW_PERSON.robot;
  }
  return seats;
}

/** The people of the next table who play at this device. @param {Household} home */
const playersHere = (home) => lineUp(home).filter((seat) => !isRobot(seat) && seat.who !== "device");

/** Those at this device who ride on the wagon with a learner. @param {Household} home @param {Picture} learner */
export function learningWith(home, learner) {
  const here = playersHere(home);
  return here.some(({ picture }) => picture === learner) ? here.filter(({ picture }) => picture !== learner) : [];
}

/** Whether somebody at this device is chosen. Robots do not play among themselves. @param {Household} home */
export const hasPlayer = (home) => playersHere(home).length > 0;

/** @param {Household} home */
export const isFull = (home) => chosenSeats(home).length >= LIMITS.mostPlayers;

/** The mode in which the chosen people last played together, in whichever order they sit now. @param {Household} home */
function groupMode(home) {
  const [group, ids] = [settingOf(home, "group"), chosenPeople(home).map(({ id }) => id)];
  const before = group?.ids.map((id) => realId(home, id));
  return ids.length > 1 && before?.sort().join() === ids.sort().join() ? group?.mode : undefined;
}

/** @param {Household} home @returns {Mode} */
export function nextMode(home) {
  const chosen = chosenPeople(home);
  const own = (chosen.find(({ isGrownUp }) => !isGrownUp) ?? chosen[0])?.mode;
  return settingOf(home, "lock")?.mode ?? settingOf(home, "tappedMode") ?? groupMode(home) ?? own ?? NEW_PERSON.mode;
}
