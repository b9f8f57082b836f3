// Everybody who can sit at a table: one record for each, under an id that never changes.
// A picture and a name are only how somebody looks, and two people may share either.
//
// Two ids can turn out to be one person. Nothing is moved then: one id becomes an alias of the other, and whatever
// reads her looks under both. So a file or a table that still names the old id finds the right person.

import { isOwnBot } from "../core/own-bots.js";
import { isShapedLike, isWholeUpTo } from "../core/shapes.js";
import { BOTS, GROWN_UP_PICTURES, LIMITS, PICTURES, ROBOT_PICTURES, VARIANTS } from "../core/variants.js";

/** @import { Mode, Picture } from "../protocol.js" */
/** @import { Fact, Household } from "./household.js" */

export const PERSON = "person/";
/** For each alias, the id that it stands for. */
export const ALIASES = "aliases";

/** In their order at the fence. A visitor plays at this device, and a guest at her own. */
const KINDS = /** @type {const} */ (["child", "grown-up", "visitor", "guest", "robot"]);
/** @typedef {(typeof KINDS)[number]} Kind */

/** How her first taps have gone, which help.js keeps. While `step` is 0, she has the usual one for her kind. */
export const NO_PROGRESS = { step: 0, misses: 0, risk: 0, falls: 0, sureTrials: 0 };
/** @typedef {typeof NO_PROGRESS} Progress */

/** Her facts. Besides these there is one for each mode that she has learnt, such as "learnt race". */
export const NEW_PERSON = {
  kind: /** @type {Kind} */ ("child"),
  /** When she came, which is her place among those of her kind. */
  at: 0,
  picture: /** @type {Picture} */ ("tractor"),
  name: "",
  /** The name of the bot that plays for a robot. */
  bot: "",
  /** The step of help that an adult has fixed, or 0 if it follows her progress. */
  pinnedStep: 0,
  progress: NO_PROGRESS,
  /** For a child whose hands need that: even a long press or a slide is a tap, and her card is turned for her. */
  anyTouch: false,
  pileTurns: false,
  /** Only a child gets presents and lessons without having asked for them. */
  wantsFarm: false,
  wantsLessons: false,
  headStartMs: 0,
};
/** @typedef {Partial<typeof NEW_PERSON>} Values */
/** @typedef {{ picture: Picture, name: string }} Look */
/**
 * `twin` counts those before her who have the same picture.
 * @typedef {typeof NEW_PERSON & { id: string, learnt: Mode[], twin: number, getsPresents: boolean, getsLessons: boolean }} Person
 */

/** @type {Map<string, Values>} The three robots who live on every device, from the gentlest on. */
export const ROBOTS = new Map([
  ["beep", { kind: "robot", at: 1, picture: "beep", bot: "gentle" }],
  ["robi", { kind: "robot", at: 2, picture: "robot", bot: "growing" }],
  ["bolt", { kind: "robot", at: 3, picture: "bolt", bot: "strong" }],
]);
export const USUAL_ROBOT = "robi";

/** @type {Map<string, Values>} The pictures that wait at the fence while nobody lives here. They are never saved. */
export const NEWCOMERS = new Map([
  ["new-tractor", { at: 1, picture: "tractor" }],
  ["new-rainbow", { at: 2, picture: "rainbow" }],
  ["new-rocket", { at: 3, picture: "rocket" }],
  ["new-butterfly", { at: 4, picture: "butterfly" }],
]);

export const PEOPLE_PICTURES = PICTURES.filter((picture) => !ROBOT_PICTURES.includes(picture));
const CHILD_PICTURES = PEOPLE_PICTURES.filter((picture) => !GROWN_UP_PICTURES.includes(picture));
const MODES = /** @type {Mode[]} */ (Object.keys(VARIANTS));

/** The signs that a table refuses in a name. A paste can bring them. */
export const CONTROL_SIGNS = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** @type {Record<string, (value: any) => boolean>} What a fact needs besides the right type. */
const IN_RANGE = {
  kind: (kind) => KINDS.includes(kind),
  picture: (picture) => PICTURES.includes(picture),
  name: (name) => name.length <= LIMITS.nameLength && !name.match(CONTROL_SIGNS),
  bot: (bot) => BOTS.includes(bot) || (isOwnBot(bot) && !bot.match(CONTROL_SIGNS)),
  pinnedStep: (step) => isWholeUpTo(step, 4),
  progress: (progress) => isShapedLike(progress, NO_PROGRESS) && [0, 2, 3].includes(progress.step),
  headStartMs: (ms) => isWholeUpTo(ms, LIMITS.headStartMs),
};

/**
 * Whether a value can be used for a person's fact. One that only a later release knows counts as sound.
 * @param {string} name
 * @param {unknown} value
 */
export function isSoundForPerson(name, value) {
  if (!Object.hasOwn(NEW_PERSON, name)) return true;
  return typeof value === typeof NEW_PERSON[/** @type {keyof Values} */ (name)] && (IN_RANGE[name]?.(value) ?? true);
}

/** @param {{ kind?: Kind }} person */
export const livesHere = ({ kind }) => kind === "child" || kind === "grown-up";

/** @param {{ kind: Kind }} person */
export const isRobot = ({ kind }) => kind === "robot";

/**
 * What somebody new is taken for, by the gallery from which she has chosen.
 * @param {Picture} picture
 * @returns {Kind}
 */
export const kindFor = (picture) => (GROWN_UP_PICTURES.includes(picture) ? "grown-up" : "child");

/**
 * An id begins with her first picture, which she shows again if her record is damaged.
 * @param {Household} home
 * @param {Picture} picture
 */
export const newId = (home, picture) => `${picture}-${home.moment.luck}`;

/**
 * Follows the aliases. Two devices may have joined a pair in opposite directions, and then the first id counts.
 * @param {Household} home
 * @param {string} id
 */
export function realId(home, id) {
  const path = [id];
  for (let next = home.get(ALIASES, id); typeof next === "string"; next = home.get(ALIASES, next)) {
    if (path.includes(next)) return path.slice(path.indexOf(next)).sort()[0] ?? id;
    path.push(next);
  }
  return path.at(-1) ?? id;
}

/**
 * Her real id, and then her aliases.
 * @param {Household} home
 * @param {string} id
 */
export function idsOf(home, id) {
  const real = realId(home, id);
  return [real, ...[...home.facts(ALIASES).keys()].filter((alias) => alias !== real && realId(home, alias) === real)];
}

/**
 * Reads one person. A damaged fact is as for somebody new, and she stays, or her farm would be lost with her.
 * @param {Household} home
 * @param {string} id
 * @returns {Person}
 */
function read(home, id) {
  const records = idsOf(home, id).map((each) => home.facts(PERSON + each));
  /** @param {string} name */
  const latestFirst = (name) =>
    records
      .flatMap((facts) => /** @type {Fact[]} */ ([facts.get(name) ?? []].flat()))
      .sort((a, b) => b.changed - a.changed)
      .flatMap(({ value }) => (isSoundForPerson(name, value) ? [value] : []));
  const picture = PICTURES.find((each) => id.startsWith(`${each}-`)) ?? NEW_PERSON.picture;
  const usual = { ...NEW_PERSON, picture, ...ROBOTS.get(id), ...NEWCOMERS.get(id) };
  const fields = Object.entries(usual).map(([name, value]) => [name, latestFirst(name)[0] ?? value]);
  const hers = /** @type {typeof NEW_PERSON} */ (Object.fromEntries(fields));
  // A child stays at home here although another device's file knows her as its guest.
  const kind = latestFirst("kind").find((each) => livesHere({ kind: each })) ?? hers.kind;
  return {
    ...hers,
    id,
    kind,
    learnt: MODES.filter((mode) => latestFirst(`learnt ${mode}`).length),
    twin: 0,
    getsPresents: kind === "child" || hers.wantsFarm,
    getsLessons: kind === "child" || hers.wantsLessons,
  };
}

/** @type {WeakMap<Household, Map<string, Person>>} Drawing one screen asks many times. */
const remembered = new WeakMap();

/** @param {Household} home */
function byId(home) {
  const known = remembered.get(home);
  if (known) return known;
  const ids = new Set([...ROBOTS.keys(), ...home.keys(PERSON).map((key) => realId(home, key.slice(PERSON.length)))]);
  const all = [...ids].map((id) => read(home, id)).filter((person) => person.bot || !isRobot(person));
  if (!all.some(livesHere)) all.push(...[...NEWCOMERS.keys()].map((id) => read(home, id)));
  all.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.at - b.at || (a.id < b.id ? -1 : 1));
  for (const [at, person] of all.entries())
    person.twin = all.slice(0, at).filter(({ picture }) => picture === person.picture).length;
  const found = new Map(all.map((person) => [person.id, person]));
  remembered.set(home, found);
  return found;
}

/**
 * All who can wait at the fence, in its order. The robots and a new device's pictures are among them.
 * @param {Household} home
 */
export const everybody = (home) => [...byId(home).values()];

/**
 * The children, grown-ups, visitors and guests whom this device knows.
 * @param {Household} home
 */
export const people = (home) => everybody(home).filter((person) => !isRobot(person) && !NEWCOMERS.has(person.id));

/** @param {Household} home */
export const residents = (home) => people(home).filter(livesHere);

/**
 * @param {Household} home
 * @param {string | null | undefined} id also an alias
 */
export const personWith = (home, id) => (id ? byId(home).get(realId(home, id)) : undefined);

/**
 * Those who have these ids, each once. An id that nobody has is passed over.
 * @param {Household} home
 * @param {string[]} ids
 */
export const peopleWith = (home, ids) => [...new Set(ids.flatMap((id) => personWith(home, id) ?? []))];

/**
 * A picture that none of these has, and if possible nobody else on this device either.
 * @param {Household} home
 * @param {Kind} kind
 * @param {{ picture: Picture }[]} others
 * @returns {Picture}
 */
export function sparePicture(home, kind, others = []) {
  /** @type {Picture[]} */
  const pictures = [...(kind === "robot" ? /** @type {const} */ (["cog"]) : []), ...[...CHILD_PICTURES].reverse()];
  const free = pictures.filter((picture) => others.every((other) => other.picture !== picture));
  return free.find((picture) => everybody(home).every((each) => each.picture !== picture)) ?? free[0] ?? "castle";
}

/**
 * @param {Household} home
 * @param {string} id
 * @param {Values} values
 */
export function addPerson(home, id, values) {
  const at = Math.max(home.moment.now, ...everybody(home).map((person) => person.at + 1));
  return home.set(PERSON + id, { kind: NEW_PERSON.kind, at, ...values });
}

/**
 * Changes her facts. It does nothing if another tab has removed her meanwhile.
 * @param {Household} home
 * @param {string} id
 * @param {Values} values
 */
export function changePerson(home, id, values) {
  const person = personWith(home, id);
  return person && Object.keys(values).length ? home.set(PERSON + person.id, values) : home;
}

/**
 * @param {Household} home
 * @param {string} id
 * @param {Mode} mode
 */
export function noteLearnt(home, id, mode) {
  const person = personWith(home, id);
  return !person || person.learnt.includes(mode) ? home : home.set(PERSON + person.id, { [`learnt ${mode}`]: true });
}

/**
 * Makes one person of two. Of each fact the later one counts, and she has both farms.
 * @param {Household} home
 * @param {string} id
 * @param {string} otherId
 */
export function joinPeople(home, id, otherId) {
  const [one, other] = peopleWith(home, [id, otherId]);
  if (!one || !other) return home;
  const joined = home.set(ALIASES, { [other.id]: one.id });
  const name = one.name || other.name;
  return personWith(joined, id)?.name || !name ? joined : changePerson(joined, id, { name });
}
