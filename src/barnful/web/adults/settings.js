// The adults' sheet: this device's aids and sounds, and the next game's options.

import { backend } from "../backend/backend.js";
import { art, el, toy } from "../core/dom.js";
import { store, stored, storeForNextGame } from "../core/store.js";
import { openDialog } from "../parts/dialog.js";
import { rebuild } from "../parts/navigation.js";
import { openReview } from "../review/review.js";
import { choiceName, language, words } from "../speech/words.js";
import { choice, duration, section, toggle, upload } from "./form.js";
import { savedGames } from "./saved-games.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Tempo } from "../protocol.js" */

export const LOOKING_TIMES = [1000, 2000, 3000, 4000, 6000, 8000, 10_000];
const HEAD_STARTS = [0, 500, 1000, 1500, 2000, 2500, 3000];

/** @param {() => void} onTap */
export const adultsButton = (onTap) => toy("round once adults", words().adults, onTap, art("lock"));

/** @param {"voice" | "sounds" | "places" | "lights" | "aidsWhileLooking"} key */
const preference = (key) => toggle(words()[key], stored()[key], (on) => store({ [key]: on }));

/** @param {"hints" | "freeTake"} key */
const option = (key) => toggle(words()[key], stored()[key], (on) => storeForNextGame({ [key]: on }));

/** @param {Tempo} chosen @param {(tempo: Tempo) => void} onChange */
export const tempoChoice = (chosen, onChange) =>
  choice(words().tempo, Object.entries(words().tempos), chosen, (value) => onChange(/** @type {Tempo} */ (value)));

export const focusLanguage = () =>
  /** @type {HTMLElement | null} */ (document.querySelector("dialog[open] select"))?.focus();

/** @param {() => void} reopen opens the same sheet in another language @param {Child[]} sections what the current screen adds */
export function openSettings(reopen, ...sections) {
  /** @param {string} chosen */
  const switchLanguage = (chosen) => {
    store({ language: chosen });
    rebuild();
    reopen();
    focusLanguage();
  };
  /** @type {[string, string][]} */
  const languages = [
    ["de", "Deutsch"],
    ["en", "English"],
  ];
  const device = section(
    words().thisDevice,
    choice(words().language, languages, language(), switchLanguage),
    .../** @type {const} */ (["voice", "sounds", "places", "lights", "aidsWhileLooking"]).map(preference),
  );
  return openDialog("sheet", words().adults, device, ...sections, el("p", "small", words().about));
}

export function openStartSettings() {
  const headStarts = stored().seats.map((seat, number) =>
    duration(words().headStart(choiceName(seat)), HEAD_STARTS, seat.headStartMs, (headStartMs) =>
      storeForNextGame({ seats: stored().seats.map((each, at) => (at === number ? { ...each, headStartMs } : each)) }),
    ),
  );
  const nextGame = section(
    words().nextGame,
    tempoChoice(stored().tempo, (tempo) => storeForNextGame({ tempo })),
    option("hints"),
    option("freeTake"),
    duration(words().lookingTime, LOOKING_TIMES, stored().lookMs, (lookMs) => storeForNextGame({ lookMs })),
    ...headStarts,
  );
  const review = upload(words().reviewFile, (file) => openReview(backend.reviewFile(file), file.name));
  const saved = backend.device && savedGames(backend.device);
  const sheet = openSettings(openStartSettings, nextGame, saved?.element, el("div", "buttons", review));
  sheet.addEventListener("close", () => saved?.stop());
}
