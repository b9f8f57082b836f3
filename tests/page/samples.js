// The samples of saved data, and loading one as a device's file.

import { readFileSync } from "node:fs";
import { readBackup, takeInBackup } from "../../src/barnful/web/saved/file.js";
import { after } from "./households.js";

export const sample = (name) => readFileSync(new URL(`../browser/samples/${name}.json`, import.meta.url), "utf8");
export const load = (home, text) => after(home, (now) => takeInBackup(now, readBackup(text)));
