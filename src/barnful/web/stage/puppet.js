// What is seen of an Actor. Most have a rig of their own. An extra is one of a crowd, which would cost too much that way:
// it is a plain picture while it stands, walks from a flipbook, and has a rig only for as long as it acts.

import { art, el } from "../core/dom.js";
import { Flipbook } from "./flipbook.js";
import { Rig, withModel } from "./rig.js";

/** @import { Posture } from "./rig.js" */
/**
 * @typedef {object} Looks
 * @property {string} [file] its picture, if that is not named as the actor is
 * @property {string} [wears] a picture for its head
 * @property {string | undefined} [hat] a picture that sits on top
 * @property {boolean} [isExtra]
 * @property {(picture: Element) => void} [reshape] changes its own copy of the picture
 */

/** @param {Posture} posture */
const isAtRest = ({ channels, moods, feet, gaze, looksBack }) =>
  !feet &&
  !looksBack &&
  !gaze.x &&
  !gaze.y &&
  !Object.values(channels).some(Boolean) &&
  moods.every(({ feeling, stance }) => feeling === "content" && !stance);

export class Puppet {
  element = el("span", { class: "puppet", "aria-hidden": "true" });
  /** @type {Rig | undefined} The rig that all of its kind share, for their gait and their build. It is never shown. */
  model;
  /** @type {Rig | undefined} */
  #rig;
  /** @type {Element | undefined} An extra's picture at rest. */
  #picture;
  /** @type {Element | undefined} */
  #shown;
  /** @type {Parameters<Rig["showFace"]>} */
  #face = ["content", "content", "content"];

  /**
   * @param {string} file
   * @param {Looks} looks
   * @param {() => void} onLate called if the picture was not there yet, once it has come
   */
  constructor(file, { wears, hat, isExtra, reshape }, onLate) {
    withModel(file, (model, isLate) => {
      this.model = model;
      if (!isExtra) this.#showRig();
      if (this.#rig) reshape?.(this.#rig.element);
      if (wears) this.#rig?.wear("picture", wears);
      if (hat) this.#rig?.wear("hat", hat);
      if (isLate) onLate();
    });
    this.#picture = isExtra ? art(file) : undefined;
    if (this.#picture) this.#swapIn(this.#picture);
  }

  /**
   * @param {Posture} posture
   * @param {boolean} isMoving
   */
  show(posture, isMoving) {
    if (!this.#picture || isMoving || !isAtRest(posture)) return this.#showRig()?.show(posture);
    this.#rig = undefined;
    this.#swapIn(this.#picture);
  }

  /** @param {Parameters<Rig["showFace"]>} face */
  showFace(...face) {
    this.#face = face;
    this.#rig?.showFace(...face);
  }

  /** @param {Parameters<Rig["attach"]>} picture */
  attach(...picture) {
    return this.#showRig()?.attach(...picture);
  }

  /**
   * Returns the function that shows an extra's walk after so many of its widths. Any other figure gets none.
   * @param {number} speed in its own widths a second
   */
  walkFromFlipbook(speed) {
    if (!this.#picture || !this.model) return undefined;
    const book = new Flipbook(this.model, speed);
    /** @param {number} widths */
    return (widths) => book.turnTo(widths) && this.#swapIn(book.element);
  }

  #showRig() {
    if (!this.model) return undefined;
    this.#rig ??= new Rig(this.model.picture);
    this.#rig.showFace(...this.#face);
    this.#swapIn(this.#rig.element);
    return this.#rig;
  }

  /** @param {Element} element */
  #swapIn(element) {
    if (element === this.#shown) return;
    this.#shown?.remove();
    this.#shown = element;
    this.element.prepend(element);
  }
}
