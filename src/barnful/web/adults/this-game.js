// The grown-ups' room at a table, and its page "This game": finishing, seats, hints, the record, and giving up.

import { backend } from "../backend/backend.js";
import { art, el, textButton } from "../core/dom.js";
import { isMissing, peopleAt, playersAt } from "../household/seats.js";
import { forgetTable, leaveTable } from "../household/tables.js";
import { closeDialogs } from "../parts/dialog.js";
import { goHome } from "../parts/navigation.js";
import { whenAnswered } from "../parts/notice.js";
import { seatMedal } from "../parts/player.js";
import { openReview } from "../review/review.js";
import { change, home } from "../saved/home.js";
import { nameOf, words } from "../speech/words.js";
import { buttons, cards, confirmed, download, fillKeepingFocus, note, section, withPicture } from "./form.js";
import { hintsSwitch, lookingTime, option, saveSettings, tempoPicks } from "./options.js";
import { peoplePage } from "./people.js";
import { headStartOf } from "./person.js";
import { openRoom } from "./room.js";
import { rulesPage } from "./rules.js";
import { commonPages } from "./settings.js";

/** @import { SeatView, Snapshot } from "../protocol.js" */
/** @import { Command, Visit } from "../backend/visit.js" */
/** @typedef {(command: Command, isDone: (state: Snapshot) => boolean, then?: () => void) => Promise<void>} Ask */

/** @type {Record<"device" | "bot" | "host", (seat: SeatView) => boolean>} */
const IS_WITH = { device: (seat) => seat.free, bot: (seat) => seat.bot !== null, host: (seat) => seat.mine };
const HANDED_TO = { device: "device", bot: "robot", host: "child" };

/** @param {Visit} visit */
const reviewGame = (visit) => openReview(backend.reviewTable(visit.key.id), "", visit.state?.seats);

/** The record with the names that the table shows, in this language. @param {Visit} visit */
async function recordAsShown({ key, state }) {
  const file = await backend.record(key.id);
  const record = { ...JSON.parse(await file.text()), players: state?.seats.map(nameOf) };
  return new File([`${JSON.stringify(record)}\n`], file.name, { type: file.type });
}

/** What the page shows of a table. @param {Snapshot} state */
const essentials = ({ phase, next, rewind, hints, look_ms, tempo, seats }) =>
  JSON.stringify([phase === "wait", phase === "over", next, rewind, hints, look_ms, tempo, seats]);

/** @param {Visit} visit @param {() => void} invite @param {() => void} reopen opens the room again in another language */
export function openGameSettings(visit, invite, reopen) {
  const { mode = "classic", seats = [] } = visit.state ?? {};
  const seated = playersAt(home(), visit.key.id, seats).flatMap((person) => person?.id ?? []);
  openRoom({
    thisGame: (leaving) => [thisGamePage(visit, invite, leaving)],
    rules: () => rulesPage(mode),
    people: () => [peoplePage(seated)],
    ...commonPages(reopen),
  });
}

/** The page always shows what the table last said. @param {Visit} visit @param {() => void} invite @param {AbortSignal} leaving */
function thisGamePage(visit, invite, leaving) {
  const holder = el("div", "live");
  let shown = "";

  function draw() {
    const { state } = visit;
    if (!state || shown === essentials(state)) return;
    shown = essentials(state);
    const seats = state.host && !state.next && seatsSection(state, ask, invite);
    const record = withPicture(
      "book",
      download(words().download, () => recordAsShown(visit)),
    );
    fillKeepingFocus(holder, ...gameParts(visit, state, ask, invite), seats, buttons(record));
  }

  /** @type {Ask} */
  async function ask(command, isDone, then) {
    await whenAnswered(visit.request(command, isDone), then);
    draw();
  }

  draw();
  visit.watchers.add(draw);
  leaving.addEventListener("abort", () => visit.watchers.delete(draw));
  return holder;
}

/** @param {Visit} visit @param {Snapshot} state @param {Ask} ask @param {() => void} invite */
function gameParts(visit, state, ask, invite) {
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
      going.then(() => change((now) => (state.host ? forgetTable : leaveTable)(now, key.id))),
      goHome,
    ).then(() => {
      visit.isLeaving = false;
    });
  }

  const finish = () => ask({ type: "finish" }, (now) => now.phase === "over", closeDialogs);
  const mayAdjust = state.host && !state.next;
  const pacing = state.variant.grabs
    ? lookingTime(() => state.look_ms, adjust("look_ms", "lookMs"))
    : hintsSwitch(() => state.hints, adjust("hints", "hints"));
  return [
    buttons(
      isOver &&
        withPicture(
          "review",
          textButton(words().review, () => reviewGame(visit)),
        ),
      state.rewind && withPicture("undo", textButton(words().rewind, rewind)),
      !isOver && state.seats.some(isMissing) && withPicture("device", textButton(words().invite, invite)),
      state.host && !isOver && !state.lesson && confirmed("crown", words().finish, finish),
      confirmed("bin", !state.host ? words().leave : isOver ? words().deleteFinished : words().giveUp, giveUp),
    ),
    mayAdjust && tempoPicks(() => state.tempo, adjust("tempo", "tempo")),
    cards(
      mayAdjust && pacing,
      state.variant.hand_size > 0 && option("curtain"),
      state.free_take && note(art("cards"), words().freeTake),
      ...headStarts(key.id, state),
    ),
  ];
}

/** The host sets the head starts of the guests. The others have theirs on their own pages. @param {string} id @param {Snapshot} state */
function headStarts(id, { seats, host, variant }) {
  if (!variant.grabs) return [];
  if (!host) return [el("p", "small", words().hostSetsHeadStart)];
  const guests = peopleAt(home(), id, seats).flatMap((person, at) => (person && !seats[at]?.mine ? person.id : []));
  return [...guests.map(headStartOf), guests.length > 0 && el("p", "small", words().fromNextGame)];
}

/** @param {Snapshot} state @param {Ask} ask @param {() => void} invite */
function seatsSection(state, ask, invite) {
  /** @param {SeatView} seat @param {number} number */
  function seatLine(seat, number) {
    const handOvers = /** @type {const} */ (["device", "bot", "host"])
      .filter((to) => !IS_WITH[to](seat) && (to !== "device" || backend.sharing))
      .map((to) => {
        const done = () => {
          closeDialogs();
          if (to === "device") invite();
        };
        const isDone = (/** @type {Snapshot} */ now) => IS_WITH[to](now.seats[number] ?? seat);
        const handOver = () => ask({ type: "hand_over", seat: number, to }, isDone, done);
        return withPicture(HANDED_TO[to], textButton(words().handOver[to], handOver));
      });
    const attributes = { class: "setting seat-line", role: "group", "aria-label": nameOf(seat) };
    return el("div", attributes, seatMedal(seat), el("b", {}, nameOf(seat)), buttons(...handOvers));
  }
  return section(words().players, ...state.seats.map(seatLine));
}
