// Dusk falls on her own farm. She opens her present, takes her animals to bed and puts the lamp out.
// Left alone they go by themselves, and the day's clock brings the night whatever she does.

import { art, el, set, setBox, toy } from "../core/dom.js";
import { pointAfter } from "../core/finger.js";
import { around } from "../core/geometry.js";
import { DUSK_MS, putLampOut } from "../household/day.js";
import { farmers, hasPresent } from "../household/farms.js";
import { personMedal } from "../parts/player.js";
import { changeToday, onDay, today } from "../saved/day.js";
import { home } from "../saved/home.js";
import { sound } from "../speech/sounds.js";
import { choiceName, words } from "../speech/words.js";
import { clock } from "../stage/clock.js";
import { Beds } from "./beds.js";
import { Farm } from "./farm.js";

/** @import { Person } from "../household/people.js" */
/** @import { Screen } from "../parts/navigation.js" */
/** @import { Figure } from "./figure.js" */

const TICK_MS = 1200;
/** After so long without a touch the view slides back to the barn. */
const LOOKS_MS = 2500;
/** After so long without a touch the animals go by themselves, one with each tick. A present is put by later. */
const ALONE_MS = 20_000;
const PRESENT_WAITS_MS = 45_000;
/** With everybody in bed, the lamp burns for so long without a touch. */
const LAMP_MS = 12_000;
/** The last of them sets off this long before the night. */
const LAST_WALK_MS = 9000;

/**
 * Shows dusk and then the night, and follows the day's clock from the one to the other.
 * @param {HTMLElement} adults the padlock, which is the only way on
 * @returns {Screen}
 */
export function bedtimeScreen(adults) {
  const bedtime = new Bedtime(adults);
  // The farm measures the screen, so it begins once that is on the page.
  queueMicrotask(() => bedtime.begin());
  return { element: bedtime.element, focus: adults, leave: () => bedtime.leave() };
}

class Bedtime {
  #words = words().farm;
  #children = farmers(home());
  #isNight = today().phase === "night";
  #beds = new Beds(() => this.#draw());
  /** @type {Farm | undefined} */
  #farm;
  #lamp = toy("once lamp", this.#words.lamp, () => this.#putLampOut(), art("lamp", "lit"), art("lamp-off", "out"));
  #heading = el("h1", "unseen", words().goodNight);
  /** The way to each of the other children's farms. */
  #gates = new Map(this.#children.map((child) => [child, toy("round once other-farm", "", () => this.#visit(child))]));
  #touchedAt = clock.now();
  #stopTicking = () => {};
  #leaving = new AbortController();
  #adults;

  /** @param {HTMLElement} adults */
  constructor(adults) {
    this.#adults = adults;
    this.element = el("div", "bedtime", this.#heading, adults);
    this.#drawLight();
  }

  begin() {
    const { signal } = this.#leaving;
    if (signal.aborted) return;
    for (const type of ["pointerdown", "pointermove", "pointerup", "wheel", "keydown", "click"])
      this.element.addEventListener(type, (event) => {
        const isHovering = event instanceof PointerEvent && type === "pointermove" && !event.buttons;
        if (!isHovering) this.#touchedAt = clock.now();
      });
    document.addEventListener("visibilitychange", () => this.#tickLater(), { signal });
    signal.addEventListener(
      "abort",
      onDay(({ phase }) => phase === "night" && this.#darken()),
    );
    this.#visit(this.#children.find(({ id }) => hasPresent(home(), id)) ?? this.#children[0]);
    this.#tickLater();
  }

  leave() {
    this.#leaving.abort();
    this.#stopTicking();
    this.#farm?.leave();
  }

  /** @param {Person | undefined} child */
  #visit(child) {
    this.#farm?.leave();
    this.#farm?.element.remove();
    const farm = new Farm(child, {
      children: this.#children,
      buttons: [...this.#gates].filter(([other]) => other !== child).map(([, gate]) => gate),
      toBed: (animal) => this.#bring(animal),
      laid: () => this.#furnish(farm),
      prompt: () => this.#prompt(),
    });
    this.#farm = farm;
    farm.element.append(el("div", "nightfall", art("moon", "moon")));
    this.#adults.before(farm.element);
    farm.begin(this.element, !this.#isNight);
    this.#draw();
    this.#focusNext();
    pointAfter();
  }

  /** @param {Farm} farm */
  #furnish({ land }) {
    const { barn, berth } = land.ground;
    setBox(this.#lamp, around(barn.x + berth * 0.1, barn.y + berth * 0.42, Math.max(48, berth * 0.9)), berth);
    land.element.append(this.#lamp);
    this.#beds.makeOn(land, this.#isNight);
  }

  #prompt() {
    const { next } = this.#beds;
    if (this.#isNight) return words().sleeping;
    if (!next.length) return this.#words.lampNext;
    return next[0]?.isHerYoung ? this.#words.youngNext(next.map(({ label }) => label)) : this.#words.tuckIn;
  }

  /** @param {Figure} animal */
  #bring(animal) {
    if (animal.isInside) return;
    const before = this.#prompt();
    animal.actor?.call();
    if (!this.#beds.send(animal)) return this.#farm?.path.say(this.#words.goesLast(animal.label));
    if (!this.#askIfNew(before)) this.#farm?.path.say(this.#words.sleepWell(animal.label));
    this.#focusNext();
  }

  /**
   * Says what she is to do next, if that has changed. Returns whether it has.
   * @param {string} before
   */
  #askIfNew(before) {
    if (this.#prompt() === before) return false;
    this.#farm?.path.say(this.#prompt());
    pointAfter(2 * TICK_MS);
    return true;
  }

  /** Takes the focus from an animal in bed to whatever comes next. */
  #focusNext() {
    if (this.#farm?.present.isShown || this.#isNight) return;
    const inView = this.#beds.next.find(({ box }) => this.#farm?.land.view.shows(box));
    (inView?.element ?? this.#lamp).focus({ preventScroll: true });
  }

  #draw() {
    const { next } = this.#beds;
    const land = this.#farm?.land;
    for (const animal of land?.animals ?? []) {
      const label = animal.isInside ? this.#words.asleep(animal.label) : this.#words.toBed(animal.label);
      const isNext = next.includes(animal) && land?.view.shows(animal.box);
      set(animal.element, { "data-next": isNext, "aria-label": label });
    }
    set(this.#lamp, { "data-next": !next.length });
    for (const [child, gate] of this.#gates) {
      const waits = hasPresent(home(), child.id);
      if (!gate.firstChild || waits !== gate.hasAttribute("data-next"))
        gate.replaceChildren(personMedal(child, waits ? "gift" : "my-farm"));
      set(gate, { "aria-label": words()[waits ? "giftFor" : "farmOf"](choiceName(child)), "data-next": waits });
    }
  }

  #drawLight() {
    const late = this.#isNight ? 1 : Math.max(1 - today().duskLeftMs / DUSK_MS, this.#beds.share);
    this.element.style.setProperty("--late", late.toFixed(2));
    set(this.element, {
      class: `bedtime ${this.#isNight ? "night" : "dusk"}`,
      "data-testid": this.#isNight && "night",
    });
  }

  #tickLater() {
    this.#stopTicking();
    if (!document.hidden && !this.#isNight) this.#stopTicking = clock.after(TICK_MS, () => this.#tick());
  }

  #tick() {
    const [farm, beds, { duskLeftMs }] = [this.#farm, this.#beds, today()];
    if (!duskLeftMs || !farm) return this.#darken();
    this.#tickLater();
    const aloneMs = clock.now() - this.#touchedAt;
    const isLate = duskLeftMs < LAST_WALK_MS + beds.up.length * TICK_MS;
    if (farm.present.isShown && (aloneMs > PRESENT_WAITS_MS || duskLeftMs < LAST_WALK_MS)) farm.justLook();
    if (aloneMs > LOOKS_MS && !farm.land.figures.some(({ isHeld }) => isHeld)) farm.land.view.glideTo(0);
    const before = this.#prompt();
    if (isLate || (aloneMs > ALONE_MS && !farm.present.isShown)) beds.sendNext();
    else beds.callHome();
    if (!farm.present.isShown) this.#askIfNew(before);
    const presentWaits = this.#children.some(({ id }) => hasPresent(home(), id));
    if (!presentWaits && Math.min(aloneMs, beds.quietMs) > LAMP_MS) return this.#putLampOut();
    this.#draw();
    this.#drawLight();
  }

  #putLampOut() {
    sound("tick");
    this.#darken();
    changeToday(putLampOut);
  }

  #darken() {
    if (this.#isNight) return;
    this.#isNight = true;
    this.#stopTicking();
    this.#drawLight();
    this.#beds.sendAll();
    const hadFocus = this.#farm?.element.contains(document.activeElement);
    this.#farm?.close();
    if (hadFocus) this.#adults.focus({ preventScroll: true });
  }
}
