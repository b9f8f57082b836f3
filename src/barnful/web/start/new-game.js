// From the remembered set-up to an open table.

import { behindGate } from "../adults/gate.js";
import { inviteOnArrival } from "../adults/invite.js";
import { backend } from "../backend/backend.js";
import { textButton } from "../core/dom.js";
import { VARIANTS } from "../core/variants.js";
import { unfinishedGames } from "../games/unfinished.js";
import { bedtime } from "../household/bedtime.js";
import {
  changeSeat,
  chosenChildren,
  firstSeat,
  isRobot,
  lineUp,
  nextMode,
  noteFreshGame,
  noteSetOff,
} from "../household/line-up.js";
import { optionsFor } from "../household/settings.js";
import { skillFor } from "../household/skills.js";
import { childrenAt, watch } from "../household/tables.js";
import { closeDialogs } from "../parts/dialog.js";
import { openTable, thisScreen } from "../parts/navigation.js";
import { openNotice, save, whenAnswered } from "../parts/notice.js";
import { change, home, settled } from "../saved/home.js";
import { words } from "../speech/words.js";
import { roomForPads } from "../table/layout/race.js";
import { untilPlayable } from "./offline.js";

/** @import { Unfinished } from "../games/unfinished.js" */
/** @import { Player } from "../household/line-up.js" */
/** @import { NewSeat, NewTable } from "../protocol.js" */

const LESSON_LOOK_MS = 5000;
/** @type {AbortSignal | undefined} */
let openingFrom;

/** Without a server there are no other devices, whatever an earlier set-up says. @param {string} who */
export const sitsHere = (who) => who === "child" || who === "guest" || (who === "device" && !backend.sharing);

/** @param {Player} seat @returns {NewSeat} */
function seatRequest({ picture, name, who, headStartMs }) {
  const occupant = sitsHere(who) ? {} : who === "device" ? { remote: true } : { bot: who };
  const ids = chosenChildren(home()).map(({ id }) => id);
  const grown = who === "growing" && skillFor(home(), ids, nextMode(home()));
  return { picture, name: name.trim() || null, head_start_ms: headStartMs, ...occupant, ...grown };
}

/** The token is saved before the table shows, so that the game cannot be lost. @param {NewTable} table */
async function create(table) {
  const key = await backend.createTable(table);
  await change((now) => watch(noteFreshGame(noteSetOff(now)), key));
  return key;
}

/** @param {NewTable} table */
async function open(table) {
  const screen = thisScreen();
  if (openingFrom === screen) return;
  openingFrom = screen;
  if (!backend.device || (await untilPlayable(backend.device))) await whenAnswered(create(table), openTable);
  if (openingFrom === screen) openingFrom = undefined;
}

/** The last game of the evening, if it is under way. @param {Unfinished[]} games */
export const lastGameAmong = (games) =>
  games.find(({ id }) => bedtime(home()).lastGame && id === bedtime(home()).lastTable);

/** The chosen players' latest unfinished game in the chosen mode. @param {Unfinished[]} games */
export function theirGame(games) {
  const last = lastGameAmong(games);
  if (last) return last;
  const wanted = lineUp(home()).map(({ child, who }) => child ?? (sitsHere(who) ? "" : who));
  return games.find(({ id, info: { mode, seats } }) => {
    if (mode !== nextMode(home())) return false;
    const children = childrenAt(home(), id, seats);
    const there = seats.map((seat, at) => seat.bot ?? (seat.mine ? (children[at]?.id ?? "") : "device"));
    return there.sort().join() === wanted.sort().join();
  });
}

/** The green button. If the games cannot be listed, opening a table says why. */
export async function play() {
  const screen = thisScreen();
  const [games] = await Promise.all([unfinishedGames().catch(() => []), settled()]);
  if (screen.aborted) return;
  const game = theirGame(games);
  game ? whenAnswered(change(noteSetOff), () => openTable(game)) : playAfresh();
}

const newcomer = () => chosenChildren(home()).find(({ learnt }) => !learnt.includes(nextMode(home())));

/** A child's first game of a mode begins with its lesson, unless guests on other devices would have to wait. */
export async function playAfresh() {
  await settled();
  const isAlone = lineUp(home()).every((seat) => isRobot(seat) || sitsHere(seat.who));
  newcomer() && isAlone ? startLesson() : startGame();
}

export function startGame() {
  const [mode, seats] = [nextMode(home()), lineUp(home())];
  const spare = seats.filter((seat) => sitsHere(seat.who)).slice(roomForPads(innerWidth, innerHeight, seats.length));
  if (VARIANTS[mode].grabs && spare.length) {
    offerOwnDevices(spare.map((seat) => seats.indexOf(seat)));
    return;
  }
  open({ mode, first: firstSeat(home()), ...optionsFor(home(), mode), seats: seats.map(seatRequest) });
}

/** @param {number[]} spare the seats that have no room for their pads */
function offerOwnDevices(spare) {
  if (!backend.sharing) return void openNotice("device", words().needsTablet);
  /** @type {import("../saved/store.js").Change} */
  const sendAway = (now) => spare.reduce((next, at) => changeSeat(next, at, { who: "device", child: undefined }), now);
  const accept = async () => {
    if (!(await save(sendAway))) return;
    inviteOnArrival();
    closeDialogs();
    startGame();
  };
  openNotice("device", words().crowded, textButton(words().useDevices, behindGate(accept)));
}

export function startLesson() {
  const here = lineUp(home()).filter((seat) => sitsHere(seat.who));
  const learner = here.find((seat) => seat.child && seat.child === newcomer()?.id) ?? here[0];
  /** @type {Player[]} */
  const pair = [
    { picture: "tractor", name: "", ...learner, who: "child", headStartMs: 0 },
    { picture: "robot", name: "", who: "gentle", headStartMs: 0 },
  ];
  open({ mode: nextMode(home()), lesson: true, hints: false, look_ms: LESSON_LOOK_MS, seats: pair.map(seatRequest) });
}
