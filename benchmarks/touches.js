// How often the judge of touches is wrong about generated gestures: `node benchmarks/touches.js [first seed]`.
// It pools twelve seeds in a row, from a fresh one unless one is given.

import { randomInt } from "node:crypto";

import { inTime, pooled, shareWrong, twelveFrom } from "../tests/page/touches/rates.js";

const EACH = 1000;
const TITLES = {
  meant: "Meant, and did not count as meant (at most 0.5%)",
  unmeant: "Unmeant, and counted (at most 3%)",
};

const seeds = twelveFrom(Number(process.argv[2] ?? randomInt(2 ** 31)));
const percent = (some) => `${(100 * shareWrong(some)).toFixed(2)}%`;

console.log(`Seeds ${seeds[0]} to ${seeds.at(-1)}, each with ${EACH} gestures of each kind.`);
for (const [name, all] of Object.entries(pooled(seeds, EACH))) {
  const judged = inTime(all);
  console.log(`\n${TITLES[name]}: ${percent(judged)}`);
  console.log(
    `  with the ${all.length - judged.length} whose second tap is over 0.3 s late, and so counts: ${percent(all)}`,
  );
  for (const by of ["kind", "device", "bystander"]) {
    console.log(`  by ${by}`);
    for (const value of new Set(judged.map((trial) => trial[by])))
      console.log(`    ${value.padEnd(26)}${percent(judged.filter((trial) => trial[by] === value)).padStart(7)}`);
  }
}
