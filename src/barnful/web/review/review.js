// Steps through a game with the coach's remarks. For adults and older children.

import { art, el, fill, textButton } from "../core/dom.js";
import { clamp } from "../core/geometry.js";
import { VARIANTS } from "../core/variants.js";
import { openDialog } from "../parts/dialog.js";
import { Lanterns } from "../parts/lanterns.js";
import { medal } from "../parts/player.js";
import { and, nameOf, pictureNamed, troubleWords, words } from "../speech/words.js";
import { chart } from "./chart.js";
import { position } from "./position.js";
import { describe } from "./remarks.js";

/** @import { Picture, Review, SeatView, Step } from "../protocol.js" */

/** For the lines of players whose pictures a record does not tell. @type {Picture[]} */
const COLOURS = ["tractor", "apple", "boat", "balloon", "mushroom"];

/** @param {Promise<Review>} coming @param {string} file its name, if it was uploaded @param {SeatView[]} [seats] */
export function openReview(coming, file, seats) {
  const body = el("div", {}, el("p", { role: "status" }, words().thinking));
  const dialog = openDialog("sheet review", words().review, el("h2", {}, words().review), body);
  coming.then(
    (review) => showReview(dialog, body, review, seats),
    (error) => fill(body, el("p", { role: "alert" }, [file, troubleWords(error)].filter(Boolean).join(": "))),
  );
}

/** @param {Step} step */
const isMarked = (step) => step.mattered || step.missed.length > 0 || step.grabs.some((grab) => !grab.right);

/** Of the deals only the last before the first play is worth a look, or one that ends the record. @param {Review} review */
function stopsOf({ mode, steps }) {
  if (!VARIANTS[mode].hand_size) return steps;
  const firstMove = steps.findIndex(({ kind }) => kind === "play" || kind === "finish");
  return steps.filter(({ kind, move }) => kind === "play" || move === steps.length - 1 || move === firstMove - 1);
}

/** @param {HTMLDialogElement} dialog @param {HTMLElement} body @param {Review} review @param {SeatView[]} [seats] */
function showReview(dialog, body, review, seats) {
  const [steps, variant] = [stopsOf(review), VARIANTS[review.mode]];
  // A record has only names. That of a player who gave none is their picture's.
  const pictures = seats?.map((seat) => seat.picture) ?? review.players.map(pictureNamed);
  const names =
    seats?.map(nameOf) ??
    review.players.map((name, seat) => nameOf({ name, named: !pictures[seat], picture: pictures[seat] ?? "star" }));
  const spare = COLOURS.filter((colour) => !pictures.includes(colour));
  const colours = pictures.map((picture) => picture ?? spare.shift() ?? "star");
  /** @param {number} seat */
  function who(seat) {
    const picture = pictures[seat];
    const initial = el("b", {}, [...(names[seat] ?? "")][0]);
    return picture ? medal(picture) : el("span", { class: "medal initial", "data-picture": colours[seat] }, initial);
  }
  const table = position(variant, names, who);
  const remark = el("p", { class: "remark", "aria-live": "polite" });
  const standings = el("ul", "standings");
  const lanterns = review.barns ? new Lanterns(review.barns) : undefined;
  const slider = el("input", { type: "range", min: 0, max: steps.length - 1, value: 0, "aria-label": words().move });
  const chances = steps[0]?.chances.length && steps.length > 1 ? chart(review, colours, go) : null;
  const winners = names.filter((_, seat) => review.winners.includes(seat));
  const together = winners.length ? words().together.verdict(0) : words().together.stormWasFirst;
  const outcome = variant.is_shared ? together : words().wins(and(winners), winners.length);
  const last = review.steps.at(-1);
  const verdict = last?.kind === "finish" && !last.scores.some(Boolean) ? words().noWinner : outcome;

  /** @param {Step} step */
  function caption(step) {
    if (step.kind === "deal" && review.steps[step.move + 1]?.kind === "play") return words().dealt;
    return `${step.move ? `${words().move} ${step.move}: ` : ""}${describe(step, names, variant)}`;
  }

  /** @param {number} wanted */
  function go(wanted) {
    const at = clamp(0, wanted, steps.length - 1);
    const step = /** @type {Step} */ (steps[at]);
    const ended = review.over && at === steps.length - 1;
    slider.value = String(at);
    const outcome = ended ? ` ${verdict}` : "";
    remark.textContent = `${caption(step)}${outcome}`;
    chances?.pointAt(at);
    table.show(step, review.steps[step.move - 1] ?? step);
    lanterns?.show(step.filled ?? 0);
    if (lanterns)
      return fill(standings, el("li", {}, words().together.lanterns(step.filled ?? 0, lanterns.all.length)));
    const lines = names.map((name, seat) => {
      const chance = step.chances[seat];
      return el(
        "li",
        {},
        who(seat),
        chances?.key(seat),
        `${name}: ${words().cards(step.scores[seat] ?? 0)}`,
        chance !== undefined && el("b", {}, `${Math.round(chance * 100)}%`),
        ended && review.winners.includes(seat) && art("crown", "crown"),
      );
    });
    fill(standings, ...lines);
  }

  /** On a phone the list is far below the barns. @param {number} at */
  const jumpTo = (at) => () => {
    go(at);
    table.element.scrollIntoView({ block: "nearest" });
  };
  const stepBy = (/** @type {number} */ by) => () => go(Number(slider.value) + by);
  slider.addEventListener("input", stepBy(0));
  const marks = steps.flatMap((step, at) =>
    isMarked(step) || (variant.is_shared && step.taken.length)
      ? [el("li", {}, textButton(caption(step), jumpTo(at)))]
      : [],
  );
  /** @param {string} sign @param {string} label @param {number} by */
  const stepButton = (sign, label, by) => Object.assign(textButton(sign, stepBy(by)), { title: label });
  const [back, forward] = [stepButton("‹", words().previous, -1), stepButton("›", words().following, 1)];
  for (const button of [back, forward]) button.setAttribute("aria-label", button.title);
  const rated = variant.hand_size ? words().playsThatMattered : words().mattered;
  const heading = variant.is_shared ? words().together.filledBarns : variant.grabs ? words().slips : rated;
  const summary = el(
    "div",
    {},
    review.luck_share !== null && el("p", {}, words().luck(Math.round(review.luck_share * 100))),
    chances?.element,
    table.hands,
    lanterns?.element,
    standings,
    el("h3", {}, heading),
    marks.length ? el("ul", "marks", ...marks) : el("p", {}, words().nothingToMark),
    table.hands && el("p", {}, words().noChances),
  );
  fill(
    body,
    el("div", "halves", el("div", {}, table.element, el("div", "controls", back, slider, forward), remark), summary),
  );
  dialog.addEventListener("close", table.stop);
  go(0);
}
