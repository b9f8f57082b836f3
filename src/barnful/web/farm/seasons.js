// The time of year on the farm, by the calendar of the northern half of the earth.

const SEASONS = /** @type {const} */ (["winter", "spring", "summer", "autumn"]);

/** The season's name, and the picture of a tree in it. December is the first month of winter. @param {Date} date */
export function seasonOf(date) {
  const name = SEASONS[Math.floor((date.getMonth() + 1) / 3) % 4] ?? "summer";
  return { name, tree: name === "summer" ? "thing-tree" : `tree-${name}` };
}
