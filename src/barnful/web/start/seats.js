// The rest of the set-up, one tap from the start page: robots, other devices, who starts, and every mode.

import { behindGate } from "../adults/gate.js";
import { inviteOnArrival } from "../adults/invite.js";
import { backend } from "../backend/backend.js";
import { art, el, fill, set, toy } from "../core/dom.js";
import { ownBots } from "../core/own-bots.js";
import { wiggle } from "../core/timeline.js";
import { BOTS, LIMITS } from "../core/variants.js";
import { childWith } from "../household/children.js";
import { changeSeat, choosePartner, dropLastSeat, firstSeat, isLocked, isRobot, lineUp } from "../household/line-up.js";
import { setSettings } from "../household/settings.js";
import { nameField, openChildPicker } from "../parts/child-picker.js";
import { closeWithATick, openDialog } from "../parts/dialog.js";
import { save } from "../parts/notice.js";
import { medal } from "../parts/player.js";
import { home, onChange } from "../saved/home.js";
import { tell } from "../speech/voice.js";
import { and, choiceName, whoWords, words } from "../speech/words.js";
import { modeTiles } from "./modes.js";
import { sitsHere, startLesson } from "./new-game.js";

const { fewestPlayers: FEWEST, mostPlayers: MOST } = LIMITS;
const ROBOTS_SHOWN = ["growing", "gentle", "strong"];

/** @param {string} who */
function scene(who) {
  if (sitsHere(who)) return art(who === "guest" ? who : "child", "scene");
  return art(who === "device" ? who : BOTS.includes(who) ? `bot-${who}` : "robot", "scene");
}

/** Shows who plays besides the children, and opens the place where that is chosen. @param {() => void} afterwards */
export function playersButton(afterwards) {
  const element = toy("tile once players", "", () => openPlayers().addEventListener("close", afterwards));
  function draw() {
    const others = lineUp(home()).filter((seat) => !seat.child);
    const kinds = others.map((seat) => whoWords(seat.who));
    const scenes = others.length
      ? others.map((seat) => scene(seat.who))
      : [art("robot", "scene absent"), art("plus", "locked")];
    const label = others.length === 1 && others.every(isRobot) && el("span", { class: "label", "data-text": kinds[0] });
    if (element.dataset.look !== kinds.join()) fill(element, ...scenes, label);
    element.classList.toggle("vacant", isLocked(home()));
    const names = lineUp(home()).map((seat) => (isRobot(seat) ? whoWords(seat.who) : choiceName(seat)));
    set(element, {
      "aria-label": `${words().players}: ${and(names)}`,
      "data-look": kinds.join(),
      "data-count": others.length,
    });
  }
  return { element, draw };
}

function openPlayers() {
  const columns = Array.from({ length: MOST }, (_, number) => {
    const change = () => {
      const child = childWith(home(), lineUp(home())[number]?.child ?? "");
      child ? openChildPicker(child) : openPartnerPicker(number);
    };
    const start = () => {
      save((now) => setSettings(now, { first: number }));
      tell(flag.getAttribute("aria-label") ?? "");
    };
    const [tile, flag] = [toy("tile seat once", "", change), toy("round flag", "", start, art("flag"))];
    return { tile, flag, element: el("div", "column", tile, flag) };
  });
  const grow = () =>
    lineUp(home()).length < MOST ? save((now) => choosePartner(now, lineUp(now).length, "guest")) : wiggle(more);
  const shrink = () => (lineUp(home()).length > FEWEST ? save(dropLastSeat) : wiggle(fewer));
  const more = toy("round", words().addPlayer, grow, art("plus"));
  const fewer = toy("round", words().removePlayer, shrink, art("minus"));
  const learn = toy("round once learn", words().learn, startLesson, art("learn"));
  const modes = modeTiles(() => true);

  function draw() {
    const seats = lineUp(home());
    for (const [number, { tile, flag, element }] of columns.entries()) {
      const seat = seats[number];
      element.classList.toggle("vacant", !seat);
      if (!seat) continue;
      const who = whoWords(sitsHere(seat.who) ? "child" : seat.who);
      fill(tile, medal(seat.picture), scene(seat.who), el("span", "name", seat.name));
      set(tile, { "aria-label": `${choiceName(seat)}: ${who}` });
      set(flag, { "aria-label": words().starts(choiceName(seat)), "aria-pressed": `${number === firstSeat(home())}` });
    }
    set(more, { "aria-disabled": `${seats.length === MOST}` });
    set(fewer, { "aria-disabled": `${seats.length === FEWEST}` });
    modes.draw();
  }

  draw();
  // A vacant seat keeps its room, so that no button moves under a finger.
  const seats = el("div", "seats", ...columns.map((column) => column.element));
  const buttons = el("div", "resize", fewer, more, learn);
  const dialog = openDialog("table-of-players", words().players, seats, buttons, modes.element);
  closeWithATick(dialog);
  dialog.addEventListener("close", onChange(draw));
  tell(words().whoPlays);
  return dialog;
}

/** Three robots, a programmer's own, and any other that sits there from earlier. @param {number} number */
function openPartnerPicker(number) {
  const seat = lineUp(home())[number];
  if (!seat) return;

  /** @param {string} who */
  function choose(who) {
    save((now) => choosePartner(now, number, who));
    tell(whoWords(who));
    if (who === "device") inviteOnArrival();
  }

  const offered = new Set([
    ...ROBOTS_SHOWN,
    ...ownBots(),
    ...(isRobot(seat) ? [seat.who] : []),
    "guest",
    ...(backend.sharing ? ["device"] : []),
  ]);
  const tiles = [...offered].map((who) => {
    const onTap = who === "device" ? behindGate(() => choose(who)) : () => choose(who);
    const tile = toy(
      "tile",
      whoWords(who),
      onTap,
      scene(who),
      el("span", "label", whoWords(who)),
      art("check", "chosen"),
    );
    if (who === "device") tile.append(art("lock", "locked"));
    return { who, tile };
  });
  const name = nameField(seat.name, (typed) => save((now) => changeSeat(now, number, { name: typed })));

  function draw() {
    const now = lineUp(home())[number];
    for (const { who, tile } of tiles) set(tile, { "aria-pressed": `${now?.who === who}` });
    name.hidden = !now || (isRobot(now) && !seat?.name);
  }
  draw();
  const dialog = openDialog("picker", words().robots, el("div", "choices", ...tiles.map(({ tile }) => tile)), name);
  closeWithATick(dialog);
  dialog.addEventListener("close", onChange(draw));
  tell(words().robots);
}
