// The adults' sheet at a table: seats, hints, the record, and giving up.

import { backend } from "../backend/backend.js";
import { el, textButton } from "../core/dom.js";
import { closeDialogs } from "../parts/dialog.js";
import { goHome } from "../parts/navigation.js";
import { openTrouble } from "../parts/notice.js";
import { seatMedal } from "../parts/player.js";
import { openReview } from "../review/review.js";
import { nameOf, words } from "../speech/words.js";
import { confirmed, download, duration, section, toggle } from "./form.js";
import { LOOKING_TIMES, openSettings } from "./settings.js";

/** @import { SeatView } from "../protocol.js" */
/** @import { Visit } from "../backend/visit.js" */

/** @param {Visit} visit */
export const reviewGame = (visit) => openReview(backend.reviewTable(visit.key.id), "", visit.state?.seats);

/** @param {Visit} visit @param {() => void} invite */
export function openGameSettings(visit, invite) {
  const { key, state } = visit;
  if (!state) return void openSettings();

  /** @param {SeatView} seat @param {number} number */
  function seatLine(seat, number) {
    const has = { device: seat.free, bot: seat.bot !== null, host: seat.mine };
    const buttons = /** @type {const} */ (["device", "bot", "host"])
      .filter((to) => !has[to] && (to !== "device" || backend.sharing))
      .map((to) =>
        textButton(words().handOver[to], () => {
          visit.command({ type: "hand_over", seat: number, to });
          closeDialogs();
          if (to === "device") invite();
        }),
      );
    const attributes = { class: "seat-line", role: "group", "aria-label": nameOf(seat) };
    return el("div", attributes, seatMedal(seat), el("b", {}, nameOf(seat)), ...buttons);
  }

  async function giveUp() {
    try {
      if (state?.host) await backend.deleteTable(key);
      backend.forget(key);
      closeDialogs();
      goHome();
    } catch (error) {
      openTrouble(error);
    }
  }

  const hostsOption = state.variant.grabs
    ? duration(words().lookingTime, LOOKING_TIMES, state.look_ms, (ms) =>
        visit.command({ type: "settings", look_ms: ms }),
      )
    : toggle(words().hints, state.hints, (hints) => visit.command({ type: "settings", hints }));
  const buttons = el(
    "div",
    "buttons",
    state.phase === "wait" && textButton(words().invite, invite),
    download(words().download, () => backend.record(key.id)),
    state.phase === "over" && textButton(words().review, () => reviewGame(visit)),
    confirmed(state.host ? words().giveUp : words().leave, giveUp),
  );
  openSettings(
    section(words().thisGame, state.host && hostsOption, buttons),
    state.host && section(words().players, ...state.seats.map(seatLine)),
  );
}
