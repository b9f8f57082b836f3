// All that this browser remembers: preferences, the last set-up, and the tokens of its tables.

import { BOTS, LIMITS, PICTURES, VARIANTS } from "./variants.js";

/** @import { Mode, Picture, Tempo } from "../protocol.js" */
/** @typedef {{ picture: Picture, name: string, who: string, headStartMs: number }} SeatChoice */
/** @typedef {{ id: string, token: string }} KnownTable */

const DEFAULTS = {
  language: "",
  voice: true,
  sounds: true,
  places: true,
  lights: true,
  aidsWhileLooking: false,
  hints: true,
  freeTake: false,
  lookMs: 3000,
  tempo: /** @type {Tempo} */ ("normal"),
  mode: /** @type {Mode} */ ("classic"),
  first: 0,
  /** The modes whose lesson has been finished here. @type {Mode[]} */
  learnt: [],
  /** `who` is "child", "device" or a bot's name. @type {SeatChoice[]} */
  seats: [
    { picture: "tractor", name: "", who: "child", headStartMs: 0 },
    { picture: "apple", name: "", who: "gentle", headStartMs: 0 },
  ],
  /** The options that an adult has changed since the last game began. "Play again" takes them up. @type {string[]} */
  changed: [],
  /** The latest first. @type {KnownTable[]} */
  tables: [],
  /** The game that was last finished here, and when. */
  result: { id: "", token: "", at: 0 },
};
/** @typedef {typeof DEFAULTS} Stored */

const KEY = "barnful.1";
let values = read(DEFAULTS);
/** @type {Set<() => void>} */
const listeners = new Set();

/** @param {Stored} fallback @returns {Stored} */
function read(fallback) {
  try {
    return { ...fallback, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return fallback;
  }
}

/** @param {any} value @param {any} example @returns {boolean} */
function isShapedLike(value, example) {
  if (Array.isArray(example))
    return Array.isArray(value) && value.every((item) => isShapedLike(item, example[0] ?? ""));
  if (typeof example !== "object") return typeof value === typeof example;
  return Object.keys(example).every((key) => isShapedLike(value?.[key], example[key]));
}

/** Whether settings from a file can be taken over. They may lack some keys. @param {any} settings */
export function areSettings(settings) {
  if (settings?.constructor !== Object) return false;
  /** @type {Stored} */
  const whole = { ...DEFAULTS, ...settings, tables: [] };
  if (!isShapedLike(whole, DEFAULTS)) return false;
  const { mode, seats, first, lookMs } = whole;
  const pictures = new Set(seats.map((seat) => seat.picture).filter((picture) => PICTURES.includes(picture)));
  /** @param {number} ms @param {number} most */
  const isTime = (ms, most) => Number.isInteger(ms) && ms >= 0 && ms <= most;
  return (
    Object.hasOwn(VARIANTS, mode) &&
    ["slow", "normal", "quick"].includes(whole.tempo) &&
    first in seats &&
    pictures.size === seats.length &&
    seats.length >= LIMITS.fewestPlayers &&
    seats.length <= LIMITS.mostPlayers &&
    isTime(lookMs, LIMITS.lookMs) &&
    seats.every(
      ({ who, headStartMs }) => ["child", "device", ...BOTS].includes(who) && isTime(headStartMs, LIMITS.headStartMs),
    )
  );
}

export const stored = () => values;

/** With what other tabs have changed. */
export const storedNow = () => read(values);

/** @param {Partial<Stored>} changes */
export function store(changes) {
  values = { ...read(values), ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(values));
  } catch {
    // With storage switched off, the page still works until it is closed.
  }
  for (const listener of listeners) listener();
}

/** Changes an option of the next game. @param {Partial<Stored>} changes */
export function storeForNextGame(changes) {
  store({ ...changes, changed: [...new Set([...storedNow().changed, ...Object.keys(changes)])] });
}

/** Returns the function that stops listening. @param {() => void} listener */
export function onStore(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** @param {number} number @param {Partial<SeatChoice>} changes */
export function changeSeat(number, changes) {
  store({ seats: values.seats.map((seat, at) => (at === number ? { ...seat, ...changes } : seat)) });
}
