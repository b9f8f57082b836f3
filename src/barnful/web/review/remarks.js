// What the review says about one step.

import { cardWords, language, words } from "../speech/words.js";

/** @import { Step, Variant } from "../protocol.js" */

/** @param {Step} step @param {string[]} names @param {Variant} variant */
export function describe({ kind, seat, card, stall, better, loss, grabs, missed, taken, advice }, names, variant) {
  const name = names[seat ?? 0] ?? "";
  if (kind === "start") return words().beginning;
  if (kind === "finish") return words().finished;
  const animals = cardWords(card ?? "");
  if (kind === "reveal") return words().drew(name, animals);
  if (kind === "deal") return stall ? words().rowBegins(stall, animals) : words().draws(name, animals);
  const takes = taken.map((row) =>
    variant.is_shared
      ? words().together.lights
      : words()[variant.matches ? "tookCards" : "took"](names[row.seat] ?? "", row.cards.length),
  );
  if (kind === "play") {
    const remarks = [words().played(name, animals, stall ?? 0), ...takes];
    if (advice) remarks.push(words().advice(cardWords(advice.card), advice.stall, Math.round(advice.cards)));
    return remarks.join(" ");
  }
  if (kind === "place") {
    const points = (loss * 100).toLocaleString(language(), { maximumFractionDigits: 1 });
    return [words().placed(name, stall ?? 0), ...takes, ...(better ? [words().better(better, points)] : [])].join(" ");
  }
  const calls = grabs.map(
    (grab) => `${words().grabbed(names[grab.seat] ?? "", grab.stall)} ${words()[grab.right ? "right" : "wrong"]}`,
  );
  return [...(calls.length ? calls : [words().nobodyGrabbed]), ...takes, ...missed.map(words().missed)].join(" ");
}
