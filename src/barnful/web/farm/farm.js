// Her own farm. It joins the saved things, the land and its life, the sky and the presents, and carries out what she does.

import { art, el, set, toy } from "../core/dom.js";
import { flourish } from "../core/motion.js";
import { rosettesOf } from "../household/climb.js";
import { findersAt, noteFound, placeThing, placeThings, thingsOf } from "../household/farms.js";
import { youngOf } from "../household/young.js";
import { openDialog } from "../parts/dialog.js";
import { save } from "../parts/notice.js";
import { personMedal } from "../parts/player.js";
import { youngFigure } from "../parts/young.js";
import { home, onChange } from "../saved/home.js";
import { sound } from "../speech/sounds.js";
import { announce, speak } from "../speech/voice.js";
import { choiceName, words } from "../speech/words.js";
import { boxAt, feetOf, groundOf, isClear, roomNear, spotAt } from "./ground.js";
import { Land } from "./land.js";
import { Life } from "./life.js";
import { Path } from "./path.js";
import { answer } from "./pictures.js";
import { shake } from "./places.js";
import { Play, puff } from "./playing.js";
import { Present } from "./present.js";
import { choicesFor } from "./presents.js";
import { Sky } from "./sky.js";
import { freeSpot, kindOfPlace, standing } from "./spots.js";
import { FIGURES, isThing, SIX, THINGS } from "./things.js";
import { SURPRISES, useOf } from "./uses.js";

/** @import { Box, Point } from "../core/geometry.js" */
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

/** What one press of an arrow key moves a thing, in places. */
const KEY_STEP = 0.05;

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
  #words = words().farm;
  land = new Land({
    built: (figure) => this.#dress(figure),
    touched: (figure) => this.#touch(figure),
    dropped: (figure, finger) => this.#drop(figure, finger),
    nudged: (figure, across, down) => this.#nudge(figure, across, down),
    grassTapped: (point) => this.#call(point),
    barnTapped: () => this.#callInside(),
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
  /** @type {string | undefined} The thing just picked. Only that one follows a tap on the grass, or a miss would undo her work. */
  #newcomer;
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

  /** Names the place, and lets the finger point at one thing and one animal there. */
  #markToys() {
    const { figures, inView, place } = this.land;
    set(this.#outdoors, { "aria-label": this.#words.places[kindOfPlace(place)] });
    const shown = inView.filter(({ box }) => Math.abs(feetOf(box).x - this.land.view.middle) < this.land.ground.w / 2);
    const toys = [shown.filter(({ home }) => home).at(-1), shown.find(({ home }) => !home)];
    for (const figure of figures) {
      figure.element.classList.toggle("newcomer", figure.id === this.#newcomer);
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
    this.#newcomer = undefined;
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
    this.#newcomer = gift.id;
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

  /**
   * Makes a box the place of one of her things.
   * @param {Figure} figure
   * @param {Box} box
   */
  #settleAt(figure, box) {
    if (!figure.home) return;
    const place = roomNear(figure.size, feetOf(box), this.land.homesBeside(figure), this.land.ground) ?? box;
    figure.home = figure.isAnimal ? place : box;
    this.land.layout.move(figure.id, figure.home);
    this.#save();
  }

  /**
   * A tap on an animal and then on a thing does what a drag does.
   * @param {Figure} figure
   */
  #touch(figure) {
    const life = this.#life;
    if (figure.id !== this.#newcomer) this.#forgetNewcomer();
    if (this.#evening && figure.isAnimal) return this.#evening.toBed(figure);
    answer(figure.picture, figure.name);
    const isHungry = FIGURES[figure.name].treat && !figure.timeline.busy && !this.#evening;
    const chosen = life.chosen;
    const guest = !figure.isAnimal && (chosen ?? (isHungry && life.nearestTo(feetOf(figure.box))));
    life.choose(figure.isAnimal && figure !== chosen ? figure : undefined);
    if (!guest) return this.path.say(`${figure.label}!`);
    this.#play(guest, figure, false);
    if (chosen) this.#settleAt(guest, guest.box);
  }

  /**
   * @param {Figure} animal
   * @param {Figure} host
   * @param {boolean} isDropped
   */
  #play(animal, host, isDropped) {
    const { name, pair } = useOf(animal.name, host.name);
    new Play(animal, host, this.land, true).start(isDropped);
    animal.actor?.call();
    this.path.say(pair ? this.#words.surprises[pair] : `${animal.label} ${this.#words.does[name]}!`);
    if (pair) this.#save((now) => noteFound(now, host.id, animal.name));
  }

  #forgetNewcomer() {
    if (!this.#newcomer) return;
    this.#newcomer = undefined;
    this.#markToys();
    // The caption may still ask her to choose a place for it.
    this.path.wipe(this.#welcome);
  }

  /**
   * A tap on the grass calls the new thing, the chosen animal, or else the nearest of the six.
   * @param {Point} point
   */
  #call(point) {
    const [{ land }, life] = [this, this.#life];
    const asked = land.find(this.#newcomer ?? "") ?? life.chosen;
    const figure = asked ?? life.nearestTo(point, (animal) => !animal.home && !life.isRaining && !this.#evening);
    life.choose(undefined);
    if (!figure || figure.isHeld || point.y < land.ground.base) {
      sound("chirp");
      if (shake(land.scenery, { x: point.x - land.view.left, y: point.y }))
        puff(land.element, "bird", point, land.ground.berth * 1.3);
      return;
    }
    asked ? sound("placed") : figure.actor?.call();
    this.#move(figure, { x: point.x, y: point.y + figure.box.h / 2 });
  }

  /** A tap on the barn calls in the chosen animal, or else the nearest. */
  #callInside() {
    const life = this.#life;
    const mayCome = (/** @type {Figure} */ each) => !each.isInside && !each.isHerYoung;
    const animal = life.chosen ?? life.nearestTo(feetOf(this.land.ground.barn), mayCome);
    this.#forgetNewcomer();
    life.choose(undefined);
    animal ? this.#bringInside(animal) : sound("chirp");
  }

  /** @param {Figure} animal */
  #bringInside(animal) {
    if (this.#evening) return this.#evening.toBed(animal);
    animal.actor?.call();
    this.#life.sendInside(animal);
    this.path.say(this.#words.goesIn(animal.label));
  }

  /**
   * @param {Figure} figure
   * @param {Point} finger
   */
  #drop(figure, finger) {
    const { land } = this;
    if (this.#isClosed) return figure.isAnimal ? this.#bringInside(figure) : undefined;
    this.#forgetNewcomer();
    this.#life.choose(undefined);
    sound("placed");
    if (figure.isAnimal && land.isShelter(finger)) return this.#bringInside(figure);
    const host = figure.isAnimal && land.hostAt(figure, finger);
    if (!host) return this.#move(figure, feetOf(figure.box));
    this.#play(figure, host, true);
    this.#settleAt(figure, figure.box);
  }

  /**
   * Takes a figure to the free place that is nearest to these feet.
   * @param {Figure} figure
   * @param {Point} feet
   */
  #move(figure, feet) {
    const { land } = this;
    const box = figure.isAnimal
      ? land.placeFor(figure, feet)
      : (roomNear(figure.size, feet, land.homesBeside(figure), land.ground) ?? figure.home ?? figure.box);
    land.letOut(figure);
    figure.goTo(box);
    this.#settleAt(figure, box);
  }

  /**
   * A step goes on until there is room, and the view follows.
   * @param {Figure} figure
   * @param {number} across
   * @param {number} down
   */
  #nudge(figure, across, down) {
    const { land } = this;
    const { ground } = land;
    const others = figure.isAnimal ? land.boxesBeside(figure) : land.homesBeside(figure);
    const feet = feetOf(figure.box);
    const from = spotAt(feet, ground);
    const box = Array.from({ length: 1 / KEY_STEP }, (_, at) => (at + 1) * KEY_STEP)
      .map((far) => ({ x: feet.x + across * far * ground.stride, y: feet.y + down * far * ground.depth }))
      .map((each) => boxAt(figure.size, spotAt(each, ground), ground))
      .find((each) => Math.hypot(each.x - figure.box.x, each.y - figure.box.y) > 2 && isClear(each, others));
    if (!box) return;
    const to = spotAt(feetOf(box), ground);
    const [before, after] = [this.#words.where(from.x % 1, from.y), this.#words.where(to.x % 1, to.y)];
    if (after !== before) announce(after);
    this.#move(figure, feetOf(box));
    land.view.reveal(figure.box);
  }

  /** @param {boolean} isRaining */
  #changeWeather(isRaining) {
    this.#forgetNewcomer();
    set(this.element, { "data-raining": isRaining });
    this.#life.setRain(isRaining);
    this.path.say(isRaining ? this.#words.rains : this.#words.shines);
  }
}
