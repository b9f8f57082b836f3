// Gives every screen the time of year. The colours are in seasons.css, and the two far landscapes are painted with them.

import { artSource } from "../core/dom.js";

/** The landscapes are drawn in summer. Each of these colours in them stands for a variable of the style sheet. */
const PAINTS = {
  "#9ccb63": "grass",
  "#b4d98a": "near-hill",
  "#b9dfc0": "far-hill",
  "#f0dc8e": "cornfield",
  "#e0c46c": "furrows",
  "#a5d074": "cabbages",
  "#7fb24f": "leaves",
  "#6ea345": "shaded-leaves",
  "#e8664f": "fruit",
};
const LANDSCAPES = ["farm", "hills"];

const root = document.documentElement;

/**
 * Call this whenever a screen opens, since a tablet may stay on from one season into the next.
 * @param {string} name
 */
export function showSeason(name) {
  if (root.dataset.season === name) return;
  root.dataset.season = name;
  for (const landscape of LANDSCAPES) paint(landscape);
}

/** @param {string} landscape */
async function paint(landscape) {
  const source = await artSource(landscape);
  // Without the network, a landscape keeps the colours that it has.
  if (!source) return;
  const colours = getComputedStyle(root);
  const picture = Object.entries(PAINTS).reduce(
    (text, [summer, variable]) => text.replaceAll(summer, colours.getPropertyValue(`--${variable}`)),
    source,
  );
  const address = URL.createObjectURL(new Blob([picture], { type: "image/svg+xml" }));
  root.style.setProperty(`--${landscape}-picture`, `url("${address}")`);
}
