// Reads snapshots with their hints, and prints every script that the page would act for them. See tests/table/test_acts.py.

import { readFileSync } from "node:fs";

import { refusalScript, standingScript } from "../../src/barnful/web/table/teaching/scripts.js";
import { choosing, situation } from "./snapshots.js";

function* acts({ state, hint }) {
  const chosen = (state.hands[state.turn] ?? []).map((_, at) => choosing(at, state));
  for (const now of [situation(state), ...chosen]) {
    const { card, offers, lesson, mayPlace } = now;
    const about = { card, offers, stalls: state.stalls, matches: state.variant.matches };
    if (lesson?.topic) yield { ...about, name: lesson.topic, script: standingScript(now) };
    for (const offer of mayPlace ? offers.filter(({ against }) => against) : [])
      yield { ...about, name: `refusal ${offer.against}`, script: refusalScript(now, offer) };
  }
  const now = situation(state);
  if (!hint || !now.takeHint(hint)) return;
  const about = { card: now.card, offers: now.offers, stalls: state.stalls, matches: state.variant.matches };
  yield { ...about, name: `hint ${hint.reason}`, script: standingScript(now), advised: hint.stall };
}

const positions = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(positions.flatMap((position) => [...acts(position)])));
