// A child meets her young animal: three wait in the rain, she takes one in, and then she picks its name.
// Each pick is saved at once, and whatever is still open is asked after her next game.

import { art, el, fill, set, toy } from "../../core/dom.js";
import { pointAfter } from "../../core/finger.js";
import { outdateTouches } from "../../core/touches.js";
import { kindsOnOffer, NAMES, namesOnOffer, nameYoung, takeIn, youngOf } from "../../household/young.js";
import { openDialog } from "../../parts/dialog.js";
import { figureOf } from "../../parts/figures.js";
import { save } from "../../parts/notice.js";
import { YoungActor } from "../../parts/young.js";
import { home } from "../../saved/home.js";
import { sound } from "../../speech/sounds.js";
import { tell } from "../../speech/voice.js";
import { choiceName, words } from "../../speech/words.js";
import { Actor } from "../../stage/actor.js";
import { Timeline } from "../../stage/timeline.js";

/** @import { Person } from "../../household/people.js" */

/** The choices come no sooner, so that a finger which was hurrying the ending picks none by chance. */
const ARRIVAL_MS = 900;
const WALK_MS = 1400;
const QUESTION_MS = 2400;
const EACH_NAME_MS = 1500;

/** @param {Person} child */
export const hasYetToMeet = (child) => !youngOf(home(), child.id)?.isNamed;

/**
 * Gives each child her turn. It ends early if the dialog is closed.
 * @param {Timeline} ending
 * @param {Person[]} children
 */
export async function meet(ending, children) {
  // An adult may be in the grown-ups' room just now.
  for (let open = document.querySelector("dialog"); open; open = document.querySelector("dialog"))
    await ending.until(new Promise((resolve) => open?.addEventListener("close", resolve)));
  const meeting = new Meeting(ending.pace);
  ending.onEnd(() => meeting.dialog.close());
  await ending.until(meeting.hold(children));
}

class Meeting {
  #on = new Timeline();
  /** What goes on while she makes up her mind. */
  #meanwhile = new Timeline();
  #barn = el("div", "dry");
  #yard = el("div", "wet");
  #caption = el("p", { class: "said", "aria-hidden": "true" });
  #ask = () => {};

  /** @param {number} pace */
  constructor(pace) {
    this.#on.pace = pace;
    const parts = [art("cloud-rains", "raincloud"), this.#barn, this.#yard, this.#caption];
    const repeat = toy("round repeat", words().repeat, () => this.#ask(), art("speaker"));
    this.dialog = openDialog("meeting full-screen", words().young.title, ...parts, repeat);
    set(/** @type {Element} */ (this.dialog.querySelector(".close")), { "data-next": null });
  }

  /**
   * Resolves when the dialog has closed.
   * @param {Person[]} children
   */
  hold(children) {
    this.#on.play(async () => {
      for (const child of children) if (hasYetToMeet(child)) await this.#turnOf(child);
      this.dialog.close();
    });
    return new Promise((resolve) => this.dialog.addEventListener("close", resolve)).then(() => {
      this.#on.cancel();
      this.#meanwhile.cancel();
    });
  }

  /**
   * @param {string} text
   * @param {boolean} queued
   */
  #say(text, queued = false) {
    this.#caption.textContent = text;
    tell(text, queued);
  }

  /** @param {Person} child */
  async #turnOf(child) {
    const [on, her, berth] = [this.#on, figureOf(child), el("span", "taken-in")];
    this.#ask = () => {};
    this.dialog.classList.remove("cleared");
    fill(this.#barn, art("shelter"), her.element, berth);
    fill(this.#yard);
    await her.perform("wave", { on, ms: ARRIVAL_MS });
    const known = youngOf(home(), child.id);
    const figure = known ? new YoungActor(known) : await this.#takeOneIn(child, berth);
    berth.append(figure.element);
    figure.belongTo(child);
    this.dialog.classList.add("cleared");
    for (const each of [her, figure]) each.feel("glad");
    const name = await this.#pickName(child);
    await on.until(save((now) => nameYoung(now, child.id, name)));
    this.#say(words().young.isCalled(youngOf(home(), child.id)?.name ?? name));
    figure.call();
    for (const trick of /** @type {const} */ (["cheer", "clap"]))
      await Promise.all([her.perform(trick, { on }), figure.perform("cheer", { on })]);
  }

  /**
   * Shows the choices, and resolves with the place of the one that is tapped. After that none is a button any more.
   * @param {{ label: string, content: Element[] }[]} choices
   * @param {(buttons: HTMLElement[]) => Promise<unknown>} ask is played at once, and again on request
   */
  async #choose(choices, ask) {
    let picked = 0;
    const places = choices.map(() => el("div", "offer-place"));
    const tapped = new Promise((resolve) => {
      const buttons = choices.map(({ label, content }, at) => {
        const button = toy("once on-offer", label, () => resolve(at), ...content);
        set(button, { "data-testid": "young-choice", "data-next": true });
        places[at]?.append(button);
        return button;
      });
      fill(this.#yard, ...places);
      buttons[0]?.focus({ preventScroll: true });
      this.#ask = () => this.#meanwhile.play(() => ask(buttons));
    }).then((at) => {
      picked = at;
    });
    outdateTouches();
    pointAfter();
    this.#ask();
    await this.#on.until(tapped);
    this.#meanwhile.cancel();
    this.#ask = () => {};
    for (const [at, place] of places.entries()) fill(place, el("div", "on-offer", ...(choices[at]?.content ?? [])));
    sound("placed");
    return { picked, places };
  }

  /**
   * @param {Person} child
   * @param {HTMLElement} berth
   */
  async #takeOneIn(child, berth) {
    const on = this.#on;
    const strays = kindsOnOffer(home(), child.id).map((kind) => new YoungActor({ kind, growth: 0, days: 0 }));
    const choices = strays.map(({ name, element }) => ({
      label: words().young.kinds[name] ?? name,
      content: [element],
    }));
    const { picked, places } = await this.#choose(choices, async () => {
      this.#say(words().young.wait(choiceName(child)), true);
      for (const stray of strays) await stray.perform("shakeDry", { on: this.#meanwhile });
    });
    const hers = /** @type {YoungActor} */ (strays[picked]);
    await on.until(save((now) => takeIn(now, child.id, hers.name)));
    this.#say(words().young.othersGoHome);
    hers.call();
    const from = hers.spot;
    berth.append(hers.element);
    hers.standAt(from);
    hers.feel("glad");
    const comesIn = hers.walkTo(null, { on, ms: WALK_MS }).then(() => hers.perform("shakeDry", { on }));
    const others = strays.filter((stray) => stray !== hers);
    const goHome = others.map((stray, at) => this.#bringMother(stray, places[strays.indexOf(stray)], at ? 1 : -1));
    await Promise.all([comesIn, ...goHome]);
    return hers;
  }

  /**
   * Its mother comes in from one side. It runs to her, they cuddle, and they leave together.
   * @param {Actor} stray
   * @param {HTMLElement | undefined} place
   * @param {number} side 1 for the right
   */
  async #bringMother(stray, place, side) {
    const [on, mother, { y, width }] = [this.#on, new Actor(stray.name), stray.spot];
    const [edge, size] = [side > 0 ? innerWidth : 0, Math.min(width * 1.5, innerWidth * 0.3)];
    /** @type {(inward: number, width: number) => import("../../stage/actor.js").Spot} */
    const spot = (inward, wide) => ({ x: edge - side * inward * size, y: y + (width - wide) / 2, width: wide });
    mother.element.classList.add("mother");
    place?.prepend(mother.element);
    mother.standAt(spot(-0.7, size));
    mother.face(-side);
    mother.call(400);
    stray.feel("glad");
    const timing = { on, ms: WALK_MS };
    await Promise.all([mother.walkTo(spot(0.55, size), timing), stray.walkTo(spot(1.2, size * 0.6), timing)]);
    mother.feel("glad");
    stray.face(side);
    await Promise.all([mother.perform("bow", { on }), stray.perform("snuggle", { on })]);
    await Promise.all([mother.walkTo(spot(-1.5, size), timing), stray.walkTo(spot(-0.7, size * 0.6), timing)]);
  }

  /**
   * Each name has a picture, which lights up while the name is said.
   * @param {Person} child
   */
  async #pickName(child) {
    const names = namesOnOffer(home(), child.id);
    const choices = names.map((label) => ({ label, content: [art(NAMES.get(label) ?? "heart"), el("b", {}, label)] }));
    const { picked, places } = await this.#choose(choices, async (buttons) => {
      const on = this.#meanwhile;
      this.#say(words().young.askName);
      await on.wait(QUESTION_MS);
      for (const [at, button] of buttons.entries()) {
        on.mark(button, "spoken");
        tell(`${names[at]}?`, true);
        await on.wait(EACH_NAME_MS);
        button.classList.remove("spoken");
      }
    });
    for (const [at, place] of places.entries()) if (at !== picked) fill(place);
    return /** @type {string} */ (names[picked]);
  }
}
