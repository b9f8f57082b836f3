import { art, el } from "../core/dom.js";
import { Refused } from "../core/refused.js";
import { speak } from "../speech/voice.js";
import { troubleWords } from "../speech/words.js";
import { openDialog } from "./dialog.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Trouble } from "../core/refused.js" */

/** A picture for the child and a sentence for the adult. @param {string} picture @param {string} text @param {Child[]} more */
export function openNotice(picture, text, ...more) {
  speak(text);
  return openDialog("notice", text, art(picture), el("p", {}, text), ...more);
}

/** @param {unknown} error */
export const openTrouble = (error) =>
  openNotice(troublePicture(error instanceof Refused ? error.code : "offline"), troubleWords(error));

/** @param {Trouble} why */
export const troublePicture = (why) => (why === "offline" || why === "missing" ? "offline" : "warning");
