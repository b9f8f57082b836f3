// Hands that grab a barn. Each is at the end of its player's sleeve, so that it is plain whose it is.

import { art, el, setBox } from "../../core/dom.js";
import { distance } from "../../core/geometry.js";
import { seatMedal } from "../../parts/player.js";
import { sound } from "../../speech/sounds.js";
import { keyframe } from "./flights.js";

/** @import { Spot } from "../../stage/actor.js" */
/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Board } from "../board.js" */

/** In berths. */
const HAND_WIDTH = 1.15;
const QUICK_MS = 320;
const SLOW_MS = 1000;
const SLAP_MS = 350;

export class Hand {
  /** How much of the way it has gone. */
  #share = 0;
  #palm;
  #sleeve = el("span", "sleeve");

  /**
   * @param {Timeline} timeline
   * @param {Board} board
   * @param {number} seat
   * @param {number} stall
   */
  constructor(timeline, board, seat, stall) {
    const owner = board.now.state.seats[seat];
    this.timeline = timeline;
    const player = board.player(seat).pose;
    /** @type {Spot} It comes down on the gable, where it hides no berth. */
    this.to = board.stall(stall).spot(1.72, 0.44, HAND_WIDTH);
    const heading = Math.atan2(this.to.y - player.y, this.to.x - player.x);
    this.angle = (heading * 180) / Math.PI;
    /** The sleeve begins beside its player, and not on her face. */
    this.from = {
      x: player.x + (Math.cos(heading) * player.width) / 2,
      y: player.y + (Math.sin(heading) * player.width) / 2,
    };
    const palm = art("grab");
    palm.style.rotate = `${this.angle + 90}deg`;
    this.#palm = el("span", "palm carried", palm, owner && seatMedal(owner));
    this.element = el("span", { class: "reaching", "data-picture": owner?.picture }, this.#sleeve, this.#palm);
    this.element.style.fontSize = `${this.to.width}px`;
    const h = this.to.width * 0.26;
    setBox(this.#sleeve, { x: this.from.x, y: this.from.y - h / 2, w: distance(this.from, this.to), h });
    timeline.stage(board.stage, this.element);
  }

  /**
   * Moves along its way.
   * @param {number} share 0 is at its player, and 1 on the barn
   * @param {number} ms
   */
  moveTo(share, ms) {
    const { from, to, timeline, angle } = this;
    const shares = [this.#share, share];
    this.#share = share;
    const poses = shares.map((each) => ({
      x: from.x + (to.x - from.x) * each,
      y: from.y + (to.y - from.y) * each,
      width: to.width,
      angle: 0,
    }));
    const stretches = shares.map((each) => ({ transform: `rotate(${angle}deg) scaleX(${each})` }));
    const frames = poses.map((pose) => keyframe(pose, to.width));
    timeline.move(this.#sleeve, stretches, ms, 0, "linear");
    return timeline.move(this.#palm, frames, ms, 0, "linear");
  }

  /** Comes down on the barn first. */
  async grab() {
    await this.moveTo(1, QUICK_MS);
    const slap = art("knock", "slap");
    this.#palm.prepend(slap);
    this.timeline.wait(SLAP_MS).then(() => slap.remove());
    if (this.timeline.pace) sound("knock");
  }

  /** Gets only as far as the hand that is there already, and goes back empty. */
  async comeTooLate() {
    this.element.classList.add("slower");
    await this.moveTo(Math.max(0.5, 1 - this.to.width / distance(this.from, this.to)), SLOW_MS);
    await this.giveUp();
  }

  /** Is crossed out where it is, and goes back. */
  async giveUp() {
    this.#palm.append(art("cross", "crossed"));
    await this.timeline.wait(600);
    await this.moveTo(0, 400);
    this.element.remove();
  }
}
