// The page "How long?": the minutes of a day, and the ways to end today.

import { art, el, set, textButton } from "../core/dom.js";
import { askForLastGame, isBedtime, MINUTE_MS, sleepNow, wake } from "../household/day.js";
import { changeTodayInUse, today } from "../saved/day.js";
import { setting } from "../saved/home.js";
import { words } from "../speech/words.js";
import { buttons, cards, keepDrawn, live, note, picks, section, toggle, withPicture } from "./form.js";
import { marked } from "./miniatures.js";
import { option, saveSettings } from "./options.js";

const MINUTES = [0, 10, 20, 30, 45, 60];

export const bedtimePage = () => [minutesADay(), live(() => isBedtime(today()), tonight)];

/** @param {boolean} isAsleep */
function tonight(isAsleep) {
  if (isAsleep) {
    const wakeUp = textButton(words().wake, () => changeTodayInUse(wake));
    return note(
      marked(art("pony"), "moon"),
      el("p", {}, words().asleepUntilMorning),
      buttons(withPicture("sun", wakeUp)),
    );
  }
  const last = toggle(
    words().lastGame,
    [marked(art("cards"), "moon"), marked(art("cards"), "sun")],
    () => today().isLastAskedFor,
    (on) => changeTodayInUse((now) => askForLastGame(now, on)),
  );
  const sleep = textButton(words().sleepNow, () => changeTodayInUse(sleepNow));
  return section(words().bedtime, cards(last, option("short")), buttons(withPicture("moon", sleep)));
}

/** A row of suns, which shine up to the chosen one. A limit from an earlier release gets a sun of its own. */
function minutesADay() {
  const read = () => setting("minutesADay");
  const all = [...new Set([...MINUTES, read()])].sort((a, b) => a - b);
  const options = all.map((value) => ({
    value,
    text: value ? String(value) : words().noLimit,
    picture: art(value ? "sun" : "again"),
  }));
  const suns = picks(words().minutesADay, options, read, (minutes) => saveSettings({ minutesADay: minutes }), "suns");
  const left = live(
    () => read() > 0 && !today().isLastAskedFor && Math.ceil(today().leftMs / MINUTE_MS),
    (minutes) => el("p", {}, words().aboutMinutesADay, " ", minutes ? el("b", {}, words().minutesLeft(minutes)) : null),
  );
  keepDrawn(suns, () => {
    for (const [at, sun] of suns.querySelectorAll(".pick").entries())
      set(sun, { "data-lit": at <= all.indexOf(read()) });
  });
  suns.append(left);
  return suns;
}
