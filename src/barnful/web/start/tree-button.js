// The way from the start page to the owl's tree.

import { art, refill, set, toy } from "../core/dom.js";
import { climbers } from "../household/climb.js";
import { openPuzzles } from "../parts/navigation.js";
import { askWho } from "../parts/person-choice.js";
import { personMedal } from "../parts/player.js";
import { home, settled } from "../saved/home.js";
import { choiceName, words } from "../speech/words.js";

async function visit() {
  await settled();
  const all = climbers(home());
  const choices = all.map((person) => ({ person, label: choiceName(person), picture: personMedal(person, "owl") }));
  const climber = all.length > 1 ? await askWho(words().whoClimbs, choices) : all[0];
  if (climber) openPuzzles({ person: climber.id });
}

export function treeButton() {
  const element = toy("once farm-gate owl-tree", words().owlsTree, visit);
  set(element, { "data-testid": "puzzles" });
  function draw() {
    const isOpen = climbers(home()).length > 0;
    refill(element, isOpen, () => isOpen && art("owl-tree"));
    set(element, { hidden: !isOpen });
  }
  return { element, draw };
}
