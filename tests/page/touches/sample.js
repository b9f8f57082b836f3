// Prints a few gestures in a row as JSON, with the effects that the page in miniature gives them, for a browser to repeat.

import { chance } from "./chance.js";
import { episode, MEANT, UNMEANT } from "./gestures.js";
import { play, stepsOf } from "./page.js";
import { SCREENS } from "./screens.js";

const KINDS = [
  "sloppy tap",
  "palm",
  "double tap",
  "drag",
  "flat hand",
  "rest that rolls off",
  "sliding tap",
  "quick play of two",
];
const APART_MS = 60_000;

const [luck, screen] = [chance(1), SCREENS.pile(1024, 768, 2)];
/** Chromium moves a touch on nothing to a button nearby, which the page in miniature does not, so bystanders go. */
const isKept = ({ isBystander }) => !isBystander;
const contacts = KINDS.flatMap((kind, at) =>
  episode(luck, screen, (MEANT[kind] ?? UNMEANT[kind])[1], "true", 0)
    .contacts.filter(isKept)
    .map(({ path }) => ({
      path: [path[0], path.at(-1), path.at(-1)].map((step) => ({ ...step, time: step.time + (at + 1) * APART_MS })),
    })),
);
console.log(JSON.stringify({ steps: stepsOf(contacts), effects: play(screen, contacts).map(({ effect }) => effect) }));
