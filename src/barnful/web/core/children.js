// The children whom this device knows, each by a picture of her own.

import { Shelf } from "./shelf.js";
import { isShapedLike, isTime, store, stored, storedNow } from "./store.js";
import { BOTS, LIMITS, PICTURES, ROBOT_PICTURES, VARIANTS } from "./variants.js";

/** @import { Mode, Picture } from "../protocol.js" */
/** @import { SeatChoice } from "./store.js" */

const NEW_CHILD = {
  /** When she came: the order on the start page. */
  at: 0,
  picture: /** @type {Picture} */ ("tractor"),
  name: "",
  aids: { places: true, lights: true, sparkle: false, whileLooking: false },
  headStartMs: 0,
  /** The modes that she has had the lesson of, or has played. @type {Mode[]} */
  learnt: [],
  /** What she last played alone, and against whom. */
  mode: /** @type {Mode} */ ("classic"),
  robot: "growing",
};
/** @typedef {typeof NEW_CHILD & { id: string }} Child */
/** @typedef {typeof NEW_CHILD.aids} Aids */

export const USUAL_AIDS = NEW_CHILD.aids;
/** There are as many children at most. */
export const CHILD_PICTURES = PICTURES.filter((picture) => !ROBOT_PICTURES.includes(picture));
/** @type {Shelf<typeof NEW_CHILD>} */
export const childShelf = new Shelf("child", {});

/** @type {Record<string, (value: any) => boolean>} */
const IN_RANGE = {
  picture: (picture) => CHILD_PICTURES.includes(picture),
  name: (name) => name.length <= LIMITS.nameLength,
  headStartMs: (ms) => isTime(ms, LIMITS.headStartMs),
  mode: (mode) => Object.hasOwn(VARIANTS, mode),
};

/** Her id begins with her first picture, so that she is known again even if her entry is lost. @param {Picture} picture */
const newId = (picture) => `${picture}-${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}`;

/** What is damaged is as for a new child. She stays, or her farm would be lost with her. @param {string} id @returns {Child} */
function mended(id) {
  const saved = { picture: id.split("-")[0], ...childShelf.raw(id) };
  const fields = Object.entries(NEW_CHILD).map(([key, usual]) => {
    const isSound = isShapedLike(saved[key], usual) && (IN_RANGE[key]?.(saved[key]) ?? true);
    return [key, isSound ? saved[key] : usual];
  });
  return { ...Object.fromEntries(fields), id };
}

/** @type {Map<Picture, string>} */
const draftIds = new Map();

/**
 * The children of a set-up that has no ids: a new device's, or an earlier release's. They are saved at their first use,
 * since two tabs may well open together.
 * @param {Child[]} saved @returns {Child[]}
 */
function drafts(saved) {
  const { seats, places, lights, aidsWhileLooking: whileLooking, learnt, mode } = stored();
  const unknown = seats.filter(
    (seat) => seat.who === "child" && !seat.child && saved.every((child) => child.picture !== seat.picture),
  );
  const others = seats.filter((seat) => seat.who !== "child");
  const robot = others.length === 1 && BOTS.includes(others[0]?.who ?? "") ? others[0]?.who : undefined;
  const first = { picture: NEW_CHILD.picture, name: "", headStartMs: 0 };
  return (unknown.length || saved.length ? unknown : [first]).map(({ picture, name, headStartMs }, at) => {
    const id = draftIds.get(picture) ?? newId(picture);
    draftIds.set(picture, id);
    const aids = { ...USUAL_AIDS, places, lights, whileLooking };
    return { id, at: Date.now() + at, picture, name, headStartMs, aids, learnt, mode, robot: robot ?? NEW_CHILD.robot };
  });
}

/** At least one. If two have come by the same picture, the later one shows a spare one. @returns {Child[]} */
export function children() {
  const saved = childShelf.ids().map(mended);
  const all = [...saved.sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1)), ...drafts(saved)];
  const spare = CHILD_PICTURES.filter((picture) => all.every((child) => child.picture !== picture));
  return all.flatMap((child) => {
    const picture = all.find((each) => each.picture === child.picture) === child ? child.picture : spare.shift();
    return picture ? [{ ...child, picture }] : [];
  });
}

/** Quicker than `children`, but only for one who has been saved. @param {string} id */
export const savedChild = (id) => (childShelf.raw(id) || childShelf.ids(id).includes(id) ? mended(id) : undefined);

/** @param {Child} child @returns {SeatChoice} */
export const seatOf = ({ id, picture }) => ({ who: "child", child: id, picture, name: "", headStartMs: 0 });

/** Saves the drafts. From then on the set-up holds only ids, so that nothing of a child stays there when she goes. */
export function keepChildren() {
  const all = children();
  const unsaved = all.filter(({ id }) => !savedChild(id));
  if (!unsaved.length && storedNow().seats.every((seat) => seat.who !== "child" || seat.child)) return;
  draftIds.clear();
  childShelf.putAll(unsaved.map((child) => [child.id, child]));
  const seats = storedNow().seats.map((seat) => {
    const child = seat.who === "child" && !seat.child && all.find(({ picture }) => picture === seat.picture);
    return child ? seatOf(child) : seat;
  });
  store({ seats, places: true, lights: true, aidsWhileLooking: false, learnt: [] });
}

/** @param {string} id @param {(child: Child) => Partial<Child>} changes from her entry as it is now, whatever another tab did */
export function changeChild(id, changes) {
  keepChildren();
  const child = savedChild(id);
  if (child) childShelf.put(id, { ...childShelf.get(id), ...child, ...changes(child) });
}

/** Returns her, unless the picture has been taken meanwhile. @param {Picture} picture */
export function addChild(picture) {
  // On a new device the first child takes the place of the one who was only assumed.
  const assumed = stored().seats.find((seat) => seat.who === "child" && !seat.child && !seat.name);
  const replaces = !childShelf.ids().length && children().length === 1 && !stored().learnt.length && assumed;
  if (!replaces) keepChildren();
  if (!replaces && children().some((child) => child.picture === picture)) return;
  const child = {
    ...NEW_CHILD,
    id: newId(picture),
    picture,
    at: Math.max(Date.now(), ...children().map(({ at }) => at + 1)),
  };
  childShelf.put(child.id, child);
  if (replaces) store({ seats: stored().seats.map((seat) => (seat.who === "child" ? seatOf(child) : seat)) });
  return child;
}

/** @param {string} id @param {Mode} mode */
export const noteLearnt = (id, mode) => changeChild(id, ({ learnt }) => ({ learnt: [...new Set([...learnt, mode])] }));
