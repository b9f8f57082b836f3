import { art, el, fill, set, toy } from "../core/dom.js";
import { pointAfter } from "../core/finger.js";
import { words } from "../speech/words.js";

/** @import { Content } from "../core/dom.js" */

const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
/** @type {Element | null} What had the focus before the first of a run of dialogs, such as the gate and a sheet. */
let opener = null;

/**
 * Not every assistive tool notices that a dialog is modal. Browsers that ignore `inert` heed `aria-hidden`.
 * @param {boolean} covered
 */
const coverScreen = (covered) => set(screen, { inert: covered, "aria-hidden": covered && "true" });

/**
 * Opens a dialog with a big button that leads back, so that a child who gets in also gets out.
 * @param {string} className @param {string} label @param {Content[]} children
 */
export function openDialog(className, label, ...children) {
  const back = toy("round once close", words().close, () => dialog.close(), art("cross"));
  back.dataset.next = "";
  const dialog = el("dialog", { class: className, "aria-label": label }, back, el("div", "content", ...children));
  // A screen reader hears nothing from behind a dialog.
  dialog.append(el("div", { class: "unseen announcements", "aria-live": "polite" }));
  dialog.addEventListener("close", () => {
    dialog.remove();
    if (document.querySelector("dialog")) return;
    coverScreen(false);
    // If the screen has been built anew meanwhile, the focus goes to its main button.
    if (!opener?.isConnected) opener = screen.querySelector("button:is(.play, .pile)");
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  });
  if (!screen.hasAttribute("inert")) opener = document.activeElement;
  document.body.append(dialog);
  dialog.showModal();
  coverScreen(true);
  pointAfter();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Where choices count at once, the way out is a tick and not a cross. @param {HTMLDialogElement} dialog */
export function closeWithATick(dialog) {
  const done = /** @type {HTMLElement} */ (dialog.querySelector(".close"));
  fill(done, art("check"));
  set(done, { "aria-label": words().done });
}
