// Reads the household of the first two releases, which kept it in local storage and in device files of formats 1 and 2.
// The result has the shape of the third release, from which upgrade.js goes on.
//
// Their facts have no times. Here a usual value counts as changed at time 0 and any other at time 1, so that a choice
// wins over a default, and whatever was changed since the upgrade wins over both.

import { areEqual, isObject, isShapedLike, isWholeUpTo } from "../core/shapes.js";
import { BOTS, LIMITS, PICTURES } from "../core/variants.js";
import { EVENING } from "../household/day.js";
import { FARM, isThingSound } from "../household/farms.js";
import { Household } from "../household/household.js";
import { ROBOTS } from "../household/people.js";
import { isMode, isSoundSetting, SETTINGS, USUAL } from "../household/settings.js";
import { recordOfTable, WATCHED } from "../household/tables.js";
import { CHILD, FIRST_NAME, hashOf, Records, SKILLS, USUAL_AIDS } from "./upgrade.js";

/** @import { Picture } from "../protocol.js" */
/** @typedef {{ picture: Picture, name: string, who: string, headStartMs: number, child?: string }} EarlierSeat */
/** @typedef {"child" | "thing" | "skill" | "table"} Shelf */
/** @typedef {{ settings: Record<string, any> } & Record<Shelf, Record<string, any>>} Earlier each shelf's entries by id */
/** @typedef {(seat: EarlierSeat) => string} IdFor gives an id to a child whom the first release knew only as a seat */

/** The earlier setting for what several children last played. It has nothing to do with the mode of that name. */
const LAST_GROUP = "together";

/** @type {Shelf[]} */
export const SHELVES = ["child", "thing", "skill", "table"];
const KEPT_AS_THEY_WERE = /** @type {const} */ ([
  "language",
  "voice",
  "sounds",
  "curtain",
  "hints",
  "freeTake",
  "short",
  "lookMs",
  "tempo",
]);

/** The fields of a child's entry, with their defaults. */
const ENTRY = {
  at: 0,
  picture: "tractor",
  name: "",
  ...USUAL_AIDS,
  headStartMs: 0,
  mode: "classic",
  robot: "growing",
  known: false,
};
const SEAT = { picture: "tractor", name: "", who: "child", headStartMs: 0 };
/** The other fields of `barnful.1`, with their defaults. */
const FIELDS = {
  mode: "",
  seats: /** @type {EarlierSeat[]} */ ([SEAT, { ...SEAT, picture: "robot", who: "growing" }]),
  together: { seats: /** @type {EarlierSeat[]} */ ([]), mode: "classic" },
  lockedWith: "",
  lastGame: false,
  lastTable: "",
  asleep: false,
  changed: /** @type {string[]} */ ([]),
  tables: /** @type {{ id: string, token: string }[]} */ ([]),
  result: { id: "", token: "", at: 0 },
  places: true,
  lights: true,
  aidsWhileLooking: false,
  learnt: /** @type {string[]} */ ([]),
};

/** @param {any} seats */
const areSeats = (seats) =>
  isShapedLike(seats, [SEAT]) &&
  seats.length >= LIMITS.fewestPlayers &&
  seats.length <= LIMITS.mostPlayers &&
  seats.every(
    (/** @type {EarlierSeat} */ seat) =>
      PICTURES.includes(seat.picture) && isWholeUpTo(seat.headStartMs, LIMITS.headStartMs),
  );

/** @param {[string, any]} field of `barnful.1` */
export function isSoundField([name, value]) {
  if (name === "seats") return areSeats(value);
  if (name === "first") return isWholeUpTo(value, LIMITS.mostPlayers - 1);
  if (name === "mode") return isMode(value);
  if (name === LAST_GROUP) return value?.seats?.length === 0 || (areSeats(value?.seats) && isMode(value.mode));
  if (name === "tables") return isShapedLike(value, [{ id: "", token: "" }]);
  if (Object.hasOwn(FIELDS, name)) return isShapedLike(value, FIELDS[/** @type {keyof typeof FIELDS} */ (name)]);
  return isSoundSetting(name, value);
}

class Shelves extends Records {
  /** @param {string} id @param {object} values */
  addToTable(id, values) {
    this.put(recordOfTable(id), id, { ...this.all.get(recordOfTable(id))?.get(id)?.value, ...values }, 1);
  }

  /** @param {string} id @param {any} entry */
  putChild(id, entry) {
    const given = { known: true, ...entry, ...(isObject(entry?.aids) && entry.aids) };
    for (const [name, usual] of Object.entries(ENTRY))
      if (typeof given[name] === typeof usual) this.put(CHILD + id, name, given[name], given[name] !== usual);
    for (const mode of Array.isArray(given.learnt) ? given.learnt : []) this.put(CHILD + id, `learnt ${mode}`, true, 1);
  }
}

/** @param {Earlier} earlier @param {IdFor} idFor */
export function householdFrom(earlier, idFor) {
  const records = new Shelves();
  const settings = Object.fromEntries(Object.entries(earlier.settings).filter(isSoundField));
  /** @type {typeof FIELDS} */
  const old = { ...FIELDS, ...settings };
  if (old.seats !== FIELDS.seats) old.seats = withRobotsFaces(old.seats);
  readShelves(records, earlier);
  const seatOf = readSeatedChildren(records, old, earlier.child, idFor);

  for (const name of KEPT_AS_THEY_WERE) {
    const value = settings[name] ?? USUAL[name];
    records.put(SETTINGS, name, value, value !== USUAL[name] || old.changed.includes(name));
  }
  const group = old.seats.filter((seat) => seat.who === "child").length > 1 ? old : old.together;
  const headStarts = old.seats.filter((seat) => seat.who !== "child" && seat.headStartMs);
  const setUp = {
    group:
      group.seats.length && group.mode
        ? { ids: group.seats.flatMap((seat) => seatOf(seat).child ?? []), mode: group.mode }
        : null,
    first: settings.first,
    tappedMode: old.mode,
    lock: old.lockedWith ? { mode: old.mode || ENTRY.mode, robot: old.lockedWith } : null,
    headStarts: Object.fromEntries(headStarts.map((seat) => [seat.picture, seat.headStartMs])),
  };
  for (const [name, value] of Object.entries(setUp)) records.put(SETTINGS, name, value, Boolean(value));
  const seats = old.seats.map(seatOf);
  const [first, second, third] = old.seats;
  /** @param {string} name */
  const ofFirst = (name) => records.all.get(CHILD + seats[0]?.child)?.get(name)?.value;
  // Her own robot joins a child by itself. On the wagon it would stay on when her brother comes.
  const hers = old.lockedWith || (ofFirst("robot") ?? ENTRY.robot);
  const isCompany = first?.who === "child" && !third && !settings.first && second?.who === hers && !second?.name;
  const chosen = isCompany || !("seats" in settings) ? seats.slice(0, 1) : seats;
  records.put(SETTINGS, "seats", ofFirst("known") === false ? null : chosen, "seats" in settings);

  readEvening(records, old);
  return new Household().with(records.all);
}

/** Any robot could have any picture. Now three of them have a face each, and no other has one of those. @param {EarlierSeat[]} seats */
function withRobotsFaces(seats) {
  const robots = [...ROBOTS.values()];
  return seats.map((seat) => {
    const face = robots.find(({ bot }) => bot === seat.who)?.picture;
    if (face && !seat.name && seats.find(({ who }) => who === seat.who) === seat) return { ...seat, picture: face };
    const hasAFace = seat.who !== "child" && robots.some(({ picture }) => picture === seat.picture);
    return hasAFace ? { ...seat, picture: /** @type {Picture} */ ("cog") } : seat;
  });
}

/** @param {Shelves} records @param {Earlier} earlier */
function readShelves(records, { child, thing, skill, table }) {
  for (const [id, entry] of Object.entries(child)) records.putChild(id, isObject(entry) ? entry : {});
  for (const [name, entry] of Object.entries(skill))
    records.put(SKILLS, name, { skill: entry?.skill, games: entry?.games }, 1);
  /** @type {Map<string, Set<string>>} For each game, the children who have had their present. */
  const rewarded = new Map();
  for (const [id, entry] of Object.entries(thing)) {
    const [owner = "", game = ""] = id.split(".");
    const value = {
      at: entry?.at,
      thing: typeof entry?.thing === "string" ? entry.thing : null,
      x: entry?.x,
      y: entry?.y,
    };
    if (!isThingSound(value)) continue;
    records.put(FARM + owner, game, value, value.thing !== null);
    rewarded.set(game, (rewarded.get(game) ?? new Set()).add(owner));
  }
  for (const [id, entry] of Object.entries(table)) {
    if (!isShapedLike(entry, { children: [""] })) continue;
    // These releases had no marker, and a present was the only sign of a finished game.
    const owed = entry.children.some((/** @type {string} */ each) => each in child && !rewarded.get(id)?.has(each));
    const credited = rewarded.has(id) && !owed;
    const token = typeof entry.token === "string" && { token: entry.token };
    records.addToTable(id, { children: entry.children, ...token, ...(credited && { credited }) });
    if (!credited && token) records.put(WATCHED, id, true, 0);
  }
}

/**
 * Makes children of the first release's seats, with what it kept for the whole device. Returns a seat's new form.
 * @param {Shelves} records @param {typeof FIELDS} old @param {Earlier["child"]} shelf @param {IdFor} idFor
 */
function readSeatedChildren(records, old, shelf, idFor) {
  const [partner, ...more] = old.seats.filter((seat) => seat.who !== "child");
  const robot = partner && !more.length && BOTS.includes(partner.who) ? partner.who : ENTRY.robot;
  const aids = { ...USUAL_AIDS, places: old.places, lights: old.lights, whileLooking: old.aidsWhileLooking };
  const seated = old.seats.filter((seat) => seat.who === "child");
  /** @type {Map<Picture, string>} */
  const ids = new Map(Object.entries(shelf).map(([id, entry]) => [entry?.picture ?? id.split("-")[0], id]));
  for (const [at, seat] of seated.entries()) {
    if (seat.child || ids.has(seat.picture)) continue;
    const { picture, name, headStartMs } = seat;
    const entry = { picture, name, headStartMs, ...aids, mode: old.mode || ENTRY.mode, robot };
    const known = old.seats !== FIELDS.seats || ids.size > 0 || old.learnt.length > 0 || !areEqual(aids, USUAL_AIDS);
    ids.set(picture, idFor(seat));
    records.putChild(ids.get(picture) ?? "", { ...entry, at, learnt: old.learnt, known });
    records.put(CHILD + ids.get(picture), FIRST_NAME, hashOf(JSON.stringify(name)), 0);
  }
  /** @param {EarlierSeat} seat */
  return ({ who, child, picture, name }) =>
    who === "child" ? { child: typeof child === "string" ? child : (ids.get(picture) ?? "") } : { who, picture, name };
}

/** @param {Shelves} records @param {typeof FIELDS} old */
function readEvening(records, { lastGame, asleep, result, tables }) {
  records.put(EVENING, "bedtime", { lastGame, asleep }, lastGame || asleep);
  if (result.id) records.put(EVENING, "result", { id: result.id, at: result.at }, result.at);
  for (const { id, token } of result.id ? [result, ...tables] : tables) records.addToTable(id, { token });
  for (const [at, { id }] of tables.entries()) records.put(WATCHED, id, true, tables.length - at);
}
