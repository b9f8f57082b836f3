// The adults' sheet, in the order that a parent needs it: the rules, bedtime, the children, the game, the device.

import { backend } from "../backend/backend.js";
import { setLastGame, setSleep } from "../core/bedtime.js";
import { art, el, textButton, toy } from "../core/dom.js";
import { changeSeat, isLocked, isRobot, lineUp, lockSetUp } from "../core/line-up.js";
import { store, stored, storeForNextGame } from "../core/store.js";
import { openDialog } from "../parts/dialog.js";
import { goHome, rebuild } from "../parts/navigation.js";
import { openReview } from "../review/review.js";
import { choiceName, language, words } from "../speech/words.js";
import { childrenSection, headStartChoice } from "./children.js";
import { choice, duration, section, toggle, upload, withPicture } from "./form.js";
import { openRules } from "./rules.js";
import { savedGames } from "./saved-games.js";

/** @import { Content } from "../core/dom.js" */
/** @import { Mode, Tempo } from "../protocol.js" */

/**
 * What the screen behind the sheet adds to it.
 * @typedef {object} Parts
 * @property {Mode} mode whose rules come first
 * @property {Content} [bedtime]
 * @property {Content} game
 * @property {Content} [saved]
 * @property {Content} curious
 * @property {string[]} [childIds] the only children to list
 */

export const LOOKING_TIMES = [1000, 2000, 3000, 4000, 6000, 8000, 10_000];

/** @param {() => void} onTap */
export const adultsButton = (onTap) => toy("round once adults", words().adults, onTap, art("lock"));

/** @param {"voice" | "sounds" | "curtain"} key */
export const preference = (key) => toggle(words()[key], stored()[key], (on) => store({ [key]: on }));

/** @param {"hints" | "freeTake" | "short"} key */
const option = (key) => toggle(words()[key], stored()[key], (on) => storeForNextGame({ [key]: on }));

/** @param {Tempo} chosen @param {(tempo: Tempo) => void} onChange */
export const tempoChoice = (chosen, onChange) =>
  choice(words().tempo, Object.entries(words().tempos), chosen, (value) => onChange(/** @type {Tempo} */ (value)));

export const focusLanguage = () =>
  /** @type {HTMLElement | null} */ (document.querySelector("dialog[open] select"))?.focus();

/** @param {() => void} reopen */
function languageChoice(reopen) {
  /** @type {[string, string][]} */
  const languages = [
    ["de", "Deutsch"],
    ["en", "English"],
  ];
  return choice(words().language, languages, language(), (chosen) => {
    store({ language: chosen });
    rebuild();
    reopen();
    focusLanguage();
  });
}

/** @param {Content} atATable */
function bedtimeSection(atATable) {
  /** @param {boolean} asleep */
  const turnTo = (asleep) => () => {
    setSleep(asleep);
    goHome();
  };
  const sleep = stored().asleep
    ? withPicture("sun", textButton(words().wake, turnTo(false)))
    : withPicture("moon", textButton(words().sleepNow, turnTo(true)));
  const switches = stored().asleep ? [] : [toggle(words().lastGame, stored().lastGame, setLastGame), option("short")];
  return section(words().bedtime, ...switches, el("div", "buttons", atATable, sleep));
}

/** @param {() => void} reopen opens the same sheet in another language @param {Parts} parts */
export function openSettings(reopen, { mode, bedtime, game, saved, curious, childIds }) {
  const rules = withPicture(
    "book",
    textButton(words().rules, () => openRules(mode)),
  );
  const children = childrenSection(childIds);
  const sheet = openDialog(
    "sheet",
    words().adults,
    el("div", "buttons spread", rules, languageChoice(reopen)),
    bedtimeSection(bedtime),
    children.element,
    game,
    section(words().thisDevice, preference("voice"), preference("sounds"), toggle(words().lock, isLocked(), lockSetUp)),
    saved,
    section(words().forTheCurious, curious),
    el("p", "small", words().about),
  );
  sheet.addEventListener("close", children.stop);
  return sheet;
}

export function openStartSettings() {
  const guestsHeadStarts = lineUp().map(
    (seat, number) =>
      !seat.child &&
      (!isRobot(seat) || seat.headStartMs > 0) &&
      headStartChoice(choiceName(seat), seat.headStartMs, (headStartMs) => changeSeat(number, { headStartMs })),
  );
  const game = section(
    words().nextGame,
    tempoChoice(stored().tempo, (tempo) => storeForNextGame({ tempo })),
    option("hints"),
    duration(words().lookingTime, LOOKING_TIMES, stored().lookMs, (lookMs) => storeForNextGame({ lookMs })),
    ...guestsHeadStarts,
    preference("curtain"),
    option("freeTake"),
  );
  const review = upload(words().reviewFile, (file) => openReview(backend.reviewFile(file), file.name));
  const saved = savedGames(backend.device);
  const parts = { mode: stored().mode, game, saved: saved.element, curious: el("div", "buttons", review) };
  openSettings(openStartSettings, parts).addEventListener("close", () => saved.stop?.());
}
