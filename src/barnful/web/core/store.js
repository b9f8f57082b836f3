// What this browser remembers in one piece: preferences, the last set-up, and the tokens of its tables.

import { LIMITS, PICTURES, VARIANTS } from "./variants.js";

/** @import { Mode, Picture, Tempo } from "../protocol.js" */
/**
 * `who` is "child", "guest" (another person here), "device" or a bot's name. A child's seat has her id, unless an earlier release saved it.
 * @typedef {{ picture: Picture, name: string, who: string, headStartMs: number, child?: string }} SeatChoice
 */
/** @typedef {{ id: string, token: string }} KnownTable */

const DEFAULTS = {
  language: "",
  voice: true,
  sounds: true,
  hints: true,
  freeTake: false,
  curtain: false,
  short: false,
  lookMs: 3000,
  tempo: /** @type {Tempo} */ ("normal"),
  mode: /** @type {Mode} */ ("classic"),
  first: 0,
  /** @type {SeatChoice[]} */
  seats: [
    { picture: "tractor", name: "", who: "child", headStartMs: 0 },
    { picture: "robot", name: "", who: "growing", headStartMs: 0 },
  ],
  /** How several children last played together. */
  together: { seats: /** @type {SeatChoice[]} */ ([]), mode: /** @type {Mode} */ ("classic") },
  /** While the set-up is locked, the robot that joins a child who plays alone. Otherwise empty. */
  lockedWith: "",
  lastGame: false,
  /** The last game's id, once it is under way. */
  lastTable: "",
  asleep: false,
  /** The options that an adult has changed since the last game began. "Play again" takes them up. @type {string[]} */
  changed: [],
  /** The latest first. @type {KnownTable[]} */
  tables: [],
  /** The game that was last finished here, and when. */
  result: { id: "", token: "", at: 0 },
  // Earlier releases kept these four for the device. They pass to the children who are made from its seats.
  places: true,
  lights: true,
  aidsWhileLooking: false,
  /** @type {Mode[]} */
  learnt: [],
};
/** @typedef {typeof DEFAULTS} Stored */

/** @param {unknown} ms @param {number} most */
export const isTime = (ms, most) => Number.isInteger(ms) && Number(ms) >= 0 && Number(ms) <= most;

/** @type {Record<string, (value: any) => boolean>} What a field needs besides its shape. */
const IN_RANGE = {
  mode: (mode) => Object.hasOwn(VARIANTS, mode),
  tempo: (tempo) => ["slow", "normal", "quick"].includes(tempo),
  lookMs: (ms) => isTime(ms, LIMITS.lookMs),
  first: (seat) => isTime(seat, LIMITS.mostPlayers - 1),
  seats: (/** @type {SeatChoice[]} */ seats) =>
    seats.length >= LIMITS.fewestPlayers &&
    seats.length <= LIMITS.mostPlayers &&
    seats.every((seat) => PICTURES.includes(seat.picture) && isTime(seat.headStartMs, LIMITS.headStartMs)),
  together: ({ seats, mode }) => !seats.length || (isSound(["seats", seats]) && isSound(["mode", mode])),
};
/** @type {Record<string, unknown>} */
const SHAPES = { ...DEFAULTS, tables: [{ id: "", token: "" }], together: { seats: DEFAULTS.seats, mode: "" } };

const KEY = "barnful.1";
let values = read(DEFAULTS);
/** @type {Set<() => void>} */
const listeners = new Set();

/** A damaged field costs only itself. @param {Stored} fallback @returns {Stored} */
function read(fallback) {
  try {
    const fields = Object.entries(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
    return { ...fallback, ...Object.fromEntries(fields.filter(isSound)) };
  } catch {
    return fallback;
  }
}

/** @param {any} value @param {any} example @returns {boolean} */
export function isShapedLike(value, example) {
  if (Array.isArray(example))
    return Array.isArray(value) && value.every((item) => isShapedLike(item, example[0] ?? ""));
  if (typeof example !== "object") return typeof value === typeof example;
  return Object.keys(example).every((key) => isShapedLike(value?.[key], example[key]));
}

/** A later release's field is kept as it is. @param {[string, unknown]} field @returns {boolean} */
function isSound([key, value]) {
  return !Object.hasOwn(SHAPES, key) || (isShapedLike(value, SHAPES[key]) && (IN_RANGE[key]?.(value) ?? true));
}

/** Whether settings from a file can be taken over. They may lack some keys. @param {any} settings */
export const areSettings = (settings) => settings?.constructor === Object && Object.entries(settings).every(isSound);

export const stored = () => values;

/** With what other tabs have changed just now. */
export const storedNow = () => read(values);

/** @param {Partial<Stored>} changes */
export function store(changes) {
  values = { ...read(values), ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(values));
  } catch {
    // With storage switched off, the page still works until it is closed.
  }
  tellListeners();
}

/** Changes an option of the next game. @param {Partial<Stored>} changes */
export function storeForNextGame(changes) {
  store({ ...changes, changed: [...new Set([...storedNow().changed, ...Object.keys(changes)])] });
}

export function tellListeners() {
  for (const listener of [...listeners]) if (listeners.has(listener)) listener();
}

/** For any change here or on a shelf, by any tab. Returns the function that stops listening. @param {() => void} listener */
export function onStore(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

addEventListener("storage", () => {
  values = read(values);
  tellListeners();
});
