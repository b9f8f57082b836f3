// From the remembered set-up to an open table.

import { behindGate } from "../adults/gate.js";
import { expectGuests, inviteOnArrival } from "../adults/invite.js";
import { backend } from "../backend/backend.js";
import { textButton } from "../core/dom.js";
import { GROWN_UP_PICTURES, VARIANTS } from "../core/variants.js";
import { unfinishedGames } from "../games/unfinished.js";
import { isFirstGame, noteFirstGame } from "../household/first-game.js";
import { goalFor } from "../household/goals.js";
import { chosenPeople, hasPlayer, isRobot, lineUp, nextMode, robotSeat } from "../household/line-up.js";
import { optionsFor } from "../household/settings.js";
import { skillFor } from "../household/skills.js";
import { noteTable, watch } from "../household/tables.js";
import { theirGame } from "../household/their-game.js";
import { getReady, noteFreshGame, noteSetOff, sendToOwnDevices } from "../household/wagon.js";
import { closeDialogs } from "../parts/dialog.js";
import { goHome, openTable, thisScreen } from "../parts/navigation.js";
import { openNotice, save, whenAnswered } from "../parts/notice.js";
import { Story } from "../parts/story.js";
import { change, home } from "../saved/home.js";
import { words } from "../speech/words.js";
import { roomForPads } from "../table/layout/race.js";
import { leftLesson, lessonName, noteLessonBegun } from "./left-lessons.js";
import { untilPlayable } from "./offline.js";

/** @import { Key } from "../backend/types.js" */
/** @import { Player } from "../household/line-up.js" */
/** @import { Mode, NewSeat, NewTable } from "../protocol.js" */

const LESSON_LOOK_MS = 5000;
/** @type {AbortSignal | undefined} */
let openingFrom;

/** Without a server there are no other devices, whatever an earlier set-up says. @param {string} who */
const sitsHere = (who) => who === "child" || who === "guest" || (who === "device" && !backend.sharing);

/** @param {Player} seat @returns {NewSeat} */
function seatRequest({ picture, name, who, headStartMs }) {
  const occupant = sitsHere(who) ? {} : who === "device" ? { remote: true } : { bot: who };
  const ids = chosenPeople(home()).map(({ id }) => id);
  const grown = who === "growing" && skillFor(home(), ids, nextMode(home()));
  return { picture, name: name.trim() || null, head_start_ms: headStartMs, ...occupant, ...grown };
}

/** The token is saved before the table shows, so that the game cannot be lost. @param {NewTable} table */
async function create(table) {
  const key = await backend.createTable(table);
  await change((now) => watch(noteFirstGame(noteFreshGame(noteSetOff(now))), key));
  return key;
}

/**
 * The story is not told where people on other devices would have to wait for it.
 * @param {NewTable} table @param {(key: Key) => void} onOpen
 */
async function open(table, onOpen = () => {}) {
  const screen = thisScreen();
  if (openingFrom === screen) return;
  openingFrom = screen;
  const story = isFirstGame(home()) && !table.seats.some(({ remote }) => remote) ? new Story() : undefined;
  let isOpen = false;
  if (!backend.device || (await untilPlayable(backend.device, story)))
    await whenAnswered(create(table), (key) => {
      isOpen = true;
      onOpen(key);
      openTable(key);
    });
  isOpen ? story?.letEnd() : story?.end();
  if (openingFrom === screen) openingFrom = undefined;
}

/** The green button. If the games cannot be listed, opening a table says why. */
export async function play() {
  const screen = thisScreen();
  const [games, isReady] = await Promise.all([unfinishedGames().catch(() => []), prepare()]);
  if (screen.aborted || !isReady) return;
  const game = theirGame(home(), games);
  game ? whenAnswered(change(noteSetOff), () => openTable(game)) : playAfresh();
}

const prepare = () => save(getReady);

const newcomer = () =>
  chosenPeople(home()).find(({ learnt, getsLessons }) => getsLessons && !learnt.includes(nextMode(home())));

/** A child's first game of a mode begins with its lesson, unless guests on other devices would have to wait. */
export async function playAfresh() {
  if (!(await prepare())) return;
  const isAlone = lineUp(home()).every((seat) => isRobot(seat) || sitsHere(seat.who));
  newcomer() && isAlone ? goOnWithLesson() : startGame();
}

async function goOnWithLesson() {
  const screen = thisScreen();
  const key = await leftLesson();
  if (screen.aborted) return;
  key ? whenAnswered(change(noteSetOff), () => openTable(key)) : startLesson();
}

/** A lesson may have been opened by a link, or the wagon emptied by another tab. With nobody on it, the start page asks. */
export async function startGame() {
  if (!(await prepare())) return;
  if (!hasPlayer(home())) return goHome();
  const [mode, seats] = [nextMode(home()), lineUp(home())];
  const spare = seats.filter((seat) => sitsHere(seat.who)).slice(roomForPads(innerWidth, innerHeight, seats.length));
  if (VARIANTS[mode].grabs && spare.length) {
    offerOwnDevices(spare);
    return;
  }
  const players = seats.flatMap((seat) => (isRobot(seat) ? [] : { id: seat.child, picture: seat.picture }));
  if (backend.sharing && seats.some(({ who }) => who === "device")) expectGuests();
  open({ mode, ...optionsFor(home(), mode), ...goalFor(home(), mode, players), seats: seats.map(seatRequest) });
}

/** @param {Player[]} spare those who have no room for their pads */
function offerOwnDevices(spare) {
  if (!backend.sharing) return void openNotice("device", words().needsTablet);
  const accept = async () => {
    if (!(await save((now) => sendToOwnDevices(now, spare)))) return;
    inviteOnArrival();
    closeDialogs();
    startGame();
  };
  openNotice("device", words().crowded, textButton(words().useDevices, behindGate(accept)));
}

export async function startLesson() {
  if (!(await prepare())) return;
  const here = lineUp(home()).filter((seat) => sitsHere(seat.who));
  const learner =
    here.find((seat) => seat.child && seat.child === newcomer()?.id) ??
    here.find((seat) => !GROWN_UP_PICTURES.includes(seat.picture)) ??
    here[0];
  const name = lessonName();
  open(lessonFor(nextMode(home()), learner), (key) => noteLessonBegun(name, key));
}

/** @param {Mode} mode @param {Pick<Player, "picture" | "name"> | undefined} learner @returns {NewTable} */
function lessonFor(mode, learner) {
  /** @type {Player[]} */
  const pair = [
    { picture: "tractor", name: "", ...learner, who: "child", headStartMs: 0 },
    { ...robotSeat("gentle"), headStartMs: 0 },
  ];
  return { mode, lesson: true, hints: false, look_ms: LESSON_LOOK_MS, seats: pair.map(seatRequest) };
}

/** A guest's lesson, after which she is back at the table where the others wait. @param {string} id @param {Mode} mode @param {Pick<Player, "picture" | "name">} guest */
export function learnBefore(id, mode, guest) {
  async function openLesson() {
    const key = await create(lessonFor(mode, guest));
    await change((now) => noteTable(now, key.id, { returnsTo: id }));
    return key;
  }
  whenAnswered(openLesson(), (key) => openTable(key));
}
