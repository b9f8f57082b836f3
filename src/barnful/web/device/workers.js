// This tab's two workers.

import { forgetCrashes, keepsCrashing, markStart } from "./crashes.js";
import { copyIsUnderWay } from "./offline-copy.js";
import { Remote } from "./remote.js";

export const tables = new Remote(new URL("table-worker.js", import.meta.url), 4, copyIsUnderWay);
// It answers nothing while it thinks, and a review on an old tablet takes a while.
export const thinker = new Remote(new URL("thinking-worker.js", import.meta.url), 45, copyIsUnderWay);

tables.isBarred = keepsCrashing;
tables.watchers.add(() => {
  // A page that dies during the download has not been crashed by Python.
  markStart(tables.condition === "starting" && tables.share >= 1 && !document.hidden);
  if (tables.condition === "ready") forgetCrashes();
});
