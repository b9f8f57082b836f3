// Moves the goal by the page's own rule over the games that together.py has played, for many new groups in turn.

import { readFileSync } from "node:fs";
import { goalFor, noteGoal } from "../src/barnful/web/household/goals.js";
import { Household } from "../src/barnful/web/household/household.js";

const [GAMES_A_GROUP, AT_FIRST] = [40, 10];
const PLAYERS = [{ id: "child", picture: "tractor" }];
const percent = (results) => `${Math.round((100 * results.filter(Boolean).length) / results.length)}%`;

for (const { name, most, filled } of JSON.parse(readFileSync(0, "utf-8"))) {
  const [early, later, goals] = [[], [], []];
  let home;
  for (const [at, reached] of filled.entries()) {
    if (at % GAMES_A_GROUP === 0) home = new Household();
    const barns = Math.max(1, Math.round(goalFor(home, "together", PLAYERS).level * most));
    home = noteGoal(home, PLAYERS, { mode: "together", left: 0, barns, filled: Math.min(reached, barns) });
    (at % GAMES_A_GROUP < AT_FIRST ? early : later).push(reached >= barns);
    goals.push(barns);
  }
  const mean = (goals.reduce((sum, each) => sum + each) / goals.length).toFixed(1);
  console.log(`${name}: wins ${percent(early)} of the first ten, then ${percent(later)}; ${mean} of ${most} barns`);
}
