// The start page: what to play, who plays, and the games that are not finished.

import { behindGate } from "../adults/gate.js";
import { otherDevicesButton } from "../adults/invite.js";
import { adultsButton, openStartSettings } from "../adults/settings.js";
import { backend } from "../backend/backend.js";
import { art, el, set, toy } from "../core/dom.js";
import { pointAfter } from "../core/finger.js";
import { onStore, store, stored } from "../core/store.js";
import { VARIANTS } from "../core/variants.js";
import { scenery } from "../parts/scenery.js";
import { barn } from "../parts/stall.js";
import { repeatButton, tell } from "../speech/voice.js";
import { words } from "../speech/words.js";
import { play, startLesson } from "./new-game.js";
import { offlineBadge } from "./offline.js";
import { playersButton } from "./seats.js";
import { unfinishedGames } from "./unfinished.js";

/** @import { Screen } from "../parts/navigation.js" */
/** @import { Mode } from "../protocol.js" */

const MODES = /** @type {Mode[]} */ (Object.keys(VARIANTS));

/** The title over a full barn, whose animals answer to a touch. */
export const banner = () =>
  el("header", "banner", el("h1", {}, art("title"), el("span", "unseen", "Barnful")), barn(1).element);

/** @returns {Screen} */
export function startScreen() {
  const modes = MODES.map((mode) => {
    const choose = () => {
      store({ mode });
      tell(words().modes[mode]);
    };
    return toy("tile mode", words().modes[mode], choose, art(`mode-${mode}`), art("check", "chosen"));
  });
  const players = playersButton();
  const green = toy("round once green play", words().play, play, art("play"));
  set(green, { "data-next": true, "data-testid": "play" });
  const learn = toy("round once learn", words().learn, startLesson, art("learn"));

  function draw() {
    for (const [at, button] of modes.entries()) set(button, { "aria-pressed": `${MODES[at] === stored().mode}` });
    players.draw();
  }
  draw();
  tell(words().welcome);
  pointAfter();

  const offline = backend.device && offlineBadge(backend.device);
  const element = el(
    "div",
    "start",
    scenery(),
    banner(),
    el("div", "modes", ...modes),
    el("div", "actions", players.element, green, learn),
    el("div", "more", unfinishedGames(), backend.sharing && otherDevicesButton(backend.sharing), offline?.element),
    repeatButton(() => pointAfter(0)),
    adultsButton(behindGate(openStartSettings)),
  );
  const stopDrawing = onStore(draw);
  return {
    element,
    focus: green,
    leave() {
      stopDrawing();
      offline?.stop();
    },
  };
}
