// A present on the farm. It waits until she unwraps it, and she picks one of the things that spring out.

import { art, el, refill, set, toy } from "../core/dom.js";
import { sound } from "../speech/sounds.js";
import { words } from "../speech/words.js";
import { pictureOf } from "./pictures.js";
import { isAnimal } from "./things.js";

/** @import { ThingName } from "../speech/en/farm.js" */

export class Present {
  #choices = el("div", { class: "choices", role: "group", "aria-label": words().farm.pick });
  #box = toy("once wrapped", words().farm.unwrap, () => this.#open(), art("gift-box"), art("gift-lid", "lid"));
  element = el("div", { class: "unwrapping", hidden: true }, this.#choices, this.#box);
  /** @type {{ names: ThingName[], areSeconds: boolean }} */
  #holds = { names: [], areSeconds: false };
  #isOpen = false;
  #actions;

  /** @param {{ opened: () => void, picked: (name: ThingName) => void }} actions */
  constructor(actions) {
    this.#actions = actions;
  }

  get isShown() {
    return !this.element.hidden;
  }

  bring() {
    [this.#isOpen, this.element.hidden] = [false, false];
    this.#draw();
    this.#box.focus({ preventScroll: true });
  }

  putAway() {
    // Chromium would keep the whole farm in memory if a choice went away while it had the focus.
    for (const choice of this.#choices.querySelectorAll("button")) choice.blur();
    [this.#isOpen, this.element.hidden] = [false, true];
    this.#draw();
  }

  /** @param {ThingName[]} names @param {boolean} areSeconds whether she has them already, so that an animal is a young one */
  fill(names, areSeconds) {
    this.#holds = { names, areSeconds };
    this.#draw();
  }

  #open() {
    if (this.#isOpen || !this.isShown) return;
    this.#isOpen = true;
    sound("cheer");
    this.#draw();
    this.#choices.querySelector("button")?.focus({ preventScroll: true });
    this.#actions.opened();
  }

  #draw() {
    const { names, areSeconds } = this.#holds;
    set(this.element, { "data-open": this.#isOpen });
    set(this.#box, { "data-next": !this.#isOpen, disabled: this.#isOpen });
    refill(this.#choices, this.#isOpen && names.join(), () =>
      (this.#isOpen ? names : []).map((name) => this.#choice(name, areSeconds && isAnimal(name))),
    );
  }

  /** @param {ThingName} name @param {boolean} isYoung */
  #choice(name, isYoung) {
    const { things, young } = words().farm;
    const label = isYoung ? young(things[name]) : things[name];
    const choice = toy(
      `once choice ${isYoung ? "young" : ""}`,
      label,
      () => this.#actions.picked(name),
      pictureOf(name),
    );
    set(choice, { "data-testid": "offer", "data-offer": name, "data-next": true });
    return choice;
  }
}
