import { backend } from "../backend/backend.js";
import { art, el, fill, toy } from "../core/dom.js";
import { stored } from "../core/store.js";
import { openTable } from "../parts/navigation.js";
import { medal } from "../parts/player.js";
import { and, nameOf, troubleWords, words } from "../speech/words.js";

/** @import { Unfinished } from "../backend/types.js" */

const RESULT_OFFERED_MS = 3_600_000;

/** This browser's unfinished games, the latest first. They appear as the backend answers. */
export function unfinishedGames() {
  const shelf = el("div", "unfinished");
  backend.unfinished().then(
    (games) => {
      fill(shelf, ...games.map(offer), lastResult());
      shelf.querySelector(".resume")?.setAttribute("data-next", "");
    },
    (error) => fill(shelf, el("p", { class: "small", role: "alert" }, troubleWords(error))),
  );
  return shelf;
}

/** The way back to a result that a stray tap has left. */
function lastResult() {
  const { result } = stored();
  const show = () => openTable(result, true);
  return (
    Date.now() - result.at < RESULT_OFFERED_MS && toy("round once last-result", words().lastResult, show, art("crown"))
  );
}

/** @param {Unfinished} game */
function offer(game) {
  const { mode, seats, left } = game.info;
  const label = `${words().resume(and(seats.map(nameOf)))}. ${words().modes[mode]}`;
  const players = el("span", "medals", ...seats.map((seat) => medal(seat.picture)));
  const go = el("span", "go", art("play"));
  // The less is left of the pile, the longer the bar: that tells two games of the same players apart.
  const progress = el("span", "progress");
  progress.style.setProperty("--left", String(left));
  const button = toy("tile once resume", label, () => openTable(game), art(`mode-${mode}`), players, go, progress);
  button.dataset.testid = "resume";
  return button;
}
