// Shows the screen that the address names: the start page, an invitation, a table or the owl's tree.

import { backend } from "./backend/backend.js";
import { el } from "./core/dom.js";
import { watchForIdleness } from "./core/finger.js";
import { preloadArt } from "./core/preload.js";
import { Refused } from "./core/refused.js";
import { listenForTouches } from "./core/touches.js";
import { bedtimeScreen } from "./farm/bedtime.js";
import { seasonOf } from "./farm/seasons.js";
import { keepCopy } from "./games/copy.js";
import { unfinishedGames } from "./games/unfinished.js";
import { isBedtime } from "./household/day.js";
import { isLocked } from "./household/line-up.js";
import { people, personWith } from "./household/people.js";
import { keepToken, knownTable } from "./household/tables.js";
import { tablesToAskAbout } from "./household/their-game.js";
import { closeDialogs } from "./parts/dialog.js";
import {
  goHome,
  mayHaveWindowControls,
  onNavigation,
  PUZZLES,
  placeAtTheTree,
  rebuild,
  thisScreen,
} from "./parts/navigation.js";
import { openTrouble, save } from "./parts/notice.js";
import { showSeason } from "./parts/seasons.js";
import { showDay } from "./parts/sun.js";
import { keepTheDay, leaveTableFor, onDay, today } from "./saved/day.js";
import { home, onChange, opened } from "./saved/home.js";
import { startHearing } from "./speech/hearing.js";
import { setTune } from "./speech/music.js";
import { freeCaption, hush } from "./speech/voice.js";
import { language } from "./speech/words.js";
import { bringActorsToLife } from "./stage/life.js";
import { joinScreen } from "./start/join.js";
import { afterLesson, learnBefore } from "./start/new-game.js";
import { padlock, startScreen } from "./start/start.js";
import { watchForWalkingOff } from "./start/walking-off.js";
import { tableScreen } from "./table/screen.js";

/** @import { Day } from "./household/day.js" */
/** @import { Person } from "./household/people.js" */
/** @import { Screen } from "./parts/navigation.js" */

/** @type {Screen | undefined} */
let current;
let isNight = false;

/**
 * The table that the address names, or the puzzle that this tab is at.
 * @returns {{ id: string, token?: string } | null}
 */
const namedTable = () => (placeAtTheTree()?.level ? { id: PUZZLES } : backend.addressed());

/**
 * That table, if the day lets it show.
 * @param {Day} day
 */
function allowedTable(day) {
  const table = namedTable();
  return day.phase === "day" || table?.id === day.table ? table : undefined;
}

/**
 * The owl's tree or one of her puzzles. Their code is loaded only now.
 * @param {Person} person
 * @param {number | undefined} level
 * @returns {Screen}
 */
function screenAtTheTree(person, level) {
  const [screen, element] = [thisScreen(), el("div")];
  const loading = import("./puzzles/screens.js").then(
    ({ screenAt }) => screenAt(person, level),
    () => Promise.reject(new Refused("offline")),
  );
  loading.then(
    (build) => screen.aborted || put(build()),
    (error) => {
      if (screen.aborted) return;
      goHome();
      openTrouble(error);
    },
  );
  return { element };
}

/** @returns {Screen} */
function screenForAddress() {
  const day = today();
  const [named, table, place] = [backend.addressed(), allowedTable(day), placeAtTheTree()];
  const climber = place && (table || day.phase === "day") ? personWith(home(), place.person) : undefined;
  isNight = isBedtime(day) && !table;
  leaveTableFor(table?.id);
  // The morning begins at the start page. Only an invitation that could not be taken up waits for it.
  if ((named && !table && (!isNight || knownTable(home(), named.id).token)) || (place && !climber))
    history.replaceState(null, "", backend.addressOf(null));
  // Whatever the screen before played ends here. A table brings its own weather.
  setTune(isNight ? "lullaby" : table ? undefined : "theme");
  if (isNight) return bedtimeScreen(padlock());
  if (climber) return screenAtTheTree(climber, place?.level);
  if (!table || place) return startScreen();
  const { id, token = knownTable(home(), id).token } = table;
  const { forResult = false, unseated = false } = history.state ?? {};
  // Without the token, the address is safe to pass on as an invitation.
  history.replaceState({ token, forResult }, "", backend.addressOf(id));
  if (!token || unseated) return backend.sharing ? joinScreen(backend.sharing, id, unseated) : startScreen();
  if (!knownTable(home(), id).token) save((now) => keepToken(now, { id, token }));
  return tableScreen({ id, token }, { startGame: () => afterLesson(id), learnBefore }, forResult);
}

function show() {
  closeDialogs();
  current?.leave?.();
  hush();
  freeCaption();
  document.documentElement.lang = language();
  showSeason(seasonOf(new Date()).name);
  put(screenForAddress());
}

/** @param {Screen} screen */
function put(screen) {
  const isFirst = !current;
  current = screen;
  document.getElementById("screen")?.replaceChildren(screen.element);
  if (!isFirst) screen.focus?.focus({ preventScroll: true });
}

/**
 * Takes away a screen whose time is up, and the night in the morning.
 * @param {Day} day
 */
function followTheDay(day) {
  const table = allowedTable(day);
  const isBarred = !isNight && !table && (backend.addressed() || (placeAtTheTree() && day.phase !== "day"));
  if (isBarred || isNight !== (isBedtime(day) && !table)) rebuild();
}

/** Away from a table nobody is on turn, so any touch counts if it does for anybody. */
function followTouchSettings() {
  document.documentElement.dataset.anyTouch = String(people(home()).some(({ anyTouch }) => anyTouch));
}

function start() {
  onNavigation(show, () => !isLocked(home()));
  onChange(followTouchSettings);
  followTouchSettings();
  document.documentElement.toggleAttribute("data-window-controls", mayHaveWindowControls());
  listenForTouches();
  bringActorsToLife();
  watchForIdleness();
  watchForWalkingOff();
  startHearing();
  keepCopy();
  show();
  onDay(followTheDay);
  onDay(showDay);
  keepTheDay();
  preloadArt();
  // Games that ended unseen are credited at each start. The start page sees to that itself, and tells of a failure.
  if (isNight || backend.addressed()) unfinishedGames(tablesToAskAbout).catch(() => {});
}

// Otherwise the notice of startup.js stays.
if (!document.documentElement.hasAttribute("data-too-old")) opened.then(start);
