// The start page: who plays, what they play, and the green button.

import { behindGate } from "../adults/gate.js";
import { otherDevicesButton } from "../adults/invite.js";
import { adultsButton, openStartSettings } from "../adults/settings.js";
import { backend } from "../backend/backend.js";
import { art, el, fill, set, toy } from "../core/dom.js";
import { pointAfter } from "../core/finger.js";
import { onOwnBots } from "../core/own-bots.js";
import { wiggle } from "../core/timeline.js";
import { bedtime } from "../household/bedtime.js";
import { children } from "../household/children.js";
import { isLocked, nextMode } from "../household/line-up.js";
import { barn } from "../parts/barn.js";
import { scenery } from "../parts/scenery.js";
import { home, onChange, setting } from "../saved/home.js";
import { repeatButton, tell } from "../speech/voice.js";
import { words } from "../speech/words.js";
import { areKin, modeTiles, otherModesButton } from "./modes.js";
import { lastGameAmong, play, playAfresh, theirGame } from "./new-game.js";
import { offlineBadge } from "./offline.js";
import { playersButton } from "./seats.js";
import { unfinishedShelf } from "./unfinished.js";
import { childrenRow, farmsButton } from "./who.js";

/** @import { Unfinished } from "../games/unfinished.js" */
/** @import { Screen } from "../parts/navigation.js" */

/** Beyond so many tiles the children take the place of the big barn, and then they move closer together. */
const CROWDS = { family: 4, group: 15 };

/** The title over a full barn, whose animals answer to a touch. */
export const banner = () =>
  el("header", "banner", el("h1", {}, art("title"), el("span", "unseen", "Barnful")), barn(1).element);

/** @returns {Screen} */
export function startScreen() {
  /** @type {Unfinished[]} */
  let games = [];
  const who = childrenRow(draw);
  const modes = modeTiles((mode) => (isLocked(home()) ? mode === nextMode(home()) : areKin(mode, nextMode(home()))));
  const [players, farms] = [playersButton(who.keepTogether), farmsButton()];
  const otherModes = otherModesButton();
  const signs = el("span", "signs");
  const green = toy("round once green play", words().play, goOn, art("play"), signs);
  set(green, { "data-testid": "play" });
  const fresh = toy("round once fresh", words().freshGame, playAfresh, art("fresh"));
  const unfinished = unfinishedShelf((found) => {
    games = found;
    draw();
  });
  const offline = backend.device && offlineBadge(backend.device);
  const element = el(
    "div",
    "start home",
    scenery(),
    banner(),
    who.element,
    modes.element,
    el("div", "actions", players.element, el("div", "go-on", green, fresh), farms.element),
    el(
      "div",
      "more",
      otherModes.element,
      unfinished,
      backend.sharing && otherDevicesButton(backend.sharing),
      offline?.element,
    ),
    repeatButton(() => pointAfter(0)),
    adultsButton(behindGate(openStartSettings)),
  );

  const isOpen = () => who.isOpen() && !lastGameAmong(games);

  function goOn() {
    if (!isOpen()) return void play();
    wiggle(who.element);
    tell(words().welcomeAll);
    pointAfter(0);
  }

  function draw() {
    const [tiles, goesOn, { lastGame }] = [who.draw(), !isOpen() && theirGame(games), bedtime(home())];
    for (const part of [modes, otherModes, players]) part.draw();
    element.classList.toggle("only-the-last", Boolean(lastGameAmong(games)));
    for (const strip of unfinished.children)
      strip.classList.toggle("theirs", strip === unfinished.children[goesOn ? games.indexOf(goesOn) : -1]);
    farms.draw(!who.isOpen());
    set(element, { "data-crowd": tiles <= CROWDS.family ? "family" : tiles <= CROWDS.group ? "group" : "school" });
    set(green, { "aria-label": goesOn ? words().playOn : words().play, "data-next": !isOpen() });
    fill(signs, lastGame && art("moon"), setting("short") && !goesOn && art("short"));
    // Beginning again and again would put bedtime off.
    fresh.hidden = !goesOn || lastGame;
  }
  draw();
  tell(children(home()).length > 1 ? words().welcomeAll : words().welcome);
  if (bedtime(home()).lastGame) tell(words().comesLast, true);
  pointAfter();

  const stops = [onChange(draw), onOwnBots(draw)];
  return {
    element,
    focus: green,
    leave() {
      for (const stop of stops) stop();
      offline?.stop();
    },
  };
}
