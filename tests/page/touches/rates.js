// Plays generated gestures, and counts those that went wrong.

import { chance } from "./chance.js";
import { episode, MEANT, UNMEANT } from "./gestures.js";
import { play } from "./page.js";
import { SCREENS, SIZES } from "./screens.js";

/** A gesture is right only as a whole: all that was wanted happened, in order within a seat, and nothing else did. */
function isRight(screen, contacts) {
  const wanted = contacts.flatMap(({ wants }) => wants ?? []);
  const got = play(screen, contacts).flatMap(({ contact, effect }) => (contact.isExcused ? [] : effect));
  return String(screen.all("paw").length ? got.sort() : got) === String(wanted);
}

/**
 * Whether a gesture has a second tap that comes over 0.3 s after the first has lifted. The page must take that for a
 * tap of its own, since nothing tells it from quick play. Two kinds make such taps, and they are reported apart.
 */
function hasLateTwin(kind, contacts) {
  if (kind !== "double tap" && kind !== "twin on a new screen") return false;
  const [first, second] = contacts.filter(({ isBystander }) => !isBystander).slice(-2);
  return second.path[0].time - first.path.at(-1).time >= 300;
}

/** So many gestures of each kind, each as `{ kind, device, bystander, isLate, isRight }`. */
function trials(seed, each) {
  const luck = chance(seed);
  const run = (kinds) =>
    Object.entries(kinds).flatMap(([kind, [screens, make]]) =>
      Array.from({ length: each }, () => {
        const screen = SCREENS[luck.pick(screens)](...luck.pick(SIZES), luck.whole(2, 4));
        const { contacts, ...about } = episode(luck, screen, make);
        return { kind, ...about, isLate: hasLateTwin(kind, contacts), isRight: isRight(screen, contacts) };
      }),
    );
  return { meant: run(MEANT), unmeant: run(UNMEANT) };
}

export const shareWrong = (some) => some.filter((trial) => !trial.isRight).length / some.length;

/** The trials of several seeds together. */
export function pooled(seeds, each) {
  const runs = seeds.map((seed) => trials(seed, each));
  return { meant: runs.flatMap(({ meant }) => meant), unmeant: runs.flatMap(({ unmeant }) => unmeant) };
}

/** Twelve seeds in a row. */
export const twelveFrom = (first) => Array.from({ length: 12 }, (_, at) => first + at);

/** Leaves out the gestures with a late second tap. */
export const inTime = (some) => some.filter(({ isLate }) => !isLate);
