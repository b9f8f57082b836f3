// The page "How is it played?": the rules of every mode, each with a picture made of real cards.

import { art, el, fill } from "../core/dom.js";
import { VARIANTS } from "../core/variants.js";
import { words } from "../speech/words.js";
import { row } from "./miniatures.js";
import { modePicks } from "./options.js";

/** @import { Mode } from "../protocol.js" */
/** @typedef {keyof ReturnType<typeof words>["rulebook"]["rules"]} Rule */

/** A row, the card that comes to it, and what follows. @param {string[]} cards @param {string} card @param {string[]} signs */
const placing = (cards, card, ...signs) => [
  row(...cards),
  art("plus", "joins"),
  row(card),
  ...signs.map((sign) => art(sign)),
];

const NEARLY_FULL = ["goat+rabbit+duck", "pony+chicken"];

/** @type {Record<Rule, () => Element[]>} */
const PICTURES = {
  turn: () => [row(null), art("finger"), row("goat"), art("stall-1")],
  brings: () => placing(["pony", "duck"], "goat", "check"),
  already: () => placing(["pony", "duck"], "pony", "cross"),
  oneIsEnough: () => placing(["pony", "duck"], "pony+rabbit", "check"),
  fills: () => placing(NEARLY_FULL, "mouse", "cards"),
  asUsual: () => placing(NEARLY_FULL, "mouse", "cards"),
  most: () => [row(null, null, null, null, null), art("crown")],
  lantern: () => placing(NEARLY_FULL, "mouse", "lamp"),
  barns: () => [art("lamp"), art("lamp"), art("lamp-off"), art("storm")],
  dodge: () => placing(NEARLY_FULL, "mouse", "warning"),
  fewest: () => [row(null), art("crown")],
  grab: () => [row("mouse"), art("eye"), art("grab"), art("stall-2")],
  rightGrab: () => placing(NEARLY_FULL, "mouse", "grab", "check"),
  wrongGrab: () => placing(["pony", "duck"], "mouse", "grab", "bin"),
  several: () => [art("grab"), art("stall-1"), art("grab"), art("stall-3")],
  hand: () => [row("pony", "duck+mouse", "goat"), art("plus", "joins"), row(null)],
  mayFill: () => placing(NEARLY_FULL, "mouse", "check"),
  follows: () => placing(["duck", "duck+mouse"], "mouse", "check"),
  lastOnly: () => placing(["duck+mouse", "mouse"], "duck", "cross"),
  nothing: () => placing(["goat", "goat"], "pony", "cards"),
  sixth: () => placing(["duck", "duck", "duck", "duck", "duck"], "duck", "warning"),
};

/** @param {Mode} mode @returns {Rule[]} */
function rulesOf(mode) {
  const { goal, grabs, hand_size, matches, free_take: dodges, is_shared } = VARIANTS[mode];
  if (is_shared) return ["asUsual", "lantern", goal];
  if (matches) return ["hand", "follows", "lastOnly", "nothing", "sixth", goal];
  if (hand_size) return goal === "most" ? ["hand", "asUsual", goal] : ["hand", "asUsual", "mayFill", goal];
  if (grabs) return ["asUsual", "grab", "rightGrab", "wrongGrab", "several", goal];
  return dodges ? ["asUsual", "dodge", goal] : ["turn", "brings", "already", "oneIsEnough", "fills", goal];
}

/** @param {Mode} first the mode to begin with */
export function rulesPage(first) {
  const book = words().rulebook;
  const chapter = el("section", { class: "rules", "aria-live": "polite" });
  let shown = first;

  /** @param {Mode} mode */
  function show(mode) {
    shown = mode;
    const { hand_size, matches, is_shared } = VARIANTS[mode];
    const rules = rulesOf(mode).map((rule) =>
      el(
        "li",
        {},
        el("span", { class: "example", "aria-hidden": "true" }, ...PICTURES[rule]()),
        el("p", {}, book.rules[rule]),
      ),
    );
    const edition = is_shared ? book.ourOwn : hand_size ? book.laterEdition(matches ? 7 : 6) : book.farmEdition;
    fill(chapter, el("h3", {}, words().modes[mode]), el("p", "small", edition), el("ol", {}, ...rules));
  }
  show(first);
  return [
    el("p", {}, book.story),
    el(
      "div",
      "chapters",
      modePicks(words().rules, () => shown, show),
    ),
    chapter,
    el("p", "small", `${words().about} ${book.rulings}`),
  ];
}
