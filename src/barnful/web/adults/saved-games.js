// The part of the adults' sheet about what is kept on this device, and the file that holds it all.

import { el, fill, set } from "../core/dom.js";
import { loadEverything, saveEverything } from "../games/backup.js";
import { rebuild } from "../parts/navigation.js";
import { openNotice } from "../parts/notice.js";
import { troubleWords, words } from "../speech/words.js";
import { download, section, upload } from "./form.js";

/** @import { Device } from "../backend/types.js" */

/** What to tell the adult. @param {{ inFile: number, added?: number }} games */
function loadedWords({ inFile, added }) {
  if (added !== undefined) return words().loaded(added);
  return `${words().loadedChildren} ${inFile ? words().gamesNotLoaded : ""}`.trim();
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

  const element = section(
    words().savedGames,
    status,
    el(
      "div",
      "buttons",
      download(device ? words().saveDevice : words().saveChildren, saveEverything),
      upload(words().loadDevice, load),
    ),
    outcome,
    device && el("p", "small", words().needsServer),
    device && el("a", { class: "small", href: device.licences, target: "_blank" }, words().licences),
  );
  return { element, stop };
}
