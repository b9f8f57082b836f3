// Where this site is. Other sites may share its origin, so all that it stores is named after its path.

export const ROOT = new URL("../../", import.meta.url);
export const STORAGE_NAME = `barnful:${ROOT.pathname}`;
