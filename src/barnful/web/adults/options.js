// The settings that show on more than one page of the room, or that are one switch of the whole device.

import { art, el } from "../core/dom.js";
import { VARIANTS } from "../core/variants.js";
import { setSettings } from "../household/settings.js";
import { save } from "../parts/notice.js";
import { setting } from "../saved/home.js";
import { modeLabel, words } from "../speech/words.js";
import { duration, picks, toggle } from "./form.js";
import { barnWith, lookingClock, marked, track } from "./miniatures.js";

/** @import { Mode, Picture, Tempo } from "../protocol.js" */

const LOOKING_TIMES = [1000, 2000, 3000, 4000, 6000, 8000, 10_000];
const HEAD_STARTS = [0, 500, 1000, 1500, 2000, 2500, 3000];
const TEMPOS = /** @type {const} */ ([
  ["slow", "player-snail"],
  ["normal", "duck"],
  ["quick", "rabbit"],
]);

/** @type {Record<"voice" | "ownVoice" | "sounds" | "music" | "curtain" | "freeTake" | "short", () => [on: Element, off?: Element]>} */
const SWITCHES = {
  voice: () => [marked(art("owl"), "speaker")],
  ownVoice: () => [marked(art("icon"), "speaker")],
  sounds: () => [marked(art("duck"), "speaker")],
  music: () => [marked(art("player-drum"), "speaker")],
  curtain: () => [art("curtain"), art("hand-cards")],
  freeTake: () => [marked(barnWith({}), "check"), marked(barnWith({}), "warning")],
  short: () => [art("short"), art("fresh")],
};

/** @param {Partial<import("../household/settings.js").Settings>} values */
export const saveSettings = (values) => save((now) => setSettings(now, values));

/** @param {keyof typeof SWITCHES} name */
export const option = (name) =>
  toggle(
    words()[name],
    SWITCHES[name](),
    () => setting(name),
    (on) => saveSettings({ [name]: on }),
  );

/** @param {() => boolean} read @param {(on: boolean) => unknown} write */
export const hintsSwitch = (read, write) => toggle(words().hints, [art("hint")], read, write);

/** @param {() => number} read @param {(ms: number) => unknown} write */
export const lookingTime = (read, write) => duration(words().lookingTime, lookingClock(), LOOKING_TIMES, read, write);

/** @param {string} name @param {Picture} picture @param {() => number} read @param {(ms: number) => unknown} write */
export const headStartChoice = (name, picture, read, write) =>
  duration(words().headStart(name), track(picture), HEAD_STARTS, read, write);

/** @param {() => Tempo} read @param {(tempo: Tempo) => unknown} write */
export function tempoPicks(read, write) {
  const options = TEMPOS.map(([value, picture]) => ({ value, text: words().tempos[value], picture: art(picture) }));
  return picks(words().tempo, options, read, write);
}

/** The goal of playing together. Each level shows more lanterns than the one before. */
export function goalPicks() {
  const levels = /** @type {const} */ (["", "easy", "medium", "hard"]);
  const options = levels.map((value, count) => ({
    value,
    text: words().together.levels[value],
    picture: el("span", "lamps", ...(count ? Array.from({ length: count }, () => art("lamp")) : [art("bot-growing")])),
  }));
  return picks(
    words().together.goal,
    options,
    () => setting("goal"),
    (goal) => saveSettings({ goal }),
    "goals",
  );
}

/** @param {string} label @param {() => Mode} read @param {(mode: Mode) => unknown} write */
export function modePicks(label, read, write) {
  const modes = /** @type {Mode[]} */ (Object.keys(VARIANTS));
  const options = modes.map((value) => ({ value, text: modeLabel(value), picture: art(`mode-${value}`) }));
  return picks(label, options, read, write, "all-modes");
}
