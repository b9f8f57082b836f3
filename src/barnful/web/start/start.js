// The start page: what to play, who plays, and the games that are not finished.

import { behindGate } from "../adults/gate.js";
import { otherDevicesButton } from "../adults/invite.js";
import { adultsButton, openStartSettings } from "../adults/settings.js";
import { backend } from "../backend/backend.js";
import { art, el, set, toy } from "../core/dom.js";
import { pointAfter } from "../core/finger.js";
import { onStore, store, stored } from "../core/store.js";
import { VARIANTS } from "../core/variants.js";
import { ANIMALS } from "../parts/card.js";
import { scenery } from "../parts/scenery.js";
import { sound } from "../speech/sounds.js";
import { repeatButton, speak, tell } from "../speech/voice.js";
import { cardWords, words } from "../speech/words.js";
import { startGame, startLesson } from "./new-game.js";
import { offlineBadge } from "./offline.js";
import { seatRow } from "./seats.js";
import { unfinishedGames } from "./unfinished.js";

/** @import { Screen } from "../parts/navigation.js" */
/** @import { Mode } from "../protocol.js" */

const MODES = /** @type {Mode[]} */ (Object.keys(VARIANTS));

/** The title, and the six animals, who answer to a touch. */
export function banner() {
  const parade = ANIMALS.map((animal) => {
    const picture = art(animal);
    picture.addEventListener("pointerdown", () => {
      sound(animal);
      speak(cardWords(animal));
    });
    return picture;
  });
  return el(
    "header",
    "banner",
    scenery(),
    el("h1", {}, art("title"), el("span", "unseen", "Barnful")),
    el("div", "parade", ...parade),
  );
}

/** @returns {Screen} */
export function startScreen() {
  const modes = MODES.map((mode) => {
    const choose = () => {
      store({ mode });
      tell(words().modes[mode]);
    };
    return toy("tile mode", words().modes[mode], choose, art(`mode-${mode}`), art("check", "chosen"));
  });
  const seats = seatRow();
  const play = toy("round once green play", words().play, startGame, art("play"));
  set(play, { "data-next": true, "data-testid": "play" });
  const learn = toy("round once learn", words().learn, startLesson, art("learn"));

  function draw() {
    for (const [at, button] of modes.entries()) set(button, { "aria-pressed": `${MODES[at] === stored().mode}` });
    set(learn, { "data-next": !stored().learnt.includes(stored().mode) });
    seats.draw();
  }
  draw();
  tell(words().welcome);
  pointAfter();

  const offline = backend.device && offlineBadge(backend.device);
  const element = el(
    "div",
    "start",
    banner(),
    el("div", "modes", ...modes),
    seats.element,
    el("div", "actions", learn, play),
    el("div", "more", unfinishedGames(), backend.sharing && otherDevicesButton(backend.sharing), offline?.element),
    repeatButton(() => pointAfter(0)),
    adultsButton(behindGate(openStartSettings)),
  );
  const stopDrawing = onStore(draw);
  return {
    element,
    leave() {
      stopDrawing();
      offline?.stop();
    },
  };
}
