// The animals are asleep. Nothing here leads to a game, except an adult.

import { art, el } from "../core/dom.js";
import { pointAfter } from "../core/finger.js";
import { flourish } from "../core/timeline.js";
import { BERTHS } from "../parts/animals.js";
import { repeatButton, tell } from "../speech/voice.js";
import { words } from "../speech/words.js";
import { padlock } from "./start.js";

/** @import { Screen } from "../parts/navigation.js" */

/** She only stirs: nothing that would be fun enough to stay up for. @param {string} name */
function sleeper(name) {
  const animal = el("span", "sleeper", art(name), art(`blink-${name}`), art("zzz", "zzz"));
  animal.addEventListener("pointerdown", () => flourish(animal, ["scale(1.04, .94)"], 1400));
  return el("span", { class: "berth", "data-animal": name }, animal);
}

/** @returns {Screen} */
export function nightScreen() {
  const barn = el("span", "barn", art("barn-1"), el("span", "berths", ...BERTHS.map(sleeper)));
  const adults = padlock();
  tell(words().sleeping);
  pointAfter();
  const element = el(
    "div",
    "start night",
    el("div", "scenery", art("moon", "moon"), el("div", "farm")),
    el("div", "dormitory", barn),
    el("h1", {}, words().goodNight),
    repeatButton(),
    adults,
  );
  return { element, focus: adults };
}
