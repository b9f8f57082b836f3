// Night falls. She puts the six to bed and turns the lamp off, or they do so by themselves within half a minute.
// Nothing here leads to a game, except an adult.

import { art, el, set, toy } from "../core/dom.js";
import { pointAfter } from "../core/finger.js";
import { mayFlourish } from "../core/motion.js";
import { putLampOut } from "../household/day.js";
import { BERTHS } from "../parts/animals.js";
import { changeToday, today } from "../saved/day.js";
import { onChange } from "../saved/home.js";
import { sound } from "../speech/sounds.js";
import { repeatButton, tell } from "../speech/voice.js";
import { words } from "../speech/words.js";
import { Actor } from "../stage/actor.js";
import { clock } from "../stage/clock.js";
import { SIX_NAMES } from "./things.js";

/** @import { Screen } from "../parts/navigation.js" */

/** Left alone, the animals go to bed this far apart, and the last one this long before the lamp goes off. */
const ONE_BY_ONE_MS = 2200;
const WALK_MS = 1400;

/** One of the six: a button in the yard while it is up, and a sleeper in its berth afterwards. */
class Sleeper {
  /** @param {(typeof SIX_NAMES)[number]} name @param {() => void} onTucked */
  constructor(name, onTucked) {
    const tuck = () => {
      this.actor.call();
      this.goToBed();
      onTucked();
    };
    this.name = name;
    this.actor = new Actor(name);
    this.up = toy("movable sleepy", words().farm.toBed(words().animals[name] ?? name), tuck, this.actor.element);
    this.up.addEventListener("drop", tuck);
    set(this.up, { "data-next": true });
    this.berth = el("span", { class: "berth", "data-animal": name });
  }

  get isUp() {
    return !this.berth.firstChild;
  }

  /** It walks to its berth and lies down, and only then gets its blanket. */
  goToBed() {
    if (!this.isUp) return;
    const { actor } = this;
    const from = this.up.isConnected && mayFlourish() && actor.spot;
    const bed = el("span", "sleeper", actor.element);
    this.berth.append(bed);
    // Its place in the yard stays empty, so that no other animal moves under her finger.
    set(this.up, { "data-next": false, class: "sleepy gone" });
    actor.timeline.play(async () => {
      if (from) {
        actor.timeline.mark(bed, "on-its-way");
        actor.standAt(from);
        await actor.walkTo(null, { on: actor.timeline, ms: WALK_MS });
      }
      actor.feel("asleep");
      bed.append(art("blanket", "blanket"), art("zzz", "zzz"));
      // It only stirs, since nothing here should be fun enough to stay up for.
      bed.addEventListener("pointerdown", () => actor.perform("twitch"));
    });
  }
}

/**
 * @param {HTMLElement} adults the padlock, which is the only way on
 * @returns {Screen}
 */
export function bedtimeScreen(adults) {
  const sleepers = SIX_NAMES.map((name) => new Sleeper(name, afterTucking));
  const berths = BERTHS.map((name) => sleepers.find((each) => each.name === name)?.berth);
  const lamp = toy("once lamp", words().farm.lamp, turnOff, art("lamp"));
  const element = el(
    "div",
    "start night dusk",
    el("div", "scenery", art("moon", "moon"), el("div", "farm")),
    el("div", "dormitory", el("span", "barn", art("barn-1"), el("span", "berths", ...berths)), lamp),
    el("div", "night-yard", ...sleepers.map(({ up }) => up)),
    el("h1", {}, words().goodNight),
    repeatButton(),
    adults,
  );
  let stopWaiting = () => {};

  function afterTucking() {
    const next = sleepers.find(({ isUp }) => isUp);
    (next?.up ?? lamp).focus({ preventScroll: true });
    if (next) return;
    set(lamp, { "data-next": true });
    tell(words().farm.lampNext);
    pointAfter(WALK_MS);
  }

  function turnOff() {
    sound("tick");
    darken();
    changeToday(putLampOut);
  }

  function darken() {
    stopWaiting();
    if (!element.classList.contains("dusk")) return;
    for (const sleeper of sleepers) sleeper.goToBed();
    element.classList.remove("dusk");
    lamp.replaceWith(el("span", "lamp", art("lamp-off")));
    tell(words().sleeping);
  }

  /** The deadline is saved, so a reload or another tab does not put it off. Her half minute begins when the screen is seen. */
  function followTheClock() {
    const left = Math.min(today().duskLeftMs, deadline - clock.now());
    stopWaiting();
    if (left <= 0 || !element.classList.contains("dusk")) return darken();
    const mayBeUp = Math.floor(left / ONE_BY_ONE_MS);
    for (const sleeper of sleepers.filter(({ isUp }) => isUp).slice(mayBeUp)) sleeper.goToBed();
    stopWaiting = clock.after((left % ONE_BY_ONE_MS) + 1, followTheClock);
  }

  /** It also holds where the storage is full, and nothing can be saved. */
  let deadline = Infinity;
  function begin() {
    if (document.hidden) return;
    deadline = Math.min(deadline, clock.now() + today().duskLeftMs);
    followTheClock();
  }

  if (today().duskLeftMs) tell(words().farm.tuckIn);
  else darken();
  begin();
  pointAfter(ONE_BY_ONE_MS);
  document.addEventListener("visibilitychange", begin);
  const stopListening = onChange(followTheClock);
  return {
    element,
    focus: sleepers.find(({ isUp }) => isUp)?.up ?? adults,
    leave() {
      stopWaiting();
      stopListening();
      document.removeEventListener("visibilitychange", begin);
    },
  };
}
