// Plays generated gestures, and counts those that went wrong.

import { chance } from "./chance.js";
import { episode, MEANT, UNMEANT } from "./gestures.js";
import { play } from "./page.js";
import { SCREENS, SIZES } from "./screens.js";

/** A gesture is right only as a whole: all that was wanted happened, in order within a seat, and nothing else did. */
function isRight(screen, contacts) {
  const wanted = contacts.flatMap(({ wants }) => wants ?? []);
  const got = play(screen, contacts).flatMap(({ contact, effect }) => (contact.isExcused ? [] : effect));
  return String(screen.all("grab").length ? got.sort() : got) === String(wanted);
}

/** So many gestures of each kind, each as `{ kind, device, bystander, isRight }`. */
export function trials(seed, each) {
  const luck = chance(seed);
  const run = (kinds) =>
    Object.entries(kinds).flatMap(([kind, [screens, make]]) =>
      Array.from({ length: each }, () => {
        const screen = SCREENS[luck.pick(screens)](...luck.pick(SIZES), luck.whole(2, 4));
        const { contacts, ...about } = episode(luck, screen, make);
        return { kind, ...about, isRight: isRight(screen, contacts) };
      }),
    );
  return { meant: run(MEANT), unmeant: run(UNMEANT) };
}

export const shareWrong = (some) => some.filter((trial) => !trial.isRight).length / some.length;
