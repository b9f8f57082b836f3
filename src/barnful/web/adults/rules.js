// The rules of every mode, each with a picture made of real cards.

import { art, el, fill, set, textButton } from "../core/dom.js";
import { VARIANTS } from "../core/variants.js";
import { cardElement } from "../parts/card.js";
import { openDialog } from "../parts/dialog.js";
import { modeLabel, words } from "../speech/words.js";

/** @import { Mode } from "../protocol.js" */
/** @typedef {keyof ReturnType<typeof words>["rulebook"]["rules"]} Rule */

/** @param {(string | null)[]} cards null for a back */
const row = (...cards) => el("span", "cards", ...cards.map((card) => cardElement(card)));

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
  const { goal, grabs, hand_size, matches, free_take: dodges } = VARIANTS[mode];
  if (matches) return ["hand", "follows", "lastOnly", "nothing", "sixth", goal];
  if (hand_size) return goal === "most" ? ["hand", "asUsual", goal] : ["hand", "asUsual", "mayFill", goal];
  if (grabs) return ["asUsual", "grab", "rightGrab", "wrongGrab", "several", goal];
  return dodges ? ["asUsual", "dodge", goal] : ["turn", "brings", "already", "oneIsEnough", "fills", goal];
}

/** @param {Mode} first the mode to begin with */
export function openRules(first) {
  const book = words().rulebook;
  const page = el("section", { "aria-live": "polite" });
  const tabs = /** @type {Mode[]} */ (Object.keys(VARIANTS)).map((mode) => {
    const tab = textButton(modeLabel(mode), () => show(mode));
    tab.prepend(art(`mode-${mode}`));
    return { mode, tab };
  });

  /** @param {Mode} mode */
  function show(mode) {
    const { hand_size, matches } = VARIANTS[mode];
    const rules = rulesOf(mode).map((rule) =>
      el(
        "li",
        {},
        el("span", { class: "example", "aria-hidden": "true" }, ...PICTURES[rule]()),
        el("p", {}, book.rules[rule]),
      ),
    );
    const edition = hand_size ? book.laterEdition(matches ? 7 : 6) : book.farmEdition;
    fill(page, el("h2", {}, words().modes[mode]), el("p", "small", edition), el("ol", {}, ...rules));
    for (const each of tabs) set(each.tab, { "aria-pressed": `${each.mode === mode}` });
  }
  show(first);
  const modes = el("div", "chapters", ...tabs.map(({ tab }) => tab));
  openDialog(
    "sheet rules",
    words().rules,
    el("p", {}, book.story),
    modes,
    page,
    el("p", "small", `${words().about} ${book.rulings}`),
  );
}
