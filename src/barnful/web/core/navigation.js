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
  history.pushState(null, "", "/");
  show();
}

/** @param {string} id @param {string} token */
export function openTable(id, token) {
  // Going back from a rematch must not land on the old table, which would lead straight here again.
  history[location.pathname === "/" ? "pushState" : "replaceState"]({ token }, "", `/t/${id}`);
  show();
}
