// The files of the voice that this edition brings.

import { downloadVoice } from "../backend/voice-files.js";
import { ROOT } from "../saved/place.js";
import { BUILD } from "./build.js";
import { copyIsUnderWay, copyWatchers, offlineCopy } from "./offline-copy.js";
import { tables } from "./workers.js";

/** The voice waits until what the first move needs is here, so that it takes nothing from a slow link. */
const mayDownload = () => offlineCopy.copy === "stored" || tables.share >= 1 || tables.condition === "ready";

/** @returns {Promise<void>} */
const itsTurn = () =>
  new Promise((resolve) => {
    function check() {
      if (!mayDownload()) return;
      for (const watchers of [copyWatchers, tables.watchers]) watchers.delete(check);
      resolve();
    }
    for (const watchers of [copyWatchers, tables.watchers]) watchers.add(check);
    check();
  });

/** @type {import("../backend/types.js").Backend["voiceFiles"]} */
export async function voiceFiles(language, isUnwanted) {
  await Promise.all([copyIsUnderWay, itsTurn()]);
  const paths = BUILD.voices[language];
  return paths && !isUnwanted.aborted ? downloadVoice(paths.map((path) => new URL(path, ROOT).href)) : null;
}
