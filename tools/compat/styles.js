// The features that a style sheet uses.

import { parse, walk } from "css-tree";
import { below, isKnown } from "./data.js";

/** @import { CssNode, WalkContext } from "css-tree" */
/** @import { Use } from "./data.js" */

const TYPES = below("css.types");

/** The data has one entry for each of these families of units. @type {[RegExp, string][]} */
const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];

/** @param {string} name of a function */
const typeNamed = (name) => TYPES.find((type) => type.endsWith(`.${name}`));

/** @param {CssNode} node @param {WalkContext} within @returns {(string | false | null | undefined)[]} */
function candidates(node, { atrule, declaration, rule }) {
  /** @param {string} name */
  const value = (name) => declaration && `css.properties.${declaration.property}.${name}`;
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`, rule && "css.selectors.nesting"];
    case "Feature":
      return [`css.at-rules.${atrule?.name}.${node.name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "Rule":
      return [rule && "css.selectors.nesting"];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return [node.selector && "css.selectors.nth-child.of_syntax"];
    case "Declaration":
      return [`css.properties.${node.property}`, `css.at-rules.${atrule?.name}.${node.property}`];
    case "Identifier":
      return [value(node.name), declaration && `css.types.global_keywords.${node.name}`];
    case "Function": {
      const [type, first] = [typeNamed(node.name), node.children.first];
      return [
        value(node.name),
        type,
        first?.type === "Identifier" && first.name === "from" && `${type}.relative_syntax`,
      ];
    }
    case "Dimension":
      return [`css.types.length.${UNITS.find(([family]) => family.test(node.unit))?.[1] ?? node.unit}`];
    case "Raw":
      // A nested rule that does not begin with & is left unparsed.
      return [rule && node.value.includes("{") && "css.selectors.nesting"];
    default:
      return [];
  }
}

/** @param {string} text @param {"stylesheet" | "selectorList"} context @returns {Use[]} */
export function usesInStyles(text, context = "stylesheet") {
  /** @type {Use[]} */
  const uses = [];
  walk(parse(text, { context, positions: true, parseCustomProperty: true }), function (node) {
    const property = node.type === "Declaration" ? node.property : this.declaration?.property;
    const twice = this.block?.children.some((it) => it.type === "Declaration" && it.property === `-webkit-${property}`);
    if (property?.startsWith("-webkit-")) return; // Written for the browsers that know it.
    for (const feature of candidates(node, this)) {
      if (!feature || !isKnown(feature)) continue;
      uses.push({ feature, line: node.loc?.start.line ?? 1, prefixes: twice ? ["-webkit-"] : [] });
    }
  });
  return uses;
}
