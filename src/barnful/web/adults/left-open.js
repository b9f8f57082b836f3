// Closes the grown-ups' room when its adult has gone, so that a child does not find it open.

import { IN_USE_MS } from "../household/day.js";

/**
 * Closes it when the page is hidden, or after two minutes without a touch. Whatever was opened from it closes too,
 * but for a review, which takes long to read and changes nothing.
 * @param {HTMLDialogElement} room
 */
export function closeWhenLeft(room) {
  const closed = new AbortController();
  const options = { capture: true, passive: true, signal: closed.signal };
  let timer = 0;
  let touchedAt = 0;
  /** A phone hides the page while it shows its files, and the room has to be there for the chosen one. */
  let isChoosingAFile = false;

  function close() {
    for (const dialog of document.querySelectorAll("dialog")) if (!dialog.matches(".review")) dialog.close();
  }

  /** @param {Event} [event] */
  function onUse(event) {
    isChoosingAFile =
      event?.type === "click" && event.target instanceof HTMLInputElement && event.target.type === "file";
    touchedAt = Date.now();
    clearTimeout(timer);
    timer = setTimeout(close, IN_USE_MS);
  }

  function onVisibility() {
    if (document.hidden ? !isChoosingAFile : Math.abs(Date.now() - touchedAt) >= IN_USE_MS) close();
  }

  for (const type of ["pointerdown", "click", "keydown", "input", "wheel"]) addEventListener(type, onUse, options);
  document.addEventListener("visibilitychange", onVisibility, options);
  room.addEventListener("close", () => {
    closed.abort();
    clearTimeout(timer);
  });
  onUse();
}
