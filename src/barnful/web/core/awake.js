// Keeps the screen on: a child who thinks, or watches the robots, does not touch it.

let wanted = false;
let asking = false;
/** @type {WakeLockSentinel | undefined} */
let lock;

/** @param {boolean} on */
export function keepAwake(on) {
  wanted = on;
  update();
}

async function update() {
  if (wanted && !lock && !asking && !document.hidden && navigator.wakeLock) {
    asking = true;
    // A device that saves power refuses. The next move asks again.
    lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    asking = false;
    lock?.addEventListener("release", forget);
  }
  if (wanted) return;
  lock?.release();
  lock = undefined;
}

/** @param {Event} event */
function forget({ target }) {
  if (target === lock) lock = undefined;
}

// The browser takes the lock away whenever the page is hidden.
document.addEventListener("visibilitychange", update);
