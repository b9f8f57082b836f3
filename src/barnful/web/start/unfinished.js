import { backend } from "../backend/backend.js";
import { art, el, fill, toy } from "../core/dom.js";
import { unfinishedGames } from "../games/unfinished.js";
import { keyOf, lastResult, WATCHED } from "../household/tables.js";
import { openTable, thisScreen } from "../parts/navigation.js";
import { medal } from "../parts/player.js";
import { home, onChange } from "../saved/home.js";
import { and, nameOf, troubleWords, words } from "../speech/words.js";

/** @import { Unfinished } from "../games/unfinished.js" */

const RESULT_OFFERED_MS = 3_600_000;

/** This device's unfinished games, the latest first. @param {(games: Unfinished[]) => void} onGames */
export function unfinishedShelf(onGames) {
  const [shelf, screen] = [el("div", "unfinished"), thisScreen()];
  let shown = "";
  let [asked, answered] = [0, 0];
  let watched = home().facts(WATCHED);

  async function refresh() {
    const number = ++asked;
    try {
      const games = await unfinishedGames();
      const now = JSON.stringify([games, lastResult(home())]);
      // An answer that was slow must not replace a later one.
      if (shown === now || number < answered) return;
      answered = number;
      shown = now;
      fill(shelf, ...games.map(offer), backToResult());
      onGames(games);
    } catch (error) {
      if (!shelf.hasChildNodes()) fill(shelf, el("p", { class: "small", role: "alert" }, troubleWords(error)));
    }
  }

  function refreshIfOthersAreWatched() {
    if (watched !== home().facts(WATCHED)) refresh();
    watched = home().facts(WATCHED);
  }

  refresh();
  for (const stop of [backend.onTables(refresh), onChange(refreshIfOthersAreWatched)])
    screen.addEventListener("abort", stop);
  return shelf;
}

/** The way back to a result that a stray tap has left. */
function backToResult() {
  const result = lastResult(home());
  if (!result || Date.now() - result.at >= RESULT_OFFERED_MS) return null;
  return toy(
    "round once last-result",
    words().lastResult,
    () => openTable(keyOf(home(), result.id), true),
    art("crown"),
  );
}

/** @param {Unfinished} game */
function offer(game) {
  const { mode, seats, scores, left, card_no } = game.info;
  const label = `${words().resume(and(seats.map(nameOf)))}. ${words().modes[mode]}. ${words().pile(left)}`;
  const players = el(
    "span",
    "medals",
    ...seats.map((seat, at) => el("span", "standing", medal(seat.picture), el("b", { "data-text": scores[at] }))),
  );
  const names = seats.filter((seat) => seat.named).map(nameOf);
  const go = el("span", "go", art("play"));
  // The less is left of the pile, the longer the bar: that tells two games of the same players apart.
  const progress = el("span", "progress");
  progress.style.setProperty("--left", String(left / (left + card_no || 1)));
  const button = toy(
    "tile once resume",
    label,
    () => openTable(game),
    art(`mode-${mode}`),
    players,
    names.length > 0 && el("span", { class: "names", "data-text": names.join(", ") }),
    go,
    progress,
  );
  button.dataset.testid = "resume";
  return button;
}
