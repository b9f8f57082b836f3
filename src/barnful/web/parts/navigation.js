import { backend } from "../backend/backend.js";

/** @import { Key } from "../backend/types.js" */
/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {HTMLElement} [focus]
 * @property {() => void} [leave]
 */

let draw = () => {};
let stay = new AbortController();

function show() {
  stay.abort();
  stay = new AbortController();
  draw();
}

/** Aborted once the screen that shows now is left. Whatever waits for an answer checks it before it acts. */
export const thisScreen = () => stay.signal;

/** @param {() => void} listener */
export function onNavigation(listener) {
  draw = listener;
  addEventListener("popstate", show);
}

/** Builds the current screen afresh, in a new language for instance. */
export function rebuild() {
  show();
}

export function goHome() {
  history.pushState(null, "", backend.addressOf(null));
  show();
}

/** From a table that is no more, or no longer hers, so that Back does not lead there. */
export function leaveForGood() {
  history.replaceState(null, "", backend.addressOf(null));
  show();
}

/** @param {string} id @param {boolean} unseated whether this device's token has just been turned away there */
export function openInvitationScreen(id, unseated = false) {
  history.replaceState({ unseated }, "", backend.addressOf(id));
  show();
}

/** @param {Key} key @param {boolean} forResult whether to stay there although there is a rematch */
export function openTable({ id, token }, forResult = false) {
  // Going back from a rematch must not land on the old table, which would lead straight here again.
  history[backend.addressed() ? "replaceState" : "pushState"]({ token, forResult }, "", backend.addressOf(id));
  show();
}

/** From now on a reload stays here, although there is a rematch. */
export const stayForResult = () => history.replaceState({ ...history.state, forResult: true }, "");
