// A guest has taken her seat. If she is new she chooses a picture and a name, and she is offered the lesson.

import { art, el, toy } from "../core/dom.js";
import { arrival, noteWelcomed } from "../household/guests.js";
import { people } from "../household/people.js";
import { peopleAt } from "../household/tables.js";
import { openDialog } from "../parts/dialog.js";
import { thisScreen } from "../parts/navigation.js";
import { save } from "../parts/notice.js";
import { openPicturePicker } from "../parts/picture-picker.js";
import { home, settled } from "../saved/home.js";
import { tell } from "../speech/voice.js";
import { words } from "../speech/words.js";

/** @import { Visit } from "../backend/visit.js" */
/** @import { Person } from "../household/people.js" */
/** @import { Mode, Snapshot } from "../protocol.js" */
/** @typedef {(id: string, mode: Mode, guest: Person) => void} LearnBefore opens a lesson that leads back to a table */

/** @param {HTMLDialogElement} dialog */
const closing = (dialog) => new Promise((done) => dialog.addEventListener("close", done));

/** Call this with a table's first snapshot. @param {Visit} visit @param {Snapshot} first @param {LearnBefore} learnBefore */
export async function welcome(visit, first, learnBefore) {
  const [{ id }, screen, seat] = [visit.key, thisScreen(), first.seats.findIndex(({ mine }) => mine)];
  if (first.seats[seat]?.learning) visit.line.send({ type: "learn", learning: false });
  await settled();
  const { id: joined, isNew } = arrival(home()) ?? {};
  const her = () => peopleAt(home(), id, first.seats)[seat];
  const taken = () => (visit.state ?? first).seats.flatMap(({ picture }, at) => (at === seat ? [] : picture));
  if (joined !== id || !her() || screen.aborted) return;

  if (isNew) await closing(openPicturePicker(her(), undefined, { taken: taken(), title: words().guests.whoAreYou }));
  await settled();
  const person = her();
  if (screen.aborted || !person) return;
  // A name that the host has given stands, unless she has just chosen another.
  if (isNew || (!first.seats[seat]?.named && people(home()).length === 1)) {
    const picture = taken().includes(person.picture) ? (first.seats[seat] ?? person).picture : person.picture;
    visit.line.send({ type: "introduce", seat, picture, name: person.name });
  }
  await save(noteWelcomed);
  if (screen.aborted || person.learnt.includes(first.mode) || first.phase === "over") return;
  offerLesson(() => {
    visit.line.send({ type: "learn", learning: true });
    learnBefore(id, first.mode, person);
  });
}

/** @param {() => void} learn */
function offerLesson(learn) {
  const { knowsIt, offer } = words().guests;
  /** @param {string} label @param {string} picture @param {() => void} onTap */
  const choice = (label, picture, onTap) => toy("tile once", label, onTap, art(picture), el("span", "label", label));
  const lesson = choice(words().learn, "owl-points", learn);
  const game = choice(knowsIt, "play-on", () => dialog.close());
  const dialog = openDialog("notice lesson-offer", offer, el("p", {}, offer), el("div", "either", lesson, game));
  dialog.querySelector(".close")?.removeAttribute("data-next");
  lesson.dataset.next = "";
  tell(offer);
}
