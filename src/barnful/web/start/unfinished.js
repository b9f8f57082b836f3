import { backend } from "../backend/backend.js";
import { art, el, fill, toy } from "../core/dom.js";
import { onStore, stored } from "../core/store.js";
import { isEmpty } from "../core/tables.js";
import { openTable, thisScreen } from "../parts/navigation.js";
import { medal } from "../parts/player.js";
import { and, nameOf, troubleWords, words } from "../speech/words.js";

/** @import { Unfinished } from "../backend/types.js" */

const RESULT_OFFERED_MS = 3_600_000;
const REFRESH_MS = 3000;

export const gamesToGoOnWith = async () => (await backend.unfinished()).filter((game) => !isEmpty(game.info));

/**
 * This browser's unfinished games, the latest first. A server may come back, or have a rematch, so it is asked again.
 * @param {(games: Unfinished[]) => void} onChange
 */
export function unfinishedGames(onChange) {
  const [shelf, screen] = [el("div", "unfinished"), thisScreen()];
  let shown = "";

  async function refresh() {
    try {
      const games = await gamesToGoOnWith();
      const now = JSON.stringify([games, stored().result]);
      if (shown === now) return;
      shown = now;
      fill(shelf, ...games.map(offer), lastResult());
      onChange(games);
    } catch (error) {
      if (!shelf.hasChildNodes()) fill(shelf, el("p", { class: "small", role: "alert" }, troubleWords(error)));
    }
  }

  async function keepFresh() {
    if (screen.aborted) return;
    if (!document.hidden || !shelf.hasChildNodes()) await refresh();
    if (backend.sharing) setTimeout(keepFresh, REFRESH_MS);
  }

  keepFresh();
  // Without a server, games change only together with what is stored: a child is removed, or another tab plays.
  if (!backend.sharing) screen.addEventListener("abort", onStore(refresh));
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
