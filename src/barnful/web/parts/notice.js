import { art, el } from "../core/dom.js";
import { Refused } from "../core/refused.js";
import { change } from "../saved/home.js";
import { speak } from "../speech/voice.js";
import { troubleWords } from "../speech/words.js";
import { openDialog } from "./dialog.js";
import { thisScreen } from "./navigation.js";

/** @import { Content } from "../core/dom.js" */
/** @import { Trouble } from "../core/refused.js" */

/** @type {HTMLDialogElement | undefined} */
let trouble;
let troubleText = "";

/** A picture for the child and a sentence for the adult. @param {string} picture @param {string} text @param {Content[]} more */
export function openNotice(picture, text, ...more) {
  speak(text);
  return openDialog("notice", text, art(picture), el("p", {}, text), ...more);
}

/** @param {unknown} error */
export function openTrouble(error) {
  const text = troubleWords(error);
  // With the storage full, each typed letter fails by itself.
  if (!trouble?.open || troubleText !== text)
    trouble = openNotice(troublePicture(error instanceof Refused ? error.code : "offline"), text);
  troubleText = text;
}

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

/**
 * Changes the household, or says why that failed, on whichever screen shows by then. Resolves to whether it was saved.
 * @param {import("../saved/store.js").Change} how
 */
export async function save(how) {
  try {
    await change(how);
    return true;
  } catch (error) {
    openTrouble(error);
    return false;
  }
}

/** @param {Trouble} why */
export const troublePicture = (why) => (why === "offline" || why === "missing" ? "offline" : "warning");
