// An invitation: the guest taps a free picture and is in.

import { art, el, fill, fillIfChanged, set, toy } from "../core/dom.js";
import { Refused } from "../core/refused.js";
import { invitation, join } from "../games/invitations.js";
import { barn } from "../parts/barn.js";
import { figureOf, robotBadge } from "../parts/figures.js";
import { goHome, openInvitationScreen, openTable, thisScreen } from "../parts/navigation.js";
import { scenery } from "../parts/scenery.js";
import { caption, repeatButton, tell } from "../speech/voice.js";
import { nameOf, troubleWords, words } from "../speech/words.js";

/** @import { Sharing } from "../backend/types.js" */
/** @import { Screen } from "../parts/navigation.js" */
/** @import { SeatView } from "../protocol.js" */

const REFRESH_MS = 2000;

/** The title over a full barn, whose animals answer to a touch. */
const banner = () =>
  el("header", "banner", el("h1", {}, art("title"), el("span", "unseen", "Barnful")), barn(1).element);

/** @param {Sharing} sharing @param {string} id @param {boolean} unseated whether this device had a seat @returns {Screen} */
export function joinScreen(sharing, id, unseated) {
  const row = el("div", "seats guests");
  const screen = thisScreen();
  /** @type {Map<string, HTMLElement>} The buttons that show, each under its seat as JSON. */
  let shown = new Map();
  let said = "";

  /** @param {string} text */
  function say(text) {
    if (text !== said) tell(text);
    said = text;
  }

  /** @param {SeatView} seat @param {number} number */
  function seatButton(seat, number) {
    async function sitDown() {
      if (!seat.free) return;
      figure.perform("cheer");
      const token = await join(sharing, id, number).then((joined) => joined.token, explain);
      if (token && !screen.aborted) openTable({ id, token });
    }
    const figure = figureOf(seat, { badge: robotBadge(seat) });
    if (seat.free) figure.perform("wave");
    const below = seat.free ? el("span", "go", art("play")) : null;
    const button = toy(
      "tile seat once",
      nameOf(seat),
      sitDown,
      figure.element,
      below,
      el("span", "name", nameOf(seat)),
    );
    set(button, { "data-next": seat.free, disabled: !seat.free });
    return button;
  }

  /** A seat keeps its button while it stays the same, so that a finger on it counts when others come. @param {SeatView[]} seats */
  function showSeats(seats) {
    shown = new Map(
      seats.map((seat, number) => {
        const key = JSON.stringify([number, seat]);
        return [key, shown.get(key) ?? seatButton(seat, number)];
      }),
    );
    fillIfChanged(row, [...shown.values()]);
  }

  /** @param {unknown} error */
  function explain(error) {
    if (screen.aborted) return;
    const isGone = error instanceof Refused && error.code === "gone" && !error.reason;
    say(isGone ? words().noSuchGame : troubleWords(error));
    if (!isGone && shown.size) return;
    shown.clear();
    fill(row, art(isGone ? "away" : "offline", "nobody"));
  }

  /** A join whose reply was lost shows here too. */
  async function refresh() {
    const { table, token } = (await invitation(sharing, id).catch(explain)) ?? {};
    if (!table || screen.aborted) return;
    if (token) return openTable({ id, token });
    if (table.next) return openInvitationScreen(table.next, unseated);
    showSeats(table.seats);
    const free = table.seats.filter((seat) => seat.free);
    if (free.length)
      say(free.length > 1 && free.some(({ named }) => named) ? words().pickSeat : words().guests.takeSeat);
    else say(unseated ? `${words().unseated} ${words().noSeat}` : words().noSeat);
  }

  refresh();
  const timer = setInterval(refresh, REFRESH_MS);
  const home = toy("round once", words().home, goHome, art("home"));
  return {
    element: el("div", "start join", scenery(), banner(), caption, row, home, repeatButton()),
    leave: () => clearInterval(timer),
  };
}
