// The table at one step: the barns with their cards face up, and the open card or everybody's hand.

import { art, el, fill } from "../core/dom.js";
import { split } from "../core/geometry.js";
import { Barn } from "../parts/barn.js";
import { cardElement } from "../parts/card.js";
import { BARN, SHED, STALLS } from "../parts/shapes.js";
import { Shed } from "../parts/shed.js";
import { cardWords, words } from "../speech/words.js";

/** @import { Step, Variant } from "../protocol.js" */

const GAP = 6;
const BARNS = { Building: Barn, shape: BARN, columns: 2 };
const SHEDS = { Building: Shed, shape: SHED, columns: 1 };

/** @param {Variant} variant @param {string[]} names @param {(seat: number) => Node | string} who */
export function position(variant, names, who) {
  const { Building, shape, columns } = variant.matches ? SHEDS : BARNS;
  const stalls = STALLS.map((number) => new Building(number));
  const barns = el("div", "barns", ...stalls.map((stall) => stall.element));
  const [played, hands] = variant.hand_size ? [null, el("div", "open-hands")] : [el("div", "played"), null];
  barns.classList.toggle("in-one-column", variant.matches);
  const observer = new ResizeObserver(() => {
    const yard = { x: 0, y: 0, w: barns.clientWidth, h: barns.clientHeight };
    const plots = split(yard, columns, STALLS.length / columns, GAP);
    for (const [at, plot] of plots.entries()) stalls[at]?.lay({ ...plot, berth: plot.w / shape.w, fan: "none" });
  });
  observer.observe(barns);

  /** @param {readonly string[]} held @param {number} seat @param {Step} step */
  function hand(held, seat, step) {
    const cards = held.map((card) => cardElement(card));
    const plays = step.kind === "play" && step.seat === seat;
    if (plays) {
      cards[held.indexOf(step.card ?? "")]?.classList.add("chosen-card");
      cards[held.indexOf(step.advice?.card ?? "")]?.classList.add("better-card");
    }
    const label = words().holds(names[seat] ?? "", held.map(cardWords));
    return el(
      "div",
      { class: "open-hand", role: "img", "aria-label": label, "data-plays": plays },
      who(seat),
      ...cards,
    );
  }

  /** A play shows the hands from which it was chosen. @param {Step} step @param {Step} before */
  function show(step, before) {
    const shown = step.card ?? step.open;
    const held = (step.kind === "play" ? before : step).hands ?? [];
    if (hands) fill(hands, ...held.map((cards, seat) => hand(cards, seat, step)));
    if (played) fill(played, shown && cardElement(shown), shown && step.seat !== null && who(step.seat));
    for (const stall of stalls) {
      const taken = step.taken.find((row) => row.stall === stall.number);
      const better = [step.better, step.advice?.stall, ...step.missed].includes(stall.number);
      // A row that was taken is still shown, with its new owner or its lantern over it.
      const cards = [...(taken?.cards ?? []), ...(step.stalls[stall.number - 1] ?? [])];
      stall.show(cards, { look: "cards", light: better ? "fits" : null });
      stall.element.classList.toggle("chosen-stall", step.stall === stall.number);
      stall.building.querySelector(".taker")?.remove();
      if (!taken) continue;
      const prize = variant.is_shared ? [art("lamp")] : [art("cards"), el("span", "arrow"), who(taken.seat)];
      stall.building.append(el("span", "taker", ...prize));
    }
  }
  const element = el("div", "position", barns, played);
  element.classList.toggle("with-hands", variant.hand_size > 0);
  return { element, hands, show, stop: () => observer.disconnect() };
}
