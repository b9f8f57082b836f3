// The way from the start page to the farms of those on the wagon.

import { art, set, toy } from "../core/dom.js";
import { openFarm } from "../farm/farm.js";
import { farmers, hasPresent } from "../household/farms.js";
import { emptyWagon } from "../household/wagon.js";
import { save } from "../parts/notice.js";
import { askWho } from "../parts/person-choice.js";
import { personMedal } from "../parts/player.js";
import { home, settled } from "../saved/home.js";
import { choiceName, words } from "../speech/words.js";

/** @import { Person } from "../household/people.js" */

/** In a locked group the next child may be there when she comes back. @param {Person} person */
const enter = (person) => openFarm(person).addEventListener("close", () => save(emptyWagon));

async function visit() {
  await settled();
  const [first, other] = farmers(home());
  if (!first) return;
  if (!other) return enter(first);
  const gates = farmers(home()).map((person) => ({
    person,
    label: words().farmOf(choiceName(person)),
    picture: personMedal(person, hasPresent(home(), person.id) ? "gift" : "my-farm"),
  }));
  const farmer = await askWho(words().whoseFarm, gates);
  if (farmer) enter(farmer);
}

export function farmButton() {
  const element = toy("once farm-gate", "", visit, art("my-farm"), art("gift", "present"));
  function draw() {
    const [first, other] = farmers(home());
    set(element, {
      "data-testid": "farm",
      "aria-label": first && !other ? words().farmOf(choiceName(first)) : words().farms,
      "data-present": farmers(home()).some(({ id }) => hasPresent(home(), id)),
      hidden: !first,
    });
  }
  return { element, draw };
}
