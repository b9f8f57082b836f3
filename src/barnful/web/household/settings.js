// What is set for the whole device, and what the next game is to be.

import { isShapedLike, isWholeUpTo } from "../core/shapes.js";
import { LIMITS, VARIANTS } from "../core/variants.js";

/** @import { Mode, Tempo } from "../protocol.js" */
/** @import { Household } from "./household.js" */

export const SETTINGS = "settings";
/** Facts that never leave this device, such as a PIN. */
export const DEVICE = "device";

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
  /** After so many minutes of use the day is over. With 0 there is no limit. */
  minutesADay: 0,
  /** The ids of those who were tapped onto the wagon, or null until anybody was. @type {string[] | null} */
  riders: null,
  /** What an adult has fixed for every child: a mode, and a robot's id. @type {{ mode: Mode, robot: string } | null} */
  lock: null,
};
/** @typedef {typeof USUAL} Settings */

/** @param {any} mode */
export const isMode = (mode) => typeof mode === "string" && Object.hasOwn(VARIANTS, mode);

/** @type {Record<string, (value: any) => boolean>} The settings for which the usual value's type is not enough. */
const IS_SOUND = {
  lookMs: (ms) => isWholeUpTo(ms, LIMITS.lookMs),
  tempo: (tempo) => ["slow", "normal", "quick"].includes(tempo),
  goal: (goal) => goal === "" || Object.keys(GOAL_LEVELS).includes(goal),
  minutesADay: (minutes) => isWholeUpTo(minutes, 24 * 60),
  riders: (ids) => ids === null || (isShapedLike(ids, [""]) && ids.length <= LIMITS.mostPlayers),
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
