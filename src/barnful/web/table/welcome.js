// A guest has taken a seat. Her device finds out who she is, and she is offered the lesson.

import { art, el, toy } from "../core/dom.js";
import { mayBePlaying, takeSeat, withBorrower } from "../household/guests.js";
import { addPerson, kindFor, livesHere, newId, residents } from "../household/people.js";
import { lookOf, playersAt } from "../household/seats.js";
import { knownTable } from "../household/tables.js";
import { openDialog } from "../parts/dialog.js";
import { thisScreen } from "../parts/navigation.js";
import { save } from "../parts/notice.js";
import { askWho } from "../parts/person-choice.js";
import { openPicturePicker } from "../parts/picture-picker.js";
import { personMedal } from "../parts/player.js";
import { home, settled } from "../saved/home.js";
import { hush, tell } from "../speech/voice.js";
import { choiceName, words } from "../speech/words.js";

/** @import { Visit } from "../backend/visit.js" */
/** @import { Look, Person } from "../household/people.js" */
/** @import { Mode, SeatView, Snapshot } from "../protocol.js" */
/** @typedef {(id: string, mode: Mode, guest: Person) => void} LearnBefore opens a lesson that leads back to a table */

/** @param {HTMLDialogElement} dialog */
const closing = (dialog) => new Promise((done) => dialog.addEventListener("close", done));

/**
 * Call this with a table's first snapshot.
 * @param {Visit} visit
 * @param {Snapshot} first
 * @param {LearnBefore} learnBefore
 */
export async function welcome(visit, first, learnBefore) {
  const [{ id }, screen, seat] = [visit.key, thisScreen(), first.seats.find(({ mine }) => mine)];
  const her = () => playersAt(home(), id, first.seats).find(Boolean);
  if (seat?.learning) visit.line.send({ type: "learn", learning: false });
  await settled();
  if (!seat || !knownTable(home(), id).isArriving || screen.aborted) return;

  const player = await (residents(home()).length ? whoPlays(seat, first) : somebodyNew(seat, first.seats));
  if (!player || screen.aborted) return;
  await save((now) => {
    if ("id" in player)
      return takeSeat(player.id === seat.person ? withBorrower(now, seat) : now, id, first, player.id);
    const hers = newId(now, player.picture);
    return takeSeat(addPerson(now, hers, { ...player, kind: kindFor(player.picture) }), id, first, hers);
  });
  const person = her();
  // Whoever has only borrowed this device has had her lessons on her own.
  const isNewToIt = person && livesHere(person) && !person.learnt.includes(first.mode);
  if (screen.aborted || !isNewToIt || first.phase === "over") return;
  const offer = offerLesson(() => {
    visit.line.send({ type: "learn", learning: true });
    learnBefore(id, first.mode, person);
  });
  await closing(offer);
  if (!screen.aborted) hush();
}

/**
 * Who plays the seat at a device that knows somebody. It asks unless that is plain.
 * @param {SeatView} seat
 * @param {Snapshot} state
 */
function whoPlays(seat, { card_no }) {
  const all = mayBePlaying(home(), seat, card_no > 0);
  const choices = all.map((person) => ({ person, label: choiceName(person), picture: personMedal(person) }));
  return all.length === 1 ? all[0] : askWho(words().whoPlays, choices);
}

/**
 * The picture and the name that somebody new chooses. Until she does, they are her seat's.
 * @param {SeatView} seat
 * @param {SeatView[]} seats
 * @returns {Promise<Look>}
 */
async function somebodyNew(seat, seats) {
  const look = lookOf(seat);
  const title = { label: words().guests.whoAreYou, isHeading: true };
  await closing(openPicturePicker(look, seats, (choice) => Object.assign(look, choice), title).dialog);
  hush();
  return look;
}

/** @param {() => void} learn */
function offerLesson(learn) {
  const { knowsIt, offer } = words().guests;
  /** @param {string} label @param {string} picture @param {() => void} onTap */
  const choice = (label, picture, onTap) => toy("tile once", label, onTap, art(picture), el("span", "label", label));
  const lesson = choice(words().learn, "owl", learn);
  const game = choice(knowsIt, "play-on", () => dialog.close());
  const dialog = openDialog("notice lesson-offer", offer, el("p", {}, offer), el("div", "either", lesson, game));
  dialog.querySelector(".close")?.removeAttribute("data-next");
  lesson.dataset.next = "";
  tell(offer);
  return dialog;
}
