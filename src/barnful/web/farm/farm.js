// Her own farm. What is saved is the truth: each change is saved first, and the farm is drawn from the household.

import { art, el, set, toy } from "../core/dom.js";
import { flourish, mayFlourish } from "../core/timeline.js";
import { placeThing, thingsOf } from "../household/farms.js";
import { openDialog } from "../parts/dialog.js";
import { save } from "../parts/notice.js";
import { medal } from "../parts/player.js";
import { home, onChange } from "../saved/home.js";
import { sound } from "../speech/sounds.js";
import { announce, speak } from "../speech/voice.js";
import { choiceName, words } from "../speech/words.js";
import { Meadow } from "./meadow.js";
import { Offer } from "./offer.js";
import { Path } from "./path.js";
import { freeSpot, meadowOf, meadowWithRoom, onTheFarm, spotIn } from "./spots.js";
import { isThing, THINGS } from "./things.js";

/** @import { Person } from "../household/people.js" */
/** @import { ThingName } from "../speech/en/farm.js" */
/** @import { Point, Standing } from "./meadow.js" */
/** @import { Spot } from "./spots.js" */

/** What one press of an arrow key moves a thing, in meadows. */
const KEY_STEP = 0.05;
/** So many meadows in a row differ in their grass and their hills. */
const LOOKS = 4;

/** Opens her farm over the whole screen. If a thing waits to be picked, that comes first. @param {Person} child */
export const openFarm = (child) => new Farm(child).dialog;

class Farm {
  #child;
  #words = words().farm;
  #meadow = new Meadow({
    touched: (standing) => this.#touch(standing),
    dragged: (standing, spot, finger) => this.#drag(standing, spot, finger),
    nudged: (standing, across, down) => this.#nudge(standing, across, down),
    grassTapped: (point) => this.#callNewcomer(point),
  });
  #offer = new Offer((name) => this.#pick(name));
  #path = new Path((way) => this.#turn(way));
  #count = el("b", "gifts");
  #gift = toy("round once waiting-gift", "", () => this.#openGift(), art("gift"), this.#count);
  #look = toy("round once", this.#words.justLook, () => this.#justLook(), art("my-farm"));
  /** @type {ReturnType<typeof thingsOf>} */
  #things = [];
  #shown = 0;
  #picking = false;
  /** How many of its own changes are on their way to the disk. */
  #saving = 0;
  /** The id of the thing just picked. Only that one follows a tap on the grass, or a miss would undo her work. @type {string | undefined} */
  #newcomer;

  /** @param {Person} child */
  constructor(child) {
    this.#child = child;
    const name = child.name.trim();
    const title = words().farmOf(choiceName(child));
    const sign = el("div", "farmer", medal(child.picture), name && el("span", "name", name));
    const repeat = toy("round", words().repeat, () => this.#path.say(), art("speaker"));
    const top = el("div", "farm-top", sign, this.#gift, this.#look, repeat);
    this.dialog = openDialog(
      "own-farm",
      title,
      sky(),
      top,
      this.#meadow.element,
      this.#offer.element,
      this.#path.element,
    );

    const stopListening = onChange(() => {
      if (this.#saving) return;
      this.#read();
      this.#draw();
    });
    const sizes = new ResizeObserver(() => this.#draw());
    sizes.observe(this.dialog);
    this.dialog.addEventListener("close", () => {
      stopListening();
      sizes.disconnect();
      speak(" "); // Cuts off what is being said.
    });

    this.#read();
    const latest = this.#standing().at(-1);
    this.#shown = latest ? meadowOf(latest) : 0;
    if (this.#waiting().length) this.#openGift();
    else this.#justLook();
  }

  #read() {
    this.#things = thingsOf(home(), this.#child.id).map((each) => ({ ...each, ...onTheFarm(each) }));
  }

  #waiting = () => this.#things.filter(({ thing }) => thing === null);
  /** With those that only a newer release can draw: their spots are taken too. */
  #placed = () => this.#things.filter(({ thing }) => thing !== null);
  #standing = () => this.#things.flatMap(({ id, thing, x, y }) => (isThing(thing) ? [{ id, thing, x, y }] : []));
  /** The arrows pass over empty meadows. */
  #meadows = () => [...new Set([this.#shown, ...this.#standing().map(meadowOf)])].sort((one, other) => one - other);

  #draw() {
    const waiting = this.#waiting().length;
    this.#picking &&= waiting > 0;
    set(this.dialog, { "data-lawn": this.#shown % LOOKS });
    set(this.#gift, { hidden: this.#picking || !waiting, "aria-label": this.#words.waiting(waiting) });
    set(this.#count, { hidden: waiting < 2 });
    this.#count.textContent = String(waiting);
    this.#look.hidden = this.#offer.element.hidden = !this.#picking;
    this.#meadow.element.hidden = this.#picking;
    if (this.#picking) {
      this.#offer.show(new Set(this.#things.map(({ thing }) => thing)));
      this.#path.show(this.#offer.page, this.#offer.pages, this.#words.pageArrows);
      return;
    }
    const meadows = this.#meadows();
    const at = meadows.indexOf(this.#shown);
    set(this.#meadow.element, { "aria-label": this.#words.meadow(at + 1, meadows.length) });
    this.#meadow.show(
      this.#standing().filter((each) => meadowOf(each) === this.#shown),
      this.#newcomer,
    );
    this.#path.show(at, meadows.length, this.#words.meadowArrows);
  }

  #openGift() {
    [this.#picking, this.#newcomer, this.#offer.page] = [true, undefined, 0];
    this.#draw();
    this.#offer.focus();
    this.#path.say(this.#words.pick);
  }

  #justLook() {
    this.#picking = false;
    this.#draw();
    // She has put it off, so the finger leaves the gift alone.
    set(this.#gift, { "data-next": false });
    this.#gift.focus({ preventScroll: true });
    const { welcome, empty, later } = this.#words;
    this.#path.say(this.#waiting().length ? later : this.#standing().length ? welcome : empty);
  }

  /** @param {ThingName} thing */
  async #pick(thing) {
    const [gift, another] = this.#waiting();
    if (!this.#picking || !gift || this.#saving) return;
    const taken = this.#placed();
    const spot = freeSpot(taken, meadowWithRoom(taken, this.#shown), THINGS[thing].size);
    if (!(await this.#put({ id: gift.id, thing }, spot, true))) return;
    this.#meadow.welcome(gift.id);
    set(this.#gift, { "data-next": Boolean(another) });
    this.#path.say(this.#words.arrived(this.#words.things[thing]));
  }

  /**
   * Saves where a thing stands, and then shows that meadow. Returns whether it could be saved.
   * @param {{ id: string, thing: ThingName }} which @param {Spot} spot
   */
  async #put({ id, thing }, spot, isNew = false) {
    this.#saving++;
    const isSaved = await save((now) => placeThing(now, id, { thing, ...spot }));
    this.#saving--;
    if (isSaved) this.#shown = meadowOf(spot);
    if (isSaved && isNew) [this.#picking, this.#newcomer] = [false, id];
    this.#read();
    this.#draw();
    return isSaved;
  }

  /** @param {Standing} standing */
  #touch({ id, thing }) {
    if (id !== this.#newcomer) this.#newcomer = undefined;
    this.#draw();
    this.#path.say(`${this.#words.things[thing]}!`);
  }

  /** @param {Point} point */
  #callNewcomer(point) {
    const newcomer = this.#standing().find(({ id }) => id === this.#newcomer);
    if (!newcomer) return sound("chirp");
    sound("placed");
    this.#meadow.hop(newcomer.id, () => this.#put(newcomer, this.#meadow.spotUnder(newcomer, point, this.#shown)));
  }

  /** A thing that is dropped on an arrow goes to that meadow. @param {Standing} standing @param {Spot} spot @param {Point} finger */
  #drag(standing, spot, finger) {
    const way = this.#path.wayAt(finger);
    this.#newcomer = undefined;
    sound("placed");
    this.#put(standing, way ? freeSpot(this.#placed(), this.#neighbour(way), THINGS[standing.thing].size) : spot);
  }

  /** One more step from the edge leads to the next meadow. @param {Standing} standing @param {number} across @param {number} down */
  async #nudge(standing, across, down) {
    let spot = spotIn(this.#shown, (standing.x % 1) + across * KEY_STEP, standing.y + down * KEY_STEP);
    const next = across && spot.x === standing.x ? this.#neighbour(across) : this.#shown;
    const leaves = next !== this.#shown;
    if (leaves) spot = spotIn(next, across > 0 ? 0 : 1, standing.y);
    const before = this.#words.where(standing.x % 1, standing.y);
    if (!(await this.#put(standing, spot))) return;
    const after = this.#words.where(spot.x % 1, spot.y);
    if (leaves) announce(this.#meadow.element.getAttribute("aria-label") ?? "");
    if (after !== before) announce(after);
  }

  /** The meadows form a ring, so an arrow always leads somewhere. @param {number} way */
  #neighbour(way) {
    const meadows = this.#meadows();
    return meadows.at((meadows.indexOf(this.#shown) + way) % meadows.length) ?? this.#shown;
  }

  /** @param {number} way */
  #turn(way) {
    const offer = this.#offer;
    if (this.#picking) offer.page = (offer.page + way + offer.pages) % offer.pages;
    else this.#shown = this.#neighbour(way);
    this.#draw();
    sound("tick");
    const view = this.#picking ? offer.element : this.#meadow.element;
    announce(this.#picking ? this.#words.page(offer.page + 1, offer.pages) : (view.getAttribute("aria-label") ?? ""));
    if (mayFlourish()) view.animate({ opacity: [0, 1] }, 250);
  }
}

function sky() {
  /** @param {string} picture @param {string} className @param {string} tune @param {string[]} moves */
  const plaything = (picture, className, tune, moves) => {
    const element = el("div", `toy ${className}`, art(picture));
    element.addEventListener("click", () => {
      sound(tune);
      flourish(element, moves, 700);
    });
    return element;
  };
  return el(
    "div",
    "heaven",
    plaything("cloud", "fleece", "drip", ["scale(1.2, .8)", "scale(.92, 1.1)"]),
    plaything("sun", "shining", "shine", ["rotate(-40deg) scale(1.25)", "rotate(40deg) scale(1.25)"]),
    el("div", "hills"),
  );
}
