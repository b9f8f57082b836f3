// A player's picture, alone or with their line of cards and whether they are here.

import { art, centreOf, el, refill, set, setBox } from "../core/dom.js";
import { GROWN_UP_PICTURES, ROBOT_PICTURES } from "../core/variants.js";
import { nameOf, whoWords, words } from "../speech/words.js";
import { CardLine } from "./card-line.js";
import { WIDE_SEAT } from "./shapes.js";

/** @import { Box } from "../core/geometry.js" */
/** @import { Picture, SeatView } from "../protocol.js" */

const MOOD_MS = 1800;

/** @param {Picture} picture @param {string} [badge] the name of a small picture for its corner */
export function medal(picture, badge) {
  const isPlain = badge === "robot" && ROBOT_PICTURES.includes(picture);
  const attributes = { class: "medal", "data-picture": picture };
  return el(
    "span",
    attributes,
    art(`player-${picture}`),
    badge && !isPlain && art(badge, badge === "robot" ? "badge of-robot" : "badge"),
  );
}

/**
 * The medal of somebody at the fence. Of two with one picture, the second has another colour and a number.
 * @param {{ picture: Picture, twin: number }} person
 * @param {string} [badge]
 */
export function personMedal({ picture, twin }, badge) {
  const element = medal(picture, badge);
  set(element, { "data-twin": twin > 0 && twin + 1 });
  return element;
}

/** A whole robot, with the face that it has on its medal. @param {string | undefined} picture @param {"cheering" | "groaning" | "thinking"} mood */
export const robotArt = (picture, mood) =>
  ROBOT_PICTURES.slice(1).some((face) => face === picture) ? `robot-${mood}-${picture}` : `robot-${mood}`;

/** @param {SeatView} seat */
function badgeOf({ learning, away, bot, mine, picture }) {
  if (learning) return "owl-sits";
  if (away) return "away";
  if (bot) return "robot";
  if (!mine) return "device";
  return GROWN_UP_PICTURES.includes(picture) ? undefined : "child";
}

/** Several medals in a ring, which takes about the room of one. @param {{ picture: Picture }[]} players */
export function huddle(players) {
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
  #picture = el("span", "picture");
  #number = el("b", "score");
  #name = el("span", "name");
  line = new CardLine((shown, isOwed) => {
    set(this.element, { "data-owed": isOwed });
    refill(this.#number, shown, () => String(shown));
  });
  element = el(
    "div",
    { class: "player", role: "img" },
    this.line.element,
    this.#picture,
    this.#number,
    this.#name,
    art("crown", "lead"),
    art("call", "shout"),
  );
  #face = "";
  #size = 0;
  /** @type {Element | undefined} */
  #mood;

  /** @param {Box} box */
  lay(box) {
    const wide = box.w / box.h >= WIDE_SEAT;
    this.#size = wide ? box.h : Math.min(box.w * 0.8, box.h * 0.72);
    setBox(this.element, box, this.#size);
    this.element.style.setProperty("--size", `${this.#size}px`);
    this.element.classList.toggle("narrow", !wide);
  }

  /**
   * @param {SeatView} seat
   * @param {{ name: string, mates: { picture: Picture }[], score: number, longest: number, onTurn: boolean, calling: boolean, leads: boolean }} now
   */
  show(seat, { name, mates, score, longest, onTurn, calling, leads }) {
    showMedal(this.#picture, seat, mates);
    this.#face = seat.picture;
    this.line.show(score, longest);
    refill(this.#name, name, () => name);
    const label = [
      nameOf(seat),
      seat.bot && whoWords(seat.bot),
      words().cards(score),
      seat.learning ? words().guests.isLearning(nameOf(seat)) : seat.away && words().away,
      seat.free && words().free,
    ];
    set(this.element, {
      "aria-label": label.filter(Boolean).join(", "),
      "aria-current": onTurn && "true",
      "data-picture": seat.picture,
      "data-score": score,
      "data-absent": (seat.away && !seat.learning) || seat.free,
      "data-calling": calling,
      "data-leads": leads,
    });
  }

  /** The player's picture on the screen. */
  get pose() {
    return { ...centreOf(this.#picture), width: this.#size * 0.86, angle: 0 };
  }

  /** A robot jumps up from its seat for a moment. @param {"cheering" | "groaning"} mood */
  feel(mood) {
    this.#mood?.remove();
    this.#mood = art(robotArt(this.#face, mood), `mood ${mood}`);
    this.#showForAMoment(this.#mood);
  }

  getRainedOn() {
    this.#showForAMoment(art("storm", "burden"));
  }

  /** @param {Element} picture */
  #showForAMoment(picture) {
    this.element.append(picture);
    setTimeout(() => picture.remove(), MOOD_MS);
  }
}
