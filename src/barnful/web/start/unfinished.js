import { Refused, tableInfo } from "../core/api.js";
import { art, el, fill, toy } from "../core/dom.js";
import { openTable } from "../core/navigation.js";
import { forgetTable, knownTables } from "../core/store.js";
import { medal } from "../parts/player.js";
import { nameOf, words } from "../speech/words.js";

/** @import { KnownTable } from "../core/store.js" */

/** This browser's unfinished games, the latest first. They appear as the server answers. */
export function unfinishedGames() {
  const shelf = el("div", "unfinished");
  Promise.all(knownTables().map(offer)).then((offers) => {
    fill(shelf, ...offers);
    shelf.firstElementChild?.setAttribute("data-next", "");
  });
  return shelf;
}

/** @param {KnownTable} table @returns {Promise<HTMLElement | null>} */
async function offer({ id, token }) {
  try {
    const { mode, phase, seats, next, left } = await tableInfo(id);
    if (phase === "over") {
      // The others may have begun a rematch, in which this browser has a seat, or may yet begin one.
      if (next && !knownTables().some((table) => table.id === next)) return await offer({ id: next, token });
      if (next || knownTables()[0]?.id !== id) forgetTable(id, token);
      return null;
    }
    const label = `${words().resume(words().and(seats.map(nameOf)))}. ${words().modes[mode]}`;
    const players = el("span", "medals", ...seats.map((seat) => medal(seat.picture)));
    const go = el("span", "go", art("play"));
    // The less is left of the pile, the longer the bar: that tells two games of the same players apart.
    const progress = el("span", "progress");
    progress.style.setProperty("--left", String(left));
    return toy("tile once resume", label, () => openTable(id, token), art(`mode-${mode}`), players, go, progress);
  } catch (error) {
    // The token is kept even then: the server may only have been started on another database.
    if (error instanceof Refused) return null;
    throw error;
  }
}
