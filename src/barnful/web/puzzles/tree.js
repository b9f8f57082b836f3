// The owl's tree: a place on a branch for each level, and the climber on the highest that is open to her.

import { art, el, set, toy } from "../core/dom.js";
import { pointAfter } from "../core/finger.js";
import { wiggle } from "../core/motion.js";
import { acornsOf, LEVELS, TO_CLIMB, topLevel } from "../household/climb.js";
import { figureOf } from "../parts/figures.js";
import { goHome, openPuzzles, thisScreen } from "../parts/navigation.js";
import { scenery } from "../parts/scenery.js";
import { speakWith } from "../parts/speaking.js";
import { home } from "../saved/home.js";
import { tell } from "../speech/voice.js";
import { words } from "../speech/words.js";
import { Actor } from "../stage/actor.js";
import { Timeline } from "../stage/timeline.js";
import { acorns } from "./acorns.js";
import { prepare } from "./supply.js";
import { puzzleWords } from "./words.js";

/** @import { Person } from "../household/people.js" */
/** @import { Screen } from "../parts/navigation.js" */

/** In hundredths of art/oak.svg: where each level is, from the foot of the trunk to the top. */
const PLACES = [
  [50, 84],
  [22, 61],
  [50, 61],
  [78, 59],
  [78, 35],
  [50, 37],
  [22, 36],
  [50, 14],
];
const POINTS_AFTER_MS = 2500;
const CLIMB_MS = 900;

/**
 * @param {Person} person
 * @returns {Screen}
 */
export function treeScreen(person) {
  const top = topLevel(home(), person.id);
  const [owl, climber, scene] = [new Actor("owl"), figureOf(person), new Timeline()];
  const places = LEVELS.map((level) => place(person, level, top));
  const hers = /** @type {HTMLElement} */ (places[top - 1]);
  hers.append(el("span", "climber", climber.element));
  const oak = el("div", "oak", art("oak"), el("span", "keeper", owl.element), ...places);
  const house = toy("round once way-out", words().home, goHome, art("home"));
  const element = el("div", "owls-tree", scenery(), el("h1", "unseen", puzzleWords().tree), oak, house);

  scene.play(async () => {
    await scene.afterPaint();
    const below = places[top - 2]?.getBoundingClientRect();
    // She is seen to climb to a level at which she has yet to earn an acorn.
    if (below && !acornsOf(home(), person.id, top)) {
      climber.standAt({ ...climber.spot, x: below.x + below.width / 2, y: below.y });
      await climber.hopTo(null, { on: scene, ms: CLIMB_MS });
    }
    await climber.perform("wave", { on: scene });
  });
  speakWith(owl, thisScreen());
  tell(puzzleWords().welcome);
  pointAfter(POINTS_AFTER_MS);
  prepare(top);
  return { element, focus: hers, leave: () => scene.cancel() };
}

/**
 * @param {Person} person
 * @param {number} level
 * @param {number} top the highest level that is open
 */
function place(person, level, top) {
  const count = acornsOf(home(), person.id, level);
  const isOpen = level <= top;
  const label = isOpen ? puzzleWords().level(level, count, TO_CLIMB) : puzzleWords().closed(level);
  const earned = count === TO_CLIMB ? art("rosette", "rosette") : isOpen && acorns(count);
  const button = toy("once level", label, () => (isOpen ? openPuzzles({ person: person.id, level }) : refuse()));
  function refuse() {
    wiggle(button);
    tell(puzzleWords().notYet);
    pointAfter(0);
  }
  const [x, y] = PLACES[level - 1] ?? [];
  button.append(el("b", {}, String(level)), earned || "");
  Object.assign(button.style, { left: `${x}%`, top: `${y}%` });
  set(button, { "data-testid": `level-${level}`, "data-next": level === top, "aria-disabled": !isOpen && "true" });
  return button;
}
