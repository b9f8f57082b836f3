// When a table is opened directly, nothing can show before Python runs. So it starts while the page still loads.

import { tables } from "./workers.js";

if (location.hash.startsWith("#/t/")) tables.start().catch(() => {});
