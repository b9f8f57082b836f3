// A player's picture, alone or with their cards and whether they are here.

import { art, el, fill, set } from "../core/dom.js";
import { nameOf, words } from "../speech/words.js";

/** @import { Picture, SeatView } from "../protocol.js" */

/** @param {Picture} picture @param {string} [badge] the name of a small picture for its corner */
export function medal(picture, badge) {
  const attributes = { class: "medal", "data-picture": picture };
  return el("span", attributes, art(`player-${picture}`), badge && art(badge, "badge"));
}

/** @param {SeatView} seat */
const badgeOf = (seat) => (seat.away ? "away" : seat.bot ? "robot" : seat.mine ? "child" : "device");

/** @param {SeatView} seat */
export const seatMedal = (seat) => medal(seat.picture, badgeOf(seat));

/** Keeps a seat's medal in an element, redrawing it only when it changes. @param {HTMLElement} holder @param {SeatView} seat */
export function showMedal(holder, seat) {
  const look = `${seat.picture} ${badgeOf(seat)}`;
  if (holder.dataset.look !== look) fill(holder, seatMedal(seat));
  holder.dataset.look = look;
}

export class Player {
  picture = el("span", "picture");
  #score = el("b", "score");
  #name = el("span", "name");
  #heap = el("span", "heap");
  element = el(
    "div",
    { class: "player", role: "img" },
    this.picture,
    this.#heap,
    this.#score,
    this.#name,
    art("call", "shout"),
  );

  /** @param {SeatView} seat @param {{ score: number, onTurn: boolean, calling: boolean }} now */
  show(seat, { score, onTurn, calling }) {
    showMedal(this.picture, seat);
    this.#score.textContent = String(score);
    this.#heap.style.setProperty("--cards", String(score));
    this.#name.textContent = seat.named ? seat.name : "";
    const label = [
      nameOf(seat),
      seat.bot && words().who[seat.bot],
      words().cards(score),
      seat.away && words().away,
      seat.free && words().free,
    ];
    set(this.element, {
      "aria-label": label.filter(Boolean).join(", "),
      "aria-current": onTurn && "true",
      "data-score": score,
      "data-absent": seat.away || seat.free,
      "data-calling": calling,
    });
  }
}
