// The syntax that a script uses.

import { parse } from "acorn";

/** @import { AnyNode } from "acorn" */
/** @import { Use } from "./data.js" */

/** @param {AnyNode} node @returns {AnyNode[]} */
const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((child) => child?.type);

/** Those that run with it, so not the insides of functions. @param {AnyNode} node @returns {AnyNode[]} */
const runWith = (node) => (node.type.includes("Function") ? [] : [node, ...childrenOf(node).flatMap(runWith)]);

/** @param {AnyNode} node @returns {AnyNode[]} */
const allIn = (node) => [node, ...childrenOf(node).flatMap(allIn)];

/** The parts of ES2022 that came late to some browser. @param {AnyNode} node */
function lateFeature(node) {
  switch (node.type) {
    case "Program":
      return runWith(node).some(awaits) && "operators.await.top_level";
    case "StaticBlock":
      return "classes.static.initialization_blocks";
    case "PropertyDefinition":
      // Safari 15 has fields, but loses sight of outer variables if a field's value has a part in parentheses.
      return runWith(node).some((part) => part.type === "ParenthesizedExpression") && "classes.public_class_fields";
    case "Literal":
      return /\(\?<[=!]/.test(node.regex?.pattern ?? "") && "regular_expressions.lookbehind_assertion";
    default:
      return false;
  }
}

/** @param {AnyNode} node */
const awaits = (node) => node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await);

/** Throws a SyntaxError at anything newer than the edition. @param {string} text @param {5 | 2022} edition @returns {Use[]} */
export function usesInSyntax(text, edition) {
  const sourceType = edition === 5 ? "script" : "module";
  return allIn(parse(text, { ecmaVersion: edition, sourceType, locations: true, preserveParens: true })).flatMap(
    (node) => {
      const feature = lateFeature(node);
      return feature ? [{ feature: `javascript.${feature}`, line: node.loc?.start.line ?? 1 }] : [];
    },
  );
}
