// Each change in words. They come at once, so that no later move can cut an outcome off.

import { animalsOn } from "../parts/card.js";
import { sound } from "../speech/sounds.js";
import { announce, tell } from "../speech/voice.js";
import { and, animalList, cardWords, nameOf, words } from "../speech/words.js";
import { isMyTurn, openCard, outrunBy } from "./turn.js";

/** @import { Snapshot } from "../protocol.js" */

/** @param {Snapshot | null} before null after a gap @param {Snapshot} after */
export function narrate(before, after) {
  for (const event of before ? after.events : []) {
    const name = nameOf(after.seats[event.seat]);
    if (event.type === "taken_back") tell(words().takenBack);
    if (event.type === "placed") {
      announce(words().placed(name, event.stall));
      if (event.taken) tell(words().took(name, event.taken));
    }
    if (event.type === "grabbed" && before) {
      const { stall, missing, gain } = event;
      const slower = outrunBy(event, before, after);
      announce(words().grabbed(name, stall));
      if (slower.length) announce(words().slower(and(slower.map(nameOf)), slower.length));
      const price = gain ? words().pays(name) : words().cannotPay(name);
      const wrong = `${words().stillMissing(animalList(missing), missing.length)} ${price}`;
      tell(missing.length ? wrong : words().took(name, gain), true);
    }
  }
  const card = openCard(after);
  if (card && (!before || after.events.some((event) => event.type === "revealed"))) sayCard(after, card);
}

/** Names the card that has just turned up. @param {Snapshot} state @param {string} card */
export function sayCard(state, card) {
  for (const [at, animal] of animalsOn(card).entries()) sound(animal, at * 0.45);
  const topic = state.lesson?.topic;
  if (topic) announce(words().revealed(cardWords(card)));
  // A robot is quick, and must not talk over what a child has just won.
  tell(topic ? words().lesson[topic] : words().revealed(cardWords(card)), !isMyTurn(state) && !state.variant.grabs);
}
