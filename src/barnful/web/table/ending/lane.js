// One lane of the ending: her paddock, the line of her animals, the player who leads them, and her present.

import { art, el, set, setBox } from "../../core/dom.js";
import { around } from "../../core/geometry.js";
import { lengthOf, placeInLane } from "./layout.js";
import { GATHER_MS, Line } from "./line.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Company } from "./company.js" */
/** @import { Escort } from "./escort.js" */
/** @import { Measures } from "./layout.js" */
/** @import { Leader } from "./leader.js" */
/** @import { Spot } from "./line.js" */
/** @typedef {{ paddock: Box, places: Spot[] }} Origin where a lane's paddock and each of its cards were at the table */

/** Round a paddock, in pixels. */
const PEN_MARGIN = 4;
/** What a young animal leaves below it, in pixels. */
const ABOVE_EDGE = 11;
/** A paddock is at most so many times as high as it is wide, and this share of its lane. */
const [PEN_SHAPE, PEN_SHARE] = [2.4, 0.84];

export class Lane {
  #pen = el("div", "paddock pen");
  #flowers = el("div", "flowers");
  #penBox = { x: 0, y: 0, w: 0, h: 0 };
  #top = 0;
  #parts;

  /**
   * @param {object} parts
   * @param {string} parts.label
   * @param {readonly string[]} parts.cards
   * @param {() => Origin} parts.origin
   * @param {boolean} parts.isCrowd
   * @param {boolean} parts.hasWon
   * @param {boolean} [parts.isFlowerBed] whether each card tramples a flower, as it does where the fewest win
   * @param {Escort[]} parts.escorts the young animals at its head
   * @param {Leader} [parts.leader]
   * @param {Company | undefined} [parts.company]
   * @param {HTMLElement | undefined} [parts.present]
   */
  constructor(parts) {
    const { label, cards, isCrowd, hasWon, leader, company, present } = parts;
    this.#parts = parts;
    this.label = label;
    this.line = new Line(cards, isCrowd);
    const seen = [this.#pen, this.#flowers, this.line.beds, company?.element, this.line.element, leader?.element];
    const picture = el("div", { class: "line", role: "img", "aria-label": label, "data-winner": hasWon }, ...seen);
    picture.append(...parts.escorts.map(({ element }) => element));
    this.element = el("div", "lane", picture, present);
  }

  /**
   * @param {Box} box
   * @param {Measures} measures
   */
  lay(box, measures) {
    const { start, end, leader: size, front, gift, isStacked } = measures;
    const { leader, company, present } = this.#parts;
    const length = lengthOf(measures, this.line.size);
    const pen = around(start / 2, box.h / 2, start - 2 * PEN_MARGIN, Math.min(start * PEN_SHAPE, box.h * PEN_SHARE));
    this.#top = box.y;
    this.#penBox = pen;
    setBox(this.element, box);
    setBox(this.#pen, pen);
    this.line.lay(box, measures, { ...pen, y: box.y + pen.y });
    leader?.lay(box, start, length, size);
    for (const [at, escort] of this.#parts.escorts.entries()) {
      const { young } = measures;
      const place = { x: start + length + front - (at + 1) * young, y: box.h - ABOVE_EDGE - young, w: young, h: young };
      escort.lay(box, place, length);
    }

    const giftWidth = present && !isStacked ? gift : 0;
    const ahead = start + length + front;
    const visit = company?.lay(box, ahead, end - ahead - giftWidth, size) ?? 0;
    set(this.element, { "data-stacked": isStacked });
    for (const [name, px] of Object.entries({ start, leader: size, front, gift, length, visit }))
      this.element.style.setProperty(`--${name}`, `${px}px`);
    if (this.#parts.isFlowerBed) this.#plant(box.h, measures, ahead + visit + giftWidth);
  }

  /**
   * Plants a flower on each of the lane's places, except where the player stands.
   * @param {number} height
   * @param {Measures} measures
   * @param {number} free where the stretch ahead of her begins
   */
  #plant(height, measures, free) {
    const { start, end, place, step } = measures;
    const count = Math.floor((end - start - place) / step) + 1;
    const places = Array.from({ length: count }, (_, at) => placeInLane(measures, height, at));
    const flowers = places
      .filter(({ x }, at) => at < this.line.size || x >= free)
      .map((box, at) => {
        const flower = art("flower", at < this.line.size ? "" : "spared");
        setBox(flower, box);
        return flower;
      });
    this.#flowers.replaceChildren(...flowers);
  }

  /**
   * Brings her paddock, with all who are in it, from its edge of the table to the lane's start.
   * @param {Timeline} on
   */
  gather(on) {
    const { origin, leader, company } = this.#parts;
    const { paddock, places } = origin();
    /** @param {Box} box */
    const frame = ({ x, y, w, h }) => ({ left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${h}px` });
    const fence = on.move(this.#pen, [frame({ ...paddock, y: paddock.y - this.#top }), frame(this.#penBox)], GATHER_MS);
    const escorts = this.#parts.escorts.map((escort) => escort.gather(on));
    return Promise.all([fence, ...escorts, this.line.gather(on, places), leader?.gather(on), company?.gather(on)]);
  }

  /**
   * Lets her lead them out. All lanes keep the same pace, so the shorter ones stop first.
   * @param {Timeline} on
   * @param {number} beat ms for each card
   */
  async march(on, beat) {
    const { line } = this;
    if (!line.size) return;
    const ms = line.outMs(beat) + (line.size - 1) * beat;
    const ahead = [this.#parts.leader, ...this.#parts.escorts].map((each) => each?.march(on, ms));
    await Promise.all([line.march(on, beat), ...ahead]);
  }

  /** @param {number} upTo how many cards have come out in the longest lane */
  count(upTo) {
    this.line.count(upTo);
    this.#parts.leader?.count(Math.min(upTo, this.line.size));
  }

  /**
   * Makes its animals glad, since they have kept dry. Those who stand in a loser's flower bed are no cause for joy.
   * @param {Timeline} on
   */
  rejoice(on) {
    const { hasWon, isFlowerBed, company } = this.#parts;
    return Promise.all([(hasWon || !isFlowerBed) && this.line.rejoice(on, hasWon), company?.rejoice(on)]);
  }
}
