// The PIN's keypads: entering it, choosing it, and the sum that opens the gate when it has been forgotten.

import { art, el, fill, refill, set, textButton } from "../core/dom.js";
import { forgiveGuesses, noteWrongAnswer, PIN_LENGTH, pinOf, secondsToWait, setPin } from "../household/pin.js";
import { openDialog } from "../parts/dialog.js";
import { openNotice, save } from "../parts/notice.js";
import { change, home } from "../saved/home.js";
import { words } from "../speech/words.js";

/** @import { Question } from "../household/pin.js" */

/** @param {HTMLElement} dialog @param {(digit: string) => void} onDigit */
export function onDigitKey(dialog, onDigit) {
  dialog.addEventListener("keydown", ({ key, code }) => {
    const digit = /^\d$/.test(key) ? key : code.match(/^Digit(\d)$/)?.[1];
    if (digit) onDigit(digit);
  });
}

/**
 * Takes four digits at a time.
 * @param {string} text @param {(digits: string) => unknown} onEntered keys are ignored until its promise is settled
 * @param {Question} [question] whose wait after a wrong answer blocks the keys
 */
function openKeypad(text, onEntered, question) {
  let typed = "";
  const prompt = el("p", { "aria-live": "polite" }, text);
  const dots = el("p", { class: "pin-dots", role: "status" });
  const [alert, countdown] = [el("p", { class: "danger", role: "alert" }), el("p", { role: "timer" })];
  const wait = () => (question ? secondsToWait(home(), question, Date.now()) : 0);

  /** @param {string} digit */
  async function press(digit) {
    if (wait() || typed.length === PIN_LENGTH) return;
    typed += digit;
    fill(alert);
    draw();
    if (typed.length < PIN_LENGTH) return;
    await onEntered(typed);
    typed = "";
    draw();
  }

  function erase() {
    if (typed.length < PIN_LENGTH) typed = typed.slice(0, -1);
    draw();
  }

  function draw() {
    refill(dots, typed.length, () => [
      ...Array.from({ length: PIN_LENGTH }, (_, at) => el("i", { "data-typed": at < typed.length })),
      el("span", "unseen", words().digitsTyped(typed.length)),
    ]);
    countdown.textContent = wait() ? words().waitSeconds(wait()) : "";
    for (const key of keys) set(key, { "aria-disabled": wait() > 0 && "true" });
  }

  const keys = [..."1234567890"].map((digit) => textButton(digit, () => press(digit)));
  const back = textButton("", erase);
  fill(back, art("undo"), el("span", "unseen", words().erase));
  const task = el("div", { id: "gate-task" }, art("lock"), prompt, dots, alert, countdown);
  const dialog = openDialog("gate", words().adults, task, el("div", "keys ten", ...keys, back));
  dialog.setAttribute("aria-describedby", task.id);
  onDigitKey(dialog, press);
  dialog.addEventListener("keydown", ({ key }) => key === "Backspace" && erase());
  const timer = setInterval(draw, 1000);
  dialog.addEventListener("close", () => clearInterval(timer));
  draw();
  return { dialog, task, prompt, alert };
}

/** @param {() => void} action */
export function askForPin(action) {
  /** @param {string} digits */
  async function check(digits) {
    if (digits !== pinOf(home())) {
      await save((now) => noteWrongAnswer(now, "pin"));
      return fill(alert, words().wrongPin);
    }
    dialog.close();
    // The right PIN opens the gate also while nothing can be saved.
    change(forgiveGuesses).catch(() => {});
    action();
  }
  function forgot() {
    dialog.close();
    askForSum(action);
  }
  const { dialog, task, alert } = openKeypad(words().enterPin, check, "pin");
  task.append(textButton(words().forgotPin, forgot, "small"));
}

/** From 43 to 99 and with no 0, 1 or 2 as its last digit, so that two of them have a product of four digits and no easy one. */
const hardFactor = () => 10 * (4 + Math.floor(Math.random() * 6)) + 3 + Math.floor(Math.random() * 7);

/** The right answer removes the PIN and nothing else. A wrong one brings a wait and a new sum. @param {() => void} action */
function askForSum(action) {
  let product = 0;
  function pose() {
    const [one, other] = [hardFactor(), hardFactor()];
    product = one * other;
    return words().sum(one, other);
  }
  /** @param {string} digits */
  async function check(digits) {
    if (Number(digits) !== product) {
      await save((now) => noteWrongAnswer(now, "sum"));
      fill(prompt, pose());
      return fill(alert, words().wrongSum);
    }
    const isRemoved = await save((now) => setPin(now, null));
    dialog.close();
    if (isRemoved) openNotice("lock", words().pinRemoved).addEventListener("close", action);
    else action();
  }
  const { dialog, prompt, alert } = openKeypad(pose(), check, "sum");
}

/** It is entered twice, so that a slip of the finger does not become the PIN. */
export function choosePin() {
  let first = "";
  /** @param {string} digits */
  async function take(digits) {
    if (digits === first) return (await save((now) => setPin(now, digits))) && dialog.close();
    if (first) fill(alert, words().pinsDiffer);
    first = first ? "" : digits;
    fill(prompt, first ? words().repeatPin : words().newPin);
  }
  const { dialog, prompt, alert } = openKeypad(words().newPin, take);
}
