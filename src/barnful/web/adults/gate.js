// The way to adults' things: read four numbers that are written as words, or enter the PIN if there is one.

import { art, el, textButton } from "../core/dom.js";
import { pinOf } from "../household/pin.js";
import { openDialog } from "../parts/dialog.js";
import { home } from "../saved/home.js";
import { words } from "../speech/words.js";
import { askForPin, onDigitKey } from "./pin.js";

const LENGTH = 4;

/** Wraps an action so that it asks first. @param {() => void} action */
export const behindGate = (action) => () => (pinOf(home()) ? askForPin(action) : askToRead(action));

/** One wrong tap shuts the gate again. @param {() => void} action */
function askToRead(action) {
  const code = Array.from({ length: LENGTH }, () => 1 + Math.floor(Math.random() * 9));
  const written = code.map((digit) => el("span", {}, `${words().digits[digit - 1]} `));
  let correct = 0;

  /** @param {number} digit */
  function press(digit) {
    if (digit !== code[correct]) return dialog.close();
    written[correct++]?.classList.add("done");
    if (correct < LENGTH) return;
    dialog.close();
    action();
  }

  const keys = words().digits.map((_, at) => textButton(String(at + 1), () => press(at + 1)));
  const task = el("div", { id: "gate-task" }, art("lock"), el("p", {}, words().gate), el("p", "code", ...written));
  const dialog = openDialog("gate", words().adults, task, el("div", "keys", ...keys));
  dialog.setAttribute("aria-describedby", task.id);
  onDigitKey(dialog, (digit) => press(Number(digit)));
}
