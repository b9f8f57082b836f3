// The page "Saved games": the games to go on with, what this device keeps, and the file that holds it all.

import { backend } from "../backend/backend.js";
import { art, el, fill, set, textButton } from "../core/dom.js";
import { VARIANTS } from "../core/variants.js";
import { loadEverything, saveEverything } from "../games/backup.js";
import { watchUnfinished } from "../games/unfinished.js";
import { seatsAsOfNow } from "../household/seats.js";
import { keyOf, lastResult, lastVisit } from "../household/tables.js";
import { openTable, rebuild } from "../parts/navigation.js";
import { openNotice } from "../parts/notice.js";
import { medal } from "../parts/player.js";
import { openReview } from "../review/review.js";
import { today } from "../saved/day.js";
import { home } from "../saved/home.js";
import { and, language, modeLabel, nameOf, troubleWords, words } from "../speech/words.js";
import { copiesSection } from "./copies.js";
import { buttons, cards, download, fillKeepingFocus, live, note, section, upload, withPicture } from "./form.js";

/** @import { Unfinished } from "../games/unfinished.js" */

/** @param {AbortSignal} leaving */
export function savedGamesPage(leaving) {
  const review = upload(words().reviewFile, (file) => openReview(backend.reviewFile(file), file.name));
  const result = live(
    () => lastResult(home())?.id,
    (id) =>
      id &&
      withPicture(
        "crown",
        textButton(words().lastResult, () => openTable(keyOf(home(), id), true)),
      ),
  );
  // Once the day's time is up, no other table opens.
  const asleep = today().phase !== "day";
  return [
    section(words().unfinished, asleep ? note(art("moon"), words().wakeFirst) : unfinishedList(leaving)),
    section(words().savedGames, fileNote(leaving)),
    backend.sharing && copiesSection(backend.sharing.copies, leaving),
    section(words().forTheCurious, buttons(!asleep && result, withPicture("review", review))),
  ];
}

/** The latest first. @param {AbortSignal} leaving */
function unfinishedList(leaving) {
  const list = cards();
  let shown = "";
  /** @param {Unfinished[]} games */
  function draw(games) {
    if (shown === JSON.stringify(games)) return;
    shown = JSON.stringify(games);
    fillKeepingFocus(list, ...games.map(offer), !games.length && el("p", {}, words().noneUnfinished));
  }
  const stop = watchUnfinished(draw, (error) => shown || fill(list, el("p", { role: "alert" }, troubleWords(error))));
  leaving.addEventListener("abort", stop);
  return list;
}

/** @param {Unfinished} game */
function offer(game) {
  const [{ mode, scores, left }, seats] = [game.info, seatsAsOfNow(home(), game.info)];
  const score = (/** @type {number} */ at) => (VARIANTS[mode].is_shared ? "" : ` ${scores[at]}`);
  const players = seats.map((seat, at) => el("span", {}, medal(seat.picture), nameOf(seat) + score(at)));
  const visited = lastVisit(home(), game.id);
  const when = visited && new Date(visited).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  const button = textButton("", () => openTable(game), "setting resume");
  fill(
    button,
    el("span", "shows", art(`mode-${mode}`)),
    el(
      "span",
      { "aria-hidden": "true" },
      el("b", {}, modeLabel(mode)),
      el("span", "scores-so-far", ...players),
      el("small", {}, words().pile(left), when ? ` · ${when}` : null),
    ),
    el("span", "go", art("play")),
  );
  const label = `${words().resume(and(seats.map(nameOf)))}. ${words().modes[mode]}. ${words().pile(left)}`;
  button.append(el("span", "unseen", label));
  set(button, { "data-testid": "resume" });
  return button;
}

/** What to tell the adult. @param {Awaited<ReturnType<typeof loadEverything>>} news */
function loadedWords({ inFile, added, hasGaps }) {
  const { loaded, loadedChildren, gamesNotLoaded, loadedWithGaps } = words();
  const sentences = added === undefined ? [loadedChildren, inFile && gamesNotLoaded] : [loaded(added)];
  return [...sentences, hasGaps && loadedWithGaps].filter(Boolean).join(" ");
}

/** With a server the games stay there, and the file holds the rest. @param {AbortSignal} leaving */
function fileNote(leaving) {
  const { device } = backend;
  const status = el("p", {}, !device && words().gamesOnServer);
  const outcome = el("p", { role: "alert", class: "danger" });
  const stop = device?.watch(({ copy, persistent }) => {
    status.textContent = `${words().copy[copy]} ${persistent ? words().persistent : words().notPersistent}`;
  });
  if (stop) leaving.addEventListener("abort", stop);

  /** @param {File} file */
  async function load(file) {
    const progress = el("progress", { "aria-label": words().loadDevice });
    fill(outcome, words().thinking, " ", progress);
    set(outcome, { class: null });
    try {
      const news = loadedWords(await loadEverything(file, (share) => set(progress, { value: share.toFixed(2) })));
      if (element.isConnected) rebuild();
      openNotice("check", news);
    } catch (error) {
      outcome.textContent = `${file.name}: ${troubleWords(error)}`;
      set(outcome, { class: "danger" });
    }
  }

  const element = note(
    art("chest"),
    status,
    buttons(
      download(device ? words().saveDevice : words().saveChildren, saveEverything),
      upload(words().loadDevice, load),
    ),
    outcome,
  );
  return element;
}
