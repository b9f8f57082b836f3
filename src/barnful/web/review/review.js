// Steps through a game with the coach's remarks. For adults and older children.

import { split } from "../core/boxes.js";
import { clamp, el, fill, textButton } from "../core/dom.js";
import { openDialog } from "../parts/dialog.js";
import { medal } from "../parts/player.js";
import { STALLS, Stall } from "../parts/stall.js";
import { rightward } from "../parts/stall-layout.js";
import { cardWords, language, nameOf, troubleWords, words } from "../speech/words.js";
import { chart } from "./chart.js";

/** @import { Picture, Review, SeatView, Step } from "../protocol.js" */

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
function describe({ kind, seat, card, stall, better, loss, grabs, missed }, names) {
  const name = names[seat ?? 0] ?? "";
  if (kind === "start") return words().beginning;
  if (kind === "reveal") return words().drew(name, cardWords(card ?? ""));
  if (kind === "place") {
    const points = (loss * 100).toLocaleString(language(), { maximumFractionDigits: 1 });
    return `${words().placed(name, stall ?? 0)} ${better ? words().better(better, points) : ""}`;
  }
  const calls = grabs.map(
    (grab) => `${words().grabbed(names[grab.seat] ?? "", grab.stall)} ${words()[grab.right ? "right" : "wrong"]}`,
  );
  return [...(calls.length ? calls : [words().nobodyGrabbed]), ...missed.map(words().missed)].join(" ");
}

/** @param {Step} step */
const isMarked = (step) => step.mattered || step.missed.length > 0 || step.grabs.some((grab) => !grab.right);

/** @param {HTMLDialogElement} dialog @param {HTMLElement} body @param {Review} review @param {SeatView[]} [seats] */
function showReview(dialog, body, review, seats) {
  const { steps } = review;
  const names = seats?.map(nameOf) ?? [...review.players];
  const pictures =
    seats?.map((seat) => seat.picture) ??
    /** @type {Picture[]} */ (Object.keys(words().pictures).slice(0, names.length));
  const stalls = STALLS.map((number) => new Stall(number));
  const rows = el("div", "rows", ...stalls.map((stall) => stall.element));
  const remark = el("p", { class: "remark", "aria-live": "polite" });
  const standings = el("ul", "standings");
  const slider = el("input", { type: "range", min: 0, max: steps.length - 1, value: 0, "aria-label": words().move });
  const chances = steps[0]?.chances.length ? chart(review, pictures, go) : null;

  /** @param {number} wanted */
  function go(wanted) {
    const at = clamp(0, wanted, steps.length - 1);
    const step = /** @type {Step} */ (steps[at]);
    slider.value = String(at);
    remark.textContent = `${at ? `${words().move} ${at}: ` : ""}${describe(step, names)}`;
    chances?.pointAt(at);
    for (const stall of stalls) {
      const better = step.better === stall.number || step.missed.includes(stall.number);
      stall.show(step.stalls[stall.number - 1] ?? [], { light: better ? "fits" : null, offered: step.card });
      stall.element.classList.toggle("chosen-stall", step.stall === stall.number);
    }
    const lines = pictures.map((picture, seat) => {
      const chance = step.chances[seat];
      const text = `${names[seat]}: ${words().cards(step.scores[seat] ?? 0)}`;
      return el(
        "li",
        {},
        medal(picture),
        chances?.key(seat),
        text,
        chance !== undefined && el("b", {}, `${Math.round(chance * 100)}%`),
      );
    });
    fill(standings, ...lines);
  }

  const stepBy = (/** @type {number} */ by) => () => go(Number(slider.value) + by);
  slider.addEventListener("input", stepBy(0));
  const marks = steps.flatMap((step, at) =>
    isMarked(step)
      ? [
          el(
            "li",
            {},
            textButton(`${words().move} ${at}: ${describe(step, names)}`, () => go(at)),
          ),
        ]
      : [],
  );
  const controls = el(
    "div",
    "controls",
    textButton(words().previous, stepBy(-1)),
    slider,
    textButton(words().following, stepBy(1)),
  );
  const summary = el(
    "div",
    {},
    review.luck_share !== null && el("p", {}, words().luck(Math.round(review.luck_share * 100))),
    chances?.element,
    standings,
    el("h3", {}, chances ? words().mattered : words().slips),
    marks.length ? el("ul", "marks", ...marks) : el("p", {}, words().nothingToMark),
  );
  fill(body, el("div", "halves", el("div", {}, rows, controls, remark), summary));

  const observer = new ResizeObserver(() => {
    const lanes = split({ x: 0, y: 0, w: rows.clientWidth, h: rows.clientHeight }, 1, 4, 6);
    for (const [at, lane] of lanes.entries()) stalls[at]?.lay(rightward(lane));
  });
  observer.observe(rows);
  dialog.addEventListener("close", () => observer.disconnect());
  go(0);
}
