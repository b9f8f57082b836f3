// A player at the table with her paddock, and her picture as a medal, which marks what is hers.

import { art, el, refill, set, setBox } from "../core/dom.js";
import { middleOf, within } from "../core/geometry.js";
import { nameOf, whoWords, words } from "../speech/words.js";
import { clock } from "../stage/clock.js";
import { Timeline } from "../stage/timeline.js";
import { badgeOf, SeatFigures } from "./figures.js";
import { Paddock } from "./paddock.js";

/** @import { Box } from "../core/geometry.js" */
/** @import { Picture, SeatView } from "../protocol.js" */

const MOOD_MS = 1800;
const MOODS = /** @type {const} */ ({
  cheering: { feeling: "glad", trick: "cheer" },
  groaning: { feeling: "worried", trick: "groan" },
});

/** @param {Picture} picture @param {string} [badge] the name of a small picture for its corner */
export const medal = (picture, badge) =>
  el("span", { class: "medal", "data-picture": picture }, art(`player-${picture}`), badge && art(badge, "badge"));

/**
 * The medal of somebody of this device. Of two with one picture, the second has another colour and a number.
 * @param {{ picture: Picture, twin: number }} person
 * @param {string} [badge]
 */
export function personMedal({ picture, twin }, badge) {
  const element = medal(picture, badge);
  set(element, { "data-twin": twin > 0 && twin + 1 });
  return element;
}

/** Several medals in a ring, which takes about the room of one. @param {{ picture: Picture }[]} players */
function huddle(players) {
  const size = 0.8 - 0.06 * players.length;
  const places = players.map(({ picture }, at) => {
    const angle = (at / players.length + 0.45) * 2 * Math.PI;
    const place = el("span", {}, medal(picture));
    place.style.transform = `translate(${Math.cos(angle) * 30}%, ${Math.sin(angle) * 30}%) scale(${size})`;
    return place;
  });
  return el("span", "huddle", ...places);
}

/** @param {SeatView} seat */
export const seatMedal = (seat) => medal(seat.picture, badgeOf(seat));

/**
 * Keeps a seat's medal in an element, redrawing it only when it changes.
 * @param {HTMLElement} holder @param {SeatView} seat @param {{ picture: Picture }[]} mates those who share the seat
 */
export function showMedal(holder, seat, mates) {
  const draw = () => (mates.length ? huddle([seat, ...mates]) : seatMedal(seat));
  refill(holder, `${seat.picture} ${badgeOf(seat)} ${mates.map(({ picture }) => picture)}`, draw);
}

export class Player {
  figures = new SeatFigures();
  #number = el("b", "score");
  nameTag = el("span", "name");
  #nameSign = el("span", "name-sign", this.nameTag);
  /** Her figure, with her count. */
  picture = el("span", "picture", this.figures.element, this.#number);
  #figureBox = { x: 0, y: 0, w: 0, h: 0 };
  #mood = new Timeline();
  /** The walk of her newest animals into the paddock. */
  arrivals = new Timeline();

  /** @param {number} seat */
  constructor(seat) {
    this.paddock = new Paddock(seat, (shown, isOwed) => {
      set(this.element, { "data-owed": isOwed });
      refill(this.#number, shown, () => String(shown));
    });
    this.picture.append(art("call", "shout"));
    const parts = [el("span", "glow"), this.paddock.element, this.picture, this.#nameSign];
    this.element = el("div", { class: "player", role: "img" }, ...parts);
  }

  /** @param {Box & { figure: Box, name: Box, paddock: Box }} place */
  lay(place) {
    const { figure, name, paddock } = place;
    this.#figureBox = figure;
    setBox(this.element, place, figure.w);
    setBox(this.picture, within(place, figure));
    setBox(this.#nameSign, within(place, name));
    this.paddock.lay(paddock, place);
  }

  /**
   * @param {SeatView} seat
   * @param {object} now
   * @param {{ picture: Picture }[]} now.mates
   * @param {readonly string[]} now.cards those that she has taken
   * @param {number} now.size of a place in her paddock
   * @param {boolean} now.onTurn
   * @param {boolean} now.calling
   * @param {boolean} now.leads
   */
  show(seat, { mates, cards, size, onTurn, calling, leads }) {
    this.figures.show(seat, mates, { badge: badgeOf(seat), hat: "crown" });
    if (onTurn && !seat.bot && !this.element.hasAttribute("aria-current") && !this.#mood.busy)
      this.figures.perform("wave");
    this.paddock.show(cards, size);
    const label = [
      nameOf(seat),
      seat.bot && whoWords(seat.bot),
      words().cards(cards.length),
      seat.learning ? words().guests.isLearning(nameOf(seat)) : seat.away && words().away,
      seat.free && words().free,
    ];
    set(this.element, {
      "aria-label": label.filter(Boolean).join(", "),
      "aria-current": onTurn && "true",
      "data-picture": seat.picture,
      "data-score": cards.length,
      "data-absent": (seat.away && !seat.learning) || seat.free,
      "data-calling": calling,
      "data-leads": leads,
    });
  }

  /** The player's picture on the screen. */
  get pose() {
    return { ...middleOf(this.#figureBox), width: this.#figureBox.w * 0.86, angle: 0 };
  }

  /**
   * Shows for a moment how she takes what has happened.
   * @param {keyof typeof MOODS} mood
   */
  feel(mood) {
    const [{ feeling, trick }, timeline] = [MOODS[mood], this.#mood];
    timeline.play(() => {
      this.figures.feel(feeling);
      timeline.onEnd(() => this.figures.feel("content"));
      this.figures.perform(trick);
      return timeline.wait(MOOD_MS);
    });
  }

  getRainedOn() {
    const cloud = art("storm", "burden");
    this.picture.append(cloud);
    clock.after(MOOD_MS, () => cloud.remove());
  }
}
