// Those who come to the fence without living here: visitors, guests on their own devices, and further robots.

import { backend } from "../backend/backend.js";
import { art, el, fill, textButton } from "../core/dom.js";
import { ownBots } from "../core/own-bots.js";
import { BOTS } from "../core/variants.js";
import { hasOwnDevice } from "../household/guests.js";
import { changePerson, isRobot } from "../household/people.js";
import { addVisitor, MOST_VISITORS, visitors } from "../household/wagon.js";
import { openNotice, save } from "../parts/notice.js";
import { nameField } from "../parts/picture-picker.js";
import { personMedal } from "../parts/player.js";
import { home } from "../saved/home.js";
import { announce } from "../speech/voice.js";
import { choiceName, whoWords, words } from "../speech/words.js";
import { buttons, cards, live, section } from "./form.js";
import { inviteOnArrival } from "./invite.js";
import { headStartOf, removeButton } from "./person.js";

/** @import { Kind, Person } from "../household/people.js" */
/** @typedef {{ kind: Kind, bot?: string, picture: string }} Offer */

/** @returns {Offer[]} */
const offers = () => [
  { kind: "visitor", picture: "guest" },
  { kind: "guest", picture: "device" },
  ...BOTS.map((bot) => /** @type {const} */ ({ kind: "robot", bot, picture: `bot-${bot}` })),
  ...ownBots().map((bot) => /** @type {const} */ ({ kind: "robot", bot, picture: "robot" })),
];

export function visitorsSection() {
  const showLatest = () => present.firstElementChild?.lastElementChild?.scrollIntoView({ block: "nearest" });
  const offered = live(
    () => (visitors(home()).length < MOST_VISITORS ? offers() : []),
    (all) => el("div", "portraits small-ones", ...all.map((each) => offerButton(each, showLatest))),
  );
  const inOrderOfArrival = () => visitors(home()).sort((a, b) => a.at - b.at);
  // A name that can be typed here is left out of what is watched, so that its field stays meanwhile.
  const present = live(
    () => inOrderOfArrival().map((each) => [each.id, each.picture, each.twin, hasOwnDevice(home(), each) && each.name]),
    () => cards(...inOrderOfArrival().map(visitorCard)),
  );
  // Nobody gives a robot a head start, but one from an earlier release has to stay within reach.
  const headStarts = live(
    () => inOrderOfArrival().flatMap((each) => (!isRobot(each) || each.headStartMs ? each.id : [])),
    (ids) => cards(...ids.map(headStartOf)),
  );
  return section(words().visitors, el("p", {}, words().aboutVisitors), offered, present, headStarts);
}

/**
 * @param {Offer} offer
 * @param {() => void} onAdded
 */
function offerButton({ kind, bot, picture }, onAdded) {
  const label = whoWords(bot ?? kind);
  async function add() {
    if (kind === "guest" && !backend.sharing) return void openNotice("device", words().guests.needsServer);
    if (!(await save((now) => addVisitor(now, kind, bot)))) return;
    announce(words().hasCome(label));
    if (kind === "guest") inviteOnArrival();
    onAdded();
  }
  const button = textButton("", add, "portrait vacant");
  fill(button, art(picture), el("b", {}, label), art("plus", "locked"));
  return button;
}

/** @param {Person} visitor */
function visitorCard(visitor) {
  const rename = (/** @type {string} */ name) => save((now) => changePerson(now, visitor.id, { name }));
  const who = whoWords(visitor.bot || visitor.kind);
  const name = hasOwnDevice(home(), visitor)
    ? el("p", {}, words().namesHerself(choiceName(visitor)))
    : nameField(visitor.name, rename);
  const leave = removeButton(visitor.id, words().sendAway);
  return el(
    "div",
    { class: "setting note", role: "group", "aria-label": `${words().pictures[visitor.picture]}: ${who}` },
    el("span", "shows", personMedal(visitor)),
    el("div", {}, el("b", {}, who), name, buttons(leave)),
  );
}
