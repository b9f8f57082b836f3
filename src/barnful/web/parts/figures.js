// The players as figures: a person's picture is the head on a small body, and a robot has a body of his own.

import { art, el, refill, set } from "../core/dom.js";
import { ROBOT_PICTURES } from "../core/variants.js";
import { Actor } from "../stage/actor.js";

/** @import { Picture, SeatView } from "../protocol.js" */
/** @typedef {{ badge?: string | undefined, hat?: string | undefined }} Extras a small picture beside her head, and one on it */

/**
 * The style sheets colour her clothes by `data-picture`, and mark the second with one picture by `data-twin`.
 * @param {{ picture: Picture, twin?: number }} player
 * @param {Extras} extras
 */
export function figureOf({ picture, twin = 0 }, { badge, hat } = {}) {
  const looks = ROBOT_PICTURES.includes(picture)
    ? { file: `robot-${picture}` }
    : { file: "figure", wears: `player-${picture}` };
  const figure = new Actor(picture, { ...looks, hat });
  figure.element.classList.add("player-figure");
  set(figure.element, { "data-picture": picture, "data-twin": twin > 0 && twin + 1 });
  if (badge) figure.element.append(art(badge, "badge"));
  return figure;
}

/**
 * Marks a robot who plays under a person's picture. One with his own face needs no mark.
 * @param {Pick<SeatView, "bot" | "picture">} player
 */
export const robotBadge = ({ bot, picture }) => (bot && !ROBOT_PICTURES.includes(picture) ? "robot" : undefined);

/**
 * The small picture that says why a seat's player is not at this screen.
 * @param {SeatView} seat
 */
export function badgeOf(seat) {
  if (seat.learning) return "owl";
  if (seat.away) return "away";
  if (seat.bot) return robotBadge(seat);
  return seat.mine ? undefined : "device";
}

/** The figure of a seat's player, and beside her those who share the seat in a lesson. Each waves when she is touched. */
export class SeatFigures {
  element = el("span", "figures");
  /** @type {Actor[]} */
  all = [];

  /**
   * Builds the figures anew only if they have changed.
   * @param {{ picture: Picture }} player
   * @param {{ picture: Picture }[]} mates
   * @param {Extras} extras
   */
  show(player, mates, { badge, hat } = {}) {
    const players = [player, ...mates];
    refill(this.element, `${players.map(({ picture }) => picture)} ${badge} ${hat}`, () => {
      this.all = players.map(({ picture }) => figureOf({ picture }, { badge: mates.length ? undefined : badge, hat }));
      for (const figure of this.all) figure.element.addEventListener("pointerdown", () => figure.perform("wave"));
      this.element.style.setProperty("--count", String(players.length));
      return this.all.map(({ element }) => element);
    });
  }

  /** @param {Parameters<Actor["feel"]>} mood */
  feel(...mood) {
    for (const figure of this.all) figure.feel(...mood);
  }

  /** @param {Parameters<Actor["perform"]>} trick */
  perform(...trick) {
    return Promise.all(this.all.map((figure) => figure.perform(...trick)));
  }
}
