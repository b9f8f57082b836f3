import { backend } from "../backend/backend.js";

/** @import { Key } from "../backend/types.js" */
/** @typedef {{ element: HTMLElement, leave?: () => void }} Screen */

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

/** @param {Key} key */
export function openTable({ id, token }) {
  // Going back from a rematch must not land on the old table, which would lead straight here again.
  history[backend.addressed() ? "replaceState" : "pushState"]({ token }, "", backend.addressOf(id));
  show();
}
