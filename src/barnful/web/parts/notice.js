import { art, el } from "../core/dom.js";
import { speak } from "../speech/voice.js";
import { troubleWords } from "../speech/words.js";
import { openDialog } from "./dialog.js";

/** @import { Child } from "../core/dom.js" */

/** A picture for the child and a sentence for the adult. @param {string} picture @param {string} text @param {Child[]} more */
export function openNotice(picture, text, ...more) {
  speak(text);
  return openDialog("notice", text, art(picture), el("p", {}, text), ...more);
}

/** @param {unknown} error */
export const openTrouble = (error) => openNotice("offline", troubleWords(error));
