// What the review says about one step.

import { review } from "../speech/review.js";
import { cardWords, language, words } from "../speech/words.js";

/** @import { Step, Variant } from "../protocol.js" */

export const reviewWords = () => review[language()];

/** @param {Step} step @param {string[]} names @param {Variant} variant */
export function describe({ kind, seat, card, stall, better, loss, grabs, missed, taken, advice }, names, variant) {
  const name = names[seat ?? 0] ?? "";
  if (kind === "start") return words().beginning;
  if (kind === "finish") return reviewWords().finished;
  const animals = cardWords(card ?? "");
  if (kind === "reveal") return words().drew(name, animals);
  if (kind === "deal") return stall ? reviewWords().starts(stall, animals) : reviewWords().gets(name, animals);
  const takes = taken.map((row) =>
    (variant.matches ? reviewWords() : words()).took(names[row.seat] ?? "", row.cards.length),
  );
  if (kind === "play") {
    const remarks = [reviewWords().played(name, animals, stall ?? 0), ...takes];
    if (advice) remarks.push(reviewWords().advice(cardWords(advice.card), advice.stall, Math.round(advice.cards)));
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
