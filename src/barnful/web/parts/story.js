// The wordless opening of a device's first game: the sun shines, a storm rumbles, and six animals look for a roof.
// It lies over every screen, so it can begin on the start page and end at the table. css/story.css moves it.

import { art, el, set } from "../core/dom.js";
import { sound } from "../speech/sounds.js";
import { announce, hush } from "../speech/voice.js";
import { words } from "../speech/words.js";
import { closeDialogs } from "./dialog.js";

const STORY_MS = 4600;
/** Each sound, and the share of the story at which it comes. @type {[string, number][]} */
const CUES = [
  ["chirp", 0],
  ["rumble", 0.22],
  ["trot", 0.62],
];
/** A skipped story rushes to its end for this long, so the second half of a double tap does not reach the table. */
const SKIP_MS = 400;
const FADE_MS = 350;
/** From the back of the meadow to its front. */
const CAST = ["pony", "goat", "chicken", "rabbit", "duck", "mouse"];

export class Story {
  /** @type {Story | undefined} */
  static running;
  #began = performance.now();
  #pace = 1;
  /** @type {number[]} */
  #timers = [];
  #isTold = false;
  #mayEnd = false;
  #isSkipped = false;
  #ending = new AbortController();
  over = new Promise((resolve) => this.#ending.signal.addEventListener("abort", resolve));
  #progress = el("div", { class: "way", role: "progressbar", "aria-label": words().arriving, hidden: true });
  #element = el(
    "div",
    { class: "story", tabindex: -1 },
    el(
      "div",
      { class: "scene", role: "img", "aria-label": words().story },
      el("div", "sky", el("div", "dusk"), art("sun", "sunshine"), el("div", "hills"), art("storm", "thundercloud")),
      art("shelter", "roof"),
      ...CAST.map((name) => el("div", { class: "seeker", "data-who": name }, el("div", {}, art(name)))),
      art("roof-wish", "wish"),
    ),
    this.#progress,
  );

  constructor() {
    Story.running = this;
    closeDialogs();
    hush();
    const element = this.#element;
    element.style.setProperty("--story", `${STORY_MS}ms`);
    element.addEventListener("land", () => this.#skip());
    addEventListener("keydown", ({ repeat }) => repeat || this.#skip(), { signal: this.#ending.signal });
    // A finger that lifts after the story has gone would otherwise click on whatever is under it by then.
    element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), { passive: false });
    document.body.append(element);
    element.focus();
    announce(words().story);
    this.#schedule(0);
  }

  /** A quicker table has a shorter story. @param {number} pace */
  setPace(pace) {
    if (pace === this.#pace || this.#isSkipped) return;
    this.#pace = pace;
    this.#element.style.setProperty("--story", `${STORY_MS * pace}ms`);
    this.#schedule(performance.now() - this.#began);
  }

  /** Shows how much of the game has been loaded, if the story is told before it is. @param {number} share from 0 to 1 */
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
    for (const timer of this.#timers) clearTimeout(timer);
    this.#element.classList.add("over");
    setTimeout(() => this.#element.remove(), FADE_MS);
    this.#ending.abort();
  }

  /** @param {number} passed ms */
  #schedule(passed) {
    for (const timer of this.#timers) clearTimeout(timer);
    const left = (/** @type {number} */ share) => share * STORY_MS * this.#pace - passed;
    const cues = CUES.filter(([, share]) => left(share) >= 0);
    this.#timers = cues.map(([name, share]) => setTimeout(() => sound(name), left(share)));
    this.#timers.push(setTimeout(() => this.#reachLastPicture(), left(1)));
  }

  #reachLastPicture() {
    this.#isTold = true;
    if (this.#mayEnd) this.end();
    else this.#element.classList.add("told");
  }

  #skip() {
    if (this.#isSkipped) return;
    this.#isSkipped = true;
    for (const timer of this.#timers) clearTimeout(timer);
    this.#element.classList.add("skipped");
    this.#timers = [setTimeout(() => this.end(), SKIP_MS)];
  }
}
