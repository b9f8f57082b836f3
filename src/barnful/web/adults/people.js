// The page "Who plays?": everybody who lives on this device, each with a page of her own, and the visitors.

import { backend } from "../backend/backend.js";
import { art, el, fill, set, textButton } from "../core/dom.js";
import { isReadyForCards, stepOf } from "../household/help.js";
import { isLocked } from "../household/line-up.js";
import { addPerson, PEOPLE_PICTURES, peopleWith, residents } from "../household/people.js";
import { emptyWagon, lockSetUp, welcome } from "../household/wagon.js";
import { save } from "../parts/notice.js";
import { askForSomebodyNew } from "../parts/picture-picker.js";
import { personMedal } from "../parts/player.js";
import { home, isKept } from "../saved/home.js";
import { choiceName, words } from "../speech/words.js";
import { buttons, live, section, toggle } from "./form.js";
import { otherDevicesButton } from "./invite.js";
import { marked } from "./miniatures.js";
import { personPage } from "./person.js";
import { visitorsSection } from "./visitors.js";

/** @param {string[]} [seated] at a table, the only people to list */
function listed(seated) {
  return (seated ? peopleWith(home(), seated) : residents(home())).map((person) => ({
    id: person.id,
    picture: person.picture,
    twin: person.twin,
    name: choiceName(person),
    step: stepOf(person),
    isReady: isReadyForCards(person),
  }));
}

/** A grown-up who adds herself wants to play. Children may come by the dozen, so they wait at the fence. @type {typeof welcome} */
const add = (now, id, values) => (values.kind === "grown-up" ? welcome : addPerson)(now, id, values);

/** @param {string[]} [seated] at a table, those who sit there */
export function peoplePage(seated) {
  const holder = el("div", "live");

  /** @param {string} id */
  function showPerson(id) {
    fill(holder, ...personPage(id, !seated, () => showAll(id)));
    holder.querySelector("button")?.focus();
  }

  /** @param {ReturnType<typeof listed>[number]} person */
  function portrait({ id, picture, twin, name, step, isReady }) {
    const button = textButton("", () => showPerson(id), "portrait");
    const help = isReady ? words().readyForCards : words().helpSteps[step].name;
    fill(
      button,
      personMedal({ picture, twin }, isReady ? "hint" : undefined),
      el("b", { "aria-hidden": "true" }, name),
      el("span", "unseen", `${words().settingsOf(name)}.`),
      el("small", {}, help),
    );
    set(button, { "data-id": id });
    return button;
  }

  function newcomer() {
    const button = textButton("", () => askForSomebodyNew(add), "portrait vacant");
    fill(button, art("new-child"), el("b", {}, words().addPerson));
    return button;
  }

  /** @param {string} [from] the person whose page has just been left */
  function showAll(from) {
    const portraits = live(
      () => listed(seated),
      (all) =>
        el("div", "portraits", ...all.map(portrait), !seated && all.length < PEOPLE_PICTURES.length && newcomer()),
    );
    const lock = toggle(
      words().lock,
      [marked(art("fence"), "lock"), art("fence")],
      () => isLocked(home()),
      (on) => save((now) => emptyWagon(lockSetUp(now, on))),
    );
    fill(
      holder,
      live(isKept, (kept) => !kept && el("p", "danger", words().notSaved)),
      portraits,
      section(words().inAGroup, lock, el("p", "small", words().aboutTheLock)),
      !seated && visitorsSection(),
      !seated && backend.sharing && buttons(otherDevicesButton(backend.sharing)),
    );
    const all = [...portraits.querySelectorAll("button")];
    if (from) (all.find(({ dataset }) => dataset.id === from) ?? all[0])?.focus();
  }

  showAll();
  return holder;
}
