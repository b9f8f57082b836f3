// Refuses what the oldest browsers in browsers.json lack: node tools/compat/main.js [PACKAGE_FOLDER]

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { isAllowed } from "./allowed.js";
import { lacking } from "./data.js";
import { usesOfInterfaces } from "./interfaces.js";
import { usesInStyles } from "./styles.js";
import { usesInSyntax } from "./syntax.js";

/** @import { Floor, Use } from "./data.js" */

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PACKAGE = resolve(process.argv[2] ?? join(ROOT, "src", "barnful"));
/** @type {{ server: Floor, static: Floor }} */
const FLOORS = JSON.parse(readFileSync(join(ROOT, "browsers.json"), "utf8"));
const STATIC_ONLY = /^(site|web\/device)\//;
/** It is what tells the oldest browsers that they are too old. */
const IN_ES5 = "web/startup.js";

/** @param {string} folder @returns {string[]} */
function filesIn(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(join(folder, entry.name)) : [join(folder, entry.name)],
  );
}

/** @param {string} file @param {Use[]} interfaces @returns {string[]} */
function faultsOf(file, interfaces) {
  const [name, text] = [relative(PACKAGE, file).replaceAll(sep, "/"), readFileSync(file, "utf8")];
  const floor = STATIC_ONLY.test(name) ? FLOORS.static : FLOORS.server;
  try {
    const written = name.endsWith(".css") ? usesInStyles(text) : usesInSyntax(text, name === IN_ES5 ? 5 : 2022);
    return [...written, ...interfaces].flatMap((use) => {
      const browsers = isAllowed(use.feature, name) ? [] : lacking(use, floor);
      return browsers.length ? [`${name}:${use.line}: ${use.feature} is not whole in ${browsers.join(", ")}`] : [];
    });
  } catch (error) {
    if (error instanceof SyntaxError) return [`${name}: the syntax is too new: ${error.message}`];
    throw error;
  }
}

const files = ["web", "site"]
  .flatMap((name) => filesIn(join(PACKAGE, name)))
  .filter((file) => /\.(css|js)$/.test(file));
if (!files.length) throw new Error(`there is no page in ${PACKAGE}`);
const interfaces = usesOfInterfaces(files.filter((file) => file.endsWith(".js")));
const faults = new Set(files.flatMap((file) => faultsOf(file, interfaces.get(file) ?? [])));
for (const fault of faults) console.log(fault);
if (faults.size) {
  console.log("Do without, or test for the feature first and give the reason in tools/compat/allowed.js.");
  process.exitCode = 1;
}
