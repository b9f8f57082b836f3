// How often the judge of touches is wrong about generated gestures: `node benchmarks/touches.js [seed]`.
// Without a seed it takes a fresh one. Every kind of gesture weighs the same.

import { randomInt } from "node:crypto";

import { shareWrong, trials } from "../tests/page/touches/rates.js";

const EACH = 1000;
const TITLES = {
  meant: "Meant, and did not count as meant (at most 1%)",
  unmeant: "Unmeant, and counted (at most 5%)",
};

const seed = Number(process.argv[2] ?? randomInt(2 ** 31));
const percent = (some) => `${(100 * shareWrong(some)).toFixed(2)}%`;

console.log(`Seed ${seed}, ${EACH} gestures of each kind. The first beat of a drumming is a tap, except on a way out.`);
for (const [name, all] of Object.entries(trials(seed, EACH))) {
  console.log(`\n${TITLES[name]}: ${percent(all)}`);
  for (const by of ["kind", "device", "bystander"]) {
    console.log(`  by ${by}`);
    for (const value of new Set(all.map((trial) => trial[by])))
      console.log(`    ${value.padEnd(26)}${percent(all.filter((trial) => trial[by] === value)).padStart(7)}`);
  }
}
