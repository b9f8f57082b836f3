// The adults' sheet at a table: finishing, seats, hints, the record, and giving up.

import { backend } from "../backend/backend.js";
import { el, fill, textButton } from "../core/dom.js";
import { headStartsAt } from "../household/rematch.js";
import { setHeadStart } from "../household/settings.js";
import { forgetTable, peopleAt } from "../household/tables.js";
import { closeDialogs } from "../parts/dialog.js";
import { goHome } from "../parts/navigation.js";
import { save, whenAnswered } from "../parts/notice.js";
import { seatMedal } from "../parts/player.js";
import { openReview } from "../review/review.js";
import { change, home } from "../saved/home.js";
import { nameOf, words } from "../speech/words.js";
import { headStartChoice } from "./children.js";
import { confirmed, download, duration, section, toggle, withPicture } from "./form.js";
import { LOOKING_TIMES, openSettings, option, saveSettings, tempoChoice } from "./settings.js";

/** @import { SeatView, Snapshot } from "../protocol.js" */
/** @import { Command, Visit } from "../backend/visit.js" */
/** @typedef {(command: Command, isDone: (state: Snapshot) => boolean, then?: () => void) => void} Ask */

/** @type {Record<"device" | "bot" | "host", (seat: SeatView) => boolean>} */
const IS_WITH = { device: (seat) => seat.free, bot: (seat) => seat.bot !== null, host: (seat) => seat.mine };

/** @param {Visit} visit */
const reviewGame = (visit) => openReview(backend.reviewTable(visit.key.id), "", visit.state?.seats);

/** The record with the names that the table shows, in this language. @param {Visit} visit */
async function recordAsShown({ key, state }) {
  const file = await backend.record(key.id);
  const record = { ...JSON.parse(await file.text()), players: state?.seats.map(nameOf) };
  return new File([`${JSON.stringify(record)}\n`], file.name, { type: file.type });
}

/** What the sheet shows of a table. @param {Snapshot} state */
const essentials = ({ phase, next, rewind, hints, look_ms, tempo, seats }) =>
  JSON.stringify([phase === "wait", phase === "over", next, rewind, hints, look_ms, tempo, seats]);

/** The sheet always shows what the table last said. @param {Visit} visit @param {() => void} invite @param {() => void} reopen */
export function openGameSettings(visit, invite, reopen) {
  const [holder, finishing, curious] = [el("div", "this-game"), el("span"), el("div", "buttons")];
  let shown = "";

  function draw() {
    const { state } = visit;
    if (!state || shown === essentials(state)) return;
    shown = essentials(state);
    const controls = () => [...holder.querySelectorAll("a, button, input, select")];
    const focused = controls().findIndex((control) => control.matches(":focus"));
    fill(holder, gameSection(visit, state, ask, invite), state.host && !state.next && seatsSection(state, ask, invite));
    const isOver = state.phase === "over";
    const finish = () => ask({ type: "finish" }, (now) => now.phase === "over", closeDialogs);
    fill(finishing, state.host && !isOver && !state.lesson && withPicture("crown", textButton(words().finish, finish)));
    const review = isOver && textButton(words().review, () => reviewGame(visit));
    fill(
      curious,
      review,
      download(words().download, () => recordAsShown(visit)),
    );
    /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus();
  }

  /** @type {Ask} */
  async function ask(command, isDone, then) {
    await whenAnswered(visit.request(command, isDone), then);
    shown = "";
    draw();
  }

  draw();
  visit.watchers.add(draw);
  const { mode = "classic", seats = [] } = visit.state ?? {};
  const childIds = peopleAt(home(), visit.key.id, seats).flatMap((child) => child?.id ?? []);
  const parts = { mode, bedtime: finishing, game: holder, curious, childIds };
  openSettings(reopen, parts).addEventListener("close", () => visit.watchers.delete(draw));
}

/** @param {Visit} visit @param {Snapshot} state @param {Ask} ask @param {() => void} invite */
function gameSection(visit, state, ask, invite) {
  const { key } = visit;
  const isOver = state.phase === "over";

  /**
   * A change counts at this table now, and on this device from now on.
   * @template {"hints" | "look_ms" | "tempo"} Option @param {Option} option @param {"hints" | "lookMs" | "tempo"} name
   */
  const adjust = (option, name) => (/** @type {Snapshot[Option]} */ value) =>
    ask(
      { type: "settings", [option]: value },
      (now) => now[option] === value,
      () => saveSettings({ [name]: value }),
    );

  function rewind() {
    const seq = visit.state?.seq ?? 0;
    ask({ type: "rewind" }, (now) => now.seq > seq && now.events.some((event) => event.type === "taken_back"));
  }

  function giveUp() {
    const going = state.host || !backend.sharing ? backend.deleteTable(key) : backend.sharing.leave(key);
    visit.isLeaving = true;
    whenAnswered(
      going.then(() => change((now) => forgetTable(now, key.id))),
      goHome,
    ).then(() => {
      visit.isLeaving = false;
    });
  }

  const options = [
    tempoChoice(state.tempo, adjust("tempo", "tempo")),
    state.variant.grabs
      ? duration(words().lookingTime, LOOKING_TIMES, state.look_ms, adjust("look_ms", "lookMs"))
      : toggle(words().hints, state.hints, adjust("hints", "hints")),
  ];
  const buttons = el(
    "div",
    "buttons",
    state.rewind && textButton(words().rewind, rewind),
    state.phase === "wait" && textButton(words().invite, invite),
    confirmed(!state.host ? words().leave : isOver ? words().deleteFinished : words().giveUp, giveUp),
  );
  const houseRule = state.free_take && el("p", {}, words().freeTake);
  const curtain = state.variant.hand_size > 0 && option("curtain");
  return section(
    words().thisGame,
    houseRule,
    ...(state.host && !state.next ? options : []),
    ...headStarts(key.id, state),
    curtain,
    buttons,
  );
}

/** The host sets the head starts of everybody who is not one of this device's children. @param {string} id @param {Snapshot} state */
function headStarts(id, { seats, host, variant }) {
  if (!variant.grabs) return [];
  if (!host) return [el("p", "small", words().hostSetsHeadStart)];
  const [children, next] = [peopleAt(home(), id, seats), headStartsAt(home(), id, seats)];
  const others = seats.filter((seat, at) => !seat.bot && !children[at]);
  /** @param {SeatView} seat */
  const choice = (seat) =>
    headStartChoice(nameOf(seat), next[seats.indexOf(seat)] ?? 0, (ms) =>
      save((now) => setHeadStart(now, seat.picture, ms)),
    );
  return [...others.map(choice), others.length > 0 && el("p", "small", words().fromNextGame)];
}

/** @param {Snapshot} state @param {Ask} ask @param {() => void} invite */
function seatsSection(state, ask, invite) {
  /** @param {SeatView} seat @param {number} number */
  function seatLine(seat, number) {
    const buttons = /** @type {const} */ (["device", "bot", "host"])
      .filter((to) => !IS_WITH[to](seat) && (to !== "device" || backend.sharing))
      .map((to) => {
        const done = () => {
          closeDialogs();
          if (to === "device") invite();
        };
        const isDone = (/** @type {Snapshot} */ now) => IS_WITH[to](now.seats[number] ?? seat);
        return textButton(words().handOver[to], () => ask({ type: "hand_over", seat: number, to }, isDone, done));
      });
    const attributes = { class: "seat-line", role: "group", "aria-label": nameOf(seat) };
    return el("div", attributes, seatMedal(seat), el("b", {}, nameOf(seat)), ...buttons);
  }
  return section(words().players, ...state.seats.map(seatLine));
}
