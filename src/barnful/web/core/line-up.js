// Who plays the next game: children of this device, robots, guests, and people on their own devices.

import { CHILD_PICTURES, changeChild, children, keepChildren, seatOf } from "./children.js";
import { isWithdrawn } from "./own-bots.js";
import { store, stored } from "./store.js";
import { LIMITS, ROBOT_PICTURES } from "./variants.js";

/** @import { Mode, Picture } from "../protocol.js" */
/** @import { Child } from "./children.js" */
/** @import { SeatChoice } from "./store.js" */

/** @param {Pick<SeatChoice, "who">} seat */
export const isRobot = ({ who }) => !["child", "guest", "device"].includes(who);

export const isLocked = () => stored().lockedWith !== "";

/** @param {string} who @param {SeatChoice[]} others @returns {SeatChoice} */
function partner(who, others) {
  const taken = [...others, ...children()].map((each) => each.picture);
  const pictures = isRobot({ who }) ? ROBOT_PICTURES : [...CHILD_PICTURES, ...ROBOT_PICTURES];
  const spare = [...pictures, ...CHILD_PICTURES].find((picture) => !taken.includes(picture));
  const unused = CHILD_PICTURES.find((picture) => others.every((seat) => seat.picture !== picture));
  return { who, picture: /** @type {Picture} */ (spare ?? unused), name: "", headStartMs: 0 };
}

/** Always a set-up that can be played, whoever has been removed or has changed her picture. @returns {SeatChoice[]} */
export function lineUp() {
  const all = children();
  /** @param {Child} child @returns {SeatChoice} */
  const inFull = (child) => ({ ...seatOf(child), name: child.name, headStartMs: child.headStartMs });
  const seats = stored().seats.flatMap((seat) => {
    if (seat.who !== "child") return [isWithdrawn(seat.who) ? { ...seat, who: "growing" } : seat];
    return all.filter(({ id, picture }) => (seat.child ? id === seat.child : picture === seat.picture)).map(inFull);
  });
  const hasLostItsChildren = seats.length < stored().seats.length && seats.every((seat) => !seat.child);
  if (hasLostItsChildren) seats.unshift(...all.slice(0, 1).map(inFull));
  for (const [at, seat] of seats.entries()) {
    const clashes = seats.some((other, place) => other.picture === seat.picture && (other.child || place < at));
    if (!seat.child && clashes) seats[at] = { ...seat, picture: partner(seat.who, seats).picture };
  }
  return seats.length < LIMITS.fewestPlayers ? [...seats, partner("growing", seats)] : seats;
}

export function chosenChildren() {
  const all = children();
  return lineUp().flatMap((seat) => all.filter(({ id }) => id === seat.child));
}

export const firstSeat = () => (stored().first < lineUp().length ? stored().first : 0);

/** @param {SeatChoice[]} seats */
function setLineUp(seats, first = stored().first) {
  keepChildren();
  const bare = seats.map((seat) => (seat.child ? { ...seat, name: "", headStartMs: 0 } : seat));
  store({ seats: bare, first: first < seats.length ? first : 0 });
}

/** A child who plays alone gets her own mode and robot, unless an adult has fixed them. @param {Child} child */
export function chooseAlone(child) {
  const seats = lineUp();
  if (childIdsOf(seats) === child.id) return keepChildren();
  const partners = seats.filter((seat) => !seat.child);
  const kept = partners.length > 0 && isLocked() ? partners : [partner(stored().lockedWith || child.robot, [])];
  setLineUp([seatOf(child), ...kept].slice(0, LIMITS.mostPlayers), 0);
  if (!isLocked()) store({ mode: child.mode });
}

/** @param {SeatChoice[]} seats */
const childIdsOf = (seats) =>
  seats
    .flatMap((seat) => seat.child ?? [])
    .sort()
    .join();

/** In whichever order they tap, the same children find their mode and their guests again. @param {SeatChoice[]} seats */
function chooseGroup(seats) {
  const { together } = stored();
  const isAsBefore = !isLocked() && together.seats.length > 0 && childIdsOf(together.seats) === childIdsOf(seats);
  setLineUp(isAsBefore ? together.seats : seats, 0);
  if (isAsBefore) store({ mode: together.mode });
}

/** When a game begins or goes on. */
export function rememberGroup() {
  keepChildren();
  if (chosenChildren().length > 1) store({ together: { seats: stored().seats, mode: stored().mode } });
}

/** She joins the others, or leaves them. A lone robot was only company. Returns whether there was room. @param {Child} child */
export function toggleChild(child) {
  const seats = lineUp();
  const others = chosenChildren().filter(({ id }) => id !== child.id);
  const partners = seats.filter((seat) => !seat.child);
  if (seats.some((seat) => seat.child === child.id)) {
    if (others.length === 1 && others[0] && !partners.length) chooseAlone(others[0]);
    else if (others.length) chooseGroup([...others.map(seatOf), ...partners]);
    return true;
  }
  const staying = seats.length === LIMITS.fewestPlayers ? partners.filter((seat) => !isRobot(seat)) : partners;
  const grown = [...[...others, child].map(seatOf), ...staying];
  if (grown.length > LIMITS.mostPlayers) return false;
  if (grown.length < LIMITS.fewestPlayers) chooseAlone(child);
  else chooseGroup(grown);
  return true;
}

/** @param {(child: Child) => Partial<Child>} changes */
function rememberIfAlone(changes) {
  const [child, other] = chosenChildren();
  if (child && !other) changeChild(child.id, changes);
}

/** @param {Mode} mode */
export function chooseMode(mode) {
  rememberIfAlone(() => ({ mode }));
  store({ mode });
}

/** Gives a seat to a robot, a guest or another device. One beyond the last adds a seat. @param {number} number @param {string} who */
export function choosePartner(number, who) {
  const seats = lineUp();
  const before = seats[number];
  const fresh = partner(who, [...seats.slice(0, number), ...seats.slice(number + 1)]);
  seats[number] = before && isRobot(before) && isRobot(fresh) ? { ...before, who } : fresh;
  setLineUp(seats);
  if (seats.length === LIMITS.fewestPlayers && isRobot(fresh)) rememberIfAlone(() => ({ robot: who }));
}

/** @param {number} number @param {Partial<SeatChoice>} changes */
export function changeSeat(number, changes) {
  setLineUp(lineUp().map((seat, at) => (at === number ? { ...seat, ...changes } : seat)));
}

export const dropLastSeat = () => setLineUp(lineUp().slice(0, -1));

/** @param {boolean} locked */
export const lockSetUp = (locked) => store({ lockedWith: locked ? (lineUp().find(isRobot)?.who ?? "growing") : "" });
