import { backend } from "../backend/backend.js";

/** @import { Key } from "../backend/types.js" */
/** @typedef {{ element: HTMLElement, focus?: HTMLElement, leave?: () => void }} Screen */

let show = () => {};

/** @param {() => void} listener */
export function onNavigation(listener) {
  show = listener;
  addEventListener("popstate", listener);
}

/** Builds the current screen afresh, in a new language for instance. */
export function rebuild() {
  show();
}

export function goHome() {
  history.pushState(null, "", backend.addressOf(null));
  show();
}

/** @param {Key} key @param {boolean} forResult whether to stay there although there is a rematch */
export function openTable({ id, token }, forResult = false) {
  // Going back from a rematch must not land on the old table, which would lead straight here again.
  history[backend.addressed() ? "replaceState" : "pushState"]({ token, forResult }, "", backend.addressOf(id));
  show();
}
