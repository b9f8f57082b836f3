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
import { LOOKING_TIMES, openSettings, tempoChoice } from "./settings.js";

/** @import { SeatView } from "../protocol.js" */
/** @import { Visit } from "../backend/visit.js" */

/** @param {Visit} visit */
export const reviewGame = (visit) => openReview(backend.reviewTable(visit.key.id), "", visit.state?.seats);

/** The record with the names that the table shows, in this language. @param {Visit} visit */
async function recordAsShown({ key, state }) {
  const file = await backend.record(key.id);
  const record = { ...JSON.parse(await file.text()), players: state?.seats.map(nameOf) };
  return new File([`${JSON.stringify(record)}\n`], file.name, { type: file.type });
}

/** @param {Visit} visit @param {() => void} invite @param {() => void} reopen */
export function openGameSettings(visit, invite, reopen) {
  const { key, state } = visit;
  if (!state) return void openSettings(reopen);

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
    state.rewind && textButton(words().rewind, () => visit.command({ type: "rewind" })),
    state.phase === "wait" && textButton(words().invite, invite),
    download(words().download, () => recordAsShown(visit)),
    state.phase === "over" && textButton(words().review, () => reviewGame(visit)),
    confirmed(state.host ? words().giveUp : words().leave, giveUp),
  );
  const tempo = tempoChoice(state.tempo, (chosen) => visit.command({ type: "settings", tempo: chosen }));
  openSettings(
    reopen,
    section(words().thisGame, state.host && tempo, state.host && hostsOption, buttons),
    state.host && section(words().players, ...state.seats.map(seatLine)),
  );
}
