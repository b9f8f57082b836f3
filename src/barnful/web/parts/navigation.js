import { backend } from "../backend/backend.js";
import { isTablet } from "../core/geometry.js";

/** @import { Key } from "../backend/types.js" */
/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {HTMLElement} [focus]
 * @property {() => void} [leave]
 */

let draw = () => {};
/** The history entry of the screen that shows. */
let here = { state: {}, address: "" };
let stay = new AbortController();

function show() {
  stay.abort();
  stay = new AbortController();
  draw();
  noteHere();
}

/** Aborted once the screen that shows now is left. Whatever waits for an answer checks it before it acts. */
export const thisScreen = () => stay.signal;

/** @param {() => void} listener @param {() => boolean} mayReturn whether Back and Forward may lead to a table that was left */
export function onNavigation(listener, mayReturn) {
  draw = listener;
  addEventListener("popstate", () => {
    if (history.state?.isFloor) return history.pushState(here.state, "", here.address);
    (history.state?.token || history.state?.puzzles) && !mayReturn() ? goHome() : show();
  });
  if (!isInstalled()) return;
  // Browsers skip an entry that was added without a touch, so the floor is laid at the first one.
  addEventListener("pointerup", layFloor, { once: true, capture: true });
}

const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

/** Whether the top left corner may be covered. iPadOS 26 puts a window's controls there, and reports no inset. */
export const mayHaveWindowControls = () => isInstalled() && isTablet(screen.width, screen.height);

/** In an installed app, an edge swipe and Android's Back cannot be switched off. They land on this entry, which undoes them. */
function layFloor() {
  noteHere();
  history.replaceState({ ...here.state, isFloor: true }, "");
  history.pushState(here.state, "");
}

function noteHere() {
  here = { state: { ...history.state, isFloor: false }, address: location.href };
}

/** Builds the current screen afresh, in a new language for instance. */
export function rebuild() {
  show();
}

/** The table's entry is replaced, so that Back never leads to the game of the child before. */
export function goHome() {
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
  history[backend.addressed() || isInstalled() ? "replaceState" : "pushState"](
    { token, forResult },
    "",
    backend.addressOf(id),
  );
  show();
}

/** Stands for the puzzles wherever a table's id is asked for. */
export const PUZZLES = "puzzles";

/**
 * Where at the owl's tree this tab is, if it is there.
 * @returns {{ person: string, level?: number } | undefined}
 */
export const placeAtTheTree = () => (backend.addressed() ? undefined : history.state?.puzzles);

/**
 * Opens a level's puzzle, or without a level the tree. Both have the start page's address.
 * @param {{ person: string, level?: number }} puzzles
 */
export function openPuzzles(puzzles) {
  history[placeAtTheTree() || isInstalled() ? "replaceState" : "pushState"]({ puzzles }, "", backend.addressOf(null));
  show();
}

/** From now on a reload stays here, although there is a rematch. */
export function stayForResult() {
  history.replaceState({ ...history.state, forResult: true }, "");
  noteHere();
}
