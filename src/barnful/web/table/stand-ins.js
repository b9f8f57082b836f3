// Tells the people at a table when a programmer's own bot has been replaced. Nothing waits for the sign.

import { art, el } from "../core/dom.js";
import { tell } from "../speech/voice.js";
import { words } from "../speech/words.js";

/** @import { SeatView, Snapshot } from "../protocol.js" */

const SHOWN_MS = 9000;

/** @param {SeatView} seat */
const standInWords = ({ bot, stand_in }) =>
  `${bot} ${words().standIn[stand_in ?? "absent"]}. ${words().standIn.instead}`;

/** @param {HTMLElement} table @param {Snapshot} state @param {Snapshot | null} before */
export function tellOfStandIns(table, state, before) {
  const isNews = state.seats.some((seat, at) => seat.stand_in && seat.stand_in !== before?.seats[at]?.stand_in);
  if (!isNews || (!before && state.phase === "over")) return;
  const texts = [...new Set(state.seats.filter((seat) => seat.stand_in).map(standInWords))];
  const lines = texts.map((text) => el("p", {}, text));
  const sign = el("div", { class: "sign stand-in", "data-testid": "stand-in" }, art("robot-groaning"), ...lines);
  table.querySelector(".stand-in")?.remove();
  table.append(sign);
  tell(texts.join(" "), true);
  setTimeout(() => sign.remove(), SHOWN_MS);
}
