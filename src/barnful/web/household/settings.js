// What is set for the whole device, and what the next game is to be.

import { isObject, isShapedLike, isWholeUpTo } from "../core/shapes.js";
import { LIMITS, PICTURES, VARIANTS } from "../core/variants.js";

/** @import { Mode, Picture, Tempo } from "../protocol.js" */
/** @import { Household } from "./household.js" */

/**
 * A seat holds one of the device's people, by her id alone, or a partner. A partner's `who` is "newcomer" for a picture
 * that is no child yet, "guest" for another person here, "device" for somebody at her own, or else a bot's name.
 * @typedef {{ who: string, picture: Picture, name: string }} Partner
 * @typedef {{ child: string } | Partner} SavedSeat
 */

export const SETTINGS = "settings";
/** Facts that never leave this device, such as a PIN. */
export const DEVICE = "device";
export const MOST_GAMES_A_DAY = 10;

/** The goals that an adult can set for playing together, as shares of the barns that the deck can fill. */
export const GOAL_LEVELS = { easy: 0.45, medium: 0.65, hard: 0.8 };

export const USUAL = {
  language: "",
  voice: true,
  /** Whether the voice that Barnful brings speaks, even if the device has a good one. */
  ownVoice: false,
  sounds: true,
  /** Tunes, wind and rain. The earlier releases had no such switch, so until it is set it is as `sounds` is. */
  music: true,
  curtain: false,
  hints: true,
  freeTake: false,
  short: false,
  lookMs: 3000,
  tempo: /** @type {Tempo} */ ("normal"),
  /** While it is empty, the goal moves with each group. */
  goal: /** @type {"" | keyof typeof GOAL_LEVELS} */ (""),
  /** The head starts of those who are none of the children. @type {Partial<Record<Picture, number>>} */
  headStarts: {},
  /** After so many games the animals sleep until the morning. With 0 there is no limit. */
  gamesADay: 0,
  /** Who sits on the wagon, or null until anybody has chosen. The rest is derived in line-up.js. @type {SavedSeat[] | null} */
  seats: null,
  /** The earlier releases chose who starts apart from the order. It is 0 once the wagon has changed. */
  first: 0,
  /** Those at the fence who do not live here. @type {Partner[]} */
  visitors: [],
  /** The mode that was tapped since the last game began. @type {Mode | null} */
  tappedMode: null,
  /** What several people last played together. @type {{ ids: string[], mode: Mode } | null} */
  group: null,
  /** What an adult has fixed for every child. @type {{ mode: Mode, robot: string } | null} */
  lock: null,
};
/** @typedef {typeof USUAL} Settings */

/** @param {any} mode */
export const isMode = (mode) => typeof mode === "string" && Object.hasOwn(VARIANTS, mode);

/** @param {any} seat */
const isSeat = (seat) =>
  isShapedLike(seat, { child: "" }) || (isShapedLike(seat, { who: "", name: "" }) && PICTURES.includes(seat.picture));

/** @param {any} seats */
const areSeats = (seats) => Array.isArray(seats) && seats.length <= LIMITS.mostPlayers && seats.every(isSeat);

/** @type {Record<string, (value: any) => boolean>} The settings for which the usual value's type is not enough. */
const IS_SOUND = {
  lookMs: (ms) => isWholeUpTo(ms, LIMITS.lookMs),
  tempo: (tempo) => ["slow", "normal", "quick"].includes(tempo),
  goal: (goal) => goal === "" || Object.keys(GOAL_LEVELS).includes(goal),
  headStarts: (all) => isObject(all) && Object.values(all).every((ms) => isWholeUpTo(ms, LIMITS.headStartMs)),
  gamesADay: (games) => isWholeUpTo(games, MOST_GAMES_A_DAY),
  seats: (seats) => seats === null || areSeats(seats),
  visitors: (seats) => Array.isArray(seats) && seats.every((seat) => isSeat(seat) && !("child" in seat)),
  first: (seat) => isWholeUpTo(seat, LIMITS.mostPlayers - 1),
  tappedMode: (mode) => mode === null || isMode(mode),
  group: (group) => group === null || (isShapedLike(group, { ids: [""] }) && isMode(group.mode)),
  lock: (lock) => lock === null || (isShapedLike(lock, { robot: "" }) && isMode(lock.mode)),
};

/** A setting that only a later release knows counts as sound, and is kept. @param {string} name @param {unknown} value */
export function isSoundSetting(name, value) {
  if (!Object.hasOwn(USUAL, name)) return true;
  return IS_SOUND[name]?.(value) ?? typeof value === typeof USUAL[/** @type {keyof Settings} */ (name)];
}

/** @template {keyof Settings} Name @param {Household} home @param {Name} name @returns {Settings[Name]} */
export function settingOf(home, name) {
  const value = home.get(SETTINGS, name);
  if (isSoundSetting(name, value)) return value;
  return name === "music" ? /** @type {Settings[Name]} */ (settingOf(home, "sounds")) : USUAL[name];
}

/** The music stays as it is when `sounds` is switched. @param {Household} home @param {Partial<Settings>} values */
export const setSettings = (home, values) =>
  home.set(SETTINGS, "sounds" in values ? { music: settingOf(home, "music"), ...values } : values);

/** @param {Household} home @param {Picture} picture @param {number} ms */
export const setHeadStart = (home, picture, ms) =>
  setSettings(home, { headStarts: { ...settingOf(home, "headStarts"), [picture]: ms } });

/** The setting behind each option of a table. */
const OPTIONS = /** @type {const} */ ({
  hints: "hints",
  look_ms: "lookMs",
  tempo: "tempo",
  short: "short",
  free_take: "freeTake",
});

/**
 * The options that an adult has ever set on this device, by the protocol's names. A table keeps its own for the rest.
 * @param {Household} home @param {Mode} mode
 * @returns {{ -readonly [Option in keyof typeof OPTIONS]?: Settings[(typeof OPTIONS)[Option]] }}
 */
export function optionsFor(home, mode) {
  const given = Object.entries(OPTIONS).filter(
    ([option, name]) => home.facts(SETTINGS).get(name)?.changed && (option !== "free_take" || VARIANTS[mode].free_take),
  );
  return Object.fromEntries(given.map(([option, name]) => [option, settingOf(home, name)]));
}
