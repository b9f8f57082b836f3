// The way from the start page to the farms of those on the wagon.

import { art, el, set, toy } from "../core/dom.js";
import { openFarm } from "../farm/farm.js";
import { hasFarm, hasPresent } from "../household/farms.js";
import { chosenPeople } from "../household/line-up.js";
import { emptyWagon } from "../household/wagon.js";
import { openDialog } from "../parts/dialog.js";
import { save } from "../parts/notice.js";
import { medal } from "../parts/player.js";
import { home, settled } from "../saved/home.js";
import { tell } from "../speech/voice.js";
import { choiceName, words } from "../speech/words.js";

/** @import { Person } from "../household/people.js" */

const farmers = () => chosenPeople(home()).filter(({ id, getsPresents }) => getsPresents || hasFarm(home(), id));

/** In a locked group the next child may be there when she comes back. @param {Person} person */
const enter = (person) => openFarm(person).addEventListener("close", () => save(emptyWagon));

async function visit() {
  await settled();
  const [first, other] = farmers();
  if (!first) return;
  if (!other) return enter(first);
  const gates = farmers().map((person) => {
    const choose = () => {
      dialog.close();
      enter(person);
    };
    const picture = medal(person.picture, hasPresent(home(), person.id) ? "gift" : "my-farm");
    return toy("tile once", words().farmOf(choiceName(person)), choose, picture);
  });
  const dialog = openDialog("picker", words().farms, el("div", "gallery few", ...gates));
  tell(words().whoseFarm);
}

export function farmButton() {
  const element = toy("once farm-gate", "", visit, art("my-farm"), art("gift", "present"));
  function draw() {
    const [first, other] = farmers();
    set(element, {
      "data-testid": "farm",
      "aria-label": first && !other ? words().farmOf(choiceName(first)) : words().farms,
      "data-present": farmers().some(({ id }) => hasPresent(home(), id)),
      hidden: !first,
    });
  }
  return { element, draw };
}
