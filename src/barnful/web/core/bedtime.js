import { store, storedNow } from "./store.js";

/** At the end of a game. */
export function fallAsleepIfDue() {
  if (storedNow().lastGame) store({ asleep: true, lastGame: false });
}
