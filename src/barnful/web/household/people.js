// The children and grown-ups whom this device knows, each by a picture of her own. The picture says which she is.
//
// An adult can join two entries that are the same child. Nothing is moved then: one id becomes an alias of the other,
// and whatever reads her looks under both. So a file that still names the old id adds to the right child.

import { isWholeUpTo } from "../core/shapes.js";
import { GROWN_UP_PICTURES, LIMITS, PICTURES, ROBOT_PICTURES, VARIANTS } from "../core/variants.js";
import { isMode } from "./settings.js";

/** @import { Mode, Picture } from "../protocol.js" */
/** @import { Fact, Household } from "./household.js" */

export const CHILD = "child/";
/** For each alias, the id that it stands for. */
export const ALIASES = "aliases";
/** For each picture, the id that this device made up for a child who had none. */
export const FIRST_IDS = "first-ids";
/** The ids of those who were removed here, so that an earlier release's storage does not bring them back. */
export const REMOVED = "removed";

export const USUAL_AIDS = { places: true, lights: true, sparkle: false, whileLooking: false };
/** @typedef {typeof USUAL_AIDS} Aids */

/** Her facts. Besides these there is one for each mode that she has learnt, such as "learnt race". */
export const NEW_PERSON = {
  /** When she came, which is her place on the start page. */
  at: 0,
  picture: /** @type {Picture} */ ("tractor"),
  name: "",
  ...USUAL_AIDS,
  /** For a child whose hands need that: even a long press or a slide is a tap, and her card is turned for her. */
  anyTouch: false,
  pileTurns: false,
  /** A grown-up gets presents and lessons only if she has asked for them. */
  wantsFarm: false,
  wantsLessons: false,
  headStartMs: 0,
  /** What she last played alone, and against whom. */
  mode: /** @type {Mode} */ ("classic"),
  robot: "growing",
  /** False for the child whom a new device only assumes, until somebody plays as her or changes her. */
  known: false,
};
/** @typedef {typeof NEW_PERSON & { id: string, learnt: Mode[], isGrownUp: boolean, getsPresents: boolean, getsLessons: boolean }} Person */

/** There are as many people at most. */
export const PEOPLE_PICTURES = PICTURES.filter((picture) => !ROBOT_PICTURES.includes(picture));
export const CHILD_PICTURES = PEOPLE_PICTURES.filter((picture) => !GROWN_UP_PICTURES.includes(picture));
const MODES = /** @type {Mode[]} */ (Object.keys(VARIANTS));

/** @type {Record<string, (value: any) => boolean>} What a fact needs besides the right type. */
const IN_RANGE = {
  picture: (picture) => PEOPLE_PICTURES.includes(picture),
  name: (name) => name.length <= LIMITS.nameLength,
  headStartMs: (ms) => isWholeUpTo(ms, LIMITS.headStartMs),
  mode: isMode,
};

/** @param {string} name one of NEW_PERSON's @param {unknown} value */
export const isSoundForPerson = (name, value) =>
  typeof value === typeof NEW_PERSON[/** @type {keyof typeof NEW_PERSON} */ (name)] &&
  (IN_RANGE[name]?.(value) ?? true);

/** Her id begins with her first picture, so that she is known again even if her record is damaged. @param {Household} home @param {Picture} picture */
export const newId = (home, picture) => `${picture}-${home.moment.luck}`;

/** Follows the aliases. Two devices may have joined a pair in opposite directions, and then the first id counts. @param {Household} home @param {string} id */
export function realId(home, id) {
  const path = [id];
  for (let next = home.get(ALIASES, id); typeof next === "string"; next = home.get(ALIASES, next)) {
    if (path.includes(next)) return path.slice(path.indexOf(next)).sort()[0] ?? id;
    path.push(next);
  }
  return path.at(-1) ?? id;
}

/** Her real id, and then her aliases. @param {Household} home @param {string} id */
export function idsOf(home, id) {
  const real = realId(home, id);
  return [real, ...[...home.facts(ALIASES).keys()].filter((alias) => alias !== real && realId(home, alias) === real)];
}

/** A damaged fact is as for a new child. She stays, or her farm would be lost with her. @param {Household} home @param {string} id @returns {Person} */
function read(home, id) {
  const records = idsOf(home, id).map((each) => home.facts(CHILD + each));
  /** @param {string} name @returns {Fact[]} */
  const latestFirst = (name) => records.flatMap((facts) => facts.get(name) ?? []).sort((a, b) => b.changed - a.changed);
  const picture = PEOPLE_PICTURES.find((each) => id.startsWith(`${each}-`)) ?? NEW_PERSON.picture;
  const fields = Object.entries({ ...NEW_PERSON, picture }).map(([name, usual]) => [
    name,
    latestFirst(name).find(({ value }) => isSoundForPerson(name, value))?.value ?? usual,
  ]);
  const hers = /** @type {typeof NEW_PERSON} */ (Object.fromEntries(fields));
  const isGrownUp = GROWN_UP_PICTURES.includes(hers.picture);
  const learnt = MODES.filter((mode) => latestFirst(`learnt ${mode}`).length);
  return {
    ...hers,
    id,
    learnt,
    isGrownUp,
    getsPresents: !isGrownUp || hers.wantsFarm,
    getsLessons: !isGrownUp || hers.wantsLessons,
  };
}

/** @type {WeakMap<Household, Person[]>} Drawing one screen asks many times. */
const remembered = new WeakMap();

/** In the order in which they came. Of two with the same picture, the later one shows a spare one. @param {Household} home */
export function people(home) {
  const known = remembered.get(home);
  if (known) return known;
  const ids = new Set(home.keys(CHILD).map((key) => realId(home, key.slice(CHILD.length))));
  const all = [...ids].map((id) => read(home, id)).sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
  const spare = PEOPLE_PICTURES.filter((picture) => all.every((child) => child.picture !== picture));
  const shown = all.flatMap((child) => {
    const ofHerKind = Math.max(
      0,
      spare.findIndex((each) => GROWN_UP_PICTURES.includes(each) === child.isGrownUp),
    );
    const isFirst = all.find((each) => each.picture === child.picture) === child;
    const picture = isFirst ? child.picture : spare.splice(ofHerKind, 1)[0];
    return picture ? [{ ...child, picture }] : [];
  });
  remembered.set(home, shown);
  return shown;
}

/** @param {Household} home @param {string} id also an alias */
export function personWith(home, id) {
  const real = realId(home, id);
  return people(home).find((child) => child.id === real);
}

/** Does nothing if another tab has removed her meanwhile. @param {Household} home @param {string} id @param {Partial<typeof NEW_PERSON>} values */
export function changePerson(home, id, values) {
  const child = personWith(home, id);
  return child ? home.set(CHILD + child.id, { ...values, known: true }) : home;
}

/** @param {Household} home @param {string} id @param {Mode} mode */
export function noteLearnt(home, id, mode) {
  const child = personWith(home, id);
  return !child || child.learnt.includes(mode) ? home : home.set(CHILD + child.id, { [`learnt ${mode}`]: true });
}

/** A device always has a child to play as. @param {Household} home */
export function withAChild(home) {
  if (home.keys(CHILD).length) return home;
  const { picture } = NEW_PERSON;
  const id = newId(home, picture);
  const assumed = home.set(CHILD + id, { at: home.moment.now, picture }, 0);
  return home.get(FIRST_IDS, picture) ? assumed : assumed.set(FIRST_IDS, { [picture]: id });
}

/** The assumed child gives way as soon as there is a known one. @param {Household} home */
export function withoutAssumed(home) {
  const assumed = people(home).filter(({ known }) => !known);
  if (!assumed.length || assumed.length === people(home).length) return home;
  const gone = home.with(assumed.map(({ id }) => [CHILD + id, new Map()]));
  return gone.set(REMOVED, Object.fromEntries(assumed.map(({ id }) => [id, true])));
}

/** Does nothing if the picture has been taken meanwhile. Her id is `newId`. @param {Household} home @param {Picture} picture @param {string} name */
export function addPerson(home, picture, name) {
  const others = people(home).filter(({ known }) => known);
  if (others.some((child) => child.picture === picture)) return home;
  const at = Math.max(home.moment.now, ...others.map((child) => child.at + 1));
  return withoutAssumed(home.set(CHILD + newId(home, picture), { at, picture, known: true, ...(name && { name }) }));
}

/** Makes one child of two. Of each fact the later one counts, and she has both farms. @param {Household} home @param {string} id @param {string} otherId */
export function joinPeople(home, id, otherId) {
  const [one, other] = [personWith(home, id), personWith(home, otherId)];
  if (!one || !other || one === other) return home;
  const joined = home.set(ALIASES, { [other.id]: one.id });
  const name = one.name || other.name;
  return personWith(joined, id)?.name || !name ? joined : changePerson(joined, id, { name });
}
