// In a locked group, a child who has walked off must not leave her game or her present to the next one.

import { children } from "../household/children.js";
import { isLocked, lineUp } from "../household/line-up.js";
import { leaveForGood } from "../parts/navigation.js";
import { home } from "../saved/home.js";

const WALKED_OFF_MS = 120_000;

export function watchForWalkingOff() {
  let timer = 0;
  function goBackToThePictures() {
    const isShared = lineUp(home()).some((seat) => seat.who === "device");
    if (isLocked(home()) && children(home()).length > 1 && !isShared && !document.querySelector("dialog.sheet"))
      leaveForGood();
  }
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(
      type,
      () => {
        clearTimeout(timer);
        timer = setTimeout(goBackToThePictures, WALKED_OFF_MS);
      },
      true,
    );
  }
}
