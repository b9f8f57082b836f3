// The static edition's part of the adults' sheet: what is kept on this device, and the file that holds it all.

import { el, set } from "../core/dom.js";
import { rebuild } from "../parts/navigation.js";
import { openNotice } from "../parts/notice.js";
import { troubleWords, words } from "../speech/words.js";
import { download, section, upload } from "./form.js";

/** @import { Device } from "../backend/types.js" */

/** @param {Device} device */
export function savedGames(device) {
  const status = el("p", "small");
  const outcome = el("p", { role: "alert", class: "danger" });
  const stop = device.watch(({ copy, persistent }) => {
    status.textContent = `${words().copy[copy]} ${persistent ? words().persistent : words().notPersistent}`;
  });

  /** @param {File} file */
  async function load(file) {
    outcome.textContent = words().thinking;
    set(outcome, { class: null });
    try {
      const count = await device.load(file);
      if (element.isConnected) rebuild();
      openNotice("check", words().loaded(count));
    } catch (error) {
      outcome.textContent = `${file.name}: ${troubleWords(error)}`;
      set(outcome, { class: "danger" });
    }
  }

  const element = section(
    words().savedGames,
    status,
    el("div", "buttons", download(words().saveDevice, device.save), upload(words().loadDevice, load)),
    outcome,
    el("p", "small", words().needsServer),
    el("a", { class: "small", href: device.licences, target: "_blank" }, words().licences),
  );
  return { element, stop };
}
