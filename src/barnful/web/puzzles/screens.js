// The entry to the puzzles. Nothing in this folder is loaded until they are opened.

import { el } from "../core/dom.js";
import { Refused } from "../core/refused.js";
import { topLevel } from "../household/climb.js";
import { home } from "../saved/home.js";
import { puzzleScreen } from "./puzzle.js";
import { treeScreen } from "./tree.js";

/** @import { Person } from "../household/people.js" */

const sheet = el("link", { rel: "stylesheet", href: new URL("puzzles.css", import.meta.url).pathname });

async function loadStyles() {
  if (sheet.isConnected && sheet.sheet) return;
  await new Promise((resolve, reject) => {
    sheet.onload = resolve;
    sheet.onerror = () => {
      sheet.remove();
      reject(new Refused("offline"));
    };
    document.head.append(sheet);
  });
}

/**
 * Resolves to the function that builds her screen: a puzzle if the level is open to her, and otherwise the tree.
 * @param {Person} person
 * @param {number} level
 */
export async function screenAt(person, level = 0) {
  await loadStyles();
  return () => (level > 0 && level <= topLevel(home(), person.id) ? puzzleScreen(person, level) : treeScreen(person));
}
