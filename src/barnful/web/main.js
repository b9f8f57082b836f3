// Shows the screen that the address names: the start page, an invitation or a table.

import { watchForIdleness } from "./core/hand.js";
import { onNavigation } from "./core/navigation.js";
import { preloadArt } from "./core/preload.js";
import { rememberTable, tokenFor } from "./core/store.js";
import { listenForTaps } from "./core/taps.js";
import { wakeSounds } from "./speech/sounds.js";
import { hush, wakeVoice } from "./speech/voice.js";
import { language } from "./speech/words.js";
import { joinScreen } from "./start/join.js";
import { startScreen } from "./start/start.js";
import { tableScreen } from "./table/screen.js";

/** @import { Screen } from "./core/navigation.js" */

/** @type {Screen | undefined} */
let current;

/** @returns {Screen} */
function screenForAddress() {
  const id = location.pathname.match(/^\/t\/([\w-]+)$/)?.[1];
  if (!id) return startScreen();
  const token = new URLSearchParams(location.hash.slice(1)).get("token") ?? history.state?.token ?? tokenFor(id);
  if (!token) return joinScreen(id);
  rememberTable(id, token);
  // Without the token, the address is safe to pass on as an invitation.
  history.replaceState({ token }, "", location.pathname);
  return tableScreen(id, token);
}

function show() {
  current?.leave?.();
  hush();
  document.documentElement.lang = language();
  current = screenForAddress();
  document.getElementById("screen")?.replaceChildren(current.element);
}

onNavigation(show);
listenForTaps();
watchForIdleness();
// Phones allow sound only from inside a gesture, and again after every screen lock.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, wakeSounds, true);
  addEventListener(gesture, wakeVoice, true);
}
show();
preloadArt();
