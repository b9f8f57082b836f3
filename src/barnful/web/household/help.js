// The three levels of help, and when a child is ready for less. A level is only a name for some of her aids.

import { VARIANTS } from "../core/variants.js";
import { changePerson } from "./people.js";
import { DEVICE } from "./settings.js";
import { skillFor } from "./skills.js";

/** @import { Mode } from "../protocol.js" */
/** @import { Household } from "./household.js" */
/** @import { Aids, Person } from "./people.js" */

/** From the most help to none. */
export const HELP = {
  sparkling: { places: true, lights: true, sparkle: true },
  lit: { places: true, lights: true, sparkle: false },
  plain: { places: false, lights: false, sparkle: false },
};
/** @typedef {keyof typeof HELP} Level */
export const LEVELS = /** @type {Level[]} */ (Object.keys(HELP));

/** @type {Partial<Record<Level, { skill: number, games: number, next: Level }>>} What her robot has to have reached in one mode. */
const OUTGROWN_AT = {
  sparkling: { skill: 0.5, games: 5, next: "lit" },
  lit: { skill: 0.75, games: 12, next: "plain" },
};
/** She plays so many games at a new level before the next is suggested, since her robot's skill stems from the old one. */
const GAMES_TO_SETTLE = 5;

/** Undefined if her aids are a mixture of their own. @param {Aids} aids */
export const levelOf = ({ places, lights, sparkle }) =>
  LEVELS.find((each) => HELP[each].places === places && HELP[each].lights === lights && HELP[each].sparkle === sparkle);

/** Her robot's skill in each mode that she has played alone against it. @param {Household} home @param {string} id */
export const robotSkills = (home, id) =>
  /** @type {Mode[]} */ (Object.keys(VARIANTS)).flatMap((mode) => {
    // Where all play together, what is kept is a goal, and says nothing of her robot.
    const grown = !VARIANTS[mode].is_shared && skillFor(home, [id], mode);
    return grown ? { mode, ...grown } : [];
  });

/** @param {Household} home @param {string} id */
const gamesOf = (home, id) => robotSkills(home, id).reduce((sum, { games }) => sum + games, 0);

/** @param {Household} home @param {string} id @param {Level} level */
export const setHelp = (home, id, level) =>
  changePerson(home, id, HELP[level]).set(DEVICE, { [`help since ${id}`]: gamesOf(home, id) });

/** The next level down, once her robot has had to become good to keep up with her. @param {Household} home @param {Person} person */
export function suggestedHelp(home, person) {
  const level = levelOf(person);
  const mark = level && OUTGROWN_AT[level];
  const gamesAtLevel = gamesOf(home, person.id) - (Number(home.get(DEVICE, `help since ${person.id}`)) || 0);
  if (!mark || person.kind !== "child" || gamesAtLevel < GAMES_TO_SETTLE) return undefined;
  const isReady = robotSkills(home, person.id).some(({ skill, games }) => skill >= mark.skill && games >= mark.games);
  return isReady ? mark.next : undefined;
}
