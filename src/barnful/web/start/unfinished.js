import { backend } from "../backend/backend.js";
import { art, el, fill, toy } from "../core/dom.js";
import { openTable } from "../parts/navigation.js";
import { medal } from "../parts/player.js";
import { and, nameOf, troubleWords, words } from "../speech/words.js";

/** @import { Unfinished } from "../backend/types.js" */

/** This browser's unfinished games, the latest first. They appear as the backend answers. */
export function unfinishedGames() {
  const shelf = el("div", "unfinished");
  backend.unfinished().then(
    (games) => {
      fill(shelf, ...games.map(offer));
      shelf.firstElementChild?.setAttribute("data-next", "");
    },
    (error) => fill(shelf, el("p", { class: "small", role: "alert" }, troubleWords(error))),
  );
  return shelf;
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
