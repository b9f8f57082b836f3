// From the remembered set-up to an open table.

import { expectGuests } from "../adults/invite.js";
import { backend } from "../backend/backend.js";
import { unfinishedGames } from "../games/unfinished.js";
import { swapLastGame } from "../household/day.js";
import { isFirstGame, noteFirstGame } from "../household/first-game.js";
import { goalFor } from "../household/goals.js";
import { idsIn, lineUp, nextMode, playersHere, ridingGroup, toldApart } from "../household/line-up.js";
import { optionsFor } from "../household/settings.js";
import { skillFor } from "../household/skills.js";
import { keyOf, knownTable, noteTable, watch } from "../household/tables.js";
import { tablesToAskAbout, theirGame } from "../household/their-game.js";
import { getReady, noteSetOff, settleNewcomers } from "../household/wagon.js";
import { goHome, openTable, thisScreen } from "../parts/navigation.js";
import { save, whenAnswered } from "../parts/notice.js";
import { Story } from "../parts/story.js";
import { today } from "../saved/day.js";
import { change, home, setting } from "../saved/home.js";
import { leftLesson, lessonName, noteLessonBegun } from "./left-lessons.js";
import { untilPlayable } from "./offline.js";

/** @import { Key } from "../backend/types.js" */
/** @import { Person } from "../household/people.js" */
/** @import { Change } from "../saved/store.js" */
/** @import { Mode, NewSeat, NewTable } from "../protocol.js" */

const LESSON_LOOK_MS = 5000;
/** @type {AbortSignal | undefined} */
let openingFrom;

/**
 * Whether somebody plays from another device. Without a server there is none, whatever a loaded file says.
 * @param {Person} person
 */
const playsFarAway = ({ kind }) => kind === "guest" && Boolean(backend.sharing);

/**
 * @param {Person} player
 * @param {boolean} isRemote
 * @returns {NewSeat}
 */
function seatFor({ id, picture, name, bot, headStartMs }, isRemote) {
  const occupant = bot ? { bot } : { person: id, ...(isRemote && { remote: true }) };
  const grown = bot === "growing" && skillFor(home(), ridingGroup(home()), nextMode(home()));
  return { picture, name: name.trim() || null, head_start_ms: headStartMs, ...occupant, ...grown };
}

/**
 * Opens a table, and saves its token and its people before it shows, so that the game cannot be lost.
 * @param {NewTable} table
 * @param {(key: Key) => Change} note what else the household is to know
 */
async function create(table, note) {
  const key = await backend.createTable(table);
  const people = table.seats.map(({ person }) => person ?? "");
  await change((now) => noteTable(note(key)(noteFirstGame(now)), key.id, { token: key.token, people }));
  return key;
}

/**
 * The story is not told where people on other devices would have to wait for it.
 * @param {NewTable} table
 * @param {(key: Key) => Change} note
 */
async function open(table, note) {
  const screen = thisScreen();
  if (openingFrom === screen) return;
  openingFrom = screen;
  const story = isFirstGame(home()) && !table.seats.some(({ remote }) => remote) ? new Story() : undefined;
  let isOpen = false;
  if (!backend.device || (await untilPlayable(backend.device, story)))
    await whenAnswered(create(table, note), (key) => {
      isOpen = true;
      openTable(key);
    });
  isOpen ? story?.letEnd() : story?.end();
  if (openingFrom === screen) openingFrom = undefined;
}

/** Whether the last game may make way for a short one, which an adult has asked for along with it. */
export const mayShorten = () => today().phase === "last" && today().isLastAskedFor && setting("short");

const mayBegin = () => today().phase === "day";

/** The green button. If the games cannot be listed, opening a table says why. */
export async function play() {
  if (today().table) return openTable(keyOf(home(), today().table));
  const screen = thisScreen();
  if (!(await save(getReady))) return;
  const game = theirGame(home(), await unfinishedGames(tablesToAskAbout).catch(() => []));
  if (screen.aborted) return;
  if (!game) return playAfresh();
  expectGuests();
  whenAnswered(change(noteSetOff), () => openTable(game));
}

/** The first rider at this device who has yet to see the mode's lesson. */
const beginner = () =>
  playersHere(home()).find(({ learnt, getsLessons }) => getsLessons && !learnt.includes(nextMode(home())));

/** A child's first game of a mode begins with its lesson. Guests are invited after it, so nobody waits at a table. */
export async function playAfresh() {
  const screen = thisScreen();
  if (!(await save(getReady))) return;
  if (!beginner() || !mayBegin()) return startGame();
  const key = await leftLesson();
  if (!screen.aborted) key ? openTable(key) : startLesson();
}

function startGame() {
  if (!playersHere(home()).length || !(mayBegin() || mayShorten())) return goHome();
  const [mode, players] = [nextMode(home()), toldApart(home(), lineUp(home()))];
  expectGuests();
  const options = { ...optionsFor(home(), mode), ...goalFor(home(), mode, ridingGroup(home())) };
  const seats = players.map((player) => seatFor(player, playsFarAway(player)));
  open({ mode, ...options, seats }, (key) => (now) => watch(swapLastGame(noteSetOff(now), key.id), key));
}

/**
 * @param {Mode} mode
 * @param {Person | undefined} learner
 * @returns {NewTable}
 */
function lessonFor(mode, learner) {
  const seat = learner ? { ...seatFor(learner, false), head_start_ms: 0 } : {};
  return {
    mode,
    lesson: true,
    hints: false,
    look_ms: LESSON_LOOK_MS,
    seats: [seat, { bot: "gentle", picture: "beep" }],
  };
}

/** A lesson for the riders at this device. With an empty wagon it is nobody's, and so nobody has had it afterwards. */
export async function startLesson() {
  if (!mayBegin() || !(await save(settleNewcomers))) return;
  const [here, name] = [playersHere(home()), lessonName()];
  const learner = beginner() ?? here.find(({ kind }) => kind === "child") ?? here[0];
  open(lessonFor(nextMode(home()), learner), (key) => {
    noteLessonBegun(name, key);
    return (now) => noteTable(now, key.id, { lesson: true, learners: idsIn(here) });
  });
}

/**
 * A guest's lesson, after which she is back at the table where the others wait.
 * @param {string} id
 * @param {Mode} mode
 * @param {Person} guest
 */
export function learnBefore(id, mode, guest) {
  if (!mayBegin()) return;
  const opening = create(
    lessonFor(mode, guest),
    (key) => (now) => noteTable(now, key.id, { lesson: true, returnsTo: id }),
  );
  whenAnswered(opening, (key) => openTable(key));
}

/**
 * Goes on from a lesson: back to the table that waits, or else to the riders' game.
 * @param {string} id the lesson's table
 */
export function afterLesson(id) {
  const { returnsTo } = knownTable(home(), id);
  returnsTo ? openTable(keyOf(home(), returnsTo)) : startGame();
}
