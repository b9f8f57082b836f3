// MDN's compatibility data. A feature is named by its path there, such as "css.selectors.has".

import { createRequire } from "node:module";

/** @import { Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data" */
/** @typedef {Record<string, string>} Floor the oldest version of each browser */
/** @typedef {{ feature: string, line: number, prefixes?: string[] }} Use `prefixes` are written beside it */

/** @type {Identifier} */
const DATA = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {string} feature @returns {Identifier | undefined} */
function entry(feature) {
  /** @type {Identifier | undefined} */
  let found = DATA;
  for (const key of feature.split(".")) found = found && Object.hasOwn(found, key) ? found[key] : undefined;
  return found;
}

/** @param {string} feature */
export const isKnown = (feature) => Boolean(entry(feature)?.__compat);

/** All features below this one, the nearest first. @param {string} feature @returns {string[]} */
export function below(feature) {
  const keys = Object.keys(entry(feature) ?? {}).filter((key) => key !== "__compat");
  const children = keys.map((key) => `${feature}.${key}`);
  return [...children, ...children.flatMap(below)];
}

/** @param {string} version @param {string | false | undefined} since */
function hasReached(version, since) {
  if (!since || since === "preview") return false;
  return version.localeCompare(since.replace("≤", ""), "en", { numeric: true }) >= 0;
}

/** The browsers of the floor that lack a feature, or have only a part of it. @param {Use} use @param {Floor} floor */
export function lacking({ feature, prefixes = [] }, floor) {
  /** @type {Record<string, SimpleSupportStatement | SimpleSupportStatement[]> | undefined} */
  const support = entry(feature)?.__compat?.support;
  if (!support) throw new Error(`the compatibility data has no ${feature}`);
  /** @param {SimpleSupportStatement} way */
  const isPlain = (way) =>
    !way.flags &&
    !way.alternative_name &&
    !way.partial_implementation &&
    (!way.prefix || prefixes.includes(way.prefix));
  return Object.entries(floor)
    .filter(([browser, version]) => {
      const ways = [support[browser] ?? []].flat().filter(isPlain);
      return !ways.some((way) => hasReached(version, way.version_added) && !hasReached(version, way.version_removed));
    })
    .map(([browser, version]) => `${browser} ${version}`);
}
