// Steps through a game with the coach's remarks. For adults and older children.

import { split } from "../core/boxes.js";
import { art, clamp, el, fill, textButton } from "../core/dom.js";
import { cardElement } from "../parts/card.js";
import { openDialog } from "../parts/dialog.js";
import { medal } from "../parts/player.js";
import { BARN, STALLS, Stall } from "../parts/stall.js";
import { and, cardWords, language, nameOf, pictureNamed, troubleWords, words } from "../speech/words.js";
import { chart } from "./chart.js";

/** @import { Picture, Review, SeatView, Step } from "../protocol.js" */

const GAP = 6;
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

/** @param {Step} step @param {string[]} names */
function describe({ kind, seat, card, stall, better, loss, grabs, missed, taken }, names) {
  const name = names[seat ?? 0] ?? "";
  if (kind === "start") return words().beginning;
  if (kind === "reveal") return words().drew(name, cardWords(card ?? ""));
  const takes = taken.map((row) => words().took(names[row.seat] ?? "", row.cards.length));
  if (kind === "place") {
    const points = (loss * 100).toLocaleString(language(), { maximumFractionDigits: 1 });
    return [words().placed(name, stall ?? 0), ...takes, ...(better ? [words().better(better, points)] : [])].join(" ");
  }
  const calls = grabs.map(
    (grab) => `${words().grabbed(names[grab.seat] ?? "", grab.stall)} ${words()[grab.right ? "right" : "wrong"]}`,
  );
  return [...(calls.length ? calls : [words().nobodyGrabbed]), ...takes, ...missed.map(words().missed)].join(" ");
}

/** @param {Step} step */
const isMarked = (step) => step.mattered || step.missed.length > 0 || step.grabs.some((grab) => !grab.right);

/** The four barns with their cards face up, beside the card that the move is about. @param {(seat: number) => Node | string} who */
function position(who) {
  const stalls = STALLS.map((number) => new Stall(number));
  const [barns, card] = [el("div", "barns", ...stalls.map((stall) => stall.element)), el("div", "played")];
  const observer = new ResizeObserver(() => {
    const plots = split({ x: 0, y: 0, w: barns.clientWidth, h: barns.clientHeight }, 2, 2, GAP);
    for (const [at, plot] of plots.entries()) stalls[at]?.lay({ ...plot, berth: plot.w / BARN.w, fan: "none" });
  });
  observer.observe(barns);

  /** @param {Step} step */
  function show(step) {
    const shown = step.card ?? step.open;
    fill(card, shown && cardElement(shown), shown && step.seat !== null && who(step.seat));
    for (const stall of stalls) {
      const taken = step.taken.find((row) => row.stall === stall.number);
      const better = step.better === stall.number || step.missed.includes(stall.number);
      // A row that was taken is still shown, with its new owner over it.
      stall.show(taken?.cards ?? step.stalls[stall.number - 1] ?? [], { look: "cards", light: better ? "fits" : null });
      stall.element.classList.toggle("chosen-stall", step.stall === stall.number);
      stall.barn.querySelector(".taker")?.remove();
      if (taken) stall.barn.append(el("span", "taker", art("cards"), el("span", "arrow"), who(taken.seat)));
    }
  }
  return { element: el("div", "position", barns, card), show, stop: () => observer.disconnect() };
}

/** @param {HTMLDialogElement} dialog @param {HTMLElement} body @param {Review} review @param {SeatView[]} [seats] */
function showReview(dialog, body, review, seats) {
  const { steps } = review;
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
  const table = position(who);
  const remark = el("p", { class: "remark", "aria-live": "polite" });
  const standings = el("ul", "standings");
  const slider = el("input", { type: "range", min: 0, max: steps.length - 1, value: 0, "aria-label": words().move });
  const chances = steps[0]?.chances.length && steps.length > 1 ? chart(review, colours, go) : null;
  const winners = names.filter((_, seat) => review.winners.includes(seat));

  /** @param {number} wanted */
  function go(wanted) {
    const at = clamp(0, wanted, steps.length - 1);
    const step = /** @type {Step} */ (steps[at]);
    const ended = review.over && at === steps.length - 1;
    slider.value = String(at);
    const outcome = ended ? ` ${words().wins(and(winners), winners.length)}` : "";
    remark.textContent = `${at ? `${words().move} ${at}: ` : ""}${describe(step, names)}${outcome}`;
    chances?.pointAt(at);
    table.show(step);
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
    isMarked(step) ? [el("li", {}, textButton(`${words().move} ${at}: ${describe(step, names)}`, jumpTo(at)))] : [],
  );
  /** @param {string} sign @param {string} label @param {number} by */
  const stepButton = (sign, label, by) => Object.assign(textButton(sign, stepBy(by)), { title: label });
  const [back, forward] = [stepButton("‹", words().previous, -1), stepButton("›", words().following, 1)];
  for (const button of [back, forward]) button.setAttribute("aria-label", button.title);
  const summary = el(
    "div",
    {},
    review.luck_share !== null && el("p", {}, words().luck(Math.round(review.luck_share * 100))),
    chances?.element,
    standings,
    el("h3", {}, steps[0]?.chances.length ? words().mattered : words().slips),
    marks.length ? el("ul", "marks", ...marks) : el("p", {}, words().nothingToMark),
  );
  fill(
    body,
    el("div", "halves", el("div", {}, table.element, el("div", "controls", back, slider, forward), remark), summary),
  );
  dialog.addEventListener("close", table.stop);
  go(0);
}
