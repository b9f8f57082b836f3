import { words } from "../speech/words.js";
import { art, el, toy } from "./dom.js";
import { pointAfter } from "./hand.js";

/** @import { Child } from "./dom.js" */

/**
 * Opens a dialog with a big button that leads back, so that a child who gets in also gets out.
 * @param {string} className @param {string} label @param {Child[]} children
 */
export function openDialog(className, label, ...children) {
  const back = toy("round once close", words().close, () => dialog.close(), art("cross"));
  back.dataset.next = "";
  const dialog = el("dialog", { class: className, "aria-label": label }, back, el("div", "content", ...children));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  pointAfter();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
