// Her own farm. It joins the saved things, the meadow's life, the sky and the presents, and carries out what she does.

import { art, el, set, toy } from "../core/dom.js";
import { isInside } from "../core/geometry.js";
import { flourish, mayFlourish } from "../core/motion.js";
import { placeThing, thingsOf } from "../household/farms.js";
import { openDialog } from "../parts/dialog.js";
import { save } from "../parts/notice.js";
import { medal } from "../parts/player.js";
import { home, onChange } from "../saved/home.js";
import { sound } from "../speech/sounds.js";
import { announce, speak } from "../speech/voice.js";
import { choiceName, words } from "../speech/words.js";
import { arrange, boxAt, feetOf, groundOf, isClear, roomNear, spotAt } from "./ground.js";
import { Life } from "./life.js";
import { Meadow } from "./meadow.js";
import { Path } from "./path.js";
import { answer } from "./pictures.js";
import { Play } from "./playing.js";
import { Present } from "./present.js";
import { choicesFor } from "./presents.js";
import { Sky } from "./sky.js";
import { freeSpot, meadowOf, meadowWithRoom, spotIn, standing } from "./spots.js";
import { FIGURES, isThing, THINGS } from "./things.js";
import { useOf } from "./uses.js";

/** @import { Person } from "../household/people.js" */
/** @import { ThingName } from "../speech/en/farm.js" */
/** @import { Figure } from "./figure.js" */
/** @import { Point } from "../core/geometry.js" */
/** @import { Spot } from "./spots.js" */

/** What one press of an arrow key moves a thing, in meadows. */
const KEY_STEP = 0.05;

/** Opens her farm over the whole screen. If a present waits, that comes first. @param {Person} child */
export const openFarm = (child) => new Farm(child).dialog;

class Farm {
  #child;
  #words = words().farm;
  #meadow = new Meadow({
    touched: (figure) => this.#touch(figure),
    dropped: (figure, finger) => this.#drop(figure, finger),
    nudged: (figure, across, down) => this.#nudge(figure, across, down),
    grassTapped: (point) => this.#call(point),
  });
  #life = new Life(this.#meadow);
  #sky = new Sky((isRaining) => this.#changeWeather(isRaining));
  #present = new Present({ opened: () => this.#path.say(this.#words.pick), picked: (name) => this.#pick(name) });
  #path = new Path((way) => this.#turn(way));
  #count = el("b", "gifts");
  #gift = toy("round once waiting-gift", "", () => this.#bringPresent(), art("gift"), this.#count);
  #look = toy("round once", this.#words.justLook, () => this.#justLook(), art("my-farm"));
  #outdoors = el("div", "outdoors", this.#sky.backdrop, this.#sky.rain, this.#meadow.element, this.#sky.weather);
  /** @type {ReturnType<typeof thingsOf>} */
  #things = [];
  /** @type {(ReturnType<typeof standing>[number] & ReturnType<typeof arrange>[number])[]} */
  #arranged = [];
  #shown = 0;
  /** Which meadow was last drawn, and at what size. */
  #drawn = "";
  /** How many of its own changes are on their way to the disk. */
  #saving = 0;
  /** @type {string | undefined} The thing just picked. Only that one follows a tap on the grass, or a miss would undo her work. */
  #newcomer;

  /** @param {Person} child */
  constructor(child) {
    this.#child = child;
    const name = child.name.trim();
    const sign = el("div", "farmer", medal(child.picture), name && el("span", "name", name));
    const repeat = toy("round", words().repeat, () => this.#path.say(), art("speaker"));
    const top = el("div", "farm-top", sign, this.#gift, this.#look, repeat);
    const parts = [top, this.#outdoors, this.#present.element, this.#path.element];
    this.dialog = openDialog("own-farm", words().farmOf(choiceName(child)), ...parts);
    set(this.dialog, { "data-season": this.#sky.season.name });
    // The finger points at things to play with, and never at the way out.
    this.dialog.querySelector(".close")?.removeAttribute("data-next");
    this.#listen();

    this.#things = thingsOf(home(), child.id);
    const latest = standing(this.#things).at(-1);
    this.#shown = latest ? meadowOf(latest) : 0;
    if (this.#waiting().length) this.#bringPresent();
    else this.#justLook();
  }

  #listen() {
    const [{ dialog }, meadow, life, closing] = [this, this.#meadow, this.#life, new AbortController()];
    const stopListening = onChange(() => this.#saving || this.#draw());
    const sizes = new ResizeObserver(() => this.#draw());
    sizes.observe(dialog);
    document.addEventListener("visibilitychange", () => this.#draw(), { signal: closing.signal });
    for (const type of /** @type {const} */ (["pointerdown", "pointermove"]))
      this.#outdoors.addEventListener(type, ({ clientX: x, clientY: y }) => life.watch({ x, y }));
    this.#outdoors.addEventListener("pointermove", () => {
      for (const figure of meadow.figures) if (figure.isHeld) meadow.dismissGuests(figure);
    });
    function putDown() {
      for (const { actor, isHeld } of meadow.animals) if (!isHeld) actor?.carry(false);
      meadow.makeRoom();
    }
    for (const type of ["pointerup", "pointercancel"]) dialog.addEventListener(type, putDown);
    dialog.addEventListener("close", () => {
      stopListening();
      sizes.disconnect();
      closing.abort();
      life.run(false);
      meadow.clear(meadow.ground);
      this.#present.putAway();
      this.#sky.leave();
      speak(" "); // This cuts off what is being said.
    });
  }

  #waiting = () => this.#things.filter(({ thing }) => thing === null);
  /** With those that only a newer release can draw: their spots are taken too. */
  #placed = () => this.#things.filter(({ thing }) => thing !== null);
  /** The arrows pass over empty meadows. */
  #meadows = () => [...new Set([this.#shown, ...this.#arranged.map(({ meadow }) => meadow)])].sort((a, b) => a - b);

  #draw() {
    if (!this.dialog.open) return;
    this.#things = thingsOf(home(), this.#child.id);
    const [waiting, present] = [this.#waiting().length, this.#present];
    if (!waiting) present.putAway();
    const owned = this.#things.map(({ thing }) => thing);
    const choices = choicesFor(owned, this.#child.id);
    present.fill(choices, owned.includes(choices[0] ?? ""));
    set(this.#gift, { hidden: present.isShown || !waiting, "aria-label": this.#words.waiting(waiting) });
    set(this.#count, { hidden: waiting < 2 });
    this.#count.textContent = String(waiting);
    this.#look.hidden = !present.isShown;
    set(this.#outdoors, { inert: present.isShown, "aria-hidden": present.isShown && "true" });
    this.#drawMeadow();
    // This comes after the drawing, which may send an animal walking, so that it stops that walk too.
    this.#life.run(!document.hidden && !present.isShown);
    const meadows = this.#meadows();
    const at = meadows.indexOf(this.#shown);
    set(this.#meadow.element, { "aria-label": this.#words.meadow(at + 1, meadows.length) });
    this.#path.show(at, present.isShown ? 1 : meadows.length, this.#words.meadowArrows);
  }

  #drawMeadow() {
    const meadow = this.#meadow;
    const { clientWidth: w, clientHeight: h } = this.#outdoors;
    const look = `${this.#shown} ${w} ${h}`;
    const isAnother = look !== this.#drawn;
    if (isAnother) {
      this.#drawn = look;
      this.#life.choose(undefined);
      meadow.clear(groundOf(w, h, this.#path.element.offsetHeight));
      this.#sky.lay(this.dialog, meadow.ground);
    }
    this.#arranged = arrange(standing(this.#things), meadow.ground);
    meadow.show(this.#arranged.filter((each) => each.meadow === this.#shown));
    const toy = meadow.figures.filter(({ home }) => home).at(-1);
    for (const figure of meadow.figures) {
      figure.element.classList.toggle("newcomer", figure.id === this.#newcomer);
      set(figure.element, { "data-next": figure === toy || figure.id === "pony" });
    }
  }

  #bringPresent() {
    this.#newcomer = undefined;
    this.#present.bring();
    this.#draw();
    this.#path.say(this.#words.present);
  }

  #justLook() {
    this.#present.putAway();
    this.#draw();
    // She has put it off, so the finger leaves the gift alone.
    set(this.#gift, { "data-next": false });
    this.#gift.focus({ preventScroll: true });
    const { welcome, first, later } = this.#words;
    this.#path.say(this.#waiting().length ? later : this.#arranged.length ? welcome : first);
  }

  /** @param {ThingName} thing */
  async #pick(thing) {
    const [gift, another] = this.#waiting();
    if (!gift || this.#saving) return;
    const taken = this.#placed();
    const spot = freeSpot(taken, meadowWithRoom(taken, this.#shown), THINGS[thing].size);
    if (!(await this.#put({ id: gift.id, name: thing }, spot))) return;
    this.#newcomer = gift.id;
    this.#present.putAway();
    this.#draw();
    set(this.#gift, { "data-next": Boolean(another) });
    const figure = this.#meadow.find(gift.id);
    if (!figure) return;
    flourish(figure.element, ["scale(1.5)"], 600);
    answer(figure.picture, figure.name);
    figure.element.focus({ preventScroll: true });
    this.#path.say(this.#words.arrived(figure.label));
  }

  /** Saves where one of her things stands, and shows the meadow where it is then. Returns whether it could be saved. @param {Pick<Figure, "id" | "name">} which @param {Spot} spot */
  async #put({ id, name }, spot) {
    if (!isThing(name)) return false;
    const hadFocus = this.#meadow.find(id)?.element === document.activeElement;
    this.#saving++;
    const isSaved = await save((now) => placeThing(now, id, { thing: name, ...spot }));
    this.#saving--;
    const arranged = arrange(standing(thingsOf(home(), this.#child.id)), this.#meadow.ground);
    this.#shown = arranged.find((each) => each.id === id)?.meadow ?? this.#shown;
    this.#draw();
    if (hadFocus) this.#meadow.find(id)?.element.focus({ preventScroll: true });
    return isSaved;
  }

  /** A tap on an animal and then on a thing does what a drag does. @param {Figure} figure */
  #touch(figure) {
    const life = this.#life;
    if (figure.id !== this.#newcomer) this.#forgetNewcomer();
    answer(figure.picture, figure.name);
    const isHungry = FIGURES[figure.name].treat && !figure.timeline.busy;
    const guest = !figure.isAnimal && (life.chosen ?? (isHungry && life.nearestTo(feetOf(figure.box))));
    life.choose(figure.isAnimal && figure !== life.chosen ? figure : undefined);
    if (guest) this.#play(guest, figure, false);
    else this.#path.say(`${figure.label}!`);
  }

  /** @param {Figure} animal @param {Figure} host @param {boolean} isDropped */
  #play(animal, host, isDropped) {
    const { name, pair } = useOf(animal.name, host.name);
    new Play(animal, host, this.#meadow, true).start(isDropped);
    animal.actor?.call();
    this.#path.say(pair ? this.#words.surprises[pair] : `${animal.label} ${this.#words.does[name]}!`);
  }

  #forgetNewcomer() {
    if (!this.#newcomer) return;
    this.#meadow.find(this.#newcomer)?.element.classList.remove("newcomer");
    // The caption may still ask her to choose a place for it.
    this.#path.wipe(this.#words.welcome);
    this.#newcomer = undefined;
  }

  /** A tap on the grass or the barn calls the new thing, the chosen animal, or else the nearest of the six. @param {Point} point */
  #call(point) {
    if (isInside(point, this.#meadow.ground.barn)) return this.#callInside(point);
    const asked = this.#meadow.find(this.#newcomer ?? "") ?? this.#life.chosen;
    const figure = asked ?? this.#life.nearestTo(point, (animal) => !animal.home);
    this.#life.choose(undefined);
    if (!figure || point.y < this.#meadow.ground.base || (!asked && this.#life.isRaining))
      return this.#sky.touch(point);
    asked ? sound("placed") : figure.actor?.call();
    this.#move(figure, { x: point.x, y: point.y + figure.box.h / 2 });
  }

  /** @param {Point} point */
  #callInside(point) {
    const life = this.#life;
    const mayCome = (/** @type {Figure} */ { home, isInside }) => !home && !isInside;
    const animal = life.chosen && mayCome(life.chosen) ? life.chosen : life.nearestTo(point, mayCome);
    life.choose(undefined);
    animal ? animal.actor?.call() : sound("chirp");
    if (animal) life.sendInside(animal);
  }

  /** @param {Figure} figure @param {Point} finger */
  #drop(figure, finger) {
    const [meadow, way] = [this.#meadow, this.#path.wayAt(finger)];
    const host = figure.isAnimal && meadow.hostAt(figure, finger);
    this.#forgetNewcomer();
    this.#life.choose(undefined);
    sound("placed");
    if (way) return this.#moveOn(figure, way);
    if (!host && !figure.home && isInside(finger, meadow.ground.barn)) return this.#life.sendInside(figure);
    if (!host) return this.#move(figure, feetOf(figure.box));
    this.#play(figure, host, true);
    if (figure.home) this.#put(figure, spotAt(figure.size, feetOf(figure.box), meadow.ground, this.#shown));
  }

  /** Takes a figure to the free place that is nearest to these feet. @param {Figure} figure @param {Point} feet */
  #move(figure, feet) {
    const meadow = this.#meadow;
    const box = figure.isAnimal
      ? meadow.placeFor(figure, feet)
      : (roomNear(figure.size, feet, meadow.homesBeside(figure), meadow.ground) ?? figure.home ?? figure.box);
    figure.goTo(box);
    if (figure.home) return this.#put(figure, spotAt(figure.size, feetOf(box), meadow.ground, this.#shown));
  }

  /** Takes a figure to the next meadow that way, or to another if that is full. The six come along anyway. @param {Figure} figure @param {number} way */
  async #moveOn(figure, way) {
    if (!figure.home) return this.#turn(way);
    const taken = this.#placed().filter(({ id }) => id !== figure.id);
    await this.#put(figure, freeSpot(taken, meadowWithRoom(taken, this.#neighbour(way)), figure.size));
    announce(this.#meadow.element.getAttribute("aria-label") ?? "");
  }

  /** A step goes on until there is room, and past the edge it leads to the next meadow. @param {Figure} figure @param {number} across @param {number} down */
  #nudge(figure, across, down) {
    const { ground } = this.#meadow;
    const others = figure.isAnimal ? this.#meadow.boxesBeside(figure) : this.#meadow.homesBeside(figure);
    const from = spotAt(figure.size, feetOf(figure.box), ground);
    const steps = Array.from({ length: 1 / KEY_STEP }, (_, at) => (at + 1) * KEY_STEP);
    const spot = steps
      .map((far) => spotIn(0, from.x + across * far, from.y + down * far))
      .find(
        (each) =>
          Math.hypot(each.x - from.x, each.y - from.y) > 0.01 && isClear(boxAt(figure.size, each, ground), others),
      );
    if (!spot) return across && figure.home && this.#meadows().length > 1 ? this.#moveOn(figure, across) : undefined;
    const [before, after] = [this.#words.where(from.x, from.y), this.#words.where(spot.x, spot.y)];
    if (after !== before) announce(after);
    return this.#move(figure, feetOf(boxAt(figure.size, spot, ground)));
  }

  /** The meadows form a ring, so an arrow always leads somewhere. @param {number} way */
  #neighbour(way) {
    const meadows = this.#meadows();
    return meadows.at((meadows.indexOf(this.#shown) + way) % meadows.length) ?? this.#shown;
  }

  /** @param {number} way */
  #turn(way) {
    this.#shown = this.#neighbour(way);
    this.#path.wipe();
    this.#draw();
    sound("tick");
    announce(this.#meadow.element.getAttribute("aria-label") ?? "");
    if (mayFlourish()) this.#meadow.element.animate({ opacity: [0, 1] }, 250);
  }

  /** @param {boolean} isRaining */
  #changeWeather(isRaining) {
    this.#forgetNewcomer();
    set(this.dialog, { "data-raining": isRaining });
    this.#life.setRain(isRaining);
    this.#path.say(isRaining ? this.#words.rains : this.#words.shines);
  }
}
