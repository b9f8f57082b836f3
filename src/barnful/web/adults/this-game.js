// The adults' sheet at a table: seats, hints, the record, and giving up.

import { deleteTable, reviewTable } from "../core/api.js";
import { closeDialogs } from "../core/dialog.js";
import { el, textButton } from "../core/dom.js";
import { goHome } from "../core/navigation.js";
import { forgetTable } from "../core/store.js";
import { openNotice } from "../parts/notice.js";
import { seatMedal } from "../parts/player.js";
import { openReview } from "../review/review.js";
import { nameOf, troubleWords, words } from "../speech/words.js";
import { confirmed, duration, section, toggle } from "./form.js";
import { LOOKING_TIMES, openSettings } from "./settings.js";

/** @import { SeatView } from "../protocol.js" */
/** @import { Session } from "../table/session.js" */

/** @param {Session} session */
export const reviewGame = (session) => openReview(reviewTable(session.id), "", session.state?.seats);

/** @param {Session} session @param {() => void} invite */
export function openGameSettings(session, invite) {
  const { id, token, state } = session;
  if (!state) return void openSettings();

  /** @param {SeatView} seat @param {number} number */
  function seatLine(seat, number) {
    const has = { device: seat.free, bot: seat.bot !== null, host: seat.mine };
    const buttons = /** @type {const} */ (["device", "bot", "host"])
      .filter((to) => !has[to])
      .map((to) =>
        textButton(words().handOver[to], () => {
          session.command({ type: "hand_over", seat: number, to });
          closeDialogs();
          if (to === "device") invite();
        }),
      );
    const attributes = { class: "seat-line", role: "group", "aria-label": nameOf(seat) };
    return el("div", attributes, seatMedal(seat), el("b", {}, nameOf(seat)), ...buttons);
  }

  async function giveUp() {
    try {
      if (state?.host) await deleteTable(id, token);
      forgetTable(id, token);
      closeDialogs();
      goHome();
    } catch (error) {
      openNotice("offline", troubleWords(error));
    }
  }

  const hostsOption =
    state.mode === "race"
      ? duration(words().lookingTime, LOOKING_TIMES, state.look_ms, (ms) =>
          session.command({ type: "settings", look_ms: ms }),
        )
      : toggle(words().hints, state.hints, (hints) => session.command({ type: "settings", hints }));
  const buttons = el(
    "div",
    "buttons",
    state.phase === "wait" && textButton(words().invite, invite),
    el("a", { class: "plain", href: `/api/tables/${id}/record`, download: true }, words().download),
    state.phase === "over" && textButton(words().review, () => reviewGame(session)),
    confirmed(state.host ? words().giveUp : words().leave, giveUp),
  );
  openSettings(
    section(words().thisGame, state.host && hostsOption, buttons),
    state.host && section(words().players, ...state.seats.map(seatLine)),
  );
}
