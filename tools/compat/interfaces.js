// The built-ins and web interfaces that scripts use. Only types can tell whose `.at` or `.inert` is meant.

import * as ast from "typescript/ast";
import { API } from "typescript/sync";
import { below, isKnown } from "./data.js";
import { usesInStyles } from "./styles.js";

/** @import { Checker, Symbol as Name, Type } from "typescript/sync" */
/** @import { Use } from "./data.js" */

const TAKE_A_SELECTOR = /^api\.\w+\.(querySelector|querySelectorAll|matches|closest)$/;
const GLOBAL_OWNERS = ["Window", "WorkerGlobalScope", "ServiceWorkerGlobalScope"];

/** @param {Name | undefined} name */
const isBuiltIn = (name) => name?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path)) ?? false;

/** @param {string} name */
const asGlobal = (name) =>
  [`javascript.builtins.${name}`, `api.${name}`, `webassembly.api.${name}`, ...asMember(GLOBAL_OWNERS, name)].filter(
    isKnown,
  );

/** @param {string[]} owners as TypeScript calls them @param {string} member */
function asMember(owners, member) {
  return owners.flatMap((typeName) => {
    const owner = typeName.replace(/^Readonly|(?<=.)(Constructor|Object)$/, "").replace(/.*\d+Array$/, "TypedArray");
    const places = [`javascript.builtins.${owner}`, `javascript.builtins.Intl.${owner}`, `api.${owner}`];
    const features = places.flatMap((place) => [`${place}.${member}`, `${place}.${member}_static`]);
    if (owner === "WebAssembly") features.push(`webassembly.api.${member}`, `webassembly.api.${member}_static`);
    if (owner === "CSSStyleDeclaration") features.push(`css.properties.${hyphenated(member)}`);
    return features.filter(isKnown);
  });
}

/** @param {string} name */
const hyphenated = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

class Reader {
  /** @param {Checker} checker */
  constructor(checker) {
    this.checker = checker;
  }

  /** Its own name and its ancestors': the data files a mixin's members under the classes. @param {Type} type @returns {string[]} */
  lineage(type) {
    if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap((part) => this.lineage(part));
    const name = type.getSymbol();
    if (!name) return [];
    const declared = this.checker.getDeclaredTypeOfSymbol(name);
    const bases = declared.isClassOrInterface() ? this.checker.getBaseTypes(declared) : [];
    return [name.name, ...bases.flatMap((base) => this.lineage(base))];
  }

  /** @param {ast.Node} holder @param {string} member */
  member(holder, member) {
    const { checker } = this;
    const type = checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(holder)));
    const name = checker.getPropertyOfType(type, member);
    if (!isBuiltIn(name)) return undefined;
    // A static member's holder has a type without a name, and is itself named instead.
    const owners = [...this.lineage(type), name?.getParent()?.name ?? "", ast.isIdentifier(holder) ? holder.text : ""];
    const isGlobal = owners.includes("Window") || owners.includes("globalThis");
    return asMember(owners, member)[0] ?? (isGlobal ? asGlobal(member)[0] : undefined);
  }

  /** The feature that an expression names. @param {ast.Node} node */
  named(node) {
    const { parent } = node;
    if (ast.isPropertyAccessExpression(node)) return this.member(node.expression, node.name.text);
    if (ast.isBindingElement(node) && ast.isObjectBindingPattern(parent)) {
      const key = node.propertyName ?? node.name;
      return key && ast.isIdentifier(key) ? this.member(parent, key.text) : undefined;
    }
    if (!ast.isIdentifier(node) || ("name" in parent && parent.name === node)) return undefined;
    const [feature] = asGlobal(node.text);
    return feature && isBuiltIn(this.checker.getSymbolAtLocation(node)) ? feature : undefined;
  }

  /** What a call's arguments ask for: options, an event or a selector. @param {ast.CallExpression | ast.NewExpression} call */
  askedFor({ expression, arguments: given }) {
    const callee = this.named(expression);
    if (!callee) return [];
    const keys = (given ?? []).flatMap((it) => (ast.isObjectLiteralExpression(it) ? [...it.properties] : []));
    const options = keys.flatMap((key) =>
      "name" in key && key.name && ast.isIdentifier(key.name) ? [key.name.text] : [],
    );
    const features = below(callee).filter((it) => options.some((key) => it.endsWith(`options_${key}_parameter`)));
    const first = given?.[0];
    if (!first || !ast.isStringLiteral(first)) return features;
    if (TAKE_A_SELECTOR.test(callee)) return usesInStyles(first.text, "selectorList").map((use) => use.feature);
    if (!callee.endsWith(".addEventListener")) return features;
    const target = ast.isPropertyAccessExpression(expression) && this.checker.getTypeAtLocation(expression.expression);
    return [...features, ...asMember(target ? this.lineage(target) : GLOBAL_OWNERS, `${first.text}_event`).slice(0, 1)];
  }

  /** @param {ast.SourceFile} file */
  read(file) {
    /** @type {Use[]} */
    const uses = [];
    /** @param {ast.Node} node */
    const visit = (node) => {
      const isCall = ast.isCallExpression(node) || ast.isNewExpression(node);
      for (const feature of isCall ? this.askedFor(node) : [this.named(node)]) {
        if (feature) uses.push({ feature, line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1 });
      }
      node.forEachChild(visit);
    };
    file.forEachChild(visit);
    return uses;
  }
}

/** @param {string[]} files @returns {Map<string, Use[]>} */
export function usesOfInterfaces(files) {
  const api = new API();
  try {
    // The newest libraries, since what they do not declare would go unnoticed.
    const options = { allowJs: true, strict: true, lib: ["esnext", "dom", "webworker"], module: "esnext", types: [] };
    const program = api.createProgram(
      files,
      api.parseJsonConfigFileContent({ compilerOptions: options }, { configDirectory: "." }).options,
    );
    const reader = new Reader(program.getProject().checker);
    return new Map(
      files.map((file) => [file, reader.read(/** @type {ast.SourceFile} */ (program.getSourceFile(file)))]),
    );
  } finally {
    api.close();
  }
}
