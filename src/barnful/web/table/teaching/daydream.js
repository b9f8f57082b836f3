// How a game may end, as the owl imagines it. It is acted inside a thought bubble, by doubles of the players, so that
// no crown, card or lantern of it can be taken for a real one.

import { art, boxOf, centreOf, el, setBox } from "../../core/dom.js";
import { around, clamp, middleOf } from "../../core/geometry.js";
import { cardElement } from "../../parts/card.js";
import { figureOf } from "../../parts/figures.js";
import { Lanterns } from "../../parts/lanterns.js";
import { sound } from "../../speech/sounds.js";
import { Actor } from "../../stage/actor.js";
import { wantsCards } from "../turn.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Board } from "../board.js" */

/** The bubble's size, in the units of all that is in it. */
const BUBBLE = { w: 30, h: 20 };
const WIDEST_PX = 560;
/** The small bubbles that lead to it from the owl. */
const TRAIL = 3;
const LINES = { long: 7, short: 2 };
const RACE_MS = 1900;
const OUTCOME_MS = 1700;

/**
 * The largest place for the bubble that leaves in sight what is to be tapped next.
 * @param {Board} board
 * @returns {Box}
 */
function placeOfBubble({ yard, layout, now }) {
  const kept = boxOf(now.card || now.state.variant.hand_size ? yard.card : yard.pile.element);
  // It hangs below the owl if she sits at the top, and never covers the caption.
  const top = layout.owl.y < innerHeight / 4 ? layout.owl.y + layout.owl.h : 0;
  const bottom = layout.caption.y;
  const right = kept.x + kept.w;
  const below = kept.y + kept.h;
  const rooms = [
    { x: 0, y: top, w: innerWidth, h: kept.y - top },
    { x: right, y: top, w: innerWidth - right, h: bottom - top },
    { x: 0, y: top, w: kept.x, h: bottom - top },
    { x: 0, y: below, w: innerWidth, h: bottom - below },
  ];
  const widthIn = (/** @type {Box} */ { w, h }) => Math.min(w * 0.96, (h * BUBBLE.w) / BUBBLE.h, WIDEST_PX);
  const room = rooms.reduce((best, each) => (widthIn(each) > widthIn(best) ? each : best));
  const w = widthIn(room);
  const h = (w * BUBBLE.h) / BUBBLE.w;
  return { x: room.x + (room.w - w) / 2, y: room.y + Math.min(layout.owl.h / 2, (room.h - h) / 2), w, h };
}

export class Daydream {
  #bubble = el("div", "bubble", art("thought"));
  #element = el("div", "daydream", this.#bubble);
  #cloud = art("storm", "chasing");

  /**
   * @param {Timeline} timeline
   * @param {Board} board
   */
  constructor(timeline, board) {
    this.timeline = timeline;
    this.board = board;
    const box = placeOfBubble(board);
    this.unit = box.w / BUBBLE.w;
    setBox(this.#bubble, box);
    const owl = centreOf(board.owl.roost);
    const middle = middleOf(box);
    const edge = {
      x: clamp(middle.x - box.w * 0.42, owl.x, middle.x + box.w * 0.42),
      y: clamp(middle.y - box.h * 0.46, owl.y, middle.y + box.h * 0.46),
    };
    for (let at = 0; at < TRAIL; at++) {
      const puff = el("span", "trail");
      const share = 0.42 + (0.48 * at) / (TRAIL - 1);
      setBox(
        puff,
        around(owl.x + (edge.x - owl.x) * share, owl.y + (edge.y - owl.y) * share, (at + 2) * this.unit * 0.5),
      );
      this.#element.prepend(puff);
    }
    timeline.stage(board.stage, this.#element);
  }

  /**
   * Two players get a long and a short line of cards, and the winner gets the crown.
   * @param {number} winner
   * @param {number} loser
   */
  async crown(winner, loser) {
    const on = this.timeline;
    const isLongBest = wantsCards(this.board.now.state);
    const lines = [winner, loser].map(async (seat, at) => {
      const y = 7.4 + at * 7.2;
      const double = this.#double(seat, 7, y, 6.6);
      for (let card = 0; card < ((seat === winner) === isLongBest ? LINES.long : LINES.short); card++) {
        await on.wait(170);
        const back = this.put(cardElement(null, this.unit * 2.6), 12.2 + card * 2, y + 0.4, 2.6, 3.6);
        back.classList.add("dreamt");
      }
      return double;
    });
    const [glad, sad] = await Promise.all(lines);
    if (!isLongBest) this.put(art("storm", "dreamt"), 18, 11.6, 6);
    sad?.feel("worried");
    this.sound("welcome");
    glad?.body.append(art("crown", "dreamt crowning"));
    glad?.feel("glad");
    await glad?.perform("wave", { on });
    await this.end();
  }

  /**
   * The cloud races the lanterns twice. First it gets to the end while some are dark, and then all are lit in time.
   * @param {number} count
   */
  async race(count) {
    const lanterns = new Lanterns(count);
    lanterns.element.removeAttribute("data-testid");
    lanterns.element.append(this.#cloud);
    this.put(lanterns.element, 13.6, 5.4, 20, 5.4).style.fontSize = `${this.unit * 5.4}px`;
    const seats = [...this.board.now.state.seats.keys()];
    const size = Math.min(7, 15 / seats.length);
    const figures = seats.map((seat) => this.#double(seat, 10.5 + (seat - (seats.length - 1) / 2) * size, 13.6, size));
    const pony = new Actor("pony");
    this.put(pony.element, 22.5, 13.8, 6.6);
    await this.#lose(lanterns, [...figures, pony]);
    await this.#win(lanterns, [...figures, pony]);
    await this.end();
  }

  /**
   * @param {Lanterns} lanterns
   * @param {Actor[]} figures
   */
  async #lose(lanterns, figures) {
    await this.#run(lanterns, Math.floor(lanterns.all.length / 2), 1);
    this.sound("thunder");
    this.#bubble.classList.add("lost");
    const signs = [
      ...lanterns.dark.map((lantern) => lantern.appendChild(art("cross", "unlit crossed"))),
      this.put(art("storm", "dreamt"), 24.2, 9, 8),
    ];
    for (const figure of figures) figure.feel("worried");
    await this.timeline.wait(OUTCOME_MS);
    this.#bubble.classList.remove("lost");
    for (const sign of signs) sign.remove();
    for (const figure of figures) figure.feel("content");
  }

  /**
   * @param {Lanterns} lanterns
   * @param {Actor[]} figures
   */
  async #win(lanterns, figures) {
    await this.#run(lanterns, lanterns.all.length, 0.55);
    this.sound("welcome");
    this.put(art("check", "dreamt"), 25.6, 8.8, 3.6);
    for (const figure of figures) figure.feel("glad");
    await Promise.all(figures.map((figure) => figure.perform("cheer", { on: this.timeline })));
  }

  /**
   * Lanterns light up one by one while the cloud moves along them.
   * @param {Lanterns} lanterns
   * @param {number} lit how many in the end
   * @param {number} nearness how far the cloud gets
   */
  async #run(lanterns, lit, nearness) {
    this.timeline.move(this.#cloud, [{ left: "0%" }, { left: `${nearness * 80}%` }], RACE_MS, 0, "linear");
    for (let count = 0; count <= lit; count++) {
      lanterns.show(count);
      await this.timeline.wait(RACE_MS / (lit + 1));
    }
  }

  /** The bubble stays for a moment, and then shrinks away with all that is in it. */
  async end() {
    await this.timeline.wait(900);
    await this.timeline.move(this.#bubble, [{ transform: "none" }, { transform: "scale(0)" }], 250);
    this.#element.remove();
  }

  /**
   * @param {number} seat
   * @param {number} x
   * @param {number} y
   * @param {number} size
   */
  #double(seat, x, y, size) {
    const double = figureOf(/** @type {import("../../protocol.js").SeatView} */ (this.board.now.state.seats[seat]));
    this.put(double.element, x, y, size);
    return double;
  }

  /**
   * Puts something into the bubble, by its middle.
   * @param {HTMLElement} element
   * @param {number} x
   * @param {number} y
   * @param {number} w
   */
  put(element, x, y, w, h = w) {
    const unit = this.unit;
    setBox(element, around(x * unit, y * unit, w * unit, h * unit));
    this.#bubble.append(element);
    return element;
  }

  /** @param {string} name */
  sound(name) {
    if (this.timeline.pace) sound(name);
  }
}
