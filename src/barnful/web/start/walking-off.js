// In a locked group, a child who has walked off must not leave her game or her present to the next one.

import { isLocked, lineUp } from "../household/line-up.js";
import { residents } from "../household/people.js";
import { goHome } from "../parts/navigation.js";
import { home } from "../saved/home.js";

const WALKED_OFF_MS = 120_000;

export function watchForWalkingOff() {
  let timer = 0;
  function wait() {
    clearTimeout(timer);
    timer = setTimeout(goBackToThePictures, WALKED_OFF_MS);
  }
  function goBackToThePictures() {
    const isShared = lineUp(home()).some(({ kind }) => kind === "guest");
    if (!isLocked(home()) || residents(home()).length < 2 || isShared) return;
    // An adult may be reading, so her screen stays, and the wait begins anew.
    document.querySelector("dialog.sheet, dialog.room") ? wait() : goHome();
  }
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, wait, true);
  wait();
}
