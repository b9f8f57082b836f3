// The page "How long?": the games of a day, short games, the last game, and the animals' sleep.

import { art, el, set, textButton } from "../core/dom.js";
import { bedtime, gamesLeft, setBedtime } from "../household/bedtime.js";
import { MOST_GAMES_A_DAY } from "../household/settings.js";
import { goHome } from "../parts/navigation.js";
import { save } from "../parts/notice.js";
import { home, setting } from "../saved/home.js";
import { words } from "../speech/words.js";
import { buttons, cards, keepDrawn, live, note, picks, section, toggle, withPicture } from "./form.js";
import { marked } from "./miniatures.js";
import { option, saveSettings } from "./options.js";

export const bedtimePage = () => [live(() => bedtime(home()).asleep, tonight), gamesADay()];

/** @param {boolean} asleep */
function tonight(asleep) {
  const turn = async () => (await save((now) => setBedtime(now, { asleep: !asleep }))) && goHome();
  if (asleep) {
    const wake = withPicture("sun", textButton(words().wake, turn));
    const until = bedtime(home()).untilMorning ? words().asleepUntilMorning : words().asleepUntilWoken;
    return note(marked(art("pony"), "moon"), el("p", {}, until), buttons(wake));
  }
  const last = toggle(
    words().lastGame,
    [marked(art("cards"), "moon"), marked(art("cards"), "sun")],
    () => bedtime(home()).isAskedFor,
    (on) => save((now) => setBedtime(now, { lastGame: on })),
  );
  const sleep = withPicture("moon", textButton(words().sleepNow, turn));
  return section(words().bedtime, cards(last, option("short")), buttons(sleep));
}

/** A row of suns, which shine up to the chosen one. */
function gamesADay() {
  const options = Array.from({ length: MOST_GAMES_A_DAY + 1 }, (_, value) => ({
    value,
    text: value ? String(value) : words().noLimit,
    picture: art(value ? "sun" : "again"),
  }));
  const write = (/** @type {number} */ games) => saveSettings({ gamesADay: games });
  const suns = picks(words().gamesADay, options, () => setting("gamesADay"), write, "suns");
  const today = live(
    () => !bedtime(home()).asleep && gamesLeft(home()),
    (left) => el("p", {}, words().aboutGamesADay, " ", left ? el("b", {}, words().gamesLeft(left)) : null),
  );
  keepDrawn(suns, () => {
    for (const [games, sun] of suns.querySelectorAll(".pick").entries())
      set(sun, { "data-lit": games <= setting("gamesADay") });
  });
  suns.append(today);
  return suns;
}
