// The way into the grown-ups' room, and its pages in the order of a parent's questions.

import { nextMode } from "../household/line-up.js";
import { guardedToy } from "../parts/second-target.js";
import { today } from "../saved/day.js";
import { home } from "../saved/home.js";
import { words } from "../speech/words.js";
import { bedtimePage } from "./bedtime.js";
import { nextGamePage } from "./next-game.js";
import { peoplePage } from "./people.js";
import { realCardsPage } from "./real-cards.js";
import { comeBackTo, openRoom } from "./room.js";
import { rulesPage } from "./rules.js";
import { savedGamesPage } from "./saved-games.js";
import { devicePage } from "./this-device.js";

export { focusLanguage } from "./this-device.js";

/** @param {() => void} onTap */
export const adultsButton = (onTap) => guardedToy("adults", words().adults, "lock", onTap);

/** The pages that are the same at a table and away from one. @param {() => void} reopen opens the room again in another language */
export const commonPages = (reopen) => ({
  bedtime: bedtimePage,
  games: savedGamesPage,
  device: () => devicePage(reopen),
  realCards: realCardsPage,
});

/** Once the day's time is up, the room opens at the page that wakes the animals. @param {{ startLesson: () => void }} exits */
export function openStartSettings(exits) {
  const pages = {
    rules: () => rulesPage(nextMode(home())),
    people: () => [peoplePage()],
    nextGame: () => nextGamePage(exits),
    ...commonPages(() => openRoom(pages)),
  };
  if (today().phase !== "day") comeBackTo("bedtime");
  openRoom(pages);
}
