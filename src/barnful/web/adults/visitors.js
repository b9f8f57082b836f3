// Those who come to the fence without living here: guests, people on their own devices, and further robots.

import { backend } from "../backend/backend.js";
import { art, el, fill, textButton } from "../core/dom.js";
import { ownBots } from "../core/own-bots.js";
import { BOTS } from "../core/variants.js";
import { isRobot, lineUp } from "../household/line-up.js";
import { setHeadStart } from "../household/settings.js";
import { addVisitor, changeVisitor, keyOfSeat, MOST_VISITORS, visitors } from "../household/wagon.js";
import { openNotice, save } from "../parts/notice.js";
import { nameField } from "../parts/picture-picker.js";
import { medal } from "../parts/player.js";
import { home, setting } from "../saved/home.js";
import { announce } from "../speech/voice.js";
import { choiceName, whoWords, words } from "../speech/words.js";
import { buttons, cards, live, section } from "./form.js";
import { inviteOnArrival } from "./invite.js";
import { headStartChoice } from "./options.js";

/** @import { Partner } from "../household/settings.js" */

export function visitorsSection() {
  const kinds = () => ["guest", "device", ...BOTS, ...ownBots()];
  const showLatest = () => present.firstElementChild?.lastElementChild?.scrollIntoView({ block: "nearest" });
  const offers = live(
    () => (visitors(home()).length < MOST_VISITORS ? kinds() : []),
    (all) => el("div", "portraits small-ones", ...all.map((who) => offer(who, showLatest))),
  );
  // The names are left out of what is watched, so that a field stays while somebody types in it.
  const present = live(
    () => visitors(home()).map(keyOfSeat),
    () => cards(...visitors(home()).map(visitorCard)),
  );
  // An earlier release may have left a robot with a head start, which has to stay within reach.
  const headStarts = live(
    () =>
      lineUp(home())
        .filter((seat) => !seat.child && (!isRobot(seat) || seat.headStartMs > 0))
        .map(({ name, picture }) => ({ name, picture })),
    (seats) => cards(...seats.map(headStart)),
  );
  return section(words().visitors, el("p", {}, words().aboutVisitors), offers, present, headStarts);
}

/** @param {string} who @param {() => void} onAdded */
function offer(who, onAdded) {
  async function add() {
    if (who === "device" && !backend.sharing) return void openNotice("device", words().guests.needsServer);
    if (!(await save((now) => addVisitor(now, who)))) return;
    announce(words().hasCome(whoWords(who)));
    if (who === "device") inviteOnArrival();
    onAdded();
  }
  const button = textButton("", add, "portrait vacant");
  const picture = !isRobot({ who }) ? who : BOTS.includes(who) ? `bot-${who}` : "robot";
  fill(button, art(picture), el("b", {}, whoWords(who)), art("plus", "locked"));
  return button;
}

/** @param {Partner} visitor */
function visitorCard(visitor) {
  const rename = (/** @type {string} */ name) => save((now) => changeVisitor(now, keyOfSeat(visitor), { name }));
  const label = `${words().pictures[visitor.picture]}: ${whoWords(visitor.who)}`;
  const leave = textButton(words().sendAway, () => save((now) => changeVisitor(now, keyOfSeat(visitor), null)));
  return el(
    "div",
    { class: "setting note", role: "group", "aria-label": label },
    el("span", "shows", medal(visitor.picture)),
    el("div", {}, el("b", {}, whoWords(visitor.who)), nameField(visitor.name, rename), buttons(leave)),
  );
}

/** @param {Pick<Partner, "name" | "picture">} seat */
const headStart = (seat) =>
  headStartChoice(
    choiceName(seat),
    seat.picture,
    () => setting("headStarts")[seat.picture] ?? 0,
    (ms) => save((now) => setHeadStart(now, seat.picture, ms)),
  );
