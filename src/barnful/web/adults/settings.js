// The adults' sheet, in the order that a parent needs it: the rules, bedtime, the children, the game, the device.

import { backend } from "../backend/backend.js";
import { art, el, textButton, toy } from "../core/dom.js";
import { bedtime, setBedtime } from "../household/bedtime.js";
import { isLocked, isRobot, lineUp, nextMode } from "../household/line-up.js";
import { setHeadStart, setSettings } from "../household/settings.js";
import { lockSetUp } from "../household/wagon.js";
import { openDialog } from "../parts/dialog.js";
import { goHome, rebuild } from "../parts/navigation.js";
import { save } from "../parts/notice.js";
import { openReview } from "../review/review.js";
import { home, setting } from "../saved/home.js";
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

/** @param {Partial<import("../household/settings.js").Settings>} values */
export const saveSettings = (values) => save((now) => setSettings(now, values));

/** @param {"voice" | "sounds" | "curtain" | "hints" | "freeTake" | "short"} name */
export const option = (name) => toggle(words()[name], setting(name), (on) => saveSettings({ [name]: on }));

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
  return choice(words().language, languages, language(), async (chosen) => {
    if (!(await saveSettings({ language: chosen }))) return;
    rebuild();
    reopen();
    focusLanguage();
  });
}

/** @param {Content} atATable */
function bedtimeSection(atATable) {
  /** @param {boolean} asleep */
  const turnTo = (asleep) => async () => (await save((now) => setBedtime(now, { asleep }))) && goHome();
  const { asleep, isAskedFor } = bedtime(home());
  const sleep = asleep
    ? withPicture("sun", textButton(words().wake, turnTo(false)))
    : withPicture("moon", textButton(words().sleepNow, turnTo(true)));
  const last = toggle(words().lastGame, isAskedFor, (on) => save((now) => setBedtime(now, { lastGame: on })));
  const switches = asleep ? [] : [last, option("short")];
  return section(words().bedtime, ...switches, el("div", "buttons", atATable, sleep));
}

/** @param {() => void} reopen opens the same sheet in another language @param {Parts} parts */
export function openSettings(reopen, { mode, bedtime: finishing, game, saved, curious, childIds }) {
  const rules = withPicture(
    "book",
    textButton(words().rules, () => openRules(mode)),
  );
  const children = childrenSection(childIds);
  const lock = toggle(words().lock, isLocked(home()), (on) => save((now) => lockSetUp(now, on)));
  const sheet = openDialog(
    "sheet",
    words().adults,
    el("div", "buttons spread", rules, languageChoice(reopen)),
    bedtimeSection(finishing),
    children.element,
    game,
    section(words().thisDevice, option("voice"), option("sounds"), lock),
    saved,
    section(words().forTheCurious, curious),
    el("p", "small", words().about),
  );
  sheet.addEventListener("close", children.stop);
  return sheet;
}

/** @param {{ startLesson: () => void }} exits */
export function openStartSettings(exits) {
  const guestsHeadStarts = lineUp(home()).map(
    (seat) =>
      !seat.child &&
      (!isRobot(seat) || seat.headStartMs > 0) &&
      headStartChoice(choiceName(seat), seat.headStartMs, (ms) => save((now) => setHeadStart(now, seat.picture, ms))),
  );
  const game = section(
    words().nextGame,
    tempoChoice(setting("tempo"), (tempo) => saveSettings({ tempo })),
    option("hints"),
    duration(words().lookingTime, LOOKING_TIMES, setting("lookMs"), (lookMs) => saveSettings({ lookMs })),
    ...guestsHeadStarts,
    option("curtain"),
    option("freeTake"),
  );
  const review = upload(words().reviewFile, (file) => openReview(backend.reviewFile(file), file.name));
  const saved = savedGames(backend.device);
  const parts = { mode: nextMode(home()), game, saved: saved.element, curious: el("div", "buttons", review) };
  openSettings(() => openStartSettings(exits), parts).addEventListener("close", () => saved.stop?.());
}
