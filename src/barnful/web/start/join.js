// An invitation: the guest taps a free picture and is in.

import { backend } from "../backend/backend.js";
import { art, el, fill, set, toy } from "../core/dom.js";
import { Refused } from "../core/refused.js";
import { goHome, openTable } from "../parts/navigation.js";
import { medal } from "../parts/player.js";
import { scenery } from "../parts/scenery.js";
import { caption, repeatButton, tell } from "../speech/voice.js";
import { nameOf, troubleWords, words } from "../speech/words.js";
import { banner } from "./start.js";

/** @import { Sharing } from "../backend/types.js" */
/** @import { Screen } from "../parts/navigation.js" */
/** @import { SeatView } from "../protocol.js" */

const REFRESH_MS = 2000;

/** @param {Sharing} sharing @param {string} id @returns {Screen} */
export function joinScreen(sharing, id) {
  const row = el("div", "seats guests");
  let shown = "";
  let said = "";
  let here = true;

  /** @param {string} text */
  function say(text) {
    if (here && text !== said) tell(text);
    said = text;
  }

  /** @param {SeatView} seat @param {number} number */
  function seatButton(seat, number) {
    const join = async () => {
      if (seat.free) await sharing.join(id, number).then(({ token }) => openTable({ id, token }), refresh);
    };
    const picture = medal(seat.picture, seat.free ? undefined : seat.bot ? "robot" : "child");
    const below = seat.free ? el("span", "go", art("play")) : null;
    const button = toy("tile seat once", nameOf(seat), join, picture, below, el("span", "name", nameOf(seat)));
    set(button, { "data-next": seat.free, disabled: !seat.free });
    return button;
  }

  async function refresh() {
    try {
      const table = await sharing.tableInfo(id);
      if (table.next) return location.replace(backend.addressOf(table.next));
      if (shown !== JSON.stringify(table.seats)) fill(row, ...table.seats.map(seatButton));
      shown = JSON.stringify(table.seats);
      say(table.seats.some((seat) => seat.free) ? words().pickSeat : words().noSeat);
    } catch (error) {
      say(error instanceof Refused && error.code === "gone" ? words().gone : troubleWords(error));
    }
  }

  refresh();
  const timer = setInterval(refresh, REFRESH_MS);
  const home = toy("round once", words().home, goHome, art("home"));
  return {
    element: el("div", "start join", scenery(), banner(), caption, row, home, repeatButton()),
    leave() {
      here = false;
      clearInterval(timer);
    },
  };
}
