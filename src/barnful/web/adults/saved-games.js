// The part of the adults' sheet about what is kept on this device, and the file that holds it all.

import { readBackup, takeInBackup, writeBackup } from "../core/backup-file.js";
import { el, set } from "../core/dom.js";
import { rebuild } from "../parts/navigation.js";
import { openNotice } from "../parts/notice.js";
import { troubleWords, words } from "../speech/words.js";
import { download, section, upload } from "./form.js";

/** @import { Device } from "../backend/types.js" */

/** Returns what to tell the adult. @param {File} file @param {Device} [device] */
async function takeIn(file, device) {
  if (device) return words().loaded(await device.load(file));
  const backup = await readBackup(file);
  takeInBackup(backup);
  return `${words().loadedChildren} ${backup.games.length ? words().gamesNotLoaded : ""}`.trim();
}

/** @param {Device} [device] without one the games are a server's, and the file holds the rest */
export function savedGames(device) {
  const status = el("p", "small", !device && words().gamesOnServer);
  const outcome = el("p", { role: "alert", class: "danger" });
  const stop = device?.watch(({ copy, persistent }) => {
    status.textContent = `${words().copy[copy]} ${persistent ? words().persistent : words().notPersistent}`;
  });

  /** @param {File} file */
  async function load(file) {
    outcome.textContent = words().thinking;
    set(outcome, { class: null });
    try {
      const news = await takeIn(file, device);
      if (element.isConnected) rebuild();
      openNotice("check", news);
    } catch (error) {
      outcome.textContent = `${file.name}: ${troubleWords(error)}`;
      set(outcome, { class: "danger" });
    }
  }

  const element = section(
    words().savedGames,
    status,
    el(
      "div",
      "buttons",
      download(device ? words().saveDevice : words().saveChildren, device?.save ?? (async () => writeBackup([]))),
      upload(words().loadDevice, load),
    ),
    outcome,
    device && el("p", "small", words().needsServer),
    device && el("a", { class: "small", href: device.licences, target: "_blank" }, words().licences),
  );
  return { element, stop };
}
