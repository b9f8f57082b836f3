// Choosing the players: how many, their pictures, who is a robot, and who starts.

import { behindGate } from "../adults/gate.js";
import { inviteOnArrival } from "../adults/invite.js";
import { backend } from "../backend/backend.js";
import { art, el, fill, set, toy } from "../core/dom.js";
import { changeSeat, onStore, store, stored } from "../core/store.js";
import { wiggle } from "../core/timeline.js";
import { LIMITS, PICTURES } from "../core/variants.js";
import { openDialog } from "../parts/dialog.js";
import { medal } from "../parts/player.js";
import { tell } from "../speech/voice.js";
import { and, choiceName, words } from "../speech/words.js";

/** @import { SeatChoice } from "../core/store.js" */
/** @import { Picture } from "../protocol.js" */

const { fewestPlayers: FEWEST, mostPlayers: MOST } = LIMITS;

/** Without a server there are no other devices, whatever an earlier set-up says. @param {string} who */
const asOffered = (who) => (who === "device" && !backend.sharing ? "child" : who);

/** @param {string} who */
export const sitsHere = (who) => asOffered(who) === "child";

/** @param {string} who */
const scene = (who) => art(who === "child" || who === "device" ? asOffered(who) : `bot-${who}`, "scene");

/** Shows who plays, and opens the place where that is chosen. */
export function playersButton() {
  const element = toy("tile once players", "", openPlayers);
  function draw() {
    const { seats } = stored();
    const badge = (/** @type {string} */ who) => (who === "child" || who === "device" ? asOffered(who) : "robot");
    fill(element, ...seats.map((seat) => medal(seat.picture, badge(seat.who))));
    set(element, { "aria-label": `${words().players}: ${and(seats.map(choiceName))}`, "data-count": seats.length });
  }
  return { element, draw };
}

/** @param {HTMLDialogElement} dialog */
function closeWithATick(dialog) {
  // Choices count at once, so the way out is a tick and not a cross.
  const done = /** @type {HTMLElement} */ (dialog.querySelector(".close"));
  fill(done, art("check"));
  set(done, { "aria-label": words().done });
}

function openPlayers() {
  const columns = Array.from({ length: MOST }, (_, number) => {
    const tile = toy("tile seat once", "", () => openSeatPicker(number));
    const start = () => {
      store({ first: number });
      tell(flag.getAttribute("aria-label") ?? "");
    };
    const flag = toy("round flag", "", start, art("flag"));
    return { tile, flag, element: el("div", "column", tile, flag) };
  });
  const more = toy("round", words().addPlayer, () => resize(1, more), art("plus"));
  const fewer = toy("round", words().removePlayer, () => resize(-1, fewer), art("minus"));

  function draw() {
    const { seats, first } = stored();
    for (const [number, { tile, flag, element }] of columns.entries()) {
      const seat = seats[number];
      element.classList.toggle("vacant", !seat);
      if (!seat) continue;
      fill(tile, medal(seat.picture), scene(seat.who), el("span", "name", seat.name));
      set(tile, { "aria-label": `${choiceName(seat)}: ${words().who[asOffered(seat.who)]}` });
      set(flag, { "aria-label": words().starts(choiceName(seat)), "aria-pressed": `${number === first}` });
    }
    set(more, { "aria-disabled": `${seats.length === MOST}` });
    set(fewer, { "aria-disabled": `${seats.length === FEWEST}` });
  }

  draw();
  // A vacant seat keeps its room, so that no button moves under a finger.
  const seats = el("div", "seats", ...columns.map((column) => column.element));
  const dialog = openDialog("table-of-players", words().players, seats, el("div", "resize", fewer, more));
  closeWithATick(dialog);
  dialog.addEventListener("close", onStore(draw));
  tell(words().whoPlays);
}

/** @param {1 | -1} by @param {HTMLElement} button */
function resize(by, button) {
  const { seats, first } = stored();
  const count = seats.length + by;
  const picture = PICTURES.find((spare) => seats.every((seat) => seat.picture !== spare));
  if (count < FEWEST || count > MOST || !picture) return wiggle(button);
  const grown = [...seats, { picture, name: "", who: "child", headStartMs: 0 }];
  store({ seats: grown.slice(0, count), first: first < count ? first : 0 });
}

/** @param {number} number */
function openSeatPicker(number) {
  const seat = () => /** @type {SeatChoice} */ (stored().seats[number]);

  /** Taking another player's picture swaps the two. @param {Picture} picture */
  function choosePicture(picture) {
    const owner = stored().seats.findIndex((other) => other.picture === picture);
    changeSeat(owner, { picture: seat().picture });
    changeSeat(number, { picture });
    tell(words().pictures[picture]);
  }

  /** @param {string} who */
  function chooseWho(who) {
    changeSeat(number, { who });
    tell(words().who[who] ?? "");
    if (who === "device") inviteOnArrival();
  }

  const pictureButtons = PICTURES.map((picture) => {
    const button = toy("tile", words().pictures[picture], () => choosePicture(picture), medal(picture));
    return { button, isChosen: () => seat().picture === picture };
  });
  const offered = Object.entries(words().who).filter(([who]) => asOffered(who) === who);
  const whoButtons = offered.map(([who, label]) => {
    const choose = () => chooseWho(who);
    const button = toy("tile", label, who === "device" ? behindGate(choose) : choose, scene(who));
    if (who === "device") button.append(art("lock", "locked"));
    return { button, isChosen: () => asOffered(seat().who) === who };
  });
  const choices = [...pictureButtons, ...whoButtons];
  const draw = () => {
    for (const { button, isChosen } of choices) set(button, { "aria-pressed": `${isChosen()}` });
  };
  for (const { button } of choices) button.append(art("check", "chosen"));
  draw();

  const name = el("input", { maxlength: LIMITS.nameLength, autocomplete: "off", value: seat().name });
  name.addEventListener("input", () => changeSeat(number, { name: name.value }));
  name.addEventListener("keydown", (event) => event.key === "Enter" && name.blur());
  const dialog = openDialog(
    "picker",
    choiceName(seat()),
    el("div", "choices", ...whoButtons.map(({ button }) => button)),
    el("div", "choices", ...pictureButtons.map(({ button }) => button)),
    el("label", {}, words().name, name),
  );
  closeWithATick(dialog);
  dialog.addEventListener("close", onStore(draw));
}
