// The page "With real cards": what the game asks of a child, and how to play it at the kitchen table.

import { art, el } from "../core/dom.js";
import { words } from "../speech/words.js";
import { cards, note, section } from "./form.js";
import { barnWith, marked, row } from "./miniatures.js";

export function realCardsPage() {
  const { practises, atTheKitchenTable: steps } = words();
  return [
    section(
      practises.title,
      cards(
        note(barnWith({}), practises.looking),
        note(row(null, null, null), practises.counting),
        note(art("hint"), practises.planning),
        note(art("heart"), practises.waiting),
      ),
      el("p", "small", practises.noClaim),
    ),
    section(
      steps.title,
      cards(
        note(marked(art("stall-1"), "stall-2"), steps.layOut),
        note(row("pony", "duck"), steps.play),
        note(art("call"), steps.take),
        note(barnWith({ look: "cards" }), steps.bridge),
      ),
    ),
  ];
}
