// What her taps, drags and arrow keys do on the farm: they call animals, let them play, and move her things.

import { noteFound } from "../household/farms.js";
import { sound } from "../speech/sounds.js";
import { announce } from "../speech/voice.js";
import { words } from "../speech/words.js";
import { boxAt, feetOf, isClear, roomNear, spotAt } from "./ground.js";
import { answer } from "./pictures.js";
import { shake } from "./places.js";
import { Play, puff } from "./playing.js";
import { FIGURES } from "./things.js";
import { useOf } from "./uses.js";

/** @import { Box, Point } from "../core/geometry.js" */
/** @import { Figure } from "./figure.js" */
/**
 * @typedef {object} TouchedFarm
 * @property {((animal: Figure) => void) | undefined} toBed is given only at dusk
 * @property {() => boolean} isClosed
 * @property {(how?: import("../saved/store.js").Change) => unknown} save also saves every thing that has moved
 * @property {() => void} newcomerForgotten
 */

/** What one press of an arrow key moves a thing, in places. */
const KEY_STEP = 0.05;

export class Touches {
  #land;
  #life;
  #path;
  #farm;
  #words = words().farm;
  /** @type {string | undefined} The thing just picked. Only that one follows a tap on the grass, or a miss would undo her work. */
  newcomer;

  /**
   * @param {import("./land.js").Land} land
   * @param {import("./life.js").Life} life
   * @param {import("./path.js").Path} path
   * @param {TouchedFarm} farm
   */
  constructor(land, life, path, farm) {
    this.#land = land;
    this.#life = life;
    this.#path = path;
    this.#farm = farm;
  }

  get #isDusk() {
    return Boolean(this.#farm.toBed);
  }

  /**
   * Makes a box the place of one of her things.
   * @param {Figure} figure
   * @param {Box} box
   */
  #settleAt(figure, box) {
    if (!figure.home) return;
    const place = roomNear(figure.size, feetOf(box), this.#land.homesBeside(figure), this.#land.ground) ?? box;
    figure.home = figure.isAnimal ? place : box;
    this.#land.layout.move(figure.id, figure.home);
    this.#farm.save();
  }

  /**
   * A tap on an animal and then on a thing does what a drag does.
   * @param {Figure} figure
   */
  touch(figure) {
    const life = this.#life;
    if (figure.id !== this.newcomer) this.forgetNewcomer();
    if (this.#farm.toBed && figure.isAnimal) return this.#farm.toBed(figure);
    answer(figure.picture, figure.name);
    const isHungry = FIGURES[figure.name].treat && !figure.timeline.busy && !this.#isDusk;
    const chosen = life.chosen;
    const guest = !figure.isAnimal && (chosen ?? (isHungry && life.nearestTo(feetOf(figure.box))));
    life.choose(figure.isAnimal && figure !== chosen ? figure : undefined);
    if (!guest) return this.#path.say(`${figure.label}!`);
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
    new Play(animal, host, this.#land, true).start(isDropped);
    animal.actor?.call();
    this.#path.say(pair ? this.#words.surprises[pair] : `${animal.label} ${this.#words.does[name]}!`);
    if (pair) this.#farm.save((now) => noteFound(now, host.id, animal.name));
  }

  /** From now on the new thing stays where it is when she taps the grass. */
  forgetNewcomer() {
    if (!this.newcomer) return;
    this.newcomer = undefined;
    this.#farm.newcomerForgotten();
  }

  /**
   * A tap on the grass calls the new thing, the chosen animal, or else the nearest of the six.
   * @param {Point} point
   */
  call(point) {
    const [land, life] = [this.#land, this.#life];
    const asked = land.find(this.newcomer ?? "") ?? life.chosen;
    const figure = asked ?? life.nearestTo(point, (animal) => !animal.home && !life.isRaining && !this.#isDusk);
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
  callInside() {
    const life = this.#life;
    const mayCome = (/** @type {Figure} */ each) => !each.isInside && !each.isHerYoung;
    const animal = life.chosen ?? life.nearestTo(feetOf(this.#land.ground.barn), mayCome);
    this.forgetNewcomer();
    life.choose(undefined);
    animal ? this.#bringInside(animal) : sound("chirp");
  }

  /** @param {Figure} animal */
  #bringInside(animal) {
    if (this.#farm.toBed) return this.#farm.toBed(animal);
    animal.actor?.call();
    this.#life.sendInside(animal);
    this.#path.say(this.#words.goesIn(animal.label));
  }

  /**
   * @param {Figure} figure
   * @param {Point} finger
   */
  drop(figure, finger) {
    const land = this.#land;
    if (this.#farm.isClosed()) return figure.isAnimal ? this.#bringInside(figure) : undefined;
    this.forgetNewcomer();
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
    const land = this.#land;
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
  nudge(figure, across, down) {
    const land = this.#land;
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
}
