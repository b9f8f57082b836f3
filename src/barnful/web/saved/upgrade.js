// Brings a household of the third release into today's shape. That release's IndexedDB and its device file of format 3
// had records only for those who lived here, and knew visitors, guests and robots by their pictures.
//
// Every fact keeps its time, and the new ids follow from the old data alone. So a file and the device that saved it
// are upgraded alike.

import { isObject, isShapedLike } from "../core/shapes.js";
import { PICTURES } from "../core/variants.js";
import { FARM } from "../household/farms.js";
import { GROUP, SKILL } from "../household/groups.js";
import { isSoundForPerson, kindFor, PERSON, ROBOTS, USUAL_ROBOT } from "../household/people.js";
import { DEVICE, SETTINGS } from "../household/settings.js";
import { TABLES } from "../household/tables.js";

/** @import { Fact, Household } from "../household/household.js" */
/** @import { Picture } from "../protocol.js" */
/** @typedef {{ who: string, picture: Picture, name: string }} Partner somebody on the wagon or at the fence who did not live here */

export const CHILD = "child/";
export const SKILLS = "skills";
/** A hash of the name that a child had in the first release, whose files know her by nothing but picture and name. */
export const FIRST_NAME = "first name";

/** The switches that the steps of help have replaced, as a new child had them. */
export const USUAL_AIDS = { places: true, lights: true, sparkle: false, whileLooking: false };

/** The daily limit used to count games. */
export const MINUTES_A_GAME = 10;

const GONE_RECORDS = [SKILLS, "first-ids", "removed"];
const GONE_SETTINGS = ["seats", "first", "visitors", "headStarts", "tappedMode", "group", "gamesADay"];
/** @type {Record<string, string>} A partner's `who` was one of these, "newcomer", or the name of a bot. */
const KINDS = { guest: "visitor", device: "guest" };

/**
 * FNV-1a, which only has to tell a few texts apart.
 * @param {string} text
 */
export function hashOf(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** Collects facts quickly, since a kindergarten has tens of thousands. */
export class Records {
  /** @type {Map<string, Map<string, Fact>>} */
  all = new Map();

  /**
   * @param {string} key
   * @param {string} name
   * @param {unknown} value
   * @param {boolean | number} changed
   */
  put(key, name, value, changed) {
    this.all.set(key, (this.all.get(key) ?? new Map()).set(name, { value, changed: Number(changed) }));
  }
}

/** @param {string[]} ids */
const keyOfGroup = (ids) => GROUP + [...ids].sort().join("+");

/** @param {unknown} value */
const listIn = (value) => (Array.isArray(value) ? value : []);

/**
 * The step that is nearest to a child's switches, with the time of their last change, if an adult has changed any.
 * Shadows without lights become the second step, where she keeps the shadows.
 * @param {import("../household/household.js").Facts} facts
 */
function pinnedStepFrom(facts) {
  const switched = Object.entries(USUAL_AIDS).flatMap(([name, usual]) =>
    facts.get(name)?.value === !usual ? name : [],
  );
  if (!switched.length) return undefined;
  const changed = Math.max(...Object.keys(USUAL_AIDS).map((name) => facts.get(name)?.changed ?? 0));
  return { step: switched.includes("places") ? 4 : switched.includes("lights") ? 2 : 1, changed };
}

/** @param {any} seat */
const isPartner = (seat) => isShapedLike(seat, { who: "", name: "" }) && PICTURES.includes(seat.picture);

class Upgrade extends Records {
  /** @type {(Partner & { id: string })[]} Those who have been given a record. */
  #partners = [];

  /** @param {Household} old */
  constructor(old) {
    super();
    this.old = old;
  }

  /** @param {string} name */
  #setting = (name) => this.old.facts(SETTINGS).get(name) ?? { value: undefined, changed: 0 };

  /**
   * The id of a partner. Her record is made when she is first met.
   * @param {Partner} partner
   */
  #idOf(partner) {
    const { who, picture, name } = partner;
    if (who === "newcomer") return `new-${picture}`;
    const [builtIn] = [...ROBOTS].find(([, robot]) => robot.bot === who && robot.picture === picture) ?? [];
    const known = builtIn ?? this.#partners.find((each) => each.who === who && each.picture === picture)?.id;
    if (known) return known;
    const id = `${picture}-${(hashOf(`${who} ${name}`) >>> 0).toString(36)}`;
    const kind = Object.hasOwn(KINDS, who) ? { kind: KINDS[who] } : { kind: "robot", bot: who };
    if (kind.bot !== undefined && !isSoundForPerson("bot", who)) return "";
    const at = ROBOTS.size + this.#partners.push({ ...partner, id });
    const { changed } = this.#setting("visitors");
    for (const [fact, value] of Object.entries({ ...kind, at, picture, name }))
      this.put(PERSON + id, fact, value, changed);
    return id;
  }

  /**
   * The id of a robot who was known only by the name of his bot.
   * @param {unknown} who
   */
  #robotFor(who) {
    const [builtIn] = [...ROBOTS].find(([, { bot }]) => bot === who) ?? [];
    const known = builtIn ?? this.#partners.find((each) => each.who === who)?.id;
    return known ?? (this.#idOf({ who: String(who), picture: "cog", name: "" }) || USUAL_ROBOT);
  }

  /** The visitors, the wagon, and the head starts that were kept by picture. */
  readFence() {
    for (const visitor of listIn(this.#setting("visitors").value).filter(isPartner)) this.#idOf(visitor);
    const [{ value, changed }, first] = [this.#setting("seats"), Number(this.#setting("first").value) || 0];
    const seats = listIn(value).filter((seat) => typeof seat?.child === "string" || isPartner(seat));
    const riders = [...seats.slice(first), ...seats.slice(0, first)];
    if (Array.isArray(value))
      this.put(
        SETTINGS,
        "riders",
        riders.flatMap((seat) => seat.child ?? (this.#idOf(seat) || [])),
        changed,
      );

    const headStarts = this.#setting("headStarts");
    for (const { id, picture } of [...this.#partners, ...[...ROBOTS].map(([id, robot]) => ({ ...robot, id }))]) {
      const ms = picture && headStarts.value?.[picture];
      if (ms) this.put(PERSON + id, "headStartMs", ms, headStarts.changed);
    }
    const isPerson = (/** @type {any} */ seat) => seat.child || ["newcomer", ...Object.keys(KINDS)].includes(seat.who);
    return riders.filter(isPerson).map((seat) => seat.child ?? this.#idOf(seat));
  }

  /** The child whom a new device only assumed is left out. */
  readChildren() {
    for (const key of this.old.keys(CHILD)) {
      const [id, facts] = [key.slice(CHILD.length), this.old.facts(key)];
      if (!facts.get("known")?.value && facts.has("at") && !this.old.facts(FARM + id).size) continue;
      const picture = facts.get("picture");
      this.put(PERSON + id, "kind", kindFor(picture?.value), picture?.changed ?? 0);
      for (const [name, { value, changed }] of facts) {
        if (name === "mode") this.put(keyOfGroup([id]), name, value, changed);
        else if (name === "robot") this.put(keyOfGroup([id]), "robots", [this.#robotFor(value)], changed);
        else if (name !== "known" && !Object.hasOwn(USUAL_AIDS, name)) this.put(PERSON + id, name, value, changed);
      }
      const pinned = pinnedStepFrom(facts);
      if (pinned) this.put(PERSON + id, "pinnedStep", pinned.step, pinned.changed);
      const { imported } = /** @type {{ imported?: number }} */ (facts.get("name") ?? {});
      if (imported) this.put(PERSON + id, FIRST_NAME, imported, 0);
    }
  }

  /** @param {string[]} riding the ids of the people on the wagon */
  readGroups(riding) {
    for (const [name, { value, changed }] of this.old.facts(SKILLS)) {
      const dot = name.lastIndexOf(".");
      const members = name.slice(0, dot).split("+");
      const ids = members.map((id) => this.#partners.find(({ picture }) => id === `guest-${picture}`)?.id ?? id);
      this.put(keyOfGroup(ids), SKILL + name.slice(dot + 1), value, changed);
    }
    const [group, tapped] = [this.#setting("group"), this.#setting("tappedMode")];
    if (isShapedLike(group.value, { ids: [""] }))
      this.put(keyOfGroup(group.value.ids), "mode", group.value.mode, group.changed);
    if (tapped.value) this.put(keyOfGroup(riding), "mode", tapped.value, tapped.changed);
  }

  readSettings() {
    for (const [name, { value, changed }] of this.old.facts(SETTINGS)) {
      const lock = name === "lock" && isObject(value) && { ...value, robot: this.#robotFor(value.robot) };
      if (!GONE_SETTINGS.includes(name)) this.put(SETTINGS, name, lock || value, changed);
    }
    const { value: games, changed } = this.#setting("gamesADay");
    if (Number.isInteger(games)) this.put(SETTINGS, "minutesADay", games * MINUTES_A_GAME, changed);
  }

  /** The guests' names, which were copied into each table, are left behind. */
  readTables() {
    for (const key of this.old.keys(TABLES)) {
      for (const [id, { value, changed }] of this.old.facts(key)) {
        const { children, guests, ...rest } = isObject(value) ? value : /** @type {any} */ ({});
        this.put(
          key,
          id,
          { ...rest, ...(children && { people: children }), earlier: guests ? "with guests" : true },
          changed,
        );
      }
    }
  }
}

/** @param {Household} old */
export function upgrade(old) {
  const records = new Upgrade(old);
  const riding = records.readFence();
  records.readChildren();
  records.readGroups(riding);
  records.readSettings();
  records.readTables();
  const gone = [SETTINGS, ...GONE_RECORDS, ...old.keys(CHILD)];
  const ofSuggestions = [...old.facts(DEVICE).keys()].filter((name) => name.startsWith("help since "));
  return old
    .with(gone.map((key) => [key, new Map()]))
    .with(records.all)
    .without(DEVICE, ofSuggestions);
}
