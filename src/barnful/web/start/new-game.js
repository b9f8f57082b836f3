// From the remembered set-up to an open table.

import { behindGate } from "../adults/gate.js";
import { inviteOnArrival } from "../adults/invite.js";
import { backend } from "../backend/backend.js";
import { textButton } from "../core/dom.js";
import { store, stored } from "../core/store.js";
import { VARIANTS } from "../core/variants.js";
import { closeDialogs } from "../parts/dialog.js";
import { openTable, thisScreen } from "../parts/navigation.js";
import { openNotice, whenAnswered } from "../parts/notice.js";
import { words } from "../speech/words.js";
import { roomForPads } from "../table/race-layout.js";
import { untilPlayable } from "./offline.js";
import { sitsHere } from "./seats.js";

/** @import { SeatChoice } from "../core/store.js" */
/** @import { NewTable } from "../protocol.js" */

const LESSON_LOOK_MS = 5000;
/** @type {AbortSignal | undefined} */
let openingFrom;

/** @param {SeatChoice} seat */
function seatRequest({ picture, name, who, headStartMs }) {
  const occupant = sitsHere(who) ? {} : who === "device" ? { remote: true } : { bot: who };
  return { picture, name: name.trim() || null, head_start_ms: headStartMs, ...occupant };
}

/** @param {NewTable} table */
async function open(table) {
  const screen = thisScreen();
  if (openingFrom === screen) return;
  openingFrom = screen;
  if (!backend.device || (await untilPlayable(backend.device)))
    await whenAnswered(backend.createTable(table), openTable);
  if (openingFrom === screen) openingFrom = undefined;
}

/** A mode's first game here begins with its lesson, unless guests on other devices would have to wait for that. */
export function play() {
  const { mode, learnt, seats } = stored();
  const isAlone = seats.every((seat) => seat.who !== "device" || sitsHere(seat.who));
  if (!learnt.includes(mode) && isAlone && seats.some((seat) => sitsHere(seat.who))) startLesson();
  else startGame();
}

export function startGame() {
  const { mode, seats, first, freeTake, lookMs, hints, tempo } = stored();
  const spare = seats.filter((seat) => sitsHere(seat.who)).slice(roomForPads(innerWidth, innerHeight, seats.length));
  if (VARIANTS[mode].grabs && spare.length) {
    offerOwnDevices(spare);
    return;
  }
  store({ changed: [] });
  const free_take = freeTake && VARIANTS[mode].free_take;
  open({ mode, first, hints, tempo, look_ms: lookMs, free_take, seats: seats.map(seatRequest) });
}

/** @param {SeatChoice[]} spare */
function offerOwnDevices(spare) {
  if (!backend.sharing) return void openNotice("device", words().needsTablet);
  const accept = () => {
    const pictures = spare.map((seat) => seat.picture);
    store({
      seats: stored().seats.map((seat) => (pictures.includes(seat.picture) ? { ...seat, who: "device" } : seat)),
    });
    inviteOnArrival();
    closeDialogs();
    startGame();
  };
  openNotice("device", words().crowded, textButton(words().useDevices, behindGate(accept)));
}

export function startLesson() {
  const { mode, seats } = stored();
  const learner = seats.find((seat) => sitsHere(seat.who)) ?? seats[0];
  const partner = seats.find((seat) => seat !== learner);
  if (!learner || !partner) return;
  const pair = [
    { ...learner, who: "child", headStartMs: 0 },
    { ...partner, who: "gentle", name: "", headStartMs: 0 },
  ];
  open({ mode, lesson: true, hints: false, look_ms: LESSON_LOOK_MS, seats: pair.map(seatRequest) });
}
