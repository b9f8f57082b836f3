// The start page: who plays, what they play, and the green button.

import { behindGate } from "../adults/gate.js";
import { adultsButton, openStartSettings } from "../adults/settings.js";
import { backend } from "../backend/backend.js";
import { art, el, refill, set, toy } from "../core/dom.js";
import { pointAfter } from "../core/finger.js";
import { wiggle } from "../core/motion.js";
import { onOwnBots } from "../core/own-bots.js";
import { watchUnfinished } from "../games/unfinished.js";
import { chosenPeople, isLocked, nextMode, playersHere } from "../household/line-up.js";
import { residents } from "../household/people.js";
import { othersAt, tablesToAskAbout, theirGame } from "../household/their-game.js";
import { emptyWagon, getReady, settleNewcomers } from "../household/wagon.js";
import { youngOf } from "../household/young.js";
import { closeDialogs } from "../parts/dialog.js";
import { thisScreen } from "../parts/navigation.js";
import { save } from "../parts/notice.js";
import { scenery } from "../parts/scenery.js";
import { onDay, today } from "../saved/day.js";
import { home, onChange, settled } from "../saved/home.js";
import { repeatButton, tell } from "../speech/voice.js";
import { troubleWords, words } from "../speech/words.js";
import { bringBackOffer } from "./bring-back.js";
import { farmButton } from "./farms.js";
import { areKin, modeTiles, otherModesButton } from "./modes.js";
import { mayShorten, play, playAfresh, startLesson } from "./new-game.js";
import { offlineBadge } from "./offline.js";
import { Scene } from "./scene.js";
import { treeButton } from "./tree-button.js";

/** @import { Unfinished } from "../games/unfinished.js" */
/** @import { Screen } from "../parts/navigation.js" */

/** With more stands at the fence than this, the sky and the buttons make room. */
const FAMILY = 12;

/** Whether the time is up, and the page leads only back to the last game. */
const isLast = () => today().phase === "last";

/** Words for the parent who looks on. @param {string} text */
const tag = (text) => el("span", "tag", text);

/** The way into the grown-ups' room. A newcomer's picture becomes a child first, so that she can be given a name. */
export const openRoomFromStart = () => save(settleNewcomers).then(() => openStartSettings({ startLesson }));

export const padlock = () => adultsButton(behindGate(openRoomFromStart));

/** @returns {Screen} */
export function startScreen() {
  /** @type {Unfinished[]} */
  let games = [];
  const screen = thisScreen();
  const scene = new Scene();
  const modes = modeTiles(
    (mode) => (isLocked(home()) ? mode === nextMode(home()) : areKin(mode, nextMode(home()))),
    (mode) => mode !== nextMode(home()) && theirGame(home(), games, mode)?.info.mode === mode,
  );
  const [otherModes, farm, tree] = [otherModesButton(), farmButton(), treeButton()];
  modes.element.append(otherModes.element);
  const green = toy("round once green play", "", goOn);
  set(green, { "data-testid": "play" });
  const fresh = toy("round once fresh", words().freshGame, playAfresh, art("fresh"), tag(words().freshGame));
  const trouble = el("p", { class: "trouble", role: "alert" });
  const offline = backend.device && offlineBadge(backend.device);
  const element = el(
    "div",
    "start home",
    scenery(),
    el("h1", {}, art("title"), el("span", "unseen", "Barnful")),
    scene.fence,
    scene.wagon,
    modes.element,
    el(
      "div",
      "actions",
      el("div", "go-on", green),
      el("div", "beside", fresh, bringBackOffer()),
      el("div", "beside", farm.element),
      el("div", "beside outer", tree.element),
    ),
    offline?.element,
    trouble,
    repeatButton(() => pointAfter(0)),
    padlock(),
  );

  /** Whether the green button has to ask who plays. */
  const isOpen = () => !isLast() && !playersHere(getReady(home())).length;

  async function goOn() {
    await settled();
    if (!isOpen()) return play();
    wiggle(scene.fence);
    tell(words().welcomeAll);
    pointAfter(0);
  }

  /**
   * @param {Unfinished | undefined} game the one that it goes on with
   * @param {boolean} showsOthers whether the wagon shows players who would not be in a fresh game
   */
  function drawGreenButton(game, showsOthers) {
    const { left: cardsLeft = 1, card_no = 0 } = game ? game.info : {};
    refill(green, String(Boolean(game)), () => (game ? [art("play-on"), tag(words().playOn)] : art("play")));
    green.style.setProperty("--played", String(card_no / (card_no + cardsLeft || 1)));
    set(green, {
      "aria-label": game ? words().playOn : words().play,
      "data-goes-on": Boolean(game),
      "data-next": !isOpen(),
    });
    fresh.hidden = !game || showsOthers || (isLast() && (!mayShorten() || Boolean(game.info.short)));
  }

  let wasLast = isLast();
  /** The time may run out at a table in another tab, while a farm is open here. */
  function followTheDay() {
    if (isLast() === wasLast) return;
    wasLast = isLast();
    if (wasLast) closeDialogs();
    draw();
  }

  function draw() {
    const last = games.find(({ info }) => info.id === today().table);
    const game = isLast() ? last : isOpen() ? undefined : theirGame(getReady(home()), games);
    const others = game ? othersAt(home(), game.info) : [];
    const stands = scene.draw(isOpen(), others);
    for (const part of [modes, otherModes, farm, tree]) part.draw();
    drawGreenButton(game, others.length > 0);
    set(element, { "data-crowd": stands > FAMILY, "data-tree": !tree.element.hidden, "data-only-the-last": isLast() });
    if (stands !== fitted && element.isConnected) scene.fit();
    fitted = stands;
  }

  let fitted = 0;
  draw();
  if (isLocked(home())) save(emptyWagon);
  const sizes = new ResizeObserver(() => scene.fit());
  sizes.observe(scene.fence);

  const isOne = residents(home()).length === 1 && !isLocked(home());
  if (!isLast()) tell(isOne ? words().welcome : words().welcomeAll);
  const [young, another] = chosenPeople(home()).flatMap(({ id }) => youngOf(home(), id) ?? []);
  if (young && !another && !young.hasShow && !isLast()) tell(words().young.greets(young.name), true);
  if (isLast() || today().isLastAskedFor) tell(words().comesLast, !isLast());
  pointAfter();

  const stopWatching = watchUnfinished(
    (found) => {
      [games, trouble.textContent] = [found, ""];
      draw();
    },
    (error) => {
      trouble.textContent = troubleWords(error);
    },
    tablesToAskAbout,
  );
  for (const stop of [
    onChange(draw),
    onDay(followTheDay),
    onOwnBots(draw),
    stopWatching,
    () => sizes.disconnect(),
    offline?.stop,
  ])
    if (stop) screen.addEventListener("abort", stop);
  return { element, focus: green };
}
