import { art, el } from "../core/dom.js";
import { Refused } from "../core/refused.js";
import { speak } from "../speech/voice.js";
import { troubleWords } from "../speech/words.js";
import { openDialog } from "./dialog.js";
import { thisScreen } from "./navigation.js";

/** @import { Content } from "../core/dom.js" */
/** @import { Trouble } from "../core/refused.js" */

/** A picture for the child and a sentence for the adult. @param {string} picture @param {string} text @param {Content[]} more */
export function openNotice(picture, text, ...more) {
  speak(text);
  return openDialog("notice", text, art(picture), el("p", {}, text), ...more);
}

/** @param {unknown} error */
export const openTrouble = (error) =>
  openNotice(troublePicture(error instanceof Refused ? error.code : "offline"), troubleWords(error));

/**
 * Acts on an answer, or says why there is none. If the screen has been left meanwhile, it does neither.
 * @template T @param {Promise<T>} coming @param {(answer: T) => void} act
 */
export async function whenAnswered(coming, act = () => {}) {
  const screen = thisScreen();
  try {
    const answer = await coming;
    if (!screen.aborted) act(answer);
  } catch (error) {
    if (!screen.aborted) openTrouble(error);
  }
}

/** @param {Trouble} why */
export const troublePicture = (why) => (why === "offline" || why === "missing" ? "offline" : "warning");
