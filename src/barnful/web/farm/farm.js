// Her own farm. It joins the saved things, the land and its life, the sky and the presents.

import { art, el, set, toy } from "../core/dom.js";
import { flourish } from "../core/motion.js";
import { rosettesOf } from "../household/climb.js";
import { findersAt, placeThing, placeThings, thingsOf } from "../household/farms.js";
import { youngOf } from "../household/young.js";
import { openDialog } from "../parts/dialog.js";
import { save } from "../parts/notice.js";
import { personMedal } from "../parts/player.js";
import { youngFigure } from "../parts/young.js";
import { home, onChange } from "../saved/home.js";
import { announce, speak } from "../speech/voice.js";
import { choiceName, words } from "../speech/words.js";
import { feetOf, groundOf } from "./ground.js";
import { Land } from "./land.js";
import { Life } from "./life.js";
import { Path } from "./path.js";
import { answer } from "./pictures.js";
import { Present } from "./present.js";
import { choicesFor } from "./presents.js";
import { Sky } from "./sky.js";
import { freeSpot, kindOfPlace, standing } from "./spots.js";
import { isThing, SIX, THINGS } from "./things.js";
import { Touches } from "./touches.js";
import { SURPRISES } from "./uses.js";

/** @import { Person } from "../household/people.js" */
/** @import { ThingName } from "../speech/en/farm.js" */
/** @import { Figure, Who } from "./figure.js" */
/** @import { Surprise } from "./uses.js" */
/**
 * What is different at dusk. The animals then do nothing by themselves, and a tap or the barn means bed.
 * @typedef {object} Evening
 * @property {Person[]} children all whose young animals are there
 * @property {HTMLElement[]} buttons further ones for the path
 * @property {(animal: Figure) => void} toBed
 * @property {() => void} laid the land has been built afresh
 * @property {() => string} prompt what she is to do next
 */

/**
 * Opens her farm over the whole screen. If a present waits, that comes first.
 * @param {Person} child
 */
export function openFarm(child) {
  const farm = new Farm(child);
  const dialog = openDialog("own-farm full-screen", words().farmOf(choiceName(child)), farm.element);
  // The finger points at things to play with, and never at the way out.
  dialog.querySelector(".close")?.removeAttribute("data-next");
  dialog.addEventListener("close", () => {
    farm.leave();
    speak(" "); // This cuts off what is being said.
  });
  farm.begin(dialog);
  return dialog;
}

/**
 * @param {Person} child
 * @returns {Who[]}
 */
function herYoung(child) {
  const young = youngOf(home(), child.id);
  if (!young) return [];
  const thing = /** @type {keyof typeof SIX} */ (young.kind);
  const own = { actor: youngFigure(young, child), label: young.name };
  return [{ id: `young ${child.id}`, thing, size: Math.max(SIX[thing].size, 1) * young.size, own }];
}

export class Farm {
  #child;
  #evening;
  /** @type {Touches} */
  #touches;
  #words = words().farm;
  land = new Land({
    built: (figure) => this.#dress(figure),
    touched: (figure) => this.#touches.touch(figure),
    dropped: (figure, finger) => this.#touches.drop(figure, finger),
    nudged: (figure, across, down) => this.#touches.nudge(figure, across, down),
    grassTapped: (point) => this.#touches.call(point),
    barnTapped: () => this.#touches.callInside(),
    entered: (place) => this.#enter(place),
  });
  #life = new Life(this.land);
  #sky = new Sky((isRaining) => this.#changeWeather(isRaining));
  present = new Present({ opened: () => this.path.say(this.#words.pick), picked: (name) => this.#pick(name) });
  #count = el("b", "gifts");
  #gift = toy("round once waiting-gift", "", () => this.#bringPresent(), art("gift"), this.#count);
  #look = toy("round once", this.#words.justLook, () => this.justLook(), art("my-farm"));
  #outdoors = el(
    "div",
    { class: "outdoors", role: "group" },
    this.#sky.backdrop,
    this.land.view.element,
    this.#sky.weather,
  );
  /** @type {ReturnType<typeof thingsOf>} */
  #things = [];
  /** @type {{ animal: string, id: string, surprise: Surprise }[]} Each surprise that she has found, and at which thing. */
  #found = [];
  /** The size of the screen for which the land was laid out. */
  #size = "";
  /** How many of its own changes are on their way to the disk. */
  #saving = 0;
  #isClosed = false;
  #leaving = new AbortController();

  /**
   * @param {Person | undefined} child without one, only the six live there
   * @param {Evening} [evening]
   */
  constructor(child, evening) {
    this.#child = child;
    this.#evening = evening;
    if (child) this.land.hangRosettes(rosettesOf(home(), child.id));
    this.path = new Path(this.#gift, this.#look, ...(evening?.buttons ?? []));
    this.#touches = new Touches(this.land, this.#life, this.path, {
      toBed: evening?.toBed,
      isClosed: () => this.#isClosed,
      save: (how) => this.#save(how),
      newcomerForgotten: () => {
        this.#markToys();
        // The caption may still ask her to choose a place for it.
        this.path.wipe(this.#welcome);
      },
    });
    const name = child?.name.trim();
    const sign = child && el("div", "farmer", personMedal(child), name && el("span", "name", name));
    this.element = el("div", "farmland", sign, this.#outdoors, this.present.element, this.path.element);
  }

  /**
   * @param {HTMLElement} screen what it fills, which is on the page by now
   * @param {boolean} isOpen whether she may play there
   */
  begin(screen, isOpen = true) {
    this.#listen(screen);
    this.#read();
    if (!isOpen) this.close();
    else if (this.waiting.length) this.#bringPresent();
    else this.justLook();
  }

  /** Shows the barn, and lets nothing be touched any more. */
  close() {
    this.#isClosed = true;
    this.justLook();
    this.land.view.glideTo(0);
  }

  leave() {
    this.#leaving.abort();
    this.#life.run(false);
    this.land.clear();
    this.present.putAway();
    this.#sky.leave();
  }

  /** @param {HTMLElement} screen */
  #listen(screen) {
    const [{ land }, outdoors, { signal }] = [this, this.#outdoors, this.#leaving];
    const sizes = new ResizeObserver(() => this.#size === this.#sizeNow || this.#draw());
    sizes.observe(outdoors);
    signal.addEventListener("abort", () => sizes.disconnect());
    signal.addEventListener(
      "abort",
      onChange(() => this.#saving || (this.#read() && this.#draw())),
    );
    document.addEventListener("visibilitychange", () => this.#draw(), { signal });
    land.view.listenOn(screen, signal);
    for (const type of /** @type {const} */ (["pointerdown", "pointermove"]))
      outdoors.addEventListener(type, ({ clientX: x, clientY: y }) => this.#life.watch({ x, y }));
    outdoors.addEventListener("pointermove", () => {
      for (const figure of land.figures) if (figure.isHeld) land.dismissGuests(figure);
    });
    function putDown() {
      for (const { actor, isHeld } of land.animals) if (!isHeld) actor?.carry(false);
      if (!land.view.isSliding) land.makeRoom();
    }
    for (const type of ["pointerup", "pointercancel"]) screen.addEventListener(type, putDown, { signal });
  }

  /** Her presents that are still wrapped. */
  get waiting() {
    return this.#things.filter(({ thing }) => thing === null);
  }

  get #sizeNow() {
    return `${this.#outdoors.clientWidth} ${this.#outdoors.clientHeight}`;
  }

  /** Takes over her things as they are saved. Returns whether any has changed, as most of the household is not the farm's. */
  #read() {
    const before = this.#things;
    this.#things = this.#child ? thingsOf(home(), this.#child.id) : [];
    const surprises = /** @type {Record<string, Surprise | undefined>} */ (SURPRISES);
    this.#found = this.#things
      .filter(({ found }) => found)
      .flatMap((each) =>
        findersAt(each).flatMap((animal) => {
          const surprise = surprises[`${animal} ${each.thing}`];
          return surprise ? { animal, id: each.id, surprise } : [];
        }),
      );
    return before.length !== this.#things.length || JSON.stringify(before) !== JSON.stringify(this.#things);
  }

  #draw() {
    if (this.#leaving.signal.aborted) return;
    const [waiting, { present, land }] = [this.waiting.length, this];
    if (!waiting) present.putAway();
    if (present.isShown) {
      const owned = this.#things.map(({ thing }) => thing);
      const choices = choicesFor(owned, this.#child?.id ?? "");
      present.fill(choices, owned.includes(choices[0] ?? ""));
    }
    set(this.#gift, {
      hidden: present.isShown || !waiting || this.#isClosed,
      "aria-label": this.#words.waiting(waiting),
    });
    set(this.#count, { hidden: waiting < 2 });
    this.#count.textContent = String(waiting);
    this.#look.hidden = !present.isShown;
    const isCovered = present.isShown || this.#isClosed;
    set(this.#outdoors, { inert: isCovered, "aria-hidden": isCovered && "true" });
    if (this.#size === this.#sizeNow) land.show(standing(this.#things));
    else this.#lay();
    this.#markToys();
    // This comes after the drawing, which may send an animal walking, so that it stops that walk too.
    if (document.hidden || !this.#evening) this.#life.run(!document.hidden && !present.isShown);
    if (document.hidden) land.rest();
  }

  #lay() {
    const { clientWidth: w, clientHeight: h } = this.#outdoors;
    const ground = groundOf(w, h, this.path.element.offsetHeight);
    const children = this.#evening?.children ?? (this.#child ? [this.#child] : []);
    this.#size = `${w} ${h}`;
    this.#life.choose(undefined);
    this.#sky.lay(this.element, ground);
    this.land.lay(ground, standing(this.#things), children.flatMap(herYoung));
    this.#evening?.laid();
  }

  /** Names the place, and lets the finger point at one thing and one animal there. In the yard it first shows how to slide. */
  #markToys() {
    const { figures, inView, place } = this.land;
    set(this.#outdoors, { "aria-label": this.#words.places[kindOfPlace(place)] });
    const leadsOn = !this.#evening && place === 0 && this.land.ground.length > 1 && !this.#touches.newcomer;
    // The stroke goes across the barn, since lower down a child who copies it would pick up an animal.
    set(this.land.barn, { "data-next": leadsOn && "swipe" });
    const shown = inView.filter(({ box }) => Math.abs(feetOf(box).x - this.land.view.middle) < this.land.ground.w / 2);
    const toys = [shown.filter(({ home }) => home).at(-1), shown.find(({ home }) => !home)];
    for (const figure of figures) {
      figure.element.classList.toggle("newcomer", figure.id === this.#touches.newcomer);
      if (!this.#evening) set(figure.element, { "data-next": toys.includes(figure) });
    }
  }

  /** @param {number} place */
  #enter(place) {
    this.#markToys();
    announce(this.#words.places[kindOfPlace(place)]);
  }

  /** @param {Figure} figure */
  #dress(figure) {
    for (const { animal, id, surprise } of this.#found)
      if (surprise.on === "animal" ? figure.name === animal : figure.id === id) figure.wear(surprise);
  }

  #bringPresent() {
    this.#touches.newcomer = undefined;
    this.present.bring();
    this.#draw();
    this.path.say(this.#words.present);
  }

  get #welcome() {
    const { welcome, welcomeWide, first } = this.#words;
    return (
      this.#evening?.prompt() ?? (this.land.ground.length > 1 ? welcomeWide : this.#things.length ? welcome : first)
    );
  }

  /** Shows the farm. A present keeps for later. */
  justLook() {
    this.present.putAway();
    this.#draw();
    // She has put it off, so the finger leaves the gift alone.
    set(this.#gift, { "data-next": false });
    this.#gift.focus({ preventScroll: true });
    this.path.say(this.waiting.length && !this.#evening ? this.#words.later : this.#welcome);
  }

  /** @param {ThingName} thing */
  async #pick(thing) {
    const [gift, another] = this.waiting;
    if (!gift || this.#saving) return;
    // The spots of things that only a newer release can draw are taken too.
    const unknown = this.#things.filter((each) => each.thing !== null && !isThing(each.thing));
    const spot = freeSpot([...this.land.layout.things, ...unknown], THINGS[thing].size);
    if (!(await this.#save((now) => placeThing(now, gift.id, { thing, ...spot })))) return;
    this.#touches.newcomer = gift.id;
    this.present.putAway();
    this.#draw();
    set(this.#gift, { "data-next": Boolean(another) });
    const figure = !this.#leaving.signal.aborted && this.land.find(gift.id);
    if (!figure) return;
    this.#markToys();
    this.land.view.reveal(figure.box);
    flourish(figure.element, ["scale(1.5)"], 600);
    answer(figure.picture, figure.name);
    figure.element.focus({ preventScroll: true });
    this.path.say(this.#evening ? `${figure.label}! ${this.#welcome}` : this.#words.arrived(figure.label));
  }

  /**
   * Saves a change, and with it every thing that stands elsewhere than it was saved. Returns whether that worked.
   * @param {import("../saved/store.js").Change} how
   */
  async #save(how = (now) => now) {
    const shifted = this.land.layout.settle();
    this.#saving++;
    const isSaved = await save((now) => how(placeThings(now, shifted)));
    if (--this.#saving) return isSaved;
    this.#read();
    this.#draw();
    return isSaved;
  }

  /** @param {boolean} isRaining */
  #changeWeather(isRaining) {
    this.#touches.forgetNewcomer();
    set(this.element, { "data-raining": isRaining });
    this.#life.setRain(isRaining);
    this.path.say(isRaining ? this.#words.rains : this.#words.shines);
  }
}
