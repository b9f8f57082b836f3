// The page "Which game?": the next game's mode, its lesson, and its options.

import { textButton } from "../core/dom.js";
import { nextMode } from "../household/line-up.js";
import { chooseMode } from "../household/wagon.js";
import { save } from "../parts/notice.js";
import { today } from "../saved/day.js";
import { home, setting } from "../saved/home.js";
import { words } from "../speech/words.js";
import { buttons, cards, section, withPicture } from "./form.js";
import { goalPicks, hintsSwitch, lookingTime, modePicks, option, saveSettings, tempoPicks } from "./options.js";

/** @param {{ startLesson: () => void }} exits */
export const nextGamePage = ({ startLesson }) => [
  modePicks(
    words().nextGame,
    () => nextMode(home()),
    (mode) => save((now) => chooseMode(now, mode)),
  ),
  today().phase === "day" &&
    buttons(
      withPicture(
        "owl",
        textButton(words().learn, () => startLesson()),
      ),
    ),
  tempoPicks(
    () => setting("tempo"),
    (tempo) => saveSettings({ tempo }),
  ),
  goalPicks(),
  section(
    words().atTheTable,
    cards(
      hintsSwitch(
        () => setting("hints"),
        (hints) => saveSettings({ hints }),
      ),
      lookingTime(
        () => setting("lookMs"),
        (lookMs) => saveSettings({ lookMs }),
      ),
      option("curtain"),
      option("freeTake"),
    ),
  ),
];
