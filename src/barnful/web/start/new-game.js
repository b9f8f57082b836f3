// From the remembered set-up to an open table.

import { behindGate } from "../adults/gate.js";
import { inviteOnArrival } from "../adults/invite.js";
import { backend } from "../backend/backend.js";
import { textButton } from "../core/dom.js";
import { changeSeat, chosenChildren, firstSeat, isRobot, lineUp, rememberGroup } from "../core/line-up.js";
import { childIdsAt } from "../core/seating.js";
import { skillFor } from "../core/skills.js";
import { store, stored } from "../core/store.js";
import { VARIANTS } from "../core/variants.js";
import { closeDialogs } from "../parts/dialog.js";
import { openTable, thisScreen } from "../parts/navigation.js";
import { openNotice, whenAnswered } from "../parts/notice.js";
import { words } from "../speech/words.js";
import { roomForPads } from "../table/layout/race.js";
import { untilPlayable } from "./offline.js";
import { gamesToGoOnWith } from "./unfinished.js";

/** @import { Unfinished } from "../backend/types.js" */
/** @import { SeatChoice } from "../core/store.js" */
/** @import { NewSeat, NewTable } from "../protocol.js" */

const LESSON_LOOK_MS = 5000;
/** @type {AbortSignal | undefined} */
let openingFrom;

/** Without a server there are no other devices, whatever an earlier set-up says. @param {string} who */
export const sitsHere = (who) => who === "child" || who === "guest" || (who === "device" && !backend.sharing);

/** @param {SeatChoice} seat @returns {NewSeat} */
function seatRequest({ picture, name, who, headStartMs }) {
  const occupant = sitsHere(who) ? {} : who === "device" ? { remote: true } : { bot: who };
  const ids = chosenChildren().map(({ id }) => id);
  const grown = who === "growing" && skillFor(ids, stored().mode);
  return { picture, name: name.trim() || null, head_start_ms: headStartMs, ...occupant, ...grown };
}

/** @param {NewTable} table */
async function open(table) {
  const screen = thisScreen();
  if (openingFrom === screen) return;
  openingFrom = screen;
  rememberGroup();
  if (!backend.device || (await untilPlayable(backend.device)))
    await whenAnswered(backend.createTable(table), openTable);
  if (openingFrom === screen) openingFrom = undefined;
}

/** The last game of the evening, if it is under way. @param {Unfinished[]} games */
export const lastGameAmong = (games) => games.find(({ id }) => stored().lastGame && id === stored().lastTable);

/** The chosen players' latest unfinished game in the chosen mode. @param {Unfinished[]} games */
export function theirGame(games) {
  const last = lastGameAmong(games);
  if (last) return last;
  const wanted = lineUp().map(({ child, who }) => child ?? (sitsHere(who) ? "" : who));
  return games.find(({ id, info: { mode, seats } }) => {
    if (mode !== stored().mode) return false;
    const ids = childIdsAt(id, seats);
    const there = seats.map((seat, at) => seat.bot ?? (seat.mine ? ids[at] : "device"));
    return there.sort().join() === wanted.sort().join();
  });
}

/** The green button. If the games cannot be listed, opening a table says why. */
export async function play() {
  const screen = thisScreen();
  const game = theirGame(await gamesToGoOnWith().catch(() => []));
  if (screen.aborted) return;
  rememberGroup();
  game ? openTable(game) : playAfresh();
}

const newcomer = () => chosenChildren().find(({ learnt }) => !learnt.includes(stored().mode));

/** A child's first game of a mode begins with its lesson, unless guests on other devices would have to wait. */
export function playAfresh() {
  const isAlone = lineUp().every((seat) => isRobot(seat) || sitsHere(seat.who));
  newcomer() && isAlone ? startLesson() : startGame();
}

export function startGame() {
  const [{ mode, freeTake, lookMs, hints, tempo, short }, seats] = [stored(), lineUp()];
  const spare = seats.filter((seat) => sitsHere(seat.who)).slice(roomForPads(innerWidth, innerHeight, seats.length));
  if (VARIANTS[mode].grabs && spare.length) {
    offerOwnDevices(spare.map((seat) => seats.indexOf(seat)));
    return;
  }
  store({ changed: [], lastTable: "" });
  const free_take = freeTake && VARIANTS[mode].free_take;
  open({ mode, first: firstSeat(), hints, tempo, short, look_ms: lookMs, free_take, seats: seats.map(seatRequest) });
}

/** @param {number[]} spare the seats that have no room for their pads */
function offerOwnDevices(spare) {
  if (!backend.sharing) return void openNotice("device", words().needsTablet);
  const accept = () => {
    for (const number of spare) changeSeat(number, { who: "device", child: undefined });
    inviteOnArrival();
    closeDialogs();
    startGame();
  };
  openNotice("device", words().crowded, textButton(words().useDevices, behindGate(accept)));
}

export function startLesson() {
  const here = lineUp().filter((seat) => sitsHere(seat.who));
  const learner = here.find((seat) => seat.child && seat.child === newcomer()?.id) ?? here[0];
  /** @type {SeatChoice[]} */
  const pair = [
    { picture: "tractor", name: "", ...learner, who: "child", headStartMs: 0 },
    { picture: "robot", name: "", who: "gentle", headStartMs: 0 },
  ];
  open({ mode: stored().mode, lesson: true, hints: false, look_ms: LESSON_LOOK_MS, seats: pair.map(seatRequest) });
}
