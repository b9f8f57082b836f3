// Waving, clapping and hearts between devices: the three buttons below the table, and the sender's figure, who does it.

import { art, boxOf, el, setBox, toy } from "../core/dom.js";
import { clamp } from "../core/geometry.js";
import { isFarAway } from "../household/seats.js";
import { medal } from "../parts/player.js";
import { sound } from "../speech/sounds.js";
import { announce } from "../speech/voice.js";
import { nameOf, words } from "../speech/words.js";
import { actorIn } from "../stage/actor.js";
import { clock } from "../stage/clock.js";

/** @import { ClientMessage, Reaction, Snapshot } from "../protocol.js" */

const GESTURES = /** @type {const} */ (["wave", "clap", "heart"]);
const SHOWN_MS = 2600;
const TRICK_FOR = /** @type {const} */ ({ wave: "wave", clap: "clap", heart: "cheer" });
/** The least size of a gesture's picture, in pixels. */
const AT_LEAST = 76;

export class Greetings {
  /** The seat that speaks for this device: the one on turn, or else the first. */
  #seat = -1;
  /** @type {Map<number, HTMLElement>} */
  #shown = new Map();

  /** @param {(message: ClientMessage) => unknown} send */
  constructor(send) {
    const buttons = GESTURES.map((gesture) => {
      const react = () => send({ type: "react", seat: this.#seat, with: gesture });
      return toy("round", words().guests.send[gesture], react, art(gesture));
    });
    this.element = el("div", { class: "sign greetings", hidden: true }, ...buttons);
  }

  /** The buttons stay once somebody has come, so that the table does not jump when she leaves. @param {Snapshot} state */
  follow({ seats, turn }) {
    this.#seat = turn !== null && seats[turn]?.mine ? turn : seats.findIndex(({ mine }) => mine);
    this.element.hidden = this.#seat < 0 || (this.element.hidden && !seats.some(isFarAway));
  }

  /**
   * Her figure makes the gesture. Its picture shows next to her along her edge, away from the stalls.
   * @param {Reaction} reaction
   * @param {Snapshot} state
   * @param {Element} holder of her figure
   */
  show({ seat, with: gesture }, state, holder) {
    const figure = actorIn(holder);
    figure?.perform(TRICK_FOR[gesture]);
    const { x, y, w } = boxOf(figure?.element ?? holder);
    const size = Math.max(w, AT_LEAST);
    const place = boxOf(holder);
    const isUpright = place.h > place.w;
    const beside = x + w + size <= innerWidth ? x + w : x - size;
    const left = isUpright ? clamp(0, x + (w - size) / 2, innerWidth - size) : beside;
    const top = clamp(0, isUpright ? y + w : Math.max(y, place.y), innerHeight - size);
    const picture = el("div", { class: "reaction", "data-seat": seat, "data-with": gesture }, art(gesture));
    picture.append(medal(state.seats[seat]?.picture ?? "star"));
    setBox(picture, { x: left, y: top, w: size, h: size }, size);
    this.#shown.get(seat)?.remove();
    this.#shown.set(seat, picture);
    this.element.closest(".table")?.append(picture);
    clock.after(SHOWN_MS, () => picture.remove());
    sound("welcome");
    announce(words().guests.sent[gesture](nameOf(state.seats[seat])));
  }
}
