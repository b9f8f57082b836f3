// The opening of a device's first game, told by the owl: a storm comes, and the child lets six animals into the barn.
// It lies over every screen, so it can begin on the start page and end at the table.

import { art, centreOf, el, set, toy } from "../core/dom.js";
import { sound } from "../speech/sounds.js";
import { hush, tell } from "../speech/voice.js";
import { words } from "../speech/words.js";
import { Actor } from "../stage/actor.js";
import { clock } from "../stage/clock.js";
import { OWN_TRICKS } from "../stage/moves.js";
import { scatter } from "../stage/particles.js";
import { Timeline } from "../stage/timeline.js";
import { BERTHS } from "./animals.js";
import { closeDialogs } from "./dialog.js";
import { speakWith } from "./speaking.js";

/** @import { Timing } from "../stage/actor.js" */

/** So long the owl waits for the child to open the door. */
const HER_TURN_MS = 4500;
/** A skipped story fades for this long, so the second half of a double tap does not reach the table. */
const SKIP_MS = 400;
const FADE_MS = 350;
const COLUMNS = 3;
const DROPS = ["drop", "drop", "drop", "drop"];

/**
 * Gives a figure its next place in css/story.css, and lets it go there.
 * @param {Actor} figure
 * @param {"door" | "berth" | "gable"} place
 * @param {"walkTo" | "hopTo"} way
 * @param {Timing} timing
 */
function go(figure, place, way, timing) {
  const from = figure.spot;
  figure.element.dataset.at = place;
  figure.standAt(from);
  return figure[way](null, timing);
}

export class Story {
  /** @type {Story | undefined} */
  static running;
  #timeline = new Timeline();
  #isTold = false;
  #mayEnd = false;
  #ending = new AbortController();
  over = new Promise((resolve) => this.#ending.signal.addEventListener("abort", resolve));
  #onOpened = () => {};
  #owl = new Actor("owl");
  #animals = BERTHS.map((name) => new Actor(name));
  #door = toy("gateway", words().story.door, () => this.#openDoor(), el("span"), el("span"));
  #finger = art("finger", "pointer");
  #skipButton = toy("round once", words().story.skip, () => this.#skip(), art("skip"));
  #subtitle = el("p", { class: "subtitle", "aria-hidden": "true" });
  #progress = el("div", { class: "way", role: "progressbar", "aria-label": words().arriving, hidden: true });
  #element = el(
    "div",
    { class: "story", role: "group", "aria-label": words().story.title, tabindex: -1 },
    el("div", "sky", el("div", "dusk"), art("sun", "sunshine"), el("div", "hills"), art("storm", "thundercloud")),
    el(
      "div",
      "farmyard",
      art("barn-1"),
      this.#door,
      // The small ones stand before the large ones.
      ...[...this.#animals.slice(COLUMNS), ...this.#animals.slice(0, COLUMNS), this.#owl].map(({ element }) => element),
      this.#finger,
    ),
    this.#subtitle,
    this.#progress,
    this.#skipButton,
  );

  constructor() {
    Story.running = this;
    closeDialogs();
    hush();
    const [element, { signal }] = [this.#element, this.#ending];
    for (const [at, animal] of this.#animals.entries()) {
      animal.element.dataset.at = "meadow";
      animal.element.style.setProperty("--column", String(at % COLUMNS));
      animal.element.style.setProperty("--floor", String(Math.floor(at / COLUMNS)));
    }
    this.#owl.element.dataset.at = "gable";
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    // A finger that lifts after the story has gone would otherwise click on whatever is under it by then.
    element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), { passive: false });
    document.body.append(element);
    element.focus();
    speakWith(this.#owl, signal);
    this.#timeline.play(async () => {
      await this.#playInTheSun();
      await this.#fleeTheStorm();
      await this.#waitAtTheDoor();
      await this.#runIn();
      this.#reachLastPicture();
    });
  }

  /**
   * A quicker table has a shorter story, and one without any pace has none.
   * @param {number} pace
   */
  setPace(pace) {
    this.#timeline.pace = pace;
    if (pace || !this.#timeline.busy) return;
    this.#timeline.cancel();
    this.#reachLastPicture();
  }

  /**
   * Shows how much of the game has been loaded, if the story is told before it is.
   * @param {number} share from 0 to 1
   */
  showProgress(share) {
    set(this.#progress, { hidden: false, "aria-valuenow": Math.round(share * 100) });
    this.#progress.style.setProperty("--here", share.toFixed(2));
  }

  /** Call this when what follows is ready. Until then the last picture stays. */
  letEnd() {
    this.#mayEnd = true;
    if (this.#isTold) this.end();
  }

  end() {
    if (Story.running !== this) return;
    Story.running = undefined;
    this.#timeline.cancel();
    this.#element.classList.add("over");
    clock.after(FADE_MS, () => this.#element.remove());
    this.#ending.abort();
  }

  /**
   * Begins an act: the scenery follows its name, and the owl says its sentence.
   * @param {"sun" | "storm" | "shut" | "owlOpens" | "dry"} act
   */
  #begin(act) {
    const sentence = words().story[act];
    this.#element.dataset.act = act;
    this.#subtitle.textContent = sentence;
    tell(sentence);
  }

  /**
   * Lets each animal do something, one a little after another.
   * @param {number} apartMs
   * @param {(animal: Actor, at: number) => Promise<unknown>} action
   */
  #inTurn(apartMs, action) {
    const actions = this.#animals.map(async (animal, at) => {
      await this.#timeline.wait(at * apartMs);
      await action(animal, at);
    });
    return Promise.all(actions);
  }

  async #playInTheSun() {
    const on = this.#timeline;
    this.#begin("sun");
    sound("chirp");
    await this.#inTurn(220, async (animal) => {
      animal.feel("glad");
      await animal.perform(OWN_TRICKS[animal.name] ?? "cheer", { on, ms: 1000 });
      await animal.perform("cheer", { on, ms: 900 });
    });
  }

  async #fleeTheStorm() {
    const on = this.#timeline;
    this.#begin("storm");
    sound("rumble");
    this.#owl.feel("worried", "warns");
    await this.#inTurn(60, async (animal) => {
      await on.wait(300);
      const { x, y, width } = animal.spot;
      scatter(
        this.#element,
        DROPS,
        { x, y: y - width * 1.4 },
        { size: width / 5, spread: width / 2, rise: -width * 1.4 },
      );
      animal.feel("worried");
      animal.lookAt({ x: innerWidth, y: 0 });
      await animal.perform("jump", { on });
      await animal.perform("shiver", { on });
    });
    sound("trot");
    await this.#inTurn(70, (animal) => go(animal, "door", "walkTo", { on, ms: 1700 }));
  }

  async #waitAtTheDoor() {
    if (this.#isOpen) return;
    const [on, door] = [this.#timeline, centreOf(this.#door)];
    this.#begin("shut");
    sound("knock");
    this.#door.focus({ preventScroll: true });
    this.#owl.feel("content", "points");
    for (const animal of this.#animals) animal.lookAt(door);
    this.#inTurn(90, (animal, at) => animal.perform(at % 2 ? "shiver" : "knock", { on }));
    const opened = new Promise((resolve) => {
      this.#onOpened = () => resolve(true);
    });
    await Promise.race([opened, on.wait(HER_TURN_MS)]);
    if (this.#isOpen) return;
    this.#begin("owlOpens");
    this.#owl.feel("content");
    await go(this.#owl, "door", "walkTo", { on, ms: 600 });
    await this.#owl.perform("knock", { on, ms: 300 });
    this.#openDoor();
    go(this.#owl, "gable", "walkTo", { on, ms: 600 });
  }

  async #runIn() {
    const on = this.#timeline;
    this.#owl.feel("content");
    await on.wait(200);
    sound("trot");
    // The small ones leap up to the loft.
    await this.#inTurn(110, (animal, at) => go(animal, "berth", at < COLUMNS ? "hopTo" : "walkTo", { on, ms: 750 }));
    this.#begin("dry");
    await this.#inTurn(60, async (animal) => {
      const { width, ...middle } = animal.spot;
      animal.feel("content");
      scatter(this.#element, DROPS, middle, { size: width / 6, spread: width * 0.7, rise: width * 0.6 });
      await animal.perform("shakeDry", { on });
    });
    sound("cheer");
    this.#owl.feel("glad", "cheers");
    await this.#inTurn(80, (animal) => {
      animal.feel("glad");
      return animal.perform("cheer", { on });
    });
    await on.wait(700);
  }

  get #isOpen() {
    return this.#door.hasAttribute("data-open");
  }

  /** The door opens as soon as there is a storm to flee from. Before that, a tap only knocks. */
  #openDoor() {
    if (this.#isOpen || !this.#timeline.busy) return;
    if (this.#element.dataset.act === "sun") return sound("knock");
    set(this.#door, { "data-open": true, "aria-disabled": "true" });
    sound("placed");
    this.#onOpened();
  }

  /**
   * Escape skips, and Enter opens the door. The focus stays on the story's two buttons.
   * @param {KeyboardEvent} event
   */
  #onKey(event) {
    const isOnSkip = document.activeElement === this.#skipButton;
    if (event.key === "Escape") this.#skip();
    else if (event.key === "Tab") (isOnSkip ? this.#door : this.#skipButton).focus();
    else if (event.key === "Enter" && !isOnSkip) this.#openDoor();
    else return;
    event.preventDefault();
  }

  #reachLastPicture() {
    this.#isTold = true;
    if (this.#mayEnd) this.end();
    else this.#element.classList.add("told");
  }

  #skip() {
    if (this.#element.classList.contains("skipped")) return;
    this.#element.classList.add("skipped");
    this.#timeline.cancel();
    hush();
    clock.after(SKIP_MS, () => this.end());
  }
}
