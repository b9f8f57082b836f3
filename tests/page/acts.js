// Reads snapshots with their hints, and prints for each the scripts that the page would act. See tests/table/test_acts.py.

import { readFileSync } from "node:fs";

import { refusalScript, standingScript } from "../../src/barnful/web/table/teaching/scripts.js";
import { choosing, situation } from "./snapshots.js";

/** `chosen` is the place of the card that was tapped in the hand, and `refused` the stall that was tapped. */
function* acts({ state, hint }) {
  const places = [...(state.hands[state.turn] ?? []).keys()];
  for (const now of [situation(state), ...places.map((at) => choosing(at, state))]) {
    const { chosen, offers, lesson, mayPlace } = now;
    if (lesson?.topic) yield { chosen, name: lesson.topic, script: standingScript(now) };
    for (const offer of mayPlace ? offers.filter(({ against }) => against) : [])
      yield { chosen, name: `refusal ${offer.against}`, refused: offer.stall, script: refusalScript(now, offer) };
  }
  const now = situation(state);
  if (hint && now.takeHint(hint))
    yield { chosen: now.chosen, name: `hint ${hint.reason}`, script: standingScript(now) };
}

const positions = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(positions.map((position) => [...acts(position)])));
