// The bots that the server's command line names, each as "module:function". The static edition has none.

/** @type {string[] | null} Null until the server has said. */
let offered = [];

/** @type {Set<() => void>} */
const listeners = new Set();

export const ownBots = () => offered ?? [];

/** @param {string[] | null} names */
export function noteOwnBots(names) {
  offered = names;
  for (const listener of listeners) listener();
}

/** Returns the function that stops listening. @param {() => void} listener */
export function onOwnBots(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** @param {string | null} [who] */
export const isOwnBot = (who) => Boolean(who?.includes(":"));

/** Whether it is a remembered bot that is no longer offered. @param {string | null} [who] */
export const isWithdrawn = (who) => isOwnBot(who) && offered !== null && !offered.includes(who ?? "");
